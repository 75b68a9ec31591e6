"""What a model returns when asked to mark out the positions in an unstructured resume."""

from pydantic import Field

from domain.frozen import Frozen


class MarkedPosition(Frozen):
    title: str = Field(description="The words that name the job, quoted exactly.")
    company: str = Field(default="", description="The employer, quoted exactly, or empty.")
    dates: str = Field(default="", description="The dates, quoted exactly as one run, or empty.")
    facts: tuple[str, ...] = Field(
        default=(), description="Each sentence about what was done in this job, quoted exactly."
    )


class Markup(Frozen):
    positions: tuple[MarkedPosition, ...]
