"""Putting a position's tailored bullets where its own stood."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from documents.exports.your_layout.editing import erase, fill, item_for
from documents.exports.your_layout.passages import Passage
from documents.exports.your_layout.places import Lines
from domain.resume import Fact, Position, lines_of


@dataclass(frozen=True)
class _Own:
    """One of the user's facts, where it stands."""

    fact: Fact
    place: Passage
    details: Sequence[Passage]
    group: tuple[int, bool]
    """Bullets stay under the note or sub-heading that they stood under, and prose stays prose."""


def place_bullets(
    lines: Lines, old: Position, new: Position, evidence: Mapping[str, Sequence[str]]
) -> bool:
    """False if they have no safe place. `evidence` gives the facts that each bullet rests on."""
    notes = [(text, place) for text, place in lines.body[len(lines_of(old.facts)) :] if place]
    for text, place in notes:
        if not new.keeps_note(text):
            erase(place)
    if _said(new.facts) == _said([fact for fact in old.facts if fact.kind != "answer"]):
        return True
    own = _located(old, lines, [place for text, place in notes if new.keeps_note(text)])
    if not own:
        return False
    groups: dict[tuple[int, bool], list[tuple[Fact, _Own | None]]] = defaultdict(list)
    for fact in new.facts:
        rests_on = evidence.get(fact.text, ())
        source = next((each for text in rests_on for each in own if each.fact.text == text), None)
        groups[(source or own[-1]).group].append((fact, source))
    for group in dict.fromkeys(each.group for each in own):
        _fill([each for each in own if each.group == group], groups[group])
    return True


def _fill(own: Sequence[_Own], wanted: Sequence[tuple[Fact, _Own | None]]) -> None:
    """Sub-points move with their bullet, or go."""
    keeping = [source for fact, source in wanted if fact.details]
    for detail in (detail for each in own if each not in keeping for detail in each.details):
        erase(detail)
    items = [
        item_for(fact.text, source.fact.text, source.place) if source else item_for(fact.text)
        for fact, source in wanted
    ]
    paragraphs = fill([each.place for each in own], items)
    for (fact, source), paragraph in zip(wanted, paragraphs, strict=True):
        for detail in reversed(source.details if source and fact.details else ()):
            for part, _ in reversed(detail.parts if detail.is_whole else ()):
                paragraph.element.addnext(part.element)


def _located(position: Position, lines: Lines, notes: Sequence[Passage]) -> list[_Own]:
    """Empty unless every line of the file was found. An answer about a gap is in no file."""
    own, rest = [], iter(lines.body)
    for fact in position.facts:
        places = [place for _ in lines_of([fact]) if (place := next(rest)[1])]
        if fact.kind == "answer":
            continue
        if len(places) <= len(fact.details):
            return []
        group = sum(note.start < places[0].start for note in notes), fact.kind == "prose"
        own.append(_Own(fact, places[0], places[1:], group))
    return own


def _said(facts: Sequence[Fact]) -> list[str]:
    return [line.rstrip(".") for line in lines_of(facts)]
