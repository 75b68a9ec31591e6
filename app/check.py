"""Auditing a resume, from any tool, against the original that it was made from."""

from datetime import date
from pathlib import Path

from app.library import KeptResume, read_upload, suffix_of
from app.postings import Job, Upload, posting_from
from documents.atomic import write_files
from documents.resumes import read_resume
from domain.errors import InputError
from domain.resume import Resume
from runtime.storage.digests import digest_of
from runtime.storage.library import checked_id, not_in_library
from validators.check import Checked, audit
from writers.entailment import require_installed
from writers.local_models import local_models, why_unavailable

__all__ = ["Checked", "check_kept", "check_resume", "keep_for_checking"]


def check_resume(
    tailored: Path, original: Path, job: Job | None = None, entailment: bool = False
) -> Checked:
    if entailment:
        require_installed()
    ours, theirs = _with_positions(tailored), _with_positions(original)
    if isinstance(job, str) and job.lower().startswith(("http://", "https://")):
        remedy = "Save the posting to a file and pass that, or pass - and paste it."
        raise InputError("`check` fetches no page, so --job cannot be a URL.", remedy)
    posting = posting_from(job) if job else None
    checked = audit(ours, theirs, date.today(), posting, local_models(entailment))
    doubts = [f"{tailored.name}: {doubt}" for doubt in ours.doubts]
    doubts += [f"{original.name}: {doubt}" for doubt in theirs.doubts]
    notes = (*checked.notes, *doubts, *filter(None, [why_unavailable(entailment)]))
    return checked.replace(notes=notes)


def keep_for_checking(original: KeptResume, upload: Upload) -> str:
    """The id by which `check_kept` finds it."""
    data, resume = read_upload(upload)
    if not resume.positions:
        cause = f"No jobs were found in {upload.name}, so it cannot be checked."
        raise InputError(cause, "Try it as a Word or a text file.")
    folder = original.folder / "checks" / digest_of(data)
    write_files({folder / f"version{suffix_of(upload.name)}": data})
    return folder.name


def check_kept(original: KeptResume, check_id: str) -> Checked:
    files = (original.folder / "checks" / checked_id(check_id)).glob("version*")
    if (path := next(files, None)) is None:
        raise not_in_library()
    with original.named_in_errors():
        return check_resume(path, original.path)


def _with_positions(path: Path) -> Resume:
    resume = read_resume(path)
    if not resume.positions:
        remedy = "Run `read` on it to see what was understood."
        raise InputError(f"No positions were found in {path}, so it cannot be checked.", remedy)
    return resume
