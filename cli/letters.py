"""Writing and editing a letter, from the terminal."""

from collections.abc import Awaitable, Callable
from functools import partial

from app.letters import (
    Written,
    edit_letter,
    go_on_with_letter,
    has_model,
    write_letter,
    write_outline,
)
from app.paste import read_reply, send_reply
from app.postings import Upload
from app.revise import Revisable, revisable
from app.session import Session, confirm_writer, settings_with
from app.state import RunState
from app.wording import counted, program
from cli.follow_ups import followed
from cli.session import EXIT_CODES, CommandResult
from cli.terminal import Terminal
from cli.views.files import show_files
from cli.views.progress import ProgressView
from domain.letter import OUTLINE_NOTICE, LetterOrder
from domain.writers import Provider


def write_run_letter(
    terminal: Terminal, run: str, order: LetterOrder, writer: Provider | None
) -> CommandResult:
    with revisable(settings_with(), run, ProgressView(terminal)) as opened:
        if writer:
            opened.settings = opened.settings.model_copy(update={"writer": writer})
            confirm_writer(opened.settings)
        if not (has_model(opened) or opened.record.waiting):
            return _shown(terminal, write_outline(opened, order))
        return _with_model(terminal, opened, partial(write_letter, run=opened, order=order))


def resume_letter(terminal: Terminal, run_id: str, reply: str | None = None) -> CommandResult:
    """For `attach` and `reply` of a finished run whose letter waits."""

    async def go_on(session: Session) -> Written | RunState:
        if reply is not None:
            await send_reply(session, run_id, reply)
        return await go_on_with_letter(session, opened)

    with revisable(settings_with(), run_id, ProgressView(terminal)) as opened:
        return _with_model(terminal, opened, go_on)


def edit_run_letter(
    terminal: Terminal, run: str, source: str | Upload, attest: bool
) -> CommandResult:
    text = read_reply(source)
    with revisable(settings_with(), run, ProgressView(terminal)) as opened:
        return _shown(terminal, edit_letter(opened, text, attest))


def _with_model(
    terminal: Terminal, opened: Revisable, start: Callable[[Session], Awaitable[Written | RunState]]
) -> CommandResult:
    outcome = followed(terminal, opened, start, go_on_with_letter)
    return outcome if isinstance(outcome, CommandResult) else _shown(terminal, outcome)


def _shown(terminal: Terminal, written: Written) -> CommandResult:
    letter, body = written.letter, written.letter.body
    if letter.is_outline:
        terminal.say(OUTLINE_NOTICE, "cyan")
        for point in letter.outline:
            terminal.say(f"\n{point.need}", "bold")
            terminal.say("\n".join(f"  {line}" for line in point.evidence or ["(not shown)"]))
        command = f"{program()} letter {written.run_id} --writer paste"
        terminal.say(f"\nTo have any chat model write it: {command}")
    else:
        terminal.say(f"\n{body.text}\n")
        for reason in letter.why_dropped:
            terminal.say(f"Left out: {reason}", "yellow")
        for violation in body.violations:
            terminal.say(str(violation), "yellow")
        if body.left_for_user:
            terminal.say(f"{counted(len(body.left_for_user), 'heading')} left for you.", "yellow")
        for sentence in body.admissions:
            terminal.say(f"Check that this is so: {sentence}", "cyan")
        terminal.say(f"{counted(body.words, 'word')}. The report has each sentence's evidence.")
    show_files(terminal, written.files)
    return CommandResult(EXIT_CODES[letter.status], written.as_json())
