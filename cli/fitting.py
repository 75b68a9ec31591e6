"""Starting a fit, and delivering it with what has changed since the last one."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pydantic_core import to_json

from cli.delivery import Delivery, show_copies, show_usage
from cli.ending import CommandResult, in_session
from cli.fit_view import show_changes, show_fit, show_ranking
from cli.inputs import Source, check_folder, settings_for, source_from
from cli.options import WriterOptions
from cli.questions import ask_about_gaps
from cli.starting import ready_writer, start
from cli.terminal import Terminal
from documents.answers import owner_of, same_person
from documents.output_folder import FIT_FILES, OutputFolder, Rendered
from domain.answers import open_questions
from domain.errors import InputError
from domain.fit import Fit
from domain.messages.requests import FitRequest, FitResult
from domain.posting import Posting
from language.counting import counted
from matching.fit import changes, ranked
from runtime.session import Session
from runtime.settings import load_settings
from runtime.storage.store import RunStore

# A run's input and its result must each fit in one Temporal payload of 2 MiB.
RUN_BYTES = 700_000


def assess_fit(
    terminal: Terminal,
    resume: Path,
    postings: Sequence[Posting],
    unreadable: Mapping[str, InputError],
    options: WriterOptions,
) -> tuple[CommandResult, list[Fit]]:
    settings = settings_for(options)
    source, store = source_from(terminal, settings, resume), RunStore(settings.home)
    if options.out:
        check_folder(settings, options.out, FIT_FILES, resume, *(p.source for p in postings))
    earlier = _earlier_fits(store, source, postings)
    results: list[FitResult] = []

    async def work(session: Session) -> CommandResult:
        from cli.following import follow
        from runtime.runs import reserve_run_id

        provider = await ready_writer(
            session, terminal, "No model is used: code reads the postings."
        )
        for group in _groups(postings):
            request = FitRequest(
                brief=source.brief(settings, provider),
                writing=settings.writing(provider),
                preferences=settings.preferences,
                postings=group,
            )
            run_id = await reserve_run_id(session, "fit")
            record = await start(session, "AssessFit", request, run_id, None, resume)
            ending = await follow(session, terminal, record, ask=False, show=False)
            if not (done := store.load(record.run_id)) or done.result is None:
                return ending
            results.append(FitResult.model_validate(done.result))
        return CommandResult(0, None)

    if (ending := in_session(terminal, settings, work)).code:
        return ending, []
    whole = results[0].replace(
        fits=tuple(fit for result in results for fit in result.fits),
        usage=sum((result.usage for result in results[1:]), results[0].usage),
        notes=tuple(note for result in results for note in result.notes),
    )
    _show(terminal, whole)
    for fit in whole.fits:
        if before := earlier.get(fit.posting.text):
            show_changes(terminal, changes(before, fit))
    value = _as_json(whole)
    for job, error in unreadable.items():
        terminal.say(f"Not ranked: {error}", "yellow")
        value.append({"job": job, "score": None, "requirements": [], "error": str(error)})
    if options.out:
        rendered = Rendered({"fit.json": to_json(value, indent=2)})
        show_copies(terminal, OutputFolder(options.out, settings.home).write(rendered))
    return CommandResult(0, value), ranked(whole.fits)


def close_gaps(terminal: Terminal, resume: Path, fits: Sequence[Fit], ask: bool) -> bool:
    """Whether the user answered anything. Unasked, only say that there are questions."""
    settings = load_settings()
    read = source_from(Terminal(quiet=True), settings, resume).resume
    answers = RunStore(settings.home).answers_file(resume, read)
    if ask:
        return ask_about_gaps(terminal, answers, read, fits) > 0
    if questions := open_questions(fits, answers.load()):
        gaps = counted(len(questions), "gap")
        terminal.say(
            f"Is your resume silent on something you have done? `fit --ask` asks about {gaps}.",
            "dim",
        )
    return False


def _groups(postings: Sequence[Posting]) -> Iterator[tuple[Posting, ...]]:
    group: list[Posting] = []
    size = 0
    for posting in postings:
        if size > RUN_BYTES:
            yield tuple(group)
            group, size = [], 0
        group.append(posting)
        size += len(posting.model_dump_json().encode())
    yield tuple(group)


def _earlier_fits(store: RunStore, source: Source, postings: Sequence[Posting]) -> dict[str, Fit]:
    """The last fit of this resume file with each posting, by the posting's text."""
    wanted = {posting.text for posting in postings}
    found: dict[str, Fit] = {}
    for record in store.latest("fit"):
        same = same_person(record.owner, owner_of(source.resume.contact))
        if record.result and same and record.resume_path == source.path.absolute():
            for fit in FitResult.model_validate(record.result).fits:
                found.setdefault(fit.posting.text, fit)
        if wanted <= found.keys():
            break
    return found


def _show(terminal: Terminal, result: FitResult) -> None:
    if len(result.fits) == 1:
        show_fit(terminal, result.fits[0])
    else:
        show_ranking(terminal, ranked(result.fits))
    for note in result.notes:
        terminal.say(note, "yellow")
    if result.usage.requests:
        show_usage(terminal, result.usage)


def _as_json(result: FitResult) -> list[object]:
    return [*ranked(result.fits)]


DELIVERY = Delivery(FitResult, _show, as_json=_as_json)
