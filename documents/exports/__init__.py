"""The files that a run leaves: the resume in five formats, and the reports."""

from documents.exports.folders import analysis_files, run_files, warm_up

__all__ = ["analysis_files", "run_files", "warm_up"]
