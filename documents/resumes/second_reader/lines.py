"""The numbered, masked lines that a second reader is shown."""

import re
from collections.abc import Iterator

from documents.formats.blocks import Block, Document
from documents.formats.conservation import squashed
from documents.resumes.layout.contact_details import has_details
from documents.resumes.layout.heading_looks import is_stock_heading
from documents.resumes.layout.lines import title_score
from documents.resumes.layout.periods import YEAR, find_period
from documents.resumes.layout.run_in import with_header_apart
from documents.resumes.privacy import masks_for
from domain.resume import Resume
from language.counting import sentences

WORD = re.compile(r"[^\s|•·–—]+")
_LONGEST_HEADER = 30


def masked_text(document: Document, resume: Resume) -> str:
    """One paragraph a line, masked, and without the lines that give contact details."""
    blocks = [b for b in document.blocks if not b.placeholder or is_stock_heading(b)]
    nested = {d for position in resume.positions for fact in position.facts for d in fact.details}
    lines = (
        "  " * (block.plain in nested) + f"- {block.plain}" if block.bullet else block.text
        for whole in blocks
        if not _is_contact(whole, resume)
        for block in with_header_apart(whole)
    )
    return masks_for(resume).hide("\n".join(lines))


def lines_of(text: str) -> list[str]:
    """Prose is labelled a sentence at a time."""
    return [
        part
        for line in filter(str.strip, text.splitlines())
        for part in (sentences(line) if _is_prose(line) else [line])
    ]


def numbered(text: str) -> Iterator[str]:
    """The words of a line that may be a header are numbered too."""
    for number, line in enumerate(lines_of(text), 1):
        words = list(WORD.finditer(line))
        is_short = len(words) <= _LONGEST_HEADER and not line.lstrip().startswith("- ")
        if len(words) > 1 and (is_short or YEAR.search(line)):
            for at, word in reversed(list(enumerate(words[:_LONGEST_HEADER], 1))):
                line = f"{line[: word.start()]}<{at}>{line[word.start() :]}"
        yield f"L{number} {line}".replace("\t", " | ")


def _is_prose(line: str) -> bool:
    return "\t" not in line and not line.lstrip().startswith("- ") and len(line.split()) > 12


def _is_contact(block: Block, resume: Resume) -> bool:
    """A job that was mistaken for a contact detail is shown all the same."""
    contact, dated = resume.contact, find_period(block.text)
    if block.bullet or (dated and dated.is_range) or len(block.text.split()) > _LONGEST_HEADER:
        return False
    other = [detail for detail in contact.other if title_score(detail) < 2]
    details = (contact.name, contact.email, contact.phone, *contact.links, *other)
    said = squashed(block.text)
    found = [detail for detail in map(squashed, details) if detail and detail in said]
    return bool(found) and (has_details(block.text) or 2 * sum(map(len, found)) > len(said))
