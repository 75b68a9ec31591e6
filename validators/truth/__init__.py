"""The truth rules: no text says more than the resume does."""

from validators.truth.bullets import check_bullet
from validators.truth.citations import find_evidence
from validators.truth.summary import check_summary

__all__ = ["check_bullet", "check_summary", "find_evidence"]
