"""Words into spans, the stretches of a line that no wide gap interrupts, and spans into rows."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from documents.formats.blocks import split_bullet
from documents.formats.pdf.pages import Page
from documents.formats.pdf.words import Word

_WIDE_GAP = 1.1
_THINNEST_SPACE = 0.17
_MARKER_REACH = 32
_YEAR = re.compile(r"\b(?:19|20)\d\d\b|['’]\d\d\b|\b\d\d/\d\d\b|\b(?:present|current)$", re.I)


@dataclass(slots=True)
class Span:
    words: list[Word]
    order: int
    """When it was drawn."""
    marker: float | None = None
    """Where its bullet stands, if it has one."""
    rail_margin: float = 0
    """How far right its rail reaches, if it stands in one."""
    depth: float = 0
    """How far down it ran before its wrapped lines were put back on the first."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def left(self) -> float:
        return self.words[0].left if self.marker is None else self.marker

    @property
    def right(self) -> float:
        return self.words[-1].right

    @property
    def baseline(self) -> float:
        return self.words[0].baseline

    @property
    def last_baseline(self) -> float:
        return self.baseline + self.depth

    @property
    def size(self) -> float:
        return self.words[0].size

    @property
    def is_dated(self) -> bool:
        return len(self.words) <= 8 and self.marker is None and bool(_YEAR.search(self.text))

    @property
    def is_range(self) -> bool:
        return self.is_dated and len(_YEAR.findall(self.text)) > 1


Row = list[Span]


def drawn_rows(page: Page) -> list[Row]:
    spans: list[Span] = []
    for word in page.words:
        if spans and _adjoins(spans[-1].words[-1], word):
            spans[-1].words.append(word)
        else:
            spans.append(Span([word], len(spans)))
    return [_merged(row) for row in rows_of(spans)]


def stray_numbers(pages: Sequence[Sequence[Row]]) -> set[str]:
    """A lone `6.` is the end of a sentence that wrapped. A list would have a `5.` as well."""
    firsts = {span.words[0].text for rows in pages for row in rows for span in row}
    numbers = {int(text[:-1]) for text in firsts if re.fullmatch(r"[0-9]{1,2}\.", text)}
    return {f"{number}." for number in numbers if number != 1 and number - 1 not in numbers}


def with_bullets_marked(rows: Sequence[Row], page: Page, strays: set[str]) -> list[Row]:
    dots = sorted(page.dots, key=lambda dot: dot[1])
    found = [span for row in rows for span in _with_markers(row, strays)]
    for span in found:
        span.words = _without_kerning(_without_letter_spacing(span.words))
        if span.marker is None:
            span.marker = _dot_before(span, dots)
    return rows_of(found)


def rows_of(spans: Iterable[Span]) -> list[Row]:
    rows: list[Row] = []
    for span in sorted(spans, key=lambda span: span.baseline):
        if rows and span.baseline - rows[-1][0].baseline < 0.45 * min(span.size, rows[-1][0].size):
            rows[-1].append(span)
        else:
            rows.append([span])
    return [sorted(row, key=lambda span: span.left) for row in rows]


def _adjoins(before: Word, word: Word) -> bool:
    size = min(before.size, word.size)
    level = abs(word.baseline - before.baseline) < 0.5 * max(before.size, word.size)
    # Justified text stretches its spaces, but seldom just where the font changes.
    alike = before.style == word.style and abs(before.size - word.size) < 0.5
    return level and -size < word.left - before.right < (_WIDE_GAP if alike else 0.8) * size


def _merged(row: Row) -> Row:
    """Parts of one line may be drawn at different times, or twice over to look bold."""
    merged = row[:1]
    for span in row[1:]:
        last = merged[-1]
        if abs(span.left - last.left) < 1 and span.text == last.text:
            continue
        if -1 < span.left - last.right < 0.5 * span.size:
            last.words += span.words
        else:
            merged.append(span)
    return merged


def _is_marker(word: Word) -> bool:
    return word.text == "\ufffd" or split_bullet(f"{word.text} X") == (True, "X")


def _with_markers(row: Row, strays: set[str]) -> Row:
    spans: Row = []
    marker: float | None = None
    for span, after in zip(row, [*row[1:], None], strict=True):
        first = span.words[0]
        if first.text in strays:
            spans.append(span)
            continue
        if len(span.words) == 1 and _is_marker(first):
            if after and after.left - first.right < _MARKER_REACH:
                marker = first.left
            continue
        span.marker, marker = marker, None
        bullet, rest = split_bullet(first.text)
        if _is_marker(first) and not re.match(
            r"[-–—] (?:present\b(?! [a-z])|current$|.{0,10}\d{4}$)", span.text, re.I
        ):
            span.marker, span.words = first.left, span.words[1:]
        elif bullet:
            span.marker, first.text = first.left, rest
        spans.append(span)
    return spans


def _dot_before(span: Span, dots: Sequence[tuple[float, float]]) -> float | None:
    low = bisect_left(dots, span.baseline - 0.75 * span.size, key=lambda dot: dot[1])
    high = bisect_right(dots, span.baseline, key=lambda dot: dot[1])
    return next((x for x, _ in dots[low:high][:50] if 0 < span.left - x < 2 * span.size), None)


def _without_kerning(words: list[Word]) -> list[Word]:
    """Among widely set capitals, one pair may stand just far enough apart to look like a space."""
    closed = words[:1]
    for word in words[1:]:
        last = closed[-1]
        capitals = word.text.isupper() and last.text.isupper() and word.style == last.style
        if capitals and not word.spaced and word.left - last.right < _THINNEST_SPACE * word.size:
            last.text, last.right = last.text + word.text, word.right
        else:
            closed.append(word)
    return closed


def _without_letter_spacing(words: list[Word]) -> list[Word]:
    """`J A N E  D O E` is two words."""
    if len(words) < 4 or sum(len(word.text) == 1 for word in words) < 0.7 * len(words):
        return words
    gaps = [after.left - before.right for before, after in pairwise(words)]
    usual = median(gaps)
    typed_spaces = all(word.spaced for word in words[1:])
    if typed_spaces and not all(word.text.isalpha() for word in words):
        return words
    closed = words[:1]
    for word, gap in zip(words[1:], gaps, strict=True):
        if (
            len(word.text) > 2
            or gap > usual + 0.15 * word.size
            or (word.spaced and not typed_spaces)
        ):
            closed.append(word)
        else:
            closed[-1].text += word.text
            closed[-1].right = word.right
    return closed
