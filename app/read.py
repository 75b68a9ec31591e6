"""What was understood of a resume."""

from pathlib import Path

from documents.resumes import read_resume, to_json_resume
from documents.resumes.experience import looks_like_posting
from domain.resume import Resume

__all__ = ["read_with_doubts", "to_json_resume"]


def read_with_doubts(path: Path) -> tuple[Resume, list[str]]:
    """The resume, and what the user should check in it."""
    resume = read_resume(path)
    if looks_like_posting(resume):
        return resume, ["This looks like a job posting, not a resume."]
    doubts = list(resume.doubts)
    if not resume.positions:
        doubts.append("No jobs were found. Projects and volunteering, if any, stand in for them.")
    return resume, doubts
