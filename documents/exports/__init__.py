"""The files that a run leaves: the resume in five formats, and the reports."""

from documents.exports.folders import Exported, export_analysis, export_run, warm_up

__all__ = ["Exported", "export_analysis", "export_run", "warm_up"]
