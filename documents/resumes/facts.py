"""The body of a position as facts."""

from collections.abc import Sequence

from documents.formats.blocks import Block
from documents.resumes.lines import is_label, labelled
from documents.resumes.vocabulary import key, known
from domain.resume import Fact
from domain.text import sentences

_NEXT_COLUMN = 30


def prose_facts(text: str) -> list[Fact]:
    return [Fact(text=sentence, kind="prose") for sentence in sentences(text)]


def read_body(blocks: Sequence[Block]) -> tuple[tuple[Fact, ...], tuple[str, ...]]:
    """The facts, and the lines that only give context, such as `Tools: Excel, SAP`."""
    told, context = _without_labels(blocks)
    # Several one-sentence lines with no marker are a list whose markers were lost.
    brief = sum(len(sentences(block.plain)) == 1 for block in told)
    unmarked = len(told) > 1 and 2 * brief >= len(told) and not any(b.bullet for b in told)
    facts: list[Fact] = []
    details: dict[int, list[str]] = {}
    parent: Block | None = None
    for block in told:
        if block.bullet and parent and 1 < block.indent - parent.indent < _NEXT_COLUMN:
            details.setdefault(len(facts) - 1, []).append(block.plain)
        elif block.bullet or (unmarked and len(sentences(block.plain)) <= 2):
            facts.append(Fact(text=block.plain))
            parent = block
        else:
            facts += prose_facts(block.plain)
            parent = None
    detailed = (fact.but(details=tuple(details.get(i, ()))) for i, fact in enumerate(facts))
    return tuple(detailed), tuple(context)


def _without_labels(blocks: Sequence[Block]) -> tuple[list[Block], list[str]]:
    told: list[Block] = []
    context: list[str] = []
    under_context_label = False
    for block, below in zip(blocks, [*blocks[1:], None], strict=False):
        label, value = labelled(block.text)
        heads_list = below is not None and below.bullet and not block.bullet
        if is_label(block.text):
            under_context_label = key(block.text) in known("context-labels")
            context += [block.plain] if under_context_label else []
        elif under_context_label or (not block.bullet and label in known("context-labels")):
            context.append(block.plain)
        elif not block.bullet and label in known("fact-labels"):
            told.append(Block(value))
        elif heads_list and len(block.text.split()) <= 4 and not block.text.endswith("."):
            context.append(block.plain)
        else:
            told.append(block)
    return told, context
