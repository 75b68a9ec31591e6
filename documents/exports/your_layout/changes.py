"""Applying each change of a tailoring to the places where the resume's lines stand."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise

from documents.exports.layout import one_line
from documents.exports.your_layout.bullets import place_bullets
from documents.exports.your_layout.editing import fill, item_for
from documents.exports.your_layout.moving import column_of, reorder
from documents.exports.your_layout.paragraphs import Paragraph, Piece
from documents.exports.your_layout.passages import Passage
from documents.exports.your_layout.places import Places
from documents.resumes.layout.heading_words import kind_of
from domain.changes import same_words
from domain.result import TailorResult
from domain.resume import Entry, Resume, Section

_ALIKE = 0.4
_BETWEEN_ITEMS = re.compile(r"(?:[,;] | [|•·] |(?<=:) )(?![^()]*\))")


def apply_changes(
    places: Places, original: Resume, sent: Resume, result: TailorResult
) -> Iterator[str]:
    """Yields each change that has no safe place, in words for the user."""
    sent = sent.with_headings({new: old for old, new in result.headings.items()})
    own = {title.casefold(): title for title in original.headings}
    sent = sent.with_headings({title: own.get(title.casefold(), title) for title in sent.headings})
    stretches = _section_stretches(places, original)
    if not _headline(places, original.headline, one_line(sent.headline)):
        yield f'the headline "{sent.headline}"' if sent.headline else "taking out the headline"
    if not _summary(places, original, one_line(sent.summary)):
        yield "the new summary" if sent.summary else "taking out the summary"
    if result.order and not _in_order(stretches, sent.headings):
        yield f"the order of the sections ({', '.join(result.order)})"
    ids = {each.replace(id=""): each.id for each in original.history}
    for position in original.positions:
        id_ = ids[position.replace(id="")]
        new = next(each for each in sent.positions if each.id == id_)
        bullets = next(each.bullets for each in result.positions if each.id == id_)
        sources = {bullet.text: bullet.evidence for bullet in bullets}
        if not place_bullets(places.positions[id(position)], position, new, sources):
            yield f"the bullets of {position.name}"
        if not set(new.subheadings) <= set(position.subheadings):
            yield f"the sub-headings of {position.name}"
    titles = dict.fromkeys(section.title for section in original.sections)
    added = [section.title for section in sent.sections if section.title not in titles]
    yield from (f"the new section {title}" for title in added)
    # A line that has moved to a new section would be lost, so then the user's sections stand.
    for title in () if added and result.job_headings else titles:
        old, new_entries = (_entries(each.sections, title) for each in (original, sent))
        if not _section(places, old, new_entries):
            yield f"the changes to {title}"
        elif not new_entries and all(p.heading != title for p in sent.timeline):
            _clear(stretches.pop(title, ()))
    yield from _headings(places, sent, result)


def _headings(places: Places, sent: Resume, result: TailorResult) -> Iterator[str]:
    for own, ordinary in result.headings.items():
        if own in sent.headings and not _replaced(places.headings.get(own), own, ordinary):
            yield f'the heading "{ordinary}" in place of "{own}"'


def _headline(places: Places, old: str, new: str) -> bool:
    if old or not new:
        return _replaced(places.headline, old, new)
    if places.name is None:
        return False
    name = places.name.last
    below = places.paragraphs[places.paragraphs.index(name) + 1 :]
    model = next((each for each in below if each.has_words), None)
    if model is None or model.element.getparent() is not name.element.getparent():
        model = _body_text(places)
    if model is None or "\n" in name.text.strip():
        return False
    # It is aligned like the name, and no larger than the line under the name.
    line = (name if model.is_listed else model).twin(_plainest(model).typed(new))
    name.element.addnext(line.element)
    line.save()
    return True


def _summary(places: Places, original: Resume, new: str) -> bool:
    if original.summary or not new:
        heading = places.summary and next(places.worded_above(places.summary.first), None)
        if heading and not new and kind_of(heading.text.strip(" :\t")) == "summary":
            _clear([heading])
        return _replaced(places.summary, original.summary, new)
    on_page = (h for h in places.headings.values() if h.is_whole and _flows(h.first))
    first, body = min(on_page, key=lambda h: h.start, default=None), _body_text(places)
    if first is None or body is None:
        return False
    title = "SUMMARY" if first.first.text.isupper() else "Summary"
    heading = first.first.twin(first.parts[0][1][0].typed(title))
    text = body.twin(_plainest(body).typed(new))
    if body.is_listed or not body.text.strip()[0].isalnum():
        text.unlist()
    for paragraph in (heading, text):
        first.first.element.addprevious(paragraph.element)
        paragraph.save()
    return True


def _replaced(place: Passage | None, old: str, new: str) -> bool:
    if same_words(old, new):
        return True
    if place:
        fill([place], [item_for(new, old, place)] if new else [])
    return place is not None


def _entries(sections: Sequence[Section], title: str) -> list[Entry]:
    return [entry for each in sections if each.title == title for entry in each.entries]


def _section(places: Places, old: Sequence[Entry], new: Sequence[Entry]) -> bool:
    """Entries with a header move whole. All the other lines are one list."""
    if [entry.texts for entry in old] == [entry.texts for entry in new]:
        return True
    titled, rest = [entry for entry in old if entry.title], [e for e in new if e.title]
    stretches = [places.stretch(places.entries[id(entry)].passages) for entry in titled]
    loose = [line for entry in old if not entry.title for line in places.entries[id(entry)].body]
    done = _list(loose, [text for entry in new if not entry.title for text in entry.texts])
    ranks: dict[int, int] = {}
    for number, entry in enumerate(titled):
        if match := next((each for each in rest if each.texts[0] == entry.texts[0]), None):
            ranks[number] = next(n for n, each in enumerate(new) if each is match)
            rest.remove(match)
            done &= _list(places.entries[id(entry)].body, [line.text for line in match.lines])
    if list(ranks) == sorted(ranks, key=lambda n: ranks[n]) and len(ranks) == len(titled):
        return done and not rest
    if not _are_separate(places, stretches):
        return False
    order = sorted(range(len(ranks)), key=list(ranks.values()).__getitem__)
    done &= reorder([stretches[number] for number in ranks], order)
    _clear([p for n, stretch in enumerate(stretches) if n not in ranks for p in stretch])
    return done and not rest


def _are_separate(places: Places, stretches: Sequence[Sequence[Paragraph]]) -> bool:
    """If a line that was not placed opens the first, the dates may stand above each header."""
    if not all(stretches) or any(set(one) & set(other) for one, other in pairwise(stretches)):
        return False
    above = next(places.worded_above(stretches[0][0]), None)
    return above is None or not places.finder.is_free(above)


def _list(old: Sequence[tuple[str, Passage | None]], new: Sequence[str]) -> bool:
    if [text for text, _ in old] == list(new):
        return True
    slots = [passage for _, passage in old if passage]
    if not slots or len(slots) < len(old):
        return False
    found, items = dict(old), []
    if any(_is_one_to_a_line(text, passage) for text, passage in old if passage):
        singles = (single for slot in slots for single in slot.by_paragraph())
        found = {single.text: single for single in singles}
        slots = list(filter(None, found.values()))
        new = [item for text in new for item in _BETWEEN_ITEMS.split(text)]
    for text in new:
        was = next(iter(get_close_matches(text, found, 1, _ALIKE)), None)
        items.append(item_for(text, was, found[was] if was else None))
    fill(slots, items)
    return True


def _is_one_to_a_line(text: str, passage: Passage) -> bool:
    """The reader joins a column or a grid of skills into one line."""
    return (
        len(passage.parts) > 1
        and ":" not in text
        and (len(_BETWEEN_ITEMS.split(text)) == len(passage.parts))
    )


def _section_stretches(places: Places, resume: Resume) -> dict[str, list[Paragraph]]:
    """By heading, from the top of the file down."""
    held = {title: [heading] for title, heading in places.headings.items()}
    for position in resume.timeline:
        held.get(position.heading, []).extend(places.positions[id(position)].passages)
    for section in resume.sections:
        for entry in section.entries:
            held.get(section.title, []).extend(places.entries[id(entry)].passages)
    titles = sorted(held, key=lambda title: held[title][0].start)
    return {title: places.stretch(held[title]) for title in titles}


def _in_order(stretches: dict[str, list[Paragraph]], wanted: Sequence[str]) -> bool:
    """A section stays in its own column."""
    done = set(stretches) >= set(wanted)
    headings = [stretch[0] for stretch in stretches.values()]
    columns = {
        t: column_of(stretch[0], headings) for t, stretch in stretches.items() if t in wanted
    }
    for column in set(columns.values()):
        own = [title for title in columns if columns[title] is column]
        order = [own.index(title) for title in wanted if title in own]
        done &= reorder([stretches[title] for title in own], order)
    return done


def _clear(paragraphs: Sequence[Paragraph]) -> None:
    for paragraph in paragraphs:
        paragraph.clear()


def _body_text(places: Places) -> Paragraph | None:
    found = (passage for lines in places.positions.values() for _, passage in lines.body)
    return next((passage.first for passage in found if passage), None)


def _plainest(paragraph: Paragraph) -> Piece:
    typed = [piece for piece in paragraph.pieces if piece.text.isalnum() and not piece.url]
    return typed[len(typed) // 2] if typed else Piece("")


def _flows(heading: Paragraph) -> bool:
    """It is not alone in a cell, as a heading in a rail beside its section is."""
    return heading.element.getnext() is not None
