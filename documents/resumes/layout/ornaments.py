"""Marks that people type for want of styles: around a heading, or before each item of a list."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from documents.formats.blocks import Block
from documents.resumes.layout.heading_words import heading_words, is_stock
from documents.resumes.layout.vocabulary import mentions, words

_MARK = r"""[^\w\s"'“”‘’()&$£€%.,;!?]"""
_FRAMED = re.compile(rf"((?:{_MARK}+ ?)*+)([^\W\d_][^\t]{{1,58}}?)((?: ?{_MARK}++)++)")
_MARKED = re.compile(rf"({_MARK}{{1,2}}) (?=\w)")
_OUTLINED = re.compile(r"\d\.(\d)\.?\s(?=[A-Z][a-z])")
_LONGEST_HEADING = 5
_MIRRORED = str.maketrans("]>}»\\", "[<{«/")


def without_ornaments(blocks: Sequence[Block]) -> list[Block]:
    """`~ About me ~` becomes a heading, and a mark that opens several lines becomes a bullet."""
    blocks = _with_listed_headings([_with_bars(_unframed(block)) for block in blocks])
    blocks = _without_outline_numbers(blocks)
    marks = [None if block.bullet else _MARKED.match(block.text) for block in blocks]
    listing = {one[1] for one, other in pairwise(marks) if one and other and one[1] == other[1]}
    return [
        replace(block, text=block.text[mark.end() :], bullet=True)
        if mark and mark[1] in listing and not block.heading
        else block
        for block, mark in zip(blocks, marks, strict=True)
    ]


def _with_listed_headings(blocks: Sequence[Block]) -> list[Block]:
    """`1. Experience` and `2. Education` are headings, and so are the items that are set so."""
    lone = {
        index
        for index, (block, below) in enumerate(pairwise(blocks))
        if block.bullet and block.spaced and block.text[-1].isalpha()
        if block.heading or (not block.emphasised and _heads_lines(block, below))
    }
    if sum(is_stock(blocks[index].text) for index in lone) < 2:
        return list(blocks)
    return [
        replace(block, bullet=False, heading=True) if index in lone else block
        for index, block in enumerate(blocks)
    ]


def _without_outline_numbers(blocks: Sequence[Block]) -> list[Block]:
    """`2.1` and `2.2` only count the entries of a section. Before a degree, they are its class."""
    numbered = {
        index: found
        for index, block in enumerate(blocks)
        if block.spaced and (found := _OUTLINED.match(block.text))
        if not mentions(block.text, "degrees")
    }
    if [found[1] for found in numbered.values()][:2] != ["1", "2"]:
        return list(blocks)
    return [
        replace(b, text=b.text.removeprefix(found[0]), lead=b.lead.removeprefix(found[0]))
        if (found := numbered.get(index))
        else b
        for index, b in enumerate(blocks)
    ]


def _heads_lines(item: Block, below: Block) -> bool:
    if item.text.isupper() and not below.text.isupper():
        return len(item.text.split()) <= _LONGEST_HEADING
    return not below.bullet and heading_words().issuperset(words(item.text))


def _with_bars(block: Block) -> Block:
    """`//` parts the names and dates of a line as `|` does."""
    return block if block.bullet else replace(block, text=block.text.replace(" // ", " | "))


def _unframed(block: Block) -> Block:
    framed = _FRAMED.fullmatch(block.text) if len(block.text) < 120 else None
    if not framed:
        return block
    left, text, right = framed.groups()
    # The opening mark of `* Skills *` has been taken for a bullet.
    lost_left = block.bullet and block.spaced and not left and right in (" *", " -", " –", " •")
    marks = [set(side.translate(_MIRRORED)) - {" "} for side in (left, right)]
    if not lost_left and (block.bullet or marks[0] != marks[1]):
        return block
    # Marks that touch the words may be emphasis, or a blank to fill in: `[Company Name]`.
    if not right.startswith(" ") and not is_stock(text):
        return block
    return replace(block, text=text, bullet=False, heading=True, lead="")
