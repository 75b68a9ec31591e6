"""A posting's lines, with wrapping undone and run-together text taken apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from matching.postings.cues import all_labels, has_cue, word_set
from matching.postings.word_classes import is_everyday, opens_with_verb

_MARKER = re.compile(
    r"(?:[•·▪●○◦■□►▸➢➤✓✔✅☑→\uf0a7\uf0b7]\ufe0f?\s*|(?:[-*+–—o>]|\(?\d{1,2}[.)]|\(?[a-z]\))\s+|-(?=[A-Z]))"
)
_EMPHASIS = re.compile(r"\*{1,3}|(?<!\w)_{1,3}|_{1,3}(?!\w)|`|\\(?=[^\w\s])")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_]+\1:?")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_GLUE = re.compile(r"(?<=[a-z)][.:!?])(?=[A-Z\d])|(?<=\.\.\.)(?=[A-Z])|(?<=[a-z)’]) ?(?=[A-Z])")
_INLINE_BULLET = re.compile(r"\s(?=[•▪●]\s)")
_WRAP_WIDTH = 55
_GLUED_LENGTH = 500


@dataclass(frozen=True)
class Line:
    text: str
    item: bool = False
    level: int = 0
    """Of a Markdown heading; 0 for any other line."""
    bold: bool = False


@lru_cache(maxsize=64)
def lines_of(text: str) -> tuple[Line, ...]:
    lines: list[Line] = []
    previous = ""
    for raw in _raw_lines(text):
        line = _line(raw.strip())
        if not line.text:
            previous = ""
            continue
        if previous and _continues(lines[-1], previous, line, raw):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {line.text}")
        else:
            lines.append(line)
        previous = raw.strip()
    return tuple(lines)


def _raw_lines(text: str) -> Iterator[str]:
    for raw in _INVISIBLE.sub("", text).splitlines():
        glued = len(raw) > _GLUED_LENGTH and len(re.findall(r"[a-z][.:][A-Z]", raw)) > 1
        for part in _unglued(raw) if glued else [raw]:
            yield from _INLINE_BULLET.split(part) if len(part) > 120 else [part]


def _unglued(raw: str) -> Iterator[str]:
    """Copying from some pages drops every line break: `...solutionsCollaborate with`."""
    start = 0
    for gap in _GLUE.finditer(raw):
        if _opens_line(raw[gap.end() : gap.end() + 40], raw[gap.start() - 1], spaced=bool(gap[0])):
            yield from (raw[start : gap.start()], "")
            start = gap.end()
    yield raw[start:]


def _opens_line(ahead: str, before: str, spaced: bool) -> bool:
    first, second, *_ = [*ahead.split(), "", ""]
    label = ahead.partition(":")[0].lower()
    if spaced:
        return opens_with_verb(ahead) and second.islower()
    if before in ".:!?" or label in all_labels() or has_cue(first, "heading: duties"):
        return True
    return opens_with_verb(ahead) or is_everyday(first.partition(":")[0])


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
