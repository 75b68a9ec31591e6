"""The Resume Analyzer: what a resume gets right and wrong before any posting is in view."""

from matching.analysis.review import analyze

__all__ = ["analyze"]
