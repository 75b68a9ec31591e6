"""Resumes in: every format is read by code, verbatim, into one model."""

from documents.resumes.experience import require_history
from documents.resumes.history_out import write_history
from documents.resumes.json_out import to_json_resume
from documents.resumes.reading import read_resume

__all__ = ["read_resume", "require_history", "to_json_resume", "write_history"]
