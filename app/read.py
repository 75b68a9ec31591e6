"""What was understood of a resume, and the user's correction of it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from documents.resumes import read_resume, to_json_resume
from documents.resumes.corrections.file import correction_path
from documents.resumes.corrections.lines import Row, rows_of, text_of
from documents.resumes.experience import looks_like_posting
from documents.resumes.json_resume.reader import EXTENSION
from documents.resumes.resume_file import correction_file
from domain.resume import Resume

__all__ = ["Row", "correction_path"]


def read_with_doubts(path: Path) -> tuple[Resume, list[str]]:
    """The resume, and what the user should check in it."""
    resume = read_resume(path)
    if looks_like_posting(resume):
        return resume, ["This looks like a job posting, not a resume."]
    doubts = list(resume.doubts)
    if not resume.positions:
        doubts.append("No jobs were found. Projects and volunteering, if any, stand in for them.")
    return resume, doubts


def as_json_with_remainder(resume: Resume) -> dict[str, Any]:
    """JSON Resume, with what was left out. No export has that, since employers get them."""
    document = to_json_resume(resume)
    if resume.left_out:
        document["meta"][EXTENSION]["left_out"] = [each.model_dump() for each in resume.left_out]
    return document


def correction_rows(path: Path) -> list[Row]:
    """The reading as lines to edit, private ones too: the saved correction, if there is one."""
    file = correction_file(path)
    rows = rows_of(file.text(), file.path.name)
    return [row for row in rows if row.name not in ("version", "resume")]


def save_correction(path: Path, rows: Iterable[Row]) -> Path:
    """Every later use of the resume reads these. A row that is out of place is refused."""
    file = correction_file(path)
    file.save(text_of(rows))
    return file.path


def start_correction(path: Path) -> Path:
    """The file to edit. One that exists for this version of the resume is left as it is."""
    file = correction_file(path)
    if not file.is_current:
        file.save(file.text())
    return file.path


def discard_correction(path: Path) -> None:
    correction_path(path).unlink(missing_ok=True)
