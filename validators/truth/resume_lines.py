"""The user's resume as single lines, and which of them a text has the words of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from domain.resume import PAPERS, Entry, Fact, Resume, Section, lines_of
from language.counting import sentences
from validators.truth.citations import facts_behind
from validators.truth.parsed_text import parse
from validators.truth.source import source

_DETAIL = re.compile(
    r"\(.*\)\.?$|(?:GPA|Dean['’]s list|minor in|(?:relevant )?coursework|thesis|dissertation)\b",
    re.I,
)
SAME_WORDS = 0.5
"""The share of a text's wording that a line must have, to be about the same thing."""


@dataclass(frozen=True)
class OwnLine:
    text: str
    kind: str
    """Its section's, or `job`, or `summary`."""
    owner: str
    """What it tells of: a position (`P1`), an entry (`S2.1`) or a section's loose lines (`S2`)."""
    setting: tuple[str, ...] = ()
    """The headings above it."""


def own_lines(resume: Resume) -> Iterator[OwnLine]:
    for s, section in enumerate(resume.sections):
        if section.kind == "other":  # A reader may have taken `OSHA 10` for a heading.
            yield OwnLine(section.title, section.kind, f"S{s}", (section.title,))
        for e, entry in enumerate(_with_their_details(section)):
            header = entry.replace(lines=()).texts
            owner = f"S{s}.{e}" if header else f"S{s}"
            yield from (OwnLine(text, section.kind, owner, (section.title,)) for text in header)
            for line in entry.lines:
                yield OwnLine(line.text, section.kind, owner, (section.title, *header))
    for text in filter(None, (resume.headline, *sentences(resume.summary))):
        yield OwnLine(text, "summary", "summary")
    for position in resume.history:
        for text in (*lines_of(position.facts), *position.context):
            yield OwnLine(text, "job", position.id, (position.heading, position.name))


def _with_their_details(section: Section) -> list[Entry]:
    """A loose line straight below a degree, in brackets or with its grade, is of that degree."""
    entries: list[Entry] = []
    for entry in section.entries:
        if section.kind in PAPERS and entries and entries[-1].title and not entry.title:
            details = tuple(takewhile(lambda line: _DETAIL.match(line.text), entry.lines))
            entries[-1] = entries[-1].replace(lines=(*entries[-1].lines, *details))
            entry = entry.replace(lines=entry.lines[len(details) :])
        entries.append(entry)
    return entries


def share_told(text: str, lines: Sequence[str]) -> float:
    """How much of the text's wording the lines have."""
    parsed = parse(text)
    words = [word for word in parsed.words if word.is_content or word.quantity]
    backed = source(*lines).backs(parsed)
    return sum(word in backed for word in words) / len(words) if words else 0


def lines_behind(text: str, lines: Sequence[OwnLine]) -> tuple[OwnLine, ...]:
    by_text = {each.text: each for each in reversed(lines)}
    cited = facts_behind(text, [Fact(text=each) for each in reversed(by_text)])
    whole = (each for each in lines if is_excerpt(text, each.text))
    if first := next(whole, None):
        return (first,)
    return tuple(by_text[fact.text] for fact in cited)


def same_words(one: str, other: str) -> bool:
    return _tokens(one) == _tokens(other)


def is_excerpt(text: str, line: str) -> bool:
    """Whole sentences of the line, word for word."""
    said = [_tokens(each) for each in sentences(line)]
    return all(_tokens(each) in said for each in sentences(text))


def _tokens(text: str) -> list[str]:
    return re.findall(r"[$£€]?\w+(?:[.:,/]\d+)*[%+#*]*", text.casefold())
