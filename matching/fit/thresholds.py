"""A figure that a requirement sets as its least: a grade, a speed, a team's or a budget's size."""

import re
from collections.abc import Iterator
from dataclasses import replace

from language.quantities import Quantity, quantities
from language.stems import stems
from matching.fit.cues import says
from matching.fit.finding import Finding
from matching.fit.passages import Evidence, Passage
from matching.postings.phrases import content_words
from matching.postings.word_classes import names_people

_NEARLY = 0.8
_TOTAL = re.compile(r" (?:[a-z]+ ){0,2}(?:hours|units|credits)\b")
"""Such a number is a least one when it opens a requirement: `150 semester units`."""
_SAME_THING = 0.55
"""The least closeness of two words for what is counted: `guests` and `attendees`."""
_GRADE = re.compile(
    r"(?i)\b(?:GPA|grade point average)\b[^\d;]{0,25}([0-4]\.\d+)"
    r"|\b([0-4]\.\d+)(?:/4(?:\.0+)?)?\+?(?: [a-z]+){0,3} (?:GPA|grade point)"
)
_SPEED = re.compile(r"(?i)\b(\d{2,3})\+? ?(?:wpm|words (?:per|a) minute)")
_AT_LEAST = re.compile(
    r"(?i)(?:minimum(?: of)?|(?:team|crew|staff)s? of) $"
    r"|^\+|^(?: [a-z]+)? (?:or (?:higher|above|greater|larger|more)|and (?:above|over|up)$)"
)


def find_score(text: str, evidence: Evidence) -> Finding | None:
    """A grade average or a typing speed, which is met by the figure alone."""
    for name, pattern in (("GPA", _GRADE), ("typing speed", _SPEED)):
        if asked := next(_figures(pattern, text), None):
            held = [(n, p.text) for p in evidence.passages for n in _figures(pattern, p.text)]
            if not held:
                return Finding("MISSING", f"no {name} stated")
            best, quote = max(held)
            reason = f"{name} {best:g} against {asked:g} asked"
            return (
                Finding("MATCHED", reason, (quote,))
                if best >= asked
                else Finding("MISSING", reason)
            )
    return None


def _figures(pattern: re.Pattern[str], text: str) -> Iterator[float]:
    return (float(next(filter(None, found.groups()))) for found in pattern.finditer(text))


def held_to_size(text: str, found: Finding, evidence: Evidence) -> Finding:
    """`Led a team of 4` shows leading a team, and does not show `teams of 20 or more`."""
    asked = next((each for each in quantities(text) if _is_least(each, text)), None)
    if asked is None or found.status == "MISSING":
        return found
    sizes = [
        (each.size, each.text, passage.text)
        for passage in evidence.of("work", "education")
        for each in quantities(passage.text)
        if each.kind == asked.kind and _counts_the_same(asked, text, each, passage, found, evidence)
    ]
    if not sizes and found.related:
        return Finding("MISSING", f"no figure for {asked.text}", gaps=found.gaps)
    if not sizes:
        return replace(
            found, status="PARTIAL", reason=f"{found.reason}; no figure for {asked.text}"
        )
    size, written, quote = max(sizes)
    reason = f"{written} against {asked.text} asked"
    if size < asked.size * _NEARLY:
        return Finding("MISSING", reason)
    status = found.status if size >= asked.size else "PARTIAL"
    return Finding(status, f"{found.reason}; {reason}", (quote, *found.quotes), found.gaps)


def _is_least(quantity: Quantity, text: str) -> bool:
    before, after = text[: quantity.start], text[quantity.end :]
    is_time = quantity.unit is not None and quantity.unit.dimension == "time"
    is_bound = quantity.bound == "over" or _AT_LEAST.search(before) or _AT_LEAST.match(after)
    is_total = not before and _TOTAL.match(after)
    is_size = quantity.kind == "money" or (quantity.kind == "count" and quantity.value > 3)
    is_span = is_time or re.match(r"\W*(?:year|month)", after)
    return is_size and bool(is_bound or is_total) and not is_span


def _counts_the_same(
    asked: Quantity, text: str, held: Quantity, passage: Passage, found: Finding, evidence: Evidence
) -> bool:
    if held.unit is not None and held.unit.dimension == "time":
        return False
    is_same_measure = held.unit and asked.unit and held.unit.dimension == asked.unit.dimension
    if (held.kind == "money" or is_same_measure) and passage.text in found.quotes[:1]:
        return True
    subject, other = _subject(asked, text), _subject(held, passage.text)
    if not set(stems(subject)).isdisjoint(stems(other)):
        return True
    closeness = evidence.closeness if subject and other else None
    return closeness is not None and closeness(subject, other) >= _SAME_THING


def _subject(quantity: Quantity, text: str) -> str:
    """What a number counts, by the words beside it. All words for staff are one."""
    after = re.split(r"[,;.(]| (?:and|in|at|for|with|on|across|to|a|per)\b", text[quantity.end :])[
        0
    ]
    before = re.search(r"(\w+) (?:of|over|above)(?: at least| over)? $", text[: quantity.start])
    near = " ".join(content_words(after)[:3]) or (before[1] if before else "")
    leads = re.search(r"(?i)\b(?:supervis|manag|led|lead)\w* $", text[: quantity.start])
    is_staff = says(f"{near} {before[1] if before else ''}", "staff") or (
        leads and names_people(after)
    )
    return "staff" if is_staff else near
