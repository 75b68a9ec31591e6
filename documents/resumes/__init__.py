"""Resumes in: every format is read by code, verbatim, into one model."""

from documents.resumes.experience import require_history
from documents.resumes.job_history.writer import write_history
from documents.resumes.json_resume.writer import to_json_resume
from documents.resumes.resume_file import read_resume

__all__ = ["read_resume", "require_history", "to_json_resume", "write_history"]
