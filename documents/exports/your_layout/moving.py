"""Moving and removing whole stretches of a file: entries and sections."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from lxml.etree import _Element as Element

from documents.exports.your_layout.paragraphs import Paragraph
from documents.formats.docx.styles import tag_of

_MOVABLE = ("p", "tbl", "tr", "sdt")
# Columns begin at a section break, and a text box may be pinned to the page that it is anchored on.
_PINNED = ("{*}sectPr", "{*}txbxContent", "{*}vMerge")

Stretch = Sequence[Paragraph]


def reorder(stretches: Sequence[Stretch], order: Sequence[int]) -> bool:
    """Put `stretches[order[n]]` where the nth stood. False, and no change, if that is unsafe."""
    moving = [n for n, wanted in enumerate(order) if n != wanted]
    if not moving:
        return True
    runs = _runs(stretches)
    if runs is None or any(_is_pinned(element) for n in moving for element in runs[n]):
        return False
    marks = {n: runs[n][0].makeelement("mark") for n in moving}
    for n, mark in marks.items():
        runs[n][0].addprevious(mark)
    for n, mark in marks.items():
        for element in runs[order[n]]:
            mark.addprevious(element)
        next(mark.iterancestors()).remove(mark)
    return True


def column_of(heading: Paragraph, headings: Collection[Paragraph]) -> Element | None:
    """Its text box, or its cell if other sections share the row. None is the page itself."""
    for holder in heading.element.iterancestors("{*}tc", "{*}txbxContent"):
        row = next(holder.iterancestors())
        beside = sum(row in each.element.iterancestors() for each in headings)
        if tag_of(holder) != "tc" or beside > 1:
            return holder
    return None


def _runs(stretches: Sequence[Stretch]) -> list[list[Element]] | None:
    """Each stretch as a run of children of one parent, if no two of them share a child."""
    ends = [_path(p.element) for stretch in stretches for p in (stretch[0], stretch[-1])]
    levels = zip(*ends, strict=False)
    depth = next((n for n, level in enumerate(levels) if len(set(level)) > 1), 0)
    if not depth:
        return None
    parent = ends[0][depth - 1]
    places = [parent.index(path[depth]) for path in ends]
    spans = list(zip(places[::2], places[1::2], strict=True))
    overlap = any(above[1] >= below[0] for above, below in pairwise(spans))
    if overlap or any(tag_of(path[depth]) not in _MOVABLE for path in ends):
        return None
    return [parent[first : last + 1] for first, last in spans]


def _path(element: Element) -> list[Element]:
    return [*reversed(list(element.iterancestors())), element]


def _is_pinned(element: Element) -> bool:
    return next(element.iter(*_PINNED), None) is not None
