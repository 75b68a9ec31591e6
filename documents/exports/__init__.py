"""The files that a run leaves: the resume in five formats, and the reports."""

from documents.exports.folders import analysis_files, run_files, warm_up
from documents.exports.paging import fewest_cuts

__all__ = ["analysis_files", "fewest_cuts", "run_files", "warm_up"]
