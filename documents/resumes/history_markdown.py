"""The Markdown view of a job history, as the same elements that the tagged file gives."""

import re
from collections.abc import Sequence

from documents.formats.blocks import Block
from documents.resumes.lines import labelled
from documents.resumes.tags import Element, escape
from documents.resumes.vocabulary import words

POSITION = re.compile(r"\W{0,6}position \d+\s?[:.–—-]\s?(.*)", re.I)
_FIELDS = {
    "role": "job_title", "title": "job_title", "job title": "job_title", "company": "company",
    "employer": "company", "period": "dates", "dates": "dates", "location": "location",
    "duration": "duration", "type": "employment_type", "employment type": "employment_type",
}  # fmt: skip
_ACHIEVEMENT_PARTS = ("context", "action", "result", "impact")


def as_elements(blocks: Sequence[Block]) -> list[Element]:
    """One element for each position. The blocks start at a position's heading."""
    positions: list[Element] = []
    part = Element("")
    for block in blocks:
        label, value = labelled(block.text)
        if block.heading and (banner := POSITION.match(block.text)):
            part = Element("core_responsibilities")
            positions.append(Element("position", {"banner": banner[1]}, [part]))
        elif (
            label in _FIELDS
            and len(positions[-1].children) <= len(_FIELDS)
            and part is positions[-1].content[0]
        ):
            for cell in block.text.split(" | "):
                label, value = labelled(cell)
                positions[-1].content.append(
                    Element(_FIELDS.get(label, "note"), content=[escape(value)])
                )
        elif label in _ACHIEVEMENT_PARTS and value and "achievement" in part.name:
            _add_to_achievement(part, Element(label, content=[escape(value)]))
        elif "achievement" in part.name and _titles_achievement(block):
            part.content.append(
                Element("achievement", content=[Element("title", content=[escape(block.plain)])])
            )
        elif block.heading:
            part = Element("_".join(word for word in words(block.text) if word != "and"))
            positions[-1].content.append(part)
        else:
            line = " " * int(block.indent) + "- " * block.bullet + escape(block.plain)
            if (
                part.content
                and isinstance(part.content[-1], str)
                and len(part.content[-1]) < 20_000
            ):
                line = f"{part.content.pop()}\n{line}"
            part.content.append(line)
    return positions


def _titles_achievement(block: Block) -> bool:
    numbered = re.match(r"\W{0,4}achievement #?\d", block.text, re.I)
    return (
        bool(numbered)
        or (block.heading and block.size < 19)
        or (block.bold and not block.lead and not block.heading and not block.bullet)
    )


def _add_to_achievement(part: Element, piece: Element) -> None:
    last = part.content[-1] if part.content else ""
    if isinstance(last, str) or any(last.find(piece.name)):
        last = Element("achievement")
        part.content.append(last)
    last.content.append(piece)
