"""Starting a batch: which postings get a run, in what order, and at what cost."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from math import ceil
from pathlib import Path

from app.batch_following import BatchFollower
from app.events import Listener, Notice
from app.meaning import ready_closeness
from app.postings import Job, postings_from
from app.prepare import tailor_request
from app.resumes import read_source
from app.starting import check_folder, ready_writer, start
from documents.output_folder import OutputFolder
from domain.batch import Application, BatchRequest
from domain.errors import InputError
from domain.fit import Fit
from domain.messages.requests import TailorRequest
from domain.posting import Posting
from domain.writers import Provider
from language.counting import counted
from matching.fit import assess, ranked, with_related_work
from runtime.runs import reserve_run_id
from runtime.session import Session
from runtime.settings import Settings
from runtime.storage.store import BATCH, RunRecord

# The batch's own list of them must fit in one Temporal payload.
MOST_POSTINGS = 1000
MOST_CELL_CHARS = 200


@dataclass(frozen=True)
class NewBatch:
    settings: Settings
    request_for: Callable[[Provider], TailorRequest]
    rows: Sequence[tuple[Application, Posting | None]]
    """In the order in which they run. A row with no posting gets no run."""
    out: Path | None
    resume: Path
    at_once: int

    async def start(self, session: Session, tell: Listener, detach: bool = False) -> RunRecord:
        """Its postings are sent as it is followed or, with `detach`, all at once."""
        session = replace(session, settings=self.settings)
        shared = self.request_for(await ready_writer(session, tell, detach))
        applications, postings = [], {}
        for application, posting in self.rows:
            if posting:
                run_id = await reserve_run_id(session, "tailor", _about(application), words=5)
                application, postings[run_id] = application.replace(run_id=run_id), posting
            applications.append(application)
        batch_id = await reserve_run_id(session, "batch")
        out = (self.out or Path("out") / batch_id).absolute()
        request = BatchRequest(
            **dict(shared),
            applications=tuple(applications),
            at_once=1 if shared.writing.profile.pasted else self.at_once,
            index=OutputFolder(out, self.settings.home).reserve("index.csv"),
        )
        runs, left = len(postings), len(applications) - len(postings)
        tell(Notice(f"{counted(runs, 'posting')} to tailor{f', {left} left out' * bool(left)}."))
        tell(Notice(_expected_calls(request, runs, self.settings.requests_per_minute)))
        for run_id, posting in postings.items():
            own = request.for_posting(posting, batch_id)
            run = RunRecord.of(run_id, "TailorResume", own, out / run_id, self.resume)
            session.store.save(run.replace(look=self.settings.look))
        record = await start(session, BATCH, request, batch_id, out, self.resume)
        if detach:
            await BatchFollower(session, record, tell).send_all()
        return record


def prepare_batch(
    settings: Settings,
    resume: Path,
    jobs: Sequence[Job],
    tell: Listener,
    out: Path | None = None,
    review_plan: bool = False,
    min_fit: int = 0,
    at_once: int = 4,
) -> NewBatch:
    # Fit is scored by code, so `min_fit` needs positions that code has found.
    source = read_source(settings, resume, tell, may_mark_out=not min_fit)
    source.require_facts()
    check_folder(settings, out)
    postings, unreadable = postings_from(jobs)
    if len(postings) + len(unreadable) > MOST_POSTINGS:
        raise InputError(f"A batch takes up to {MOST_POSTINGS} postings.", "Split them up.")
    # Best fit first, so that a small quota goes where it counts.
    given = (date.today(), settings.preferences, None, ready_closeness(tell))
    fits = ranked(assess(source.resume, posting, *given) for posting in postings)
    rows = [_row(fit, None if source.refusal else fit.score, min_fit) for fit in fits]
    for job, error in unreadable.items():
        row = Application(job=job[-MOST_CELL_CHARS:], status="unreadable", note=str(error)[:500])
        rows.append((row, None))
    request_for = partial(tailor_request, settings, source, Posting(), review_plan)
    return NewBatch(settings, request_for, rows, out, resume, at_once)


def _row(fit: Fit, score: int | None, min_fit: int) -> tuple[Application, Posting | None]:
    application = Application(
        job=fit.posting.source[-MOST_CELL_CHARS:],
        company=(fit.posting.company or "")[:MOST_CELL_CHARS],
        title=(fit.posting.title or "")[:MOST_CELL_CHARS],
        fit=score,
        note=" ".join(f"Hard stop: {stop}" for stop in fit.hard_stops)[:MOST_CELL_CHARS],
    )
    if score is not None and score < min_fit:
        return application.replace(status="skipped", note=f"Fit under {min_fit}."), None
    return application, with_related_work(fit)


def _about(application: Application) -> str:
    employer = [word for word in application.company.split() if not word.islower()][:2]
    return " ".join(dict.fromkeys((*employer, *application.title.split())))


def _expected_calls(request: BatchRequest, runs: int, per_minute: float | None) -> str:
    if not request.writing.profile.uses_model:
        return "Expected: 0 model calls."
    together = request.writing.drafting == "together"
    if not request.brief.resume.positions:
        drafts = "2" if together else "1 a position and 2 more"
        return (
            f"Expected: 1 model call to find the positions, then {drafts} "
            "for each posting, and 1 for each correction."
        )
    detailed = request.brief.resume.history[: request.brief.limits.detailed_positions]
    each = 2 if together else sum(bool(position.facts) for position in detailed) + 2
    minutes = counted(ceil(runs * each / per_minute), "minute") if per_minute else ""
    pace = f" At {per_minute:g} a minute, that takes about {minutes}." if minutes else ""
    calls = counted(runs * each, "model call")
    return f"Expected: {calls} ({each} a posting), and 1 for each correction.{pace}"
