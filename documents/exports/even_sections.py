"""A section whose items were typed or read in different ways, printed in one way."""

import re
from collections.abc import Sequence

from domain.dates import YEAR
from domain.resume import LIST_KINDS, Entry, Line, Section
from language.counting import sentences


def evened(section: Section) -> Section:
    """Beside plain lines, an entry that is only a title and a date is a plain line too."""
    plain = [line for entry in section.entries if _is_plain(entry) for line in entry.lines]
    if section.kind in LIST_KINDS:
        return section
    if not plain:
        return _with_dates_first(section) if any(map(_has_two_dates, section.entries)) else section
    entries = [_as_line(entry, plain) for entry in section.entries]
    texts = [line.text for entry in entries if _is_plain(entry) for line in entry.lines]
    if not all(text.endswith(".") for text in texts):
        entries = [_without_stops(entry) if _is_plain(entry) else entry for entry in entries]
    return section.replace(entries=tuple(entries))


def _is_plain(entry: Entry) -> bool:
    return not (entry.title or entry.subtitle or entry.period.label)


def _has_two_dates(entry: Entry) -> bool:
    """After `exam booked for March 2027`, the entry's own year would seem to be the exam's."""
    return bool(entry.period.label and re.search(rf"{YEAR.pattern}$", entry.title))


def _with_dates_first(section: Section) -> Section:
    if any(entry.lines or entry.subtitle for entry in section.entries):
        return section
    return section.replace(entries=tuple(map(_dates_first, section.entries)))


def _dates_first(entry: Entry) -> Entry:
    text = " | ".join(filter(None, (entry.period.label, entry.title)))
    return Entry(lines=(Line(text=text),), links=entry.links)


def _as_line(entry: Entry, beside: Sequence[Line]) -> Entry:
    if entry.lines or entry.subtitle or not entry.title:
        return entry
    text = _dated(entry.title, entry.period.label, beside) if entry.period.label else entry.title
    return Entry(lines=(Line(text=text, bullet=beside[0].bullet),), links=entry.links)


def _dated(title: str, dates: str, beside: Sequence[Line]) -> str:
    """With the dates where the lines beside it have theirs."""
    if any(re.match(r"\d{4}\b", line.text) for line in beside):
        return f"{dates} {title}"
    in_brackets = any(re.search(r"\d{4}\)$| \(\d{4}\)", line.text) for line in beside)
    return f"{title} ({dates})" if in_brackets else f"{title}, {dates}"


def _without_stops(entry: Entry) -> Entry:
    """A line of several sentences keeps its last stop, and so does "Acme Inc."."""
    lines = (
        line.replace(text=line.text.removesuffix("."))
        if sentences(f"{line.text} Next") == [line.text, "Next"]
        else line
        for line in entry.lines
    )
    return entry.replace(lines=tuple(lines))
