"""A section whose items were typed or read in different ways, printed in one way."""

from domain.resume import LIST_KINDS, Entry, Line, Section
from language.counting import sentences


def evened(section: Section) -> Section:
    """Beside plain lines, an entry that is only a title and a date is a plain line too."""
    plain = [line for entry in section.entries if _is_plain(entry) for line in entry.lines]
    if section.kind in LIST_KINDS or not plain:
        return section
    entries = [_as_line(entry, plain[0].bullet) for entry in section.entries]
    texts = [line.text for entry in entries if _is_plain(entry) for line in entry.lines]
    if not all(text.endswith(".") for text in texts):
        entries = [_without_stops(entry) if _is_plain(entry) else entry for entry in entries]
    return section.replace(entries=tuple(entries))


def _is_plain(entry: Entry) -> bool:
    return not (entry.title or entry.subtitle or entry.period.label)


def _as_line(entry: Entry, bullet: bool) -> Entry:
    if entry.lines or entry.subtitle or not entry.title:
        return entry
    text = ", ".join(filter(None, (entry.title, entry.period.label)))
    return Entry(lines=(Line(text=text, bullet=bullet),), links=entry.links)


def _without_stops(entry: Entry) -> Entry:
    """A line of several sentences keeps its last stop, and so does "Acme Inc."."""
    lines = (
        line.replace(text=line.text.removesuffix("."))
        if sentences(f"{line.text} Next") == [line.text, "Next"]
        else line
        for line in entry.lines
    )
    return entry.replace(lines=tuple(lines))
