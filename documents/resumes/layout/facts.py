"""The body of a position as facts."""

import re
from collections.abc import Sequence

from documents.formats.blocks import Block
from documents.resumes.layout.lines import is_label, labelled
from documents.resumes.layout.vocabulary import key, known
from domain.resume import Fact
from language.counting import sentences

_NEXT_COLUMN = 30


def prose_facts(text: str) -> list[Fact]:
    return [Fact(text=sentence, kind="prose") for sentence in sentences(text)]


def read_body(blocks: Sequence[Block]) -> tuple[tuple[Fact, ...], tuple[str, ...]]:
    """The facts, and the lines that only give context, such as `Tools: Excel, SAP`."""
    told, context = _without_labels(blocks)
    facts: list[Fact] = []
    details: dict[int, list[str]] = {}
    parent: Block | None = None
    for block, is_item in zip(told, _list_items(told), strict=True):
        if block.bullet and parent and 1 < block.indent - parent.indent < _NEXT_COLUMN:
            details.setdefault(len(facts) - 1, []).append(block.plain)
        elif is_item:
            facts.append(Fact(text=block.plain))
            parent = block
        else:
            facts += prose_facts(block.plain)
            parent = None
    detailed = (fact.replace(details=tuple(details.get(i, ()))) for i, fact in enumerate(facts))
    return tuple(detailed), tuple(context)


def _list_items(blocks: Sequence[Block]) -> list[bool]:
    """Which lines are items of a list, even if its markers were lost."""
    if len(blocks) < 2 or any(block.bullet for block in blocks):
        return [block.bullet for block in blocks]
    indented = [block.indent > blocks[0].indent + 2 for block in blocks]
    if sum(indented) > 1:
        return indented
    lengths = [len(sentences(block.plain)) for block in blocks]
    return [length <= 2 and 2 * lengths.count(1) >= len(blocks) for length in lengths]


def _only_introduces(text: str) -> bool:
    """`Team Leadership` or `In this role I was responsible for:`, above a list."""
    if text.endswith(":") and not any(map(str.isdigit, text)):
        return len(text.split()) <= 8
    return len(text.split()) <= 4 and not text.endswith(".")


def _lists_tools(block: Block) -> bool:
    """`Tools: Excel, SAP`, or a row of tags."""
    tags = re.split(r"\t| [|•·] ", block.text)
    are_tags = len(tags) > 2 and all(len(tag.split()) <= 3 for tag in tags)
    return not block.bullet and (are_tags or labelled(block.text)[0] in known("context-labels"))


def _is_about_employer(block: Block) -> bool:
    """`A family-owned exporter`, in italics under the header, is nothing that the person did."""
    return block.italic and not block.bullet and block.text.startswith(("A ", "An "))


def _without_labels(blocks: Sequence[Block]) -> tuple[list[Block], list[str]]:
    told: list[Block] = []
    context: list[str] = []
    under_context_label = False
    for block, below in zip(blocks, [*blocks[1:], None], strict=False):
        label, value = labelled(block.text)
        is_listed = below is not None and (below.bullet or below.indent > block.indent + 2)
        heads_list = is_listed and not block.bullet
        if is_label(block.text):
            under_context_label = key(block.text) in known("context-labels")
            context += [block.plain] if under_context_label else []
        elif under_context_label or _lists_tools(block):
            context.append(block.text.replace(":\t", ": ").replace("\t", ", "))
        elif not block.bullet and label in known("fact-labels"):
            told.append(Block(value))
        elif (heads_list and _only_introduces(block.text)) or (
            not told and _is_about_employer(block)
        ):
            context.append(block.plain)
        else:
            told.append(block)
    return told, context
