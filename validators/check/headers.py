"""Pairs the positions of two resumes, and compares their titles, employers and dates."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from domain.dates import PartialDate, Period
from domain.resume import Position
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.parsed_text import parse
from validators.truth.source import source
from validators.truth.vocabulary import abbreviations, stems

_LEAST_LIKENESS = 1.3
_QUALIFIER = re.compile(r"[,(|/]| [-–—] ")


def counterparts(
    tailored: Sequence[Position], originals: Sequence[Position]
) -> list[Position | None]:
    """For each tailored position, the original that it is most like. None is used twice."""
    theirs = [_traits(position) for position in originals]
    scores = [
        (-_likeness(ours, other), row, column)
        for row, ours in enumerate(map(_traits, tailored))
        for column, other in enumerate(theirs)
    ]
    found: dict[int, Position] = {}
    taken: set[int] = set()
    for score, row, column in sorted(scores):
        if -score >= _LEAST_LIKENESS and row not in found and column not in taken:
            found[row] = originals[column]
            taken.add(column)
    return [found.get(row) for row in range(len(tailored))]


@rule("position-held", "truth")
def position_held(ours: Position, theirs: Position | None) -> Iterator[str]:
    """In `check`, each position is one of the original's, with its title, employer and dates.
    Abbreviating them, or giving a year without its month, changes nothing.

    Bad: "Quant Analyst, 2019 – 2023", where the original has "Analyst, 2020 – 2023"
    Good: "Sr. Analyst, 2020 – 2023", where it has "Senior Analyst, Mar 2020 – Jun 2023"
    """
    if theirs is None:
        yield f"{quoted(ours.name)} is not a position in the original"
        return
    # Readers of two layouts may divide one header differently, so its parts are pooled.
    added, dropped = _header(ours) - _header(theirs), _header(theirs) - _header(ours)
    main_title = _QUALIFIER.split(theirs.title)[0]
    lost = _unmatched(main_title, dropped, ours.title) or stems("junior ranks") & set(dropped)
    if lost or _unmatched(ours.title, added, theirs.title):
        yield f"the title {quoted(ours.title)} was {quoted(theirs.title)} in the original"
    if _unmatched(ours.company, added, theirs.company):
        yield f"the employer {quoted(ours.company)} was {quoted(theirs.company)} in the original"
    if not same_dates(ours.period, theirs.period):
        was = quoted(theirs.period.label) if theirs.period.label else "not given"
        yield f"the dates {quoted(ours.period.label)} were {was} in the original"


def same_dates(ours: Period, theirs: Period) -> bool:
    if not (ours.start or ours.end or ours.current):
        return True
    ends = [(p.start or p.end, None if p.current else p.end or p.start) for p in (ours, theirs)]
    return ours.current == theirs.current and all(map(_same_date, *ends))


def _same_date(ours: PartialDate | None, theirs: PartialDate | None) -> bool:
    if not (ours and theirs):
        return ours is None
    return ours.year == theirs.year and (
        ours.month == theirs.month or not (ours.month and theirs.month)
    )


def _keys(text: str) -> list[str]:
    words = parse(text).words
    keys = (
        abbreviations().get(w.lower, w.stem)
        for w in words
        if w.role != "joint" and w.lower != "the"
    )
    return [key for key in keys if key not in stems("company forms")]


def _header(position: Position) -> Counter[str]:
    return Counter(_keys(position.title) + _keys(position.company) + _keys(position.location))


def _unmatched(text: str, surplus: Counter[str], other: str) -> bool:
    """Whether `text` has one of the surplus words, and `other` no alias or acronym for it."""
    words = parse(text)
    named = source(other).spells(words)
    return any(key in surplus for w in words.words if w not in named for key in _keys(w.text))


def _traits(position: Position) -> tuple[frozenset[str], ...]:
    period = position.period
    years = (f"from {period.start and period.start.year}", f"to {period.end and period.end.year}")
    facts = source(*(fact.text for fact in position.facts))
    return (
        frozenset(_keys(position.title)),
        frozenset(_keys(position.company)),
        frozenset((*years, period.label) if period.label else ()),
        frozenset(word.stem for word in facts.words if word.role in ("specific", "number")),
    )


def _likeness(ours: Sequence[frozenset[str]], theirs: Sequence[frozenset[str]]) -> float:
    title, company, dates, facts = (
        len(a & b) / max(len(a | b), 1) for a, b in zip(ours, theirs, strict=True)
    )
    if ours[:2] == theirs[:2]:
        company = 1
    return title + 1.2 * company + dates + min(3 * facts, 1.5)
