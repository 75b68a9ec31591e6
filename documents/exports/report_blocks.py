"""What a report is made of. A report is built once, then printed as Markdown and as HTML."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Tone = Literal["", "good", "warn", "bad", "quiet"]


@dataclass(frozen=True)
class Paragraph:
    text: str
    tone: Tone = ""


@dataclass(frozen=True)
class Subheading:
    text: str


@dataclass(frozen=True)
class Items:
    items: Sequence[str]
    title: str = ""
    folded: bool = False
    """Shown in HTML only when the reader asks."""


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[str]]
    """The first row holds the headings."""
    total: bool = False


@dataclass(frozen=True)
class Figures:
    """Headline numbers, each as (label, value)."""

    figures: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Keywords:
    title: str
    words: Sequence[str]
    tone: Tone = ""


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str
    target: float | None = None
    tone: Tone = ""
    start: float = 0


@dataclass(frozen=True)
class Chart:
    title: str
    bars: Sequence[Bar]
    legend: str = ""
    band: tuple[float, float] | None = None
    """The range that a bar should end in."""
    tabulated: bool = False
    """A table nearby has the same numbers, so Markdown need not repeat them."""

    @cached_property
    def _full(self) -> float:
        ends = [end for bar in self.bars for end in (bar.start + bar.value, bar.target or 0)]
        return 1.03 * max(1, *ends, *(self.band or ()))

    def percent(self, value: float) -> float:
        return round(100 * value / self._full, 1)


@dataclass(frozen=True)
class Comparison:
    """New text beside the text it came from."""

    place: str
    text: str
    caption: str
    sources: Sequence[str]
    source_name: str = "Source"
    checks: Sequence[tuple[str, str]] = ()
    """Each as (status, measurement)."""
    marks_changes: bool = True
    """Off for a list, where an item that moved would be marked as new."""


Block = Paragraph | Subheading | Items | Table | Figures | Keywords | Chart | Comparison


@dataclass(frozen=True)
class Report:
    title: str
    opening: Sequence[Block]
    parts: Mapping[str, Sequence[Block]]
    """By heading."""
    closing: str = ""
