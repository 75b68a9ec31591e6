"""Putting new words where old ones stood. Words that stay keep their formatting and links."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import groupby, takewhile

from documents.exports.layout import one_line
from documents.exports.links import place_of
from documents.exports.your_layout.paragraphs import Paragraph, Piece, text_of
from documents.exports.your_layout.passages import Passage

_WORD = re.compile(r"\w+|\W")
_SEPARATORS = " \xa0\t\n|•·,;–—-"
_LONGEST_LABEL = 40


@dataclass(frozen=True)
class Item:
    """A line of a list as it is to be."""

    text: str
    source: Passage | None = None
    """Where it stood before."""
    is_unchanged: bool = False


def item_for(text: str, was: str | None = None, source: Passage | None = None) -> Item:
    return Item(one_line(text), source, is_unchanged=text == was)


def fill(slots: Sequence[Passage], items: Sequence[Item]) -> list[Paragraph]:
    """Put the items where the slots were, in order. Returns the paragraph where each one ends."""
    last = slots[-1]
    is_whole, marker, separator = last.is_whole, _marker(last), _separator(slots)
    models = [item.source or slots[min(n, len(slots) - 1)] for n, item in enumerate(items)]
    made = [_worded(item, model) for item, model in zip(items, models, strict=True)]
    # The last paragraph of a list often has the gap that follows the list, so it stays last.
    used = [*slots[: len(items) - 1], last] if items and len(items) < len(slots) else slots
    for slot in reversed(slots):
        if not items or slot not in used:
            erase(slot)
    ends = [_put(slot, parts) for slot, parts in zip(used[:-1], made, strict=False)]
    for parts in made[len(slots) - 1 : -1]:
        ends.append(_put_before(last, _joined(parts), marker if is_whole else None, separator))
    return [*ends, _put(last, made[-1])] if items else []


def erase(passage: Passage) -> None:
    """With the separator that would be left dangling."""
    if not all(piece in each.pieces for each, pieces in passage.parts for piece in pieces):
        return
    before = list(takewhile(_separates, reversed(passage.before)))
    after = list(takewhile(_separates, passage.after))
    ends_line = len(after) == len(passage.after) or "\n" in text_of(after)
    opens_line = len(before) == len(passage.before) or "\n" in text_of(before)
    # Where lines were broken by hand, the next one takes over this one's bullet.
    dangling = before if ends_line and not (opens_line and "\n" in text_of(after)) else after
    for paragraph, pieces in passage.parts:
        gone = {*pieces, *dangling}
        paragraph.pieces = [p for p in paragraph.pieces if p not in gone or p.is_fixed]


def _put(slot: Passage, parts: list[list[Piece]]) -> Paragraph:
    if len(parts) != len(slot.parts):
        parts = [_joined(parts), *([] for _ in slot.parts[1:])]
    for (paragraph, old), new in zip(slot.parts, parts, strict=True):
        at, gone = paragraph.pieces.index(old[0]), set(old)
        paragraph.pieces[at:] = [*new, *(p for p in paragraph.pieces[at:] if p not in gone)]
    return slot.last


def _put_before(
    slot: Passage, pieces: list[Piece], marker: list[Piece] | None, separator: list[Piece]
) -> Paragraph:
    """In a paragraph of its own if there is a `marker` to open it with, even an empty one."""
    if marker is None:
        at = len(slot.before)
        slot.first.pieces[at:at] = [*pieces, *(piece.copy() for piece in separator)]
        return slot.first
    twin = slot.first.twin([*(piece.copy() for piece in marker), *pieces])
    slot.first.element.addprevious(twin.element)
    twin.save()
    return twin


def _marker(slot: Passage) -> list[Piece]:
    return [piece for piece in slot.before if not piece.is_fixed]


def _separator(slots: Sequence[Passage]) -> list[Piece]:
    """What stands between two items that share a paragraph."""
    last = slots[-1]
    between = list(takewhile(_separates, reversed(_marker(last))))[::-1]
    return between or last.parts[0][1][-1].typed(" ")


def _separates(piece: Piece) -> bool:
    return piece.text in _SEPARATORS


def _joined(parts: Sequence[Sequence[Piece]]) -> list[Piece]:
    spaced = [piece for part in parts if part for piece in (*part, *part[-1].typed(" "))]
    return spaced[:-1]


def _worded(item: Item, model: Passage) -> list[list[Piece]]:
    """The item's text, set like the model, for each of the paragraphs that it is to take."""
    parts = [[piece.copy() for piece in pieces] for _, pieces in model.parts]
    if item.is_unchanged:
        return parts
    label, colon, rest = item.text.partition(": ")
    has_label = colon and len(label) <= _LONGEST_LABEL
    if has_label and len(parts) == 2 and len(parts[0]) <= _LONGEST_LABEL:  # In a cell of its own.
        ending = ":" * text_of(parts[0]).rstrip().endswith(":")
        return [_reworded(parts[0], label + ending), _reworded(parts[1], rest)]
    old = _joined(parts)
    at = next((n for n, piece in enumerate(old[:_LONGEST_LABEL]) if piece.text == ":"), 0)
    gap = at + 1 + len(list(takewhile(lambda piece: piece.text.isspace(), old[at + 1 :])))
    if at and has_label and old[gap:]:
        return [[*_reworded(old[:at], label), *old[at:gap], *_reworded(old[gap:], rest)]]
    return [_reworded(old, item.text)]


def _reworded(old: list[Piece], text: str) -> list[Piece]:
    """New words get the formatting that most of the old have, and no link."""
    before, after = _words(old), _WORD.findall(text)
    plain = _commonest(old)
    matcher = SequenceMatcher(None, [text_of(word) for word in before], after, autojunk=False)
    pieces: list[Piece] = []
    for change, old_start, old_end, start, end in matcher.get_opcodes():
        wanted = "".join(after[start:end])
        if change == "equal" and any(map(str.isalnum, wanted)):
            pieces += (piece for word in before[old_start:old_end] for piece in word)
        else:
            pieces += plain.typed(wanted)
    return _relinked(pieces, old)


def _relinked(pieces: list[Piece], old: Sequence[Piece]) -> list[Piece]:
    """The words of a link may have moved within the sentence."""
    for url, group in groupby(old, lambda piece: piece.url):
        linked = [piece for piece in group if url]
        initials = "".join(piece.text[:1] for piece in pieces)
        if (at := place_of(text_of(linked), initials)) and not set(linked) & set(pieces):
            pieces[slice(*at)] = linked
    return pieces


def _words(pieces: Sequence[Piece]) -> list[list[Piece]]:
    groups = groupby(pieces, lambda piece: piece.text.isalnum() or piece)
    return [list(group) for _, group in groups]


def _commonest(pieces: Sequence[Piece]) -> Piece:
    typed = [piece for piece in pieces if piece.element is None and not piece.url]
    runs = [list(run) for _, run in groupby(typed or pieces, lambda piece: piece.format)]
    return replace(max(runs, key=len)[0], url="")
