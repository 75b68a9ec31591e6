"""How a resume sets its section headings, learnt from those whose words give them away."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from documents.formats.blocks import Block
from documents.resumes.layout.heading_words import (
    LONGEST_HEADING,
    ends_as_heading,
    heading_title,
    is_in_own_words,
    is_stock,
    kind_of,
)
from documents.resumes.layout.lines import is_label, title_score
from documents.resumes.layout.periods import find_period
from documents.resumes.layout.vocabulary import key, mentions

MAIN_KINDS = ("experience", "education")
_LONGEST_NAME = 4


class Look(NamedTuple):
    """How a line is set. Fields are in order of importance."""

    unlisted: bool
    size: int
    heading: bool
    capitals: bool
    bold: bool
    no_colon: bool
    face: str

    def is_below(self, other: "Look") -> bool:
        return self[:-1] < other[:-1]

    @property
    def is_plain(self) -> bool:
        return not (self.heading or self.capitals or self.bold) and self.no_colon


def look_of(block: Block) -> Look:
    text = block.text.partition(" (")[0] if block.spaced else block.text  # SITES (all agency)
    capitals, no_colon = text.isupper(), block.text[-1] != ":"
    size = round(block.size)
    return Look(not block.bullet, size, block.heading, capitals, block.bold, no_colon, block.face)


def title_of(block: Block) -> str:
    """The block as a heading, or nothing if it cannot be one."""
    if (block.bullet and not block.emphasised) or len(block.text) > LONGEST_HEADING:
        return ""
    title = heading_title(block.plain)
    is_entry = re.search(r"[:@|]|(?<!\b(?i:etc))(?<!\b(?i:misc))\.$", title) or re.search(
        r"\d{4}", block.text
    )
    return "" if len(title.partition(" (")[0].split()) > 7 or is_entry else title


def is_stock_heading(block: Block) -> bool:
    return is_stock(title_of(block))


def usual_look(blocks: Sequence[Block]) -> Look | None:
    votes: Counter[Look] = Counter()
    for block in filter(is_stock_heading, blocks):
        kind = kind_of(title_of(block))
        if not is_label(block.text) or kind == "skills":
            votes[look_of(block)] += 3 if kind in MAIN_KINDS else 1
    marked = [look_of(block) for block in blocks[1:] if block.heading]
    if not (votes or marked):
        votes.update(look_of(b) for b in blocks[1:] if b.spaced and _is_worded_as_a_heading(b))
    return max(votes, key=lambda look: (votes[look], look), default=max(marked, default=None))


def _is_worded_as_a_heading(block: Block) -> bool:
    title = title_of(block)
    return is_in_own_words(title) or (is_bare_name(block) and kind_of(title) != "other")


def _could_head_a_section(block: Block) -> bool:
    """`Projects as Foreman` holds a job title, but is none."""
    title = title_of(block)
    is_worded_so = is_stock(title.lower().partition(" as ")[0]) or key(title).endswith(" projects")
    return bool(title) and (title_score(title) < 2 or is_worded_so)


def is_bare_name(block: Block) -> bool:
    """A few words that name no job, employer or degree, and have no details beside them."""
    name = title_of(block).partition(" (")[0]
    is_other = (
        abs(title_score(name)) >= 2 or mentions(name, "degrees") or mentions(name, "own-account")
    )
    is_bare = 0 < len(name.split()) <= _LONGEST_NAME and not re.search(r"[,\t\d]| [-–—] ", name)
    return is_bare and not (is_other or block.lead)


def is_distinct(look: Look, blocks: Sequence[Block]) -> bool:
    """Whether the look belongs to section headings alone, and not to employers or titles too."""
    alike = [i for i, block in enumerate(blocks) if look_of(block) == look]
    stock = {i for i in alike if is_stock_heading(blocks[i])}
    first = min(stock, default=0)
    others = {i for i in alike if i > first and i not in stock}
    if look.heading and all(_could_head_a_section(blocks[i]) for i in others):
        return True
    stands_out = not look.is_plain or look.size > min(round(block.size) for block in blocks)
    headings = stock | {i for i in alike if ends_as_heading(title_of(blocks[i]))}
    of_entries = {i for i in headings if kind_of(title_of(blocks[i])) != "summary"}
    heads_first_entry = any(
        of_entries & {i - 1, i - 2} and any(find_period(b.text) for b in blocks[i - 1 : i + 3])
        for i in set(alike) - headings
        if i > min(headings, default=0)
    )
    rivals = [i for i in others if not (blocks[i].spaced and is_bare_name(blocks[i]))]
    return stands_out and len(rivals) <= len(stock) and not heads_first_entry
