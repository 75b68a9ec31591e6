"""The body of a position as facts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from documents.formats.blocks import Block
from documents.formats.wrapping import is_labelled, starts_midway
from documents.resumes.layout.lines import is_label, is_sentence, labelled, names_a_project
from documents.resumes.layout.places import is_place
from documents.resumes.layout.vocabulary import key, known
from domain.resume import LEADS_IN, Fact
from language.counting import sentences

_NEXT_COLUMN = 30
_LONGEST_SUBHEADING = 8


def prose_facts(text: str) -> list[Fact]:
    return [Fact(text=sentence, kind="prose") for sentence in sentences(text)]


def with_captions_joined(blocks: Sequence[Block]) -> list[Block]:
    """Where lines in italics name several projects, each is one item with its paragraph."""
    captions = [index for index, pair in enumerate(pairwise(blocks)) if _is_caption(*pair)]
    joined = list(blocks)
    for index in reversed(captions) if len(captions) > 1 else ():
        text = f"{blocks[index].plain} {blocks[index + 1].plain}"
        joined[index : index + 2] = [replace(blocks[index + 1], text=text, bullet=True)]
    return joined


def _with_themes_apart(blocks: Sequence[Block]) -> Iterator[Block]:
    """Where paragraphs open as `**Staff.** I appraise` does, those words are sub-headings."""
    themed = list(filter(_opens_on_a_theme, blocks))
    for block in blocks:
        if len(themed) > 1 and block in themed:
            yield Block(block.lead.removesuffix("."), bold=True)
            told = sentences(block.plain.removeprefix(block.lead).strip())
            yield from (Block(sentence, bullet=True) for sentence in told)
        else:
            yield block


def _with_projects_listed(blocks: Sequence[Block]) -> list[Block]:
    """Each of several `Project: ...` lines heads the lines straight below it."""
    listed = list(blocks)
    heads = [at for at, line in enumerate(blocks) if not line.bullet and names_a_project(line.text)]
    for at in reversed(heads) if len(heads) > 1 else ():
        below = list(takewhile(_goes_on_a_project, blocks[at + 1 :]))
        told = (sentence for line in below for sentence in sentences(line.plain))
        if any(not is_labelled(line.plain) for line in below):
            items = (Block(sentence, bullet=True) for sentence in told)
            listed[at : at + 1 + len(below)] = [Block(blocks[at].plain, bold=True), *items]
    return listed


def _goes_on_a_project(line: Block) -> bool:
    is_other = line.spaced or line.bullet or line.text.endswith(":") or _lists_tools(line)
    return not (is_other or names_a_project(line.text))


def _opens_on_a_theme(line: Block) -> bool:
    is_run_in = line.bold and line.lead.endswith(".") and not line.bullet
    return is_run_in and len(line.lead.split()) <= 4 and line.text.startswith(f"{line.lead} ")


def _is_caption(line: Block, below: Block) -> bool:
    is_set_off = line.italic and line.spaced and not line.lead and line.text.endswith(".")
    return is_set_off and not (line.bullet or below.bullet or below.spaced or below.italic)


def read_body(blocks: Sequence[Block]) -> tuple[tuple[Fact, ...], tuple[str, ...]]:
    """The facts, and the lines that only give context, such as `Tools: Excel, SAP`."""
    facts: list[Fact] = []
    context: list[str] = []
    for subheading, lines in _under_subheadings(
        list(_with_themes_apart(_with_projects_listed(blocks)))
    ):
        own, notes = _read_lines(lines)
        facts += [fact.replace(under=subheading) for fact in own]
        context += notes if own or not subheading else [subheading, *notes]
    subheadings = dict.fromkeys(fact.under for fact in facts if fact.under)
    return tuple(facts), (*context, *subheadings)


def _under_subheadings(blocks: Sequence[Block]) -> list[tuple[str, Sequence[Block]]]:
    """The lines in runs, each with its sub-heading. One above all the facts divides nothing."""
    times = Counter(key(block.text) for block in blocks)
    # `Duties:` under each of several sub-headings is no sub-heading itself.
    lines = [b for b in blocks if key(b.text) not in known("fact-labels") or times[key(b.text)] < 2]
    starts = [
        at for at in range(len(lines)) if _is_subheading(lines[at : at + 3]) or _divides(lines, at)
    ]
    runs = [(lines[a].plain, lines[a + 1 : b]) for a, b in pairwise([*starts, len(lines)])]
    if not runs or (len(runs) == 1 and not _read_lines(lines[: starts[0]])[0]):
        return [("", blocks)]
    return [("", lines[: starts[0]]), *runs]


def _divides(lines: Sequence[Block], at: int) -> bool:
    """A line that stands apart and heads what follows may be a job or a heading: it is no duty."""
    if not 0 < at < len(lines) - 1:
        return False
    above, line, below = lines[at - 1 : at + 2]
    if line.bullet or not line.spaced or is_label(line.text) or _lists_tools(line):
        return False
    if below.bullet:
        is_brief = len(sentences(line.text)) == 1 and not line.text.endswith(":")
        return above.bullet and is_brief and not (below.spaced or starts_midway(line.text))
    is_bare = len(line.text.split()) <= 6 and not re.search(r"[.,:\d\t]", line.text)
    is_name = below.text.endswith(".") or not is_sentence(line.text)
    return is_bare and is_name and not (below.spaced or is_place(line.text))


def _is_subheading(lines: Sequence[Block]) -> bool:
    """Whether the first line names the bullets below. A set-off one may have a line between."""
    line, text = lines[0], lines[0].text
    is_set_off = line.emphasised or line.italic
    heads_list = any(below.bullet for below in lines[1 : 2 + line.emphasised])
    if text.endswith(":") and len(lines) > 1 and lines[1].indent > line.indent + 1:
        return not line.bullet and not is_label(text) and _only_introduces(text)
    if line.bullet or not heads_list or LEADS_IN.search(text) or text.endswith("."):
        return False
    if is_label(text):
        return key(text) in known("fact-labels")
    if _lists_tools(line) or _is_about_employer(line) or starts_midway(text) or is_place(text):
        return False
    name = text.partition(" (")[0]
    is_name = is_set_off and (len(name.split()) <= _LONGEST_SUBHEADING or names_a_project(name))
    return is_name or (_only_introduces(name) and (text.endswith(":") or not is_sentence(name)))


def _read_lines(blocks: Sequence[Block]) -> tuple[tuple[Fact, ...], tuple[str, ...]]:
    told, context = _without_labels(blocks)
    facts: list[Fact] = []
    details: dict[int, list[str]] = {}
    parent: Block | None = None
    items, paragraph = _list_items(told), 0
    for block, is_item in zip(told, items, strict=True):
        if block.bullet and parent and 1 < block.indent - parent.indent < _NEXT_COLUMN:
            details.setdefault(len(facts) - 1, []).append(block.plain)
        elif is_item:
            facts.append(Fact(text=block.plain))
            parent = block
        else:
            paragraph += bool(facts) and block.spaced and not any(items)
            facts += [fact.replace(paragraph=paragraph) for fact in prose_facts(block.plain)]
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
    is_column = (
        len(blocks) > 2 and max(lengths) <= 2 and not any(block.spaced for block in blocks[1:])
    )
    are_items = is_column or 2 * lengths.count(1) >= len(blocks) + (max(lengths) > 2)
    return [length <= 2 and are_items for length in lengths]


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
