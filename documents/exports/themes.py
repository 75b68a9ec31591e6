"""The themes, as measurements in points. The PDF and the DOCX are both set from these."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.look import Paper, ThemeName

Style = Literal[
    "name", "headline", "contact", "heading", "entry", "detail", "paragraph", "bullet", "subpoint"
]  # fmt: skip
Tone = Literal["plain", "strong", "employer", "quiet", "separator"]

INK, GREY, PALE = "1A1A1A", "555B63", "9AA1AA"
HANGING = 11
_LEAST_MARGIN = 36
_PAPERS: dict[Paper, tuple[float, float]] = {"letter": (612, 792), "a4": (595.3, 841.9)}


class Density(NamedTuple):
    size: float
    """Added to the theme's size of type."""
    line: float
    """The height of a line, as a multiple of that size."""
    gaps: float
    side: float
    top: float


ROOMY = Density(0.5, 1.3, 1.35, 61, 54)
NORMAL = Density(0, 1.25, 1, 54, 48)
TIGHTER = (
    Density(0, 1.2, 0.8, 47, 42),
    Density(-0.5, 1.19, 0.7, 43, 38),
    Density(-1, 1.17, 0.55, 36, 36),
)
"""The last is the limit of what reads well, with margins that every printer can keep."""


@dataclass(frozen=True)
class Theme:
    font: str
    """Bundled, and drawn to the same widths as `word_font`, which Word has everywhere."""
    word_font: str
    size: float
    name_size: float
    accent: str
    rule: str
    rule_width: float
    centred: bool = False
    italic_employer: bool = False
    one_line_entries: bool = False
    gaps: float = 1
    narrower: float = 0
    """Taken off each margin."""


THEMES: dict[ThemeName, Theme] = {
    "modern": Theme("Carlito", "Calibri", 11, 27, "1B4A73", "B9C7D6", 0.75),
    "classic": Theme(
        "Caladea", "Cambria", 11, 25, INK, INK, 0.5, centred=True, italic_employer=True
    ),
    "compact": Theme(
        "Liberation Sans", "Arial", 10, 21, "0F5C55", "0F5C55", 1.25, one_line_entries=True,
        gaps=0.9, narrower=9,
    ),
}  # fmt: skip


@dataclass(frozen=True)
class LineStyle:
    size: float
    line: float
    above: float = 0
    colour: str = INK
    bold: bool = False
    capitals: bool = False
    centred: bool = False
    indent: float = 0
    """Of the text of a list. Its bullet hangs before that."""


@dataclass(frozen=True)
class SpanStyle:
    colour: str | None = None
    bold: bool | None = None
    italic: bool = False


@dataclass(frozen=True)
class Design:
    """A theme on one paper, at one density."""

    theme: Theme
    width: float
    height: float
    side: float
    top: float
    styles: dict[Style, LineStyle]
    tones: dict[Tone, SpanStyle]
    under_heading: float
    """The gap between a heading's rule and whatever comes first under it."""
    one_line_entries: bool
    hanging: float = HANGING

    @property
    def column(self) -> float:
        return self.width - 2 * self.side


def design_of(name: ThemeName, paper: Paper, density: Density = NORMAL) -> Design:
    theme = THEMES[name]
    size, gaps = theme.size + density.size, theme.gaps * density.gaps
    line, centred = round(size * density.line, 1), theme.centred
    name_size = theme.name_size + 3 * density.size

    def gap(points: float) -> float:
        return round(points * gaps, 1)

    styles: dict[Style, LineStyle] = {
        "name": LineStyle(name_size, name_size + 5, 0, theme.accent, bold=True, centred=centred),
        "headline": LineStyle(size + 2, line + 3, gap(1), centred=centred),
        "contact": LineStyle(size - 0.5, line, gap(2), GREY, centred=centred),
        "heading": LineStyle(size + 0.5, line + 1, gap(13), theme.accent, bold=True, capitals=True),
        "entry": LineStyle(size, line, gap(8), bold=True),
        "detail": LineStyle(size, line),
        "paragraph": LineStyle(size, line, gap(2.5)),
        "bullet": LineStyle(size, line, gap(2.5), indent=HANGING + 2),
        "subpoint": LineStyle(size, line, gap(1.5), indent=2 * HANGING + 2),
    }
    tones: dict[Tone, SpanStyle] = {
        "plain": SpanStyle(),
        "strong": SpanStyle(bold=True),
        "employer": SpanStyle(theme.accent, bold=False, italic=theme.italic_employer),
        "quiet": SpanStyle(GREY, bold=False),
        "separator": SpanStyle(PALE, bold=False),
    }
    side, top = (max(each - theme.narrower, _LEAST_MARGIN) for each in (density.side, density.top))
    one_line = theme.one_line_entries or density.side < NORMAL.side
    return Design(theme, *_PAPERS[paper], side, top, styles, tones, gap(5), one_line)
