"""Runs on disk. They outlive Temporal's history, which is dropped after its retention period."""

import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, Field, JsonValue, ValidationError

from documents.answers import AnswersFile, answers_path, contacts_of, owner_of
from documents.atomic import write_files
from domain.errors import InputError
from domain.frozen import Frozen
from domain.letter import Letter
from domain.look import Look
from domain.messages.step import WriterPolicy
from domain.result import Status
from domain.resume import Contact, Resume
from domain.revision import Attestation, FollowUp, OpenLetter, OpenRedo
from domain.writers import Provider
from runtime.storage.digests import digest_of, resume_digest

FORMAT = 1
BATCH = "TailorBatch"


class RunRecord(Frozen):
    schema_version: int = FORMAT
    run_id: str
    workflow: str
    started: datetime = Field(default_factory=lambda: datetime.now(UTC))
    request: dict[str, JsonValue]
    """The workflow's input."""
    resume_path: Path | None = None
    out: Path
    """Where its files go."""
    look: Look = Look()
    status: Status | None = None
    """Set once the run has ended."""
    result: dict[str, JsonValue] | None = None
    """The workflow's result or, after `revise`, the latest version of it."""
    attested: tuple[Attestation, ...] = ()
    redo: OpenRedo | None = None
    open_letter: OpenLetter | None = None
    letters: tuple[Letter, ...] = ()
    """The last is the one in its files."""
    warnings: tuple[str, ...] = ()
    """About its files, as they were last written."""
    awaits_files: bool = False
    """The result was kept for a run that nobody followed, and its files are not written yet."""

    @staticmethod
    def of(
        run_id: str, workflow: str, request: BaseModel, out: Path, resume_path: Path | None
    ) -> "RunRecord":
        return RunRecord(
            run_id=run_id,
            workflow=workflow,
            request=request.model_dump(mode="json"),
            resume_path=resume_path and resume_path.absolute(),
            out=out.absolute(),
        )

    @property
    def batch(self) -> str:
        """The id of the batch that it belongs to, if any."""
        return str(self.request.get("batch", ""))

    @property
    def waiting(self) -> FollowUp | None:
        """What a finished run has waiting for a pasted reply."""
        return self.redo or self.open_letter

    @property
    def is_batch(self) -> bool:
        return self.workflow == BATCH

    @property
    def out_was_named(self) -> bool:
        """Whether the user chose the folder."""
        return self.out.parts[-2:] != ("out", self.run_id)

    @property
    def index(self) -> Path:
        """A batch's spreadsheet."""
        return self.out / str(self.request.get("index", "index.csv"))

    @property
    def provider(self) -> Provider:
        return WriterPolicy.model_validate(self.request.get("writing", {})).provider

    @property
    def owner(self) -> str:
        return owner_of(self._contact)

    @property
    def contacts(self) -> tuple[str, ...]:
        return contacts_of(self._contact)

    @property
    def _contact(self) -> Contact:
        return Contact.model_validate(self._at("brief", "resume", "contact") or {})

    @property
    def company(self) -> str:
        return self._of_posting("company")

    @property
    def title(self) -> str:
        return self._of_posting("title")

    @property
    def fit(self) -> JsonValue:
        return _within(self.result, "fit", "score")

    @property
    def posting_digest(self) -> str:
        return digest_of(str(self._at("brief", "posting", "text") or ""))

    @property
    def resume_digest(self) -> str:
        return resume_digest(Resume.model_validate(self._at("brief", "resume") or {}))

    @property
    def delivered(self) -> bool:
        return self.result is not None and not self.awaits_files

    def finished(self, result: BaseModel, status: Status) -> "RunRecord":
        return self.replace(
            status=status, result=result.model_dump(mode="json"), awaits_files=False
        )

    def _of_posting(self, field: str) -> str:
        """A model's reading of the posting may have found what code did not."""
        read = _within(self.result, "fit", "posting", field)
        return str(read or self._at("brief", "posting", field) or "")

    def _at(self, *keys: str) -> JsonValue:
        return _within(self.request, *keys)


def _within(value: JsonValue, *keys: str) -> JsonValue:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


class RunSummary(Frozen):
    """The little of a record that is needed to look through many. It can always be made again."""

    schema_version: int = FORMAT
    run_id: str
    workflow: str
    started: datetime
    status: Status | None
    resume_path: Path | None
    owner: str
    contacts: tuple[str, ...]
    batch: str
    out: Path
    company: str
    title: str
    fit: int | None
    posting_digest: str
    resume_digest: str

    @staticmethod
    def of(record: RunRecord) -> "RunSummary":
        return RunSummary.model_validate(record, from_attributes=True)


class RunStore:
    def __init__(self, home: Path) -> None:
        self.home, self.root = home, home / "runs"

    def prepare(self) -> None:
        try:
            for folder in (self.root.parent, self.root):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            remedy = "Set BULLETPROOF_HOME to a folder that you can write to."
            raise InputError(
                f"Cannot keep runs in {self.root}: {error.strerror}.", remedy
            ) from None

    def folder(self, run_id: str) -> Path:
        return self.root / re.sub(r"^\.|[^\w.-]|^$", "_", run_id)[:200]

    def reserve(self, run_id: str) -> bool:
        """Whether the id was free. No other command gets it afterwards."""
        try:
            self.folder(run_id).mkdir()
        except FileExistsError:
            return False
        except OSError as error:
            cause = f"Cannot keep runs in {self.root}: {error.strerror}."
            raise InputError(cause, "Check that the disk has room.") from None
        return True

    def save(self, record: RunRecord) -> None:
        with self._lock():
            self._write(record)

    def update(self, run_id: str, change: Callable[[RunRecord], RunRecord]) -> None:
        """Change a record as it is now, with no other command in between."""
        with self._lock():
            if (record := self.load(run_id)) and (changed := change(record)) != record:
                self._write(changed)

    def _lock(self) -> FileLock:
        self.prepare()
        return FileLock(self.root.with_suffix(".lock"))

    def _write(self, record: RunRecord) -> None:
        files = {"run.json": record, "summary.json": RunSummary.of(record)}
        folder = self.folder(record.run_id)
        write_files(
            {folder / name: each.model_dump_json().encode() for name, each in files.items()}
        )

    def load(self, run_id: str) -> RunRecord | None:
        path = self.folder(run_id) / "run.json"
        return _read(path) if path.is_file() else None

    def remove(self, run_id: str) -> None:
        with suppress(FileNotFoundError):
            shutil.rmtree(self.folder(run_id))

    def push_earlier(self, record: RunRecord) -> None:
        """Keep a record that a revision has replaced, so that the revision can be taken back."""
        name = f"earlier-{len(self._earlier(record.run_id)) + 1:04}.json"
        write_files({self.folder(record.run_id) / name: record.model_dump_json().encode()})

    def last_earlier(self, run_id: str) -> RunRecord | None:
        return _read(paths[-1]) if (paths := self._earlier(run_id)) else None

    def drop_earlier(self, run_id: str) -> None:
        self._earlier(run_id)[-1].unlink()

    def _earlier(self, run_id: str) -> list[Path]:
        return sorted(self.folder(run_id).glob("earlier-*.json"))

    def latest(self, kind: str = "") -> Iterator[RunRecord]:
        """The readable runs whose id begins with `kind`, the last saved first."""
        for path in sorted(self.root.glob(f"{kind}*/run.json"), key=lambda p: -p.stat().st_mtime):
            with suppress(InputError):
                if record := self.load(path.parent.name):
                    yield record

    def summaries(self) -> list[RunSummary]:
        """Of every readable run, the newest first."""
        found = []
        for path in self.root.glob("*/run.json"):
            with suppress(InputError, OSError):  # damaged, or forgotten this moment
                found.append(_summary_beside(path))
        return sorted(found, key=lambda run: run.started, reverse=True)

    def answers_file(self, resume_path: Path, resume: Resume) -> AnswersFile:
        """Answers that name no owner go by the runs of this path.

        They belong to the last `fit` before they were saved, or else to the first run after.
        """
        owner, path = owner_of(resume.contact), answers_path(resume_path)
        if not path.exists():
            return AnswersFile(resume_path, owner)
        saved, real = datetime.fromtimestamp(path.stat().st_mtime, UTC), resume_path.resolve()
        runs = [r for r in self.summaries() if r.resume_path and r.resume_path.resolve() == real]
        before = [run for run in runs if run.started <= saved and run.workflow == "AssessFit"]
        after = [run for run in reversed(runs) if run.started > saved]
        return AnswersFile(resume_path, owner, next((run.owner for run in before + after), None))


def _summary_beside(path: Path) -> RunSummary:
    summary = path.with_name("summary.json")
    with suppress(OSError, ValidationError):
        if summary.stat().st_mtime_ns >= path.stat().st_mtime_ns:
            return RunSummary.model_validate_json(summary.read_bytes())
    return RunSummary.of(_read(path))


def _read(path: Path) -> RunRecord:
    try:
        record = RunRecord.model_validate_json(path.read_bytes())
    except ValidationError:
        raise InputError(f"{path} is damaged.", "Restore it, or `forget` the run.") from None
    if record.schema_version > FORMAT:
        raise InputError(f"{path} was written by a newer release.", "Upgrade Bulletproof.")
    return record
