"""A layout in a design: styled paragraphs, which the PDF and the DOCX both draw as they are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from documents.exports.layout import SEPARATOR, Layout, Row
from documents.exports.links import hides_address, linked_parts
from documents.exports.themes import Design, Style, Tone

_LABEL = re.compile(r"(?:[^\s:,]{1,25} ){0,3}[^\s:,]{1,25}:(?= )")
_LETTER_WIDTH = 0.47
"""As a share of the size of type: about the mean in each of the fonts."""


@dataclass(frozen=True)
class Span:
    text: str
    tone: Tone = "plain"
    url: str = ""
    underlined: bool = False
    """Words that hide an address need a sign that they can be clicked."""


@dataclass(frozen=True)
class Paragraph:
    style: Style
    spans: tuple[Span, ...]
    above: float
    keeps_with_next: bool = False


_SEPARATOR = Span(f" {SEPARATOR} ", "separator")


def paragraphs_of(layout: Layout, design: Design) -> Iterator[Paragraph]:
    starts = [n for n, row in enumerate(layout.rows) if row.style == "heading"]
    for start, end in pairwise([0, *starts, len(layout.rows)]):
        yield from _section(layout.rows[start:end], design)


def _section(rows: Sequence[Row], design: Design) -> Iterator[Paragraph]:
    """Its entries' headers take one line each only if all of them fit, so that they look alike."""
    headers = (row for row in rows if row.style == "entry" and not row.compact)
    one_line = design.one_line_entries and all(_fits(row, design) for row in headers)
    styles = ["", *(row.style for row in rows), ""]
    for before, row, after in zip(styles, rows, styles[2:], strict=False):
        above = design.under_heading if before == "heading" else design.styles[row.style].above
        if row.style == "entry":
            is_short = (one_line or row.compact) and _fits(row, design)
            yield from _entry(row, above, is_short, has_lines=after in ("bullet", "paragraph"))
        else:
            heads = row.style == "heading" or (row.text.endswith(":") and bool(after))
            yield Paragraph(row.style, _line(row), above, keeps_with_next=heads)


def _fits(row: Row, design: Design) -> bool:
    letters = len(_SEPARATOR.text.join(row.texts))
    return letters * _LETTER_WIDTH * design.styles[row.style].size <= design.column


def _line(row: Row) -> tuple[Span, ...]:
    if row.style == "contact":
        return _separated([_spans(detail, row) for detail in row.text.split(SEPARATOR)])
    label = found[0] if row.labelled and (found := _LABEL.match(row.text)) else ""
    if any(":" in link.text for link in row.links):  # It would cut the link in two.
        label = ""
    label = row.lead or label
    return (*_spans(label, row, "strong"), *_spans(row.text[len(label) :], row))


def _entry(row: Row, above: float, one_line: bool, has_lines: bool) -> Iterator[Paragraph]:
    """Dates follow the employer, since text extractors misplace those set at the right margin."""
    tones: tuple[Tone, ...] = ("plain", "employer", "quiet", "quiet")
    texts = (row.text, row.employer, row.place, row.dates)
    fields = [_spans(text, row, tone) for text, tone in zip(texts, tones, strict=True) if text]
    if one_line or len(fields) == 1:
        yield Paragraph("entry", _separated(fields), above, keeps_with_next=has_lines)
    else:
        yield Paragraph("entry", fields[0], above, keeps_with_next=True)
        yield Paragraph("detail", _separated(fields[1:]), 0, keeps_with_next=has_lines)


def _spans(text: str, row: Row, tone: Tone = "plain") -> tuple[Span, ...]:
    return tuple(
        Span(part.text, tone, part.url, bool(part.url) and hides_address(part.text, part.url))
        for part in linked_parts(text, row.links)
    )


def _separated(fields: Sequence[tuple[Span, ...]]) -> tuple[Span, ...]:
    return tuple(span for field in fields for span in (_SEPARATOR, *field))[1:]
