"""Dates that wrap in a narrow rail or cell, put back on the line where they start."""

import re
from collections.abc import Sequence
from dataclasses import replace

from documents.formats.pdf.spans import Row, Span
from domain.dates import MONTHS

_MONTH = rf"(?:{'|'.join(MONTHS)})[a-z]{{0,6}}\.?"
_NOW = r"(?:present|current|now|today|ongoing|date)"
_TO = r"(?:[-–—−]{1,2}|to|until)"
_DATE = rf"(?:(?:\d\d? )?{_MONTH},? ?(?:\d{{4}}|['’]\d\d)|(?:\d\d?[/.]){{0,2}}\d{{4}}|\d{{4}}-\d\d)"
_PIECE = re.compile(rf"(?:{_MONTH}|{_NOW}|to|until|[-–—−\d/.,'’() ])+", re.I)
_WHOLE = re.compile(
    rf"\(?(?:(?:{_DATE}|{_MONTH}) ?{_TO} ?(?:{_DATE}|{_NOW})|{_MONTH} \d{{4}})\)?", re.I
)
_MOST_LINES = 5
_LONGEST_PIECE = 30


def with_dates_unwrapped(rows: Sequence[Row]) -> list[Row]:
    """Done before anything else: half a date can pass for a bullet, a name or another job."""
    pieces = [s for row in rows for s in row if _is_piece(s.text)]
    moved: set[int] = set()
    for index, first in enumerate(pieces):
        if id(first) in moved:
            continue
        for span in _rest_of_date(first, pieces[index + 1 : index + 3 * _MOST_LINES]):
            end = first.words[-1]
            first.words += [replace(end, text=word.text) for word in span.words]
            first.depth = span.baseline - first.baseline
            moved.add(id(span))
    kept = ([span for span in row if id(span) not in moved] for row in rows)
    return [row for row in kept if row]


def is_one_date(text: str) -> bool:
    return bool(re.fullmatch(f"{_DATE}|{_NOW}", text, re.I))


def date_order(text: str) -> tuple[int, int]:
    """Its year and month. `Present` comes last."""
    year, month = re.search(r"\d{4}", text), re.search(r"\b\d\d?\b", text)
    named = (number for number, name in enumerate(MONTHS, 1) if name.lower() in text.lower())
    return int(year[0]) if year else 9999, next(named, int(month[0]) if month else 0)


def _is_piece(text: str) -> bool:
    return len(text) <= _LONGEST_PIECE and bool(_PIECE.fullmatch(text))


def _rest_of_date(first: Span, later: Sequence[Span]) -> list[Span]:
    stack = [first]
    for span in later:
        if len(stack) < _MOST_LINES and _is_under(stack[-1], span):
            stack.append(span)
    while len(stack) > 1 and not _WHOLE.fullmatch(" ".join(span.text for span in stack)):
        stack.pop()
    return stack[1:]


def _is_under(above: Span, span: Span) -> bool:
    overlaps = span.left < above.right and above.left < span.right
    return overlaps and 0.5 * span.size < span.baseline - above.baseline < 2.2 * span.size
