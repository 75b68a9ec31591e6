"""Starting a batch: which postings get a run, in what order, and at what cost."""

from collections.abc import Mapping, Sequence
from datetime import date
from math import ceil
from pathlib import Path

from cli.batch_following import BatchFollower
from cli.ending import CommandResult, in_session
from cli.inputs import Source, check_folder, postings_from, settings_for, source_from
from cli.options import TailorOptions
from cli.plan_view import program
from cli.starting import ready_writer, start
from cli.tailoring import may_ask, request_for, require_facts
from cli.terminal import Terminal
from documents.output_folder import OutputFolder
from domain.batch import Application, BatchRequest
from domain.errors import InputError
from domain.fit import Preferences
from domain.posting import Posting
from language.counting import counted
from matching.fit import assess, ranked
from runtime.runs import reserve_run_id
from runtime.session import Session
from runtime.storage.store import BATCH, RunRecord

# The batch's own list of them must fit in one Temporal payload.
MOST_POSTINGS = 1000
MOST_CELL_CHARS = 200


def tailor_batch(
    terminal: Terminal,
    resume: Path,
    jobs: Sequence[str],
    options: TailorOptions,
    min_fit: int,
    at_once: int,
) -> CommandResult:
    settings = settings_for(options)
    # Fit is scored by code, so --min-fit needs positions that code has found.
    source = source_from(terminal, settings, resume, settings.writer != "offline" and not min_fit)
    require_facts(source)
    check_folder(settings, options.out)
    with terminal.console.status("Reading the postings"):
        read, unreadable = postings_from(jobs)
        if len(read) + len(unreadable) > MOST_POSTINGS:
            raise InputError(f"A batch takes up to {MOST_POSTINGS} postings.", "Split them up.")
        lined_up = _line_up(source, read, settings.preferences, min_fit)

    async def work(session: Session) -> CommandResult:
        provider = await ready_writer(session, terminal, detach=options.detach)
        shared = request_for(source, Posting(), settings, provider, options)
        applications, postings = [], {}
        for application, posting in lined_up:
            if application.status != "skipped":
                run_id = await reserve_run_id(session, "tailor", _about(application), words=5)
                application, postings[run_id] = application.replace(run_id=run_id), posting
            applications.append(application)
        batch_id = await reserve_run_id(session, "batch")
        out = (options.out or Path("out") / batch_id).absolute()
        request = BatchRequest(
            **dict(shared),
            applications=(*applications, *_unreadable(unreadable)),
            at_once=at_once,
            index=OutputFolder(out, settings.home).reserve("index.csv"),
        )
        _announce(terminal, request, len(postings), settings.requests_per_minute)
        for run_id, posting in postings.items():
            own = request.for_posting(posting, batch_id)
            session.store.save(RunRecord.of(run_id, "TailorResume", own, out / run_id, resume))
        record = await start(session, BATCH, request, batch_id, out, resume)
        follower = BatchFollower(session, terminal, record)
        if options.detach:
            await follower.send_all()
            terminal.say(f"Started {batch_id}. For its files: {program()} attach {batch_id}")
            return CommandResult(0, {"run_id": batch_id, "status": "running", "writer": provider})
        return await follower.follow(may_ask(terminal, settings))

    return in_session(terminal, settings, work)


def _line_up(
    source: Source, postings: Sequence[Posting], preferences: Preferences, min_fit: int
) -> list[tuple[Application, Posting]]:
    """Best fit first, so that a small quota goes where it counts."""
    lined_up = []
    for fit in ranked(assess(source.resume, p, date.today(), preferences) for p in postings):
        posting, score = fit.posting, None if source.unstructured else fit.score
        application = Application(
            job=posting.source[-MOST_CELL_CHARS:],
            company=(posting.company or "")[:MOST_CELL_CHARS],
            title=(posting.title or "")[:MOST_CELL_CHARS],
            fit=score,
            note=" ".join(f"Hard stop: {stop}" for stop in fit.hard_stops)[:MOST_CELL_CHARS],
        )
        if score is not None and score < min_fit:
            application = application.replace(status="skipped", note=f"Fit under {min_fit}.")
        lined_up.append((application, posting))
    return lined_up


def _about(application: Application) -> str:
    employer = [word for word in application.company.split() if not word.islower()][:2]
    return " ".join(dict.fromkeys((*employer, *application.title.split())))


def _unreadable(errors: Mapping[str, InputError]) -> list[Application]:
    return [
        Application(job=job[-MOST_CELL_CHARS:], status="unreadable", note=str(error)[:500])
        for job, error in errors.items()
    ]


def _announce(
    terminal: Terminal, request: BatchRequest, runs: int, per_minute: float | None
) -> None:
    left = len(request.applications) - runs
    terminal.say(f"{counted(runs, 'posting')} to tailor{f', {left} left out' * bool(left)}.")
    if request.writing.provider == "offline":
        terminal.say("Expected: 0 model calls.")
    elif request.unstructured:
        terminal.say(
            "Expected: 1 model call to find the positions, then 1 a position and 2 more "
            "for each posting, and 1 for each correction."
        )
    else:
        detailed = request.brief.resume.history[: request.brief.limits.detailed_positions]
        each = sum(bool(position.facts) for position in detailed) + 2
        minutes = counted(ceil(runs * each / per_minute), "minute") if per_minute else ""
        pace = f" At {per_minute:g} a minute, that takes about {minutes}." if minutes else ""
        terminal.say(
            f"Expected: {counted(runs * each, 'model call')} ({each} a posting), "
            f"and 1 for each correction.{pace}"
        )
