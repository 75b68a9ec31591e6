"""Understand a posting of any trade: its terms, duties, requirements and keywords."""

from matching.postings.model_reading import with_reading
from matching.postings.understanding import understand

__all__ = ["understand", "with_reading"]
