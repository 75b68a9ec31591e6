"""The DOCX that a run was given. It is kept with the run, since the user may change or move it."""

from pathlib import Path

from documents.atomic import write_files
from documents.files import is_zip, read_bytes
from runtime.storage.store import RunRecord, RunStore

_NAME = "source.docx"
_WORKFLOWS = ("TailorResume", "Compare", "TailorBatch")


def keep_source_docx(store: RunStore, record: RunRecord) -> None:
    path = record.resume_path
    # A pipe cannot be read a second time.
    if record.workflow in _WORKFLOWS and path and path.is_file():
        data = read_bytes(path)
        write_files({_path(store, record.run_id): data} if is_zip(data) else {})


def source_docx(store: RunStore, record: RunRecord) -> bytes | None:
    """The postings of a batch share one copy."""
    path = _path(store, record.batch or record.run_id)
    return path.read_bytes() if path.is_file() else None


def _path(store: RunStore, run_id: str) -> Path:
    return store.folder(run_id) / _NAME
