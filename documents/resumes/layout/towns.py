"""Towns that no list holds, told from the rest of the resume."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from documents.resumes.layout.contact import PageTop
from documents.resumes.layout.header import Header, named_parts
from documents.resumes.layout.lines import title_score
from documents.resumes.layout.places import is_unknown_place, split_employer
from documents.resumes.layout.title_and_company import DASH, scored
from documents.resumes.layout.vocabulary import key
from domain.resume import Position

_LONGEST = 5
_TAIL = re.compile(rf"(.+)(?:{DASH}|, | / )([^,]+)|(.+) \(([^()]+)\)")


class _PlaceSlot(NamedTuple):
    """Where a header has its place."""

    line: int
    is_alone: bool

    @classmethod
    def of(cls, header: Header, line: int) -> "_PlaceSlot":
        return cls(line, all(name.line != line for name in header.names))


class _TownGuess(NamedTuple):
    """A header as it would be if the end of one of its lines were a town."""

    spot: _PlaceSlot
    town: str
    header: Header
    is_likely: bool
    """What remains is plainly a title and a company, so the town is hardly either."""

    @property
    def is_short(self) -> bool:
        """A longer name is a town only at a spot that other headers have shown."""
        return is_unknown_place(self.town)


def with_towns_apart(read: Sequence[Header], home: str) -> list[Header]:
    """A resume puts the place at the same spot in each header, so one sure place shows the rest."""
    headers = [_without_bad_guess(header, read) for header in read]
    guesses = [list(_guesses(header)) for header in headers]
    places = ", ".join([home, *(place for header in headers for place in header.places)])
    known = set(map(key, re.split(r"[,|/()]", places)))
    spots = {_PlaceSlot.of(header, line) for header in headers for line in header.place_lines}
    spots |= {r.spot for found in guesses for r in found if key(r.town) in known}
    counts = Counter(r.spot for found in guesses for r in found if r.is_likely and r.is_short)
    spots |= {spot for spot, count in counts.items() if count > max(1, len(headers) / 2)}
    pairs = list(zip(headers, guesses, strict=True))
    gives_places = all(header.places or found for header, found in pairs)
    return [_chosen(header, found, spots, gives_places) for header, found in pairs]


def with_home_town(top: PageTop, positions: Sequence[Position]) -> PageTop:
    """A lone name among the contact details is the person's town if they have worked there."""
    contact, towns = top.contact, {key(p.location.partition(",")[0]) for p in positions} - {""}
    town = next((text for text in (*contact.other, top.headline) if key(text) in towns), "")
    if contact.location or not town:
        return top
    contact = contact.replace(location=town, other=tuple(t for t in contact.other if t != town))
    if top.headline != town:
        return replace(top, contact=contact)
    headline = next((text for text in contact.other if title_score(text) >= 3), "")
    other = tuple(text for text in contact.other if text != headline)
    return replace(top, contact=contact.replace(other=other), headline=headline)


def with_employers_apart(headers: Sequence[Header]) -> list[Header]:
    """One `Kroger-Maumee, OH` may be a town, but not if no header has any other company."""
    splits = [split_employer(", ".join(header.places)) for header in headers]
    lacking = all(len(named_parts(header)) == 1 for header in headers)
    if len(headers) < 2 or not lacking or len({name for name, _ in splits} - {""}) < len(headers):
        return list(headers)
    return [
        replace(header, names=[*header.names, scored(name, max(header.place_lines))], places=[town])
        for header, (name, town) in zip(headers, splits, strict=True)
    ]


def _without_bad_guess(header: Header, headers: Sequence[Header]) -> Header:
    """`Uber, Crewe` is no town and county on the line where most headers name their company."""
    guess = header.guessed_place
    if guess is None or not _PlaceSlot.of(header, guess.line).is_alone:
        return header
    named = sum(not _PlaceSlot.of(other, guess.line).is_alone for other in headers)
    if 2 * named < len(headers):
        return header
    return replace(header, names=[*header.names, guess], places=[], place_lines=set())


def _chosen(
    header: Header, guesses: Sequence[_TownGuess], spots: set[_PlaceSlot], gives_places: bool
) -> Header:
    for guess in guesses:
        if guess.spot in spots:
            return guess.header
    guesses = [guess for guess in guesses if guess.is_short]
    for guess in guesses:
        beside, last = guess.header.names[0], guess.header.names[-1]
        if guess.town in header.set_right and last.line > guess.spot.line:
            # `Title    Acme` above `Town` is rarer than `Title    Town` above `Acme`, but is seen.
            is_plain = beside.score < 2 or last.score <= -3
            return replace(guess.header, doubtful_town="" if is_plain else guess.town)
    return replace(header, doubtful_town=guesses[-1].town) if gives_places and guesses else header


def _guesses(header: Header) -> Iterator[_TownGuess]:
    for index, name in enumerate(() if header.places else header.names):
        before, after = header.names[:index], header.names[index + 1 :]
        if after and after[0].line == name.line:
            continue
        tail = _TAIL.fullmatch(name.text)
        rest, town = filter(None, tail.groups()) if tail else ("", name.text)
        is_title = name.score >= 3 and len(header.names) > 1
        if is_title or rest.lower().startswith("university of") or not (rest or before):
            continue
        kept = [*before, *([scored(rest, name.line)] if rest else []), *after]
        apart = replace(header, names=kept, places=[town])
        if (
            len(named_parts(apart)) > 1
            and not town[0].islower()
            and is_unknown_place(town, _LONGEST)
        ):
            spot = _PlaceSlot.of(apart, name.line)
            yield _TownGuess(spot, town, apart, _is_likely(apart, spot))


def _is_likely(rest: Header, spot: _PlaceSlot) -> bool:
    if len(rest.names) == 1:  # `Engineer, Maps` is a title and a team as often as a company.
        is_company = any(part.score <= -3 for part in named_parts(rest))
        return is_company or (spot.is_alone and "," not in rest.names[0].text)
    beside = [name for name in rest.names if name.line == spot.line]
    return bool(beside) and beside[-1].score < 3
