"""What became of each tailored resume: where it was sent, when, and with what result.

It is kept in the run's folder, so it outlives Temporal's history and goes with `forget`.
"""

import datetime as dt
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from filelock import FileLock
from pydantic import Field

from app.delivery import deliver_stored
from app.events import ignore
from app.resumes import read_source
from documents.atomic import write_files
from documents.batch_index import spreadsheet
from domain.errors import InputError
from domain.frozen import Frozen
from domain.result import Status
from domain.tracking import Outcome, Stage
from runtime.settings import Settings
from runtime.storage.digests import resume_digest
from runtime.storage.store import RunRecord, RunStore, RunSummary
from runtime.storage.versioned import Versioned, load

FINISHED = ("compliant", "needs_review")
COLUMNS = ("run_id", "owner", "company", "title", "fit", "status", "date", "notes", "files")
MOST_NOTE_CHARS = 5_000
FILE = "application.json"


class Update(Frozen):
    status: Outcome
    date: dt.date
    note: str = ""


class Tracking(Versioned):
    updates: tuple[Update, ...] = ()
    sent: tuple[str, ...] = ()
    """The names of the copies in `sent/`."""
    accepted: tuple[str, ...] = ()
    """The lines that the user has read and accepted."""


class JobApplication(Frozen):
    run_id: str
    owner: str
    company: str
    title: str
    fit: int | None
    status: Stage
    date: dt.date
    """Of the status."""
    notes: tuple[str, ...]
    files: tuple[Path, ...]
    """Copies of the files as they were when it was sent."""
    resume_changed: bool
    """The resume that it was made from reads differently now."""
    updates: tuple[Update, ...]
    run_status: Status | None = Field(exclude=True)


def applications(settings: Settings, unfinished: bool = False) -> list[JobApplication]:
    """The newest first. `unfinished` adds the runs that have no resume yet, or never will."""
    runs = RunStore(settings.home).summaries()
    wanted = (r for r in runs if r.workflow == "TailorResume")
    changes = _Changes(settings)
    return [
        _application(settings, r, changes) for r in wanted if unfinished or r.status in FINISHED
    ]


def application_of(settings: Settings, record: RunRecord) -> JobApplication:
    return _application(settings, RunSummary.of(record), _Changes(settings))


def track(
    settings: Settings, run_id: str, status: Outcome, date: dt.date | None = None, note: str = ""
) -> JobApplication:
    """The first update keeps a copy of the files, which no later revision changes."""
    store = RunStore(settings.home)
    if (record := store.load(run_id)) is None:
        raise InputError(f'There is no run "{run_id}".', "`list` shows the runs.", "no_such_run")
    if record.workflow != "TailorResume" or record.status not in FINISHED:
        remedy = "Give a finished run of one posting, as `applications` shows it."
        raise InputError(f"{run_id} has no tailored resume to send.", remedy, "not_finished")
    if len(note) > MOST_NOTE_CHARS:
        raise InputError(f"The note has more than {MOST_NOTE_CHARS:,} characters.", "Shorten it.")
    folder, note = store.folder(run_id), note.encode(errors="replace").decode().strip()
    with changing(folder) as tracking:
        last = tracking.updates[-1] if tracking.updates else None
        # A note that is added to a status leaves its date alone.
        date = date or (last.date if last and last.status == status else dt.date.today())
        if (update := Update(status=status, date=date, note=note)) != last:
            sent = tracking.sent or _copy_files(settings, record)
            tracking.replace(updates=(*tracking.updates, update), sent=sent).save(folder / FILE)
    return application_of(settings, record)


def as_csv(rows: Sequence[JobApplication]) -> bytes:
    def cells(row: JobApplication) -> Iterator[object]:
        for value in (getattr(row, column) for column in COLUMNS):
            yield " | ".join(map(str, value)) if isinstance(value, tuple) else value

    return spreadsheet(COLUMNS, map(cells, rows))


def tracking_in(folder: Path) -> Tracking:
    return load(Tracking, folder / FILE) or Tracking()


@contextmanager
def changing(folder: Path) -> Iterator[Tracking]:
    with FileLock(folder / "application.lock"):
        yield tracking_in(folder)


def _copy_files(settings: Settings, record: RunRecord) -> tuple[str, ...]:
    """As they are in the output folder, with any edits that the user made by hand."""
    deliver_stored(settings, record.run_id)
    is_outline = any(letter.is_outline for letter in record.letters[-1:])
    stems = ("resume*",) if is_outline else ("resume*", "letter*")
    paths = sorted(p for stem in stems for p in record.out.glob(f"{stem}.*"))
    copies = RunStore(settings.home).folder(record.run_id) / "sent"
    sendable = [path for path in paths if path.suffix in (".pdf", ".docx", ".txt")]
    write_files({copies / path.name: path.read_bytes() for path in sendable})
    return tuple(path.name for path in sendable)


def _application(settings: Settings, run: RunSummary, changes: "_Changes") -> JobApplication:
    folder = RunStore(settings.home).folder(run.run_id)
    tracking = tracking_in(folder)
    last = tracking.updates[-1] if tracking.updates else None
    return JobApplication(
        run_id=run.run_id,
        owner=run.owner,
        company=run.company,
        title=run.title,
        fit=run.fit,
        status=last.status if last else "draft",
        date=last.date if last else run.started.astimezone().date(),
        notes=tuple(update.note for update in tracking.updates if update.note),
        files=tuple(folder / "sent" / name for name in tracking.sent),
        resume_changed=changes.since(run),
        updates=tracking.updates,
        run_status=run.status,
    )


class _Changes:
    """Whether resumes have changed since their runs. One is read only if it was saved since."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._saved, self._digest = lru_cache(None)(_last_saved), lru_cache(None)(self._read)

    def since(self, run: RunSummary) -> bool:
        if run.resume_path is None or self._saved(run.resume_path) < run.started.timestamp():
            return False
        return self._digest(run.resume_path) not in (None, run.resume_digest)

    def _read(self, path: Path) -> str | None:
        with suppress(InputError):
            return resume_digest(read_source(self._settings, path, ignore).resume)
        return None


def _last_saved(path: Path) -> float:
    """Its folder changes when a correction is saved or deleted, or the file is swapped."""
    with suppress(OSError):
        return max(each.stat().st_mtime for each in (path, path.parent))
    return 0
