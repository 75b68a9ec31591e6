"""Understand a posting of any trade: its terms, duties, requirements and keywords."""

from planning.postings.model_reading import with_reading
from planning.postings.understanding import understand

__all__ = ["understand", "with_reading"]
