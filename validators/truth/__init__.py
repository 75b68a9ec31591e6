"""The truth rules: no text says more than the resume does."""

from validators.truth.bullets import check_bullet
from validators.truth.citations import find_evidence
from validators.truth.hearing import (
    WORDS_ALONE,
    Models,
    Ruling,
    hear_bullet,
    hear_statement,
    hear_summary,
)
from validators.truth.skills import shows_skill
from validators.truth.summary import check_summary

__all__ = [
    "WORDS_ALONE",
    "Models",
    "Ruling",
    "check_bullet",
    "check_summary",
    "find_evidence",
    "hear_bullet",
    "hear_statement",
    "hear_summary",
    "shows_skill",
]
