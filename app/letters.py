"""Writing and editing the letter of a finished run.

With the paste writer, `write_letter` returns a `RunState` that holds the prompt, and
`go_on_with_letter` takes the answer.
"""

import asyncio
from dataclasses import dataclass, replace
from datetime import date

from app import follow_ups
from app.delivery import letters_of
from app.follow_ups import NotWritten
from app.revise import Revisable
from app.starting import ready_writer
from app.state import RunState
from documents.output_folder import LETTER_FILES, Exported, OutputFolder
from domain.addressing import greeting_for
from domain.errors import InputError
from domain.letter import AcceptedLetter, Letter, LetterOrder
from domain.messages.tasks import LetterTask
from domain.revision import LetterRequest, OpenLetter
from domain.violations import Rejection
from runtime.session import Session
from tailoring.letter_edits import edited
from tailoring.letter_outline import outline_of
from tailoring.letters import with_tailored_bullets
from writers.local_models import for_letters, local_models


@dataclass(frozen=True)
class Written:
    run_id: str
    letter: Letter
    files: Exported

    def as_json(self) -> dict[str, object]:
        return {
            "schema_version": 1,
            "run_id": self.run_id,
            "status": self.letter.status,
            "is_outline": self.letter.is_outline,
            "text": self.letter.body.text,
            "letter": self.letter,
            "files": self.files.files,
        }


class Untraced(InputError):
    def __init__(self, sentences: tuple[Rejection, ...]) -> None:
        lines = "".join(
            f'\n  "{each.text}"' + "".join(f"\n    {violation}" for violation in each.violations)
            for each in sentences
        )
        super().__init__(
            f"Nothing was changed: your resume and the posting do not bear all of it out.{lines}",
            "\nReword it or, if it is true, vouch for it with --attest.",
            "untraced",
        )
        self.sentences = sentences


def write_outline(run: Revisable, order: LetterOrder) -> Written:
    """What there is with no model. It needs no server."""
    task = _task(run, order)
    outline = outline_of(run.version.result, order.criteria(task.brief.posting))
    return _kept(run, Letter(order=order, writer="offline", outline=outline))


async def write_letter(session: Session, run: Revisable, order: LetterOrder) -> Written | RunState:
    """By the writer that `run.settings` names: the run's own, unless the caller has changed it."""
    if not run.has_model:
        await follow_ups.cancel_follow_up(session, run)
        return await asyncio.to_thread(write_outline, run, order)
    session, task = replace(session, settings=run.settings), _task(run, order)
    OutputFolder(run.record.out, run.store.home).check(LETTER_FILES)
    writing = run.settings.writing(await ready_writer(session, run.tell))
    started = OpenLetter(
        workflow_id=follow_ups.new_id(run, "letter"), order=order, writing=writing.for_task(task)
    )
    request = LetterRequest(writing=writing, task=task)
    await follow_ups.start(session, run, "WriteLetter", request, started)
    return await _follow(session, run, started)


async def go_on_with_letter(
    session: Session, run: Revisable, reply: str | None = None
) -> Written | RunState:
    """The letter, or the next prompt."""
    if (waiting := run.record.open_letter) is None:
        raise InputError(f"No letter for {run.record.run_id} is under way.", code="not_waiting")
    await follow_ups.take_up(session, run, reply)
    return await _follow(session, run, waiting)


def edit_letter(run: Revisable, text: str, attest: bool = False) -> Written:
    """The user's own wording, under the same rules. `attest` vouches for what they refuse."""
    before = run.record.letters[-1] if run.record.letters else None
    before = before or Letter(order=LetterOrder(), writer="you")
    letter = edited(before, _task(run, before.order), text, attest, for_letters(local_models()))
    if letter.body.dropped:
        raise Untraced(tuple(each for each in letter.body.dropped if each.violations))
    return _kept(run, letter)


def go_back_to(run: Revisable, number: int) -> Written:
    """Makes the run's letter of that number, counted from 1, the one in its files."""
    if not 1 <= number <= len(run.record.letters):
        raise InputError(f"{run.record.run_id} has no letter {number}.")
    return _kept(run, run.record.letters[number - 1])


def _task(run: Revisable, order: LetterOrder) -> LetterTask:
    version = run.version
    brief, result = version.brief.without_source().replace(rewording=True), version.result
    if order.form == "statement" and not order.criteria(brief.posting):
        raise InputError("No criteria were found in this posting.", "Write a cover letter instead.")
    return LetterTask(
        brief=brief.replace(resume=with_tailored_bullets(brief.resume, result)),
        order=order,
        bullets=tuple(bullet.text for each in result.positions for bullet in each.bullets),
    )


async def _follow(session: Session, run: Revisable, started: OpenLetter) -> Written | RunState:
    attempts = await follow_ups.follow(session, run, started)
    if isinstance(attempts, RunState):
        return attempts
    accepted = AcceptedLetter.model_validate(attempts.accepted)
    body = accepted.body
    # What is left of a draft that was mostly untrue is no letter.
    if body.words <= sum(len(each.text.split()) for each in body.dropped):
        why = attempts.why_failed(started.writing)
        raise NotWritten("failed", f"The {started.order.name.lower()} {why}")
    greeting = greeting_for(run.version.brief.posting, accepted.greeting)
    writer = started.writing.provider
    letter = Letter(order=started.order, writer=writer, greeting=greeting, body=body)
    return await asyncio.to_thread(_kept, run, letter)


def _kept(run: Revisable, letter: Letter) -> Written:
    """It takes the place of an earlier one of its kind, but an outline never that of a letter."""

    def is_replaced(old: Letter) -> bool:
        return old.order.title == letter.order.title and (old.is_outline or not letter.is_outline)

    others = (each for each in run.record.letters if not is_replaced(each))
    files = run.keep_letters((*others, letter.replace(dated=date.today())))
    return Written(run.record.run_id, letters_of(run.record)[-1], files)
