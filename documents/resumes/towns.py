"""Towns that no list holds, told from the rest of the resume."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from documents.resumes.contact import Top
from documents.resumes.header import Header, named_parts
from documents.resumes.places import is_unknown_place, split_employer
from documents.resumes.splitting import DASH, scored
from documents.resumes.vocabulary import key
from domain.resume import Position

_TAIL = re.compile(rf"(.+)(?:{DASH}|, | / )([^,]+)|(.+) \(([^()]+)\)")


class _Reading(NamedTuple):
    """A header as it would be if the end of one of its lines were a town."""

    line: int
    town: str
    header: Header
    is_harmless: bool
    """The company is the same one either way, so a wrong guess only shortens its name."""


def with_towns_apart(headers: Sequence[Header], home: str) -> list[Header]:
    """A resume puts the place at the same spot in each header, so one sure place shows the rest."""
    readings = [_readings(header) for header in headers]
    known = {key(part) for header in headers for p in header.places for part in p.split(",")}
    known |= {key(part) for part in re.split(r"[,|•·\t]", home)}
    shown = {line for header in headers for line in header.place_lines}
    shown |= {r.line for found in readings for r in found if key(r.town) in known}
    counts = Counter(r.line for found in readings for r in found if r.is_harmless)
    shown |= {line for line, count in counts.items() if count > max(1, len(headers) / 2)}
    pairs = list(zip(headers, readings, strict=True))
    gives_places = all(header.places or found for header, found in pairs)
    return [_chosen(header, found, shown, gives_places) for header, found in pairs]


def _chosen(
    header: Header, readings: Sequence[_Reading], shown: set[int], gives_places: bool
) -> Header:
    for reading in readings:
        if reading.line in shown:
            return reading.header
    for reading in readings:
        beside, last = reading.header.names[0], reading.header.names[-1]
        if reading.town in header.set_right and last.line > reading.line:
            # `Title    Acme` above `Town` is rarer than `Title    Town` above `Acme`, but is seen.
            is_plain = beside.score < 2 or last.score <= -3
            return replace(reading.header, doubtful_town="" if is_plain else reading.town)
    return replace(header, doubtful_town=readings[-1].town) if gives_places and readings else header


def with_home_town(top: Top, positions: Sequence[Position]) -> Top:
    """A lone name among the contact details is the person's town if they have worked there."""
    contact, towns = top.contact, {key(p.location.partition(",")[0]) for p in positions} - {""}
    town = next((text for text in (*contact.other, top.headline) if key(text) in towns), "")
    if contact.location or not town:
        return top
    contact = contact.but(location=town, other=tuple(t for t in contact.other if t != town))
    return replace(top, contact=contact, headline="" if top.headline == town else top.headline)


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


def _readings(header: Header) -> list[_Reading]:
    found = []
    for index, name in enumerate(() if header.places else header.names):
        before, after = header.names[:index], header.names[index + 1 :]
        if after and after[0].line == name.line:
            continue
        if tail := _TAIL.fullmatch(name.text):
            rest, town = filter(None, tail.groups())
            if (name.score >= 3 and len(header.names) > 1) or rest.lower().startswith(
                "university of"
            ):
                continue
            before.append(scored(rest, name.line))
        elif (before and before[-1].line == name.line) or len(before) > 1:
            town = name.text
        else:
            continue
        apart = replace(header, names=before + after, places=[town])
        parts = named_parts(apart)
        if len(parts) > 1 and town[0].isupper() and is_unknown_place(town):
            harmless = bool(tail) and (len(apart.names) > 1 or min(p.score for p in parts) <= -3)
            found.append(_Reading(name.line, town, apart, harmless))
    return found
