"""Runs on disk. They outlive Temporal's history, which is dropped after its retention period."""

import re
import secrets
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, Field, JsonValue, ValidationError

from documents.atomic import write_files
from domain.errors import InputError
from domain.frozen import Frozen
from domain.result import Status
from domain.revision import Attestation
from domain.step import Provider, Writing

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
    status: Status | None = None
    """Set, with the result, once the files are written."""
    result: dict[str, JsonValue] | None = None
    """The workflow's result or, after `revise`, the latest version of it."""
    attested: tuple[Attestation, ...] = ()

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
    def provider(self) -> Provider:
        return Writing.model_validate(self.request.get("writing", {})).provider

    def finished(self, result: BaseModel, status: Status) -> "RunRecord":
        return self.but(status=status, result=result.model_dump(mode="json"))


def new_run_id(kind: str, about: str | None = None, words: int = 4) -> str:
    """Ids are never encrypted, so `about` may name a posting but nothing from a resume."""
    letters = unicodedata.normalize("NFKD", about or "").encode("ascii", "ignore").decode()
    found = re.findall(r"[a-z0-9]{1,16}", letters.lower())
    return "-".join([kind, *found[:words], secrets.token_hex(3)])


class RunStore:
    def __init__(self, home: Path) -> None:
        self.root = home / "runs"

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

    def save(self, record: RunRecord) -> None:
        write_files({self.folder(record.run_id) / "run.json": record.model_dump_json().encode()})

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


def _read(path: Path) -> RunRecord:
    try:
        record = RunRecord.model_validate_json(path.read_bytes())
    except ValidationError:
        raise InputError(f"{path} is damaged.", "Restore it, or `forget` the run.") from None
    if record.schema_version > FORMAT:
        raise InputError(f"{path} was written by a newer release.", "Upgrade Bulletproof.")
    return record
