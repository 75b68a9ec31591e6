"""Work that is told in prose, with no headers to find. It is kept in the user's own paragraphs."""

import re
from collections.abc import Sequence
from dataclasses import replace

from documents.formats.blocks import Block
from documents.resumes.layout.grouping import group_entries
from documents.resumes.layout.headings import Part
from documents.resumes.layout.lines import is_sentence
from documents.resumes.layout.links import links_in
from documents.resumes.layout.periods import YEAR
from documents.resumes.layout.vocabulary import mentions
from domain.resume import Fact, Position
from language.counting import sentences

PROSE_DOUBT = "Your work is told in prose, so it is kept as it stands, with no titles or dates."
_FIRST_PERSON = re.compile(r"\bI\b")


def take_prose_history(parts: list[Part]) -> Position | None:
    """Takes it out of its part, as one position with no header and a fact for each paragraph."""
    headed = [part for part in parts if part.kind == "experience"]
    if any(_has_headers(part) for part in headed):
        return None
    for part in [*headed, *parts]:
        is_headed = part.kind == "experience" or mentions(part.title, "told-work")
        if is_headed and any(map(_is_dated_prose, part.blocks)):
            told, part.blocks = part.blocks, []
            return _position(told, part.title)
        if part.kind in ("top", "summary") and (told := _take_paragraphs(part)):
            parts.insert(parts.index(part) + 1, Part("Experience", "experience"))
            return _position(told, "Experience")
    return None


def _has_headers(part: Part) -> bool:
    """One that is found among paragraphs counts for nothing, if a job above it was missed."""
    before, groups = group_entries(part.blocks)
    is_prose = any(map(_is_dated_prose, before)) and not any(b.bullet for b in part.blocks)
    return bool(groups) and not (is_prose and len(groups) < 3)


def _is_dated_prose(block: Block) -> bool:
    return is_sentence(block.text) and bool(YEAR.search(block.text))


def _take_paragraphs(part: Part) -> list[Block]:
    """Under no heading, each runs from the sentence that first tells of a job."""
    kept, told = [], []
    for block in part.blocks:
        said = sentences(block.text)
        start = next((n for n, each in enumerate(said) if _tells_of_a_job(each)), None)
        if start is None:
            kept.append(block)
            continue
        kept += [replace(block, text=" ".join(said[:start]))] if start else []
        told.append(replace(block, text=" ".join(said[start:])))
    part.blocks = kept
    return told


def _tells_of_a_job(sentence: str) -> bool:
    is_work = mentions(sentence, "told-work") or mentions(sentence, "titles")
    return is_work and bool(YEAR.search(sentence) and _FIRST_PERSON.search(sentence))


def _position(blocks: Sequence[Block], heading: str) -> Position:
    facts = tuple(Fact(text=block.plain) for block in blocks)
    return Position(title="", heading=heading, facts=facts, links=links_in(blocks))
