"""The Markdown view of a job history, as the same elements that the tagged file gives."""

import re
from collections.abc import Sequence

from documents.formats.blocks import LONGEST_PARAGRAPH, Block
from documents.resumes.job_history.tags import Element, escape
from documents.resumes.layout.lines import labelled
from documents.resumes.layout.vocabulary import words

POSITION = re.compile(r"\W{0,6}position \d+\s?[:.–—-]\s?(.*)", re.I)
_FIELDS = {
    "role": "job_title", "title": "job_title", "job title": "job_title", "company": "company",
    "employer": "company", "period": "dates", "dates": "dates", "location": "location",
    "duration": "duration", "type": "employment_type", "employment type": "employment_type",
}  # fmt: skip
_ACHIEVEMENT_PARTS = ("context", "action", "result", "impact")
_NUMBERED = re.compile(r"\W{0,4}achievement #?\d", re.I)


def as_elements(blocks: Sequence[Block]) -> list[Element]:
    """One element for each position. The blocks start at a position's heading."""
    positions: list[Element] = []
    part, heading = Element(""), Block("")
    for block in blocks:
        label, _ = labelled(block.text)
        if block.heading and (banner := POSITION.match(block.text)):
            positions.append(part := Element("position", {"banner": banner[1]}))
        elif label in _FIELDS and part.name.endswith(("position", "metadata")):
            cells = map(labelled, block.text.split(" | "))
            part.content += [_leaf(_FIELDS.get(name, "note"), value) for name, value in cells]
        elif "achievement" in part.name and _is_in_achievement(block, heading):
            _add_to_achievement(part, block)
        elif block.heading:
            name = "_".join(word for word in words(block.text) if word != "and")
            part, heading = Element(name), block
            positions[-1].content.append(part)
        else:
            _add_line(part, block)
    return positions


def _leaf(name: str, text: str) -> Element:
    return Element(name, content=[escape(text)])


def _is_in_achievement(block: Block, heading: Block) -> bool:
    label, value = labelled(block.text)
    if block.heading:
        return block.size < heading.size or bool(_NUMBERED.match(block.text))
    is_title = not block.bullet and (block.emphasised or bool(_NUMBERED.match(block.text)))
    return is_title or (label in _ACHIEVEMENT_PARTS and bool(value))


def _add_to_achievement(part: Element, block: Block) -> None:
    label, value = labelled(block.text)
    piece = _leaf(label, value) if label in _ACHIEVEMENT_PARTS else _leaf("title", block.plain)
    last = part.content[-1] if part.content else ""
    if isinstance(last, str) or piece.name == "title" or any(last.find(piece.name)):
        part.content.append(last := Element("achievement"))
    last.content.append(piece)


def _add_line(part: Element, block: Block) -> None:
    line = " " * int(block.indent) + "- " * block.bullet + escape(block.plain)
    last = part.content[-1] if part.content else None
    if isinstance(last, str) and len(last) < LONGEST_PARAGRAPH:
        part.content[-1] = f"{last}\n{line}"
    else:
        part.content.append(line)
