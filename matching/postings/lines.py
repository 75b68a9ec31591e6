"""A posting's lines, with wrapping undone and run-together text taken apart."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from matching.postings.cues import word_set
from matching.postings.run_together import taken_apart

_COUNTER = r"(?:[A-Z]{0,2}\d{1,2}(?:\.\d{1,2})?|[A-Za-z]|[ivx]{2,4})"
_MARKER = re.compile(
    r"(?:[-*+] )?\[[ xX]?\]\s+"  # a box to tick
    r"|[•·\u2190-\u2bff\uf0a7\uf0b7]\ufe0f?\s*"  # a dot, an arrow or a shape
    r"|(?:[-*+–—o>»›~‣⁃]|--|[-=]>)\s+|-(?=[A-Z])"
    rf"|[(\[]?{_COUNTER}[.)\]]\s+"
    r"|(?:#\d\d?|[EDR]?\d\d?(?::| [-–]|\t)|[ED]\d\d?|\d\.\d\d?)\s*(?=[A-Z][a-z ])(?!Years?\b)"
)
_EMPHASIS = re.compile(r"\*{1,3}|(?<!\w)_{1,3}|_{1,3}(?!\w)|`|\\(?=[^\w\s])")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_]+\1:?")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_WRAP_WIDTH = 55


@dataclass(frozen=True)
class Line:
    text: str
    item: bool = False
    level: int = 0
    """Of a Markdown heading; 0 for any other line."""
    bold: bool = False
    spaced: bool = False
    """There is a blank line above it."""


@lru_cache(maxsize=64)
def lines_of(text: str) -> tuple[Line, ...]:
    lines: list[Line] = []
    previous = ""
    for raw in chain.from_iterable(map(taken_apart, _INVISIBLE.sub("", text).splitlines())):
        line = _line(raw.strip())
        if not line.text:
            previous = ""
            continue
        if previous and _continues(lines[-1], previous, line, raw):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {line.text}")
        else:
            lines.append(replace(line, spaced=not previous))
        previous = raw.strip()
    return tuple(lines)


def _line(raw: str) -> Line:
    level = len(raw) - len(raw.lstrip("#")) if re.match(r"#+\s", raw) else 0
    raw = raw[level:].strip()
    marker = None if level else _MARKER.match(raw)
    body = raw[marker.end() :] if marker else raw
    text = " ".join(_EMPHASIS.sub("", body).split())
    if not re.search(r"\w", text):
        return Line("")
    return Line(text, bool(marker), level, _BOLD_LINE.fullmatch(body) is not None)


def _continues(above: Line, above_raw: str, line: Line, raw: str) -> bool:
    if line.item or line.level or above.level or above.bold or above.text.endswith(":"):
        return False
    if above.item and raw[:1].isspace():
        return True
    if above.text.endswith((".", "!", "?")):
        return above.item and len(above_raw) > _WRAP_WIDTH and line.text.endswith(".")
    dangling = above.text.endswith(",") or above.text.rsplit(" ")[-1] in word_set("dangling")
    wrapped = len(above_raw) > _WRAP_WIDTH and (line.text[0].islower() or line.text[0] == "(")
    return dangling or wrapped
