"""Text that lost its line breaks, taken apart at its headings and where each item opens."""

import re
from collections.abc import Iterator
from itertools import pairwise

from matching.postings.cues import all_labels, has_cue, word_set
from matching.postings.word_classes import is_everyday, opens_with_verb

_LONG_LINE = 120
_GLUED_LENGTH = 500
_GLUE = re.compile(r"(?<=[a-z)][.:!?])(?=[A-Z\d])|(?<=\.\.\.)(?=[A-Z])|(?<=[a-z)’]) ?(?=[A-Z])")
_INLINE_BULLET = re.compile(r"\s(?=[•▪●·]\s)")
_DASH_BULLET = re.compile(r"(?:^|\s)[-*]\s(?=[A-Z\d])")
_HEADING = re.compile(
    r"\b(?=[A-Z])(?:"
    r"(?i:(?:(?:key|main|job|minimum|basic|required|preferred|essential|desired|desirable) )?"
    r"(?:responsibilities|duties|requirements|qualifications)"
    r"|(?:required|preferred|desired) (?:skills|experience)|nice[- ]to[- ]haves?|benefits"
    r"|what (?:you|we)(?:['’]ll|['’]re| will| are)? (?:do|need|bring|offer|get|looking for)"
    r"|about (?:you|us|the role)|who you are|how to apply)(?::|(?= [-*•A-Z\d]))"
    r"|(?i:(?:essential|desirable|preferred|required|must[- ]haves?|skills|bonus(?: points)?"
    r"|perks|we offer|you have|you will|salary|pay|location)):)"
)
_WORD_START = re.compile(r"(?<=[^\s,;:(/&-]) (?=[A-Z\d])")
_YEARS = re.compile(r"\d+(?:\+|\s?[-–]\s?\d+)? years")


def taken_apart(raw: str) -> Iterator[str]:
    """The lines that one long line once was. An empty one keeps two from being joined again."""
    raw = raw.replace("\u00a0", " ")
    if len(raw) > _GLUED_LENGTH and len(re.findall(r"[a-z][.:][A-Z]", raw)) > 1:
        parts = list(_unglued(raw))
    else:
        parts = list(_sections(raw)) if len(raw) > _LONG_LINE else [raw]
    for part in parts:
        yield from _INLINE_BULLET.split(part) if len(part) > _LONG_LINE else [part]


def _unglued(raw: str) -> Iterator[str]:
    """Copying from some pages leaves not even a space: `...solutionsCollaborate with`."""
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


def _sections(raw: str) -> Iterator[str]:
    headings = [h for h in _HEADING.finditer(raw) if not _dangles(raw, h.start())]
    inside = [h for h in headings if h.start() > 2]
    if not inside or (len(headings) < 2 and not inside[0][0].endswith(":")):
        yield raw
        return
    yield from (raw[: headings[0].start()], "")
    ends = [*(heading.start() for heading in headings[1:]), len(raw)]
    for heading, end in zip(headings, ends, strict=True):
        name, body = heading[0].rstrip(":"), raw[heading.end() : end].strip()
        if name.lower() in all_labels() and not has_cue(name, "heading: duties"):
            yield from (f"{name}: {body}", "")
        else:
            yield from (f"## {name}", *(f"- {item}" for item in _items(body)), "")


def _items(body: str) -> list[str]:
    for bullet in (re.compile(r"(?:^|\s)[•▪●·]\s?"), _DASH_BULLET):
        if bullet.match(body):
            return bullet.split(body)
    if body.count("; ") > 1:
        body = re.sub(r"; (?!or\b)(?:and )?", "\n", body)
    starts = [gap.end() for gap in _WORD_START.finditer(body) if _opens_item(body, gap.end())]
    items = (body[start:end] for start, end in pairwise([0, *starts, len(body)]))
    return [line for item in items for line in item.splitlines()]


def _opens_item(body: str, start: int) -> bool:
    """An ordinary word has a capital only where an item or a sentence opens."""
    ahead = body[start : start + 40]
    first, second, *_ = [*ahead.split(), "", ""]
    if _dangles(body, start):
        return False
    if re.search(r"[a-z)A-Z]{2}[.!?] $", body[max(0, start - 4) : start]) or _YEARS.match(ahead):
        return True
    framing = any(first.lower() in word_set(name) for name in ("frames", "qualifiers"))
    ordinary = opens_with_verb(ahead) or is_everyday(first) or has_cue(first, "demand")
    is_word = first[1:].islower() and first[0].isalpha()
    opener = framing and not has_cue(second, "organization") and has_cue(first, "praise")
    return is_word and (opener or (ordinary and (second.islower() or has_cue(first, "demand"))))


def _dangles(text: str, start: int) -> bool:
    """Whether the words before `start` cannot end a line."""
    last = "".join(text[max(0, start - 20) : start].lower().split()[-1:])
    return last in word_set("dangling") or last in ("least", "minimum", "including", "using")
