"""Skills that are set as tags, a few words each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from documents.formats.blocks import Block
from documents.resumes.layout.font_changes import split_at_boundaries
from documents.resumes.layout.heading_words import is_stock
from documents.resumes.layout.links import links_in
from documents.resumes.layout.vocabulary import mentions

FEWEST_TAGS = 4


def with_tags_joined(blocks: Sequence[Block]) -> Iterator[Block]:
    """A cloud of skills has no lines of its own, and would fill a page at one skill a line."""

    def are_tags(block: Block) -> bool:
        brief = all(len(cell.split()) <= 4 for cell in block.text.split("\t"))
        return brief and not (block.bullet or block.emphasised or re.search("[:,•|]", block.text))

    def with_tags_apart(block: Block) -> Block:
        is_row = len(block.doubled) > 1 and not re.search("[:,.•|]", block.text)
        tags = split_at_boundaries(block.text, block.doubled) if is_row else [block.text]
        return replace(block, text="\t".join(tags))

    lines = list(map(with_tags_apart, blocks))
    lines = [
        replace(line, bold=True) if are_tags(line) and _labels_tags(lines, at) else line
        for at, line in enumerate(lines)
    ]
    fewest = 2 if any(line.emphasised for line in lines) else FEWEST_TAGS
    for is_cloud, group in groupby(lines, are_tags):
        run = list(group)
        tags = [cell for block in run for cell in block.text.split("\t")]
        joins = is_cloud and len(tags) >= fewest
        yield from [replace(run[0], text=", ".join(tags), links=links_in(run))] if joins else run


def _labels_tags(lines: Sequence[Block], at: int) -> bool:
    """`Software` above `Word` and `Excel` is no skill, by its words or by the gaps around it."""
    line, below = lines[at], lines[at + 1 : at + 2]
    if not below or below[0].spaced or "\t" in line.text or line.lead:
        return False
    opens_group = at == 0 or line.spaced
    names_a_group = is_stock(line.text) and mentions(line.text, "skills")
    return names_a_group or (opens_group and any(each.spaced for each in lines[1:]))
