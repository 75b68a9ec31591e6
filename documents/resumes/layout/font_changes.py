"""Splitting a header where only a change of font, or a doubled space, separates two names."""

import re
from collections.abc import Iterator

from documents.formats.blocks import Block, WordBoundary
from documents.resumes.layout.vocabulary import key, known, words

_BETWEEN_WORDS = re.compile(r"(?<=[\w.)])(?: at |[\s,:@/–—-]+)(?=\w)")
_MARKS = re.compile(r"[|•·]| [–—-] ")
_JOINING = frozenset(["a", "and", "at", "de", "for", "in", "of", "the", "to", "with"])


def with_tabs_at_font_changes(text: str, block: Block) -> str:
    """A change of type with no mark beside it is as good as a tab. So is a habit of two spaces."""
    for gap in _cuts(text, block.restyled | _meant_spaces(text, block)):
        if gap[0] == " " and text[gap.end()].isupper():
            text = f"{text[: gap.start()]}\t{text[gap.end() :]}"
    return text


def split_at_boundaries(text: str, boundaries: frozenset[WordBoundary]) -> list[str]:
    edges = [0, *(edge for gap in _cuts(text, boundaries) for edge in gap.span()), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _meant_spaces(text: str, block: Block) -> frozenset[WordBoundary]:
    """Two spaces are no slip in a line that has no other separator and uses them again."""
    return block.doubled if len(block.doubled) > 1 and not _MARKS.search(text) else frozenset()


def _cuts(text: str, boundaries: frozenset[WordBoundary]) -> Iterator[re.Match[str]]:
    """The boundaries that could end a name: none follows `Senior`, or leaves `Inc.` by itself."""
    for gap in _BETWEEN_WORDS.finditer(text) if boundaries else ():
        before, after = text[: gap.start()], text[gap.end() :]
        beside = WordBoundary.between(before, after), WordBoundary.between(before, gap[0])
        if boundaries.isdisjoint((*beside, WordBoundary.between(gap[0], after))):
            continue
        cell, rest = before.rpartition("\t")[2], after.partition("\t")[0]
        unfinished = key(cell) in known("ranks") or before.count("(") > before.count(")")
        joined = gap[0] == " " and not _JOINING.isdisjoint(
            [*words(cell)[-1:], rest.split()[0].lower()]
        )
        is_ending = key(rest) in known("legal-forms") or (
            gap[0] == " " and key(rest) in known("employers")
        )
        if words(rest) and not (unfinished or joined or is_ending):
            yield gap
