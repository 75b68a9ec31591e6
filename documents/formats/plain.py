"""Plain text and Markdown. Resumes rely on single line breaks, so both are read by the line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from documents.formats.blocks import (
    BODY_SIZE,
    LONGEST_PARAGRAPH,
    Block,
    Document,
    clean,
    continued,
    doubled_spaces,
    split_bullet,
)
from documents.formats.markdown_page import as_rendered
from documents.formats.wrapping import ends_open, is_labelled, opens_a_fact, starts_midway
from domain.resume import LeftOut

_RULE = re.compile(r"[-=_*~#─━═—–+|: ]{3,}")
_HEADING = re.compile(r"(#{1,6})(?:\s+|(?=[^\W\d_]{3}))")
_BANNER = re.compile(r"([-=*~#_─━═])\1+ ?([^\W_].{1,60}?) ?\1{2,}")
_MARKDOWN = re.compile(r"^#{1,6} +\S|^\*\*[^*\n]+\*\*", re.M)
_DATED = re.compile(r"(?:19|20)\d\d ?(?:[-–—]|to) ?\w| \| |\t")
_ENDS_ON_DATES = re.compile(r"[,)/|] (?:\w+ )?\d{4}(?: ?(?:[-–—]|to) ?(?:\w+ )?\w+| on)?$")
_LETTER_SPACED = re.compile(r"[#* ]*+(?:[^\W\d] ){2,}[^\W\d](?: {2,}+\S(?: \S)*+)+[* ]*")
_WRAP_WIDTHS = range(55, 125)
_UNEVEN_MARGIN = 25


def looks_like_markdown(text: str) -> bool:
    return len(_MARKDOWN.findall(text)) >= 2


def read_text(text: str, markdown: bool) -> Document:
    left_out: list[LeftOut] = []
    if markdown:
        text, left_out = as_rendered(text)
    return Document(text_blocks(text, markdown), left_out=tuple(left_out))


def text_blocks(text: str, markdown: bool = False) -> list[Block]:
    lines = list(map(_closed_up, text.splitlines()))
    margin = _wrap_margin(lines)
    cased = text != text.lower() and not _opens_lines_in_lower_case(lines)
    blocks: list[Block] = []
    width_above = 0
    for raw, block in _lines(lines, markdown):
        would_reach = width_above + 1 + len(block.text.partition(" ")[0])
        full = 0 < margin < would_reach and width_above <= margin + _UNEVEN_MARGIN
        if blocks and _wraps(blocks[-1], block, full, cased):
            blocks[-1] = continued(blocks[-1], block)
        else:
            blocks.append(block)
        width_above = 0 if markdown and raw.endswith(("  ", "\\")) else len(raw.rstrip())
    return blocks


def _closed_up(line: str) -> str:
    """`A D A   L A N E` is two words."""
    if not _LETTER_SPACED.fullmatch(line):
        return line
    return " ".join(re.sub(r"(?<=[^\s#]) (?=\S)", "", line).split())


def _wrap_margin(lines: Sequence[str]) -> int:
    """The column at which the text was hard-wrapped, or 0 if it was not."""
    pairs = zip(map(str.rstrip, lines), map(str.strip, lines[1:]), strict=False)
    wrapped = [len(line) for line, below in pairs if ends_open(line) or starts_midway(below)]
    widths = [width for width in wrapped if width in _WRAP_WIDTHS]
    return max(widths) if len(widths) > 1 else 0


def _opens_lines_in_lower_case(lines: Sequence[str]) -> bool:
    """If lines start so below others that had room to spare, a small letter shows no wrap."""
    pairs = pairwise(map(str.strip, lines))
    short = (below for line, below in pairs if 0 < len(line) < 30 and not ends_open(line))
    return sum(" " in line and starts_midway(line) for line in short) > 1


def _wraps(above: Block, line: Block, full: bool, cased: bool) -> bool:
    if line.bullet or line.spaced or line.heading or above.heading:
        return False
    if len(above.text) > LONGEST_PARAGRAPH or "\t" in line.text:
        return False
    if _ENDS_ON_DATES.search(above.text[-30:]) and not above.bullet:
        return False
    if above.bullet and line.indent >= above.indent + 2 and not line.bold:
        is_dated = _DATED.search(above.text) or _DATED.search(line.text)
        is_header = is_dated or len(above.text) < 40 or is_labelled(line.text)
        return full or not is_header or ends_open(above.text) or starts_midway(line.text)
    is_wrapped = ":\t" in above.text or (full and cased and starts_midway(line.text))
    is_beside_a_rail = is_wrapped and line.indent > above.indent + 4
    has_cells = "\t" in above.text and not is_beside_a_rail
    return len(above.text) >= 40 and not has_cells and _runs_on(above, line, full, cased)


def _runs_on(above: Block, line: Block, full: bool, cased: bool) -> bool:
    if cased and starts_midway(line.text):
        return True
    if ends_open(above.text) and not _DATED.search(line.text):
        return not _ends_on_a_particle(above.text, line.text)
    is_paragraph = above.text.count(". ") > 1 and line.indent == above.indent and not above.bullet
    if not full or (above.text.endswith(".") and not is_paragraph):
        return False
    if _DATED.search(above.text + line.text):
        return False
    return not (line.bold or is_labelled(line.text) or opens_a_fact(line.text))


def _ends_on_a_particle(line: str, below: str) -> bool:
    """`and paying in` is whole, if the line below shows that there was room for its first word."""
    had_room = len(line) + len(below.partition(" ")[0]) + 1 < len(below)
    return had_room and line.endswith((" in", " on", " over", " through"))


def _lines(lines: list[str], markdown: bool) -> Iterator[tuple[str, Block]]:
    spaced = False
    for raw, below in zip(lines, [*lines[1:], ""], strict=False):
        text = clean(raw)
        if not text or _RULE.fullmatch(text) or (markdown and text.startswith("```")):
            spaced = True
            continue
        expanded = raw.expandtabs(4)
        indent = len(expanded) - len(expanded.lstrip())
        block = Block(text, indent=indent, spaced=spaced, doubled=doubled_spaces(raw))
        block = _marked_up(block) if markdown else _unmarked(block)
        if _underlines(below.strip(), block, markdown):
            block = replace(block, heading=True, size=_size(1 if "=" in below else 2))
        if block.text:
            yield raw, block
        spaced = not block.text


def _underlines(below: str, block: Block, markdown: bool) -> bool:
    if block.bullet or block.heading or len(block.text) > 50 or "|" in below:
        return False
    fits = abs(len(below) - len(block.text)) < 3
    stands_out = block.spaced or (block.text.isupper() and not markdown)
    return bool(_RULE.fullmatch(below)) and (fits or stands_out)


def _size(level: int) -> float:
    return BODY_SIZE + 2 * (7 - level)


def _unmarked(block: Block) -> Block:
    if len(block.text) < 200 and (banner := _BANNER.fullmatch(block.text)):
        return replace(block, text=banner[2], heading=True)
    bullet, text = split_bullet(_as_cells(block.text))
    return replace(block, text=text, bullet=bullet)


def _as_cells(text: str) -> str:
    """A row of a table that is drawn with bars."""
    cells = map(str.strip, re.split(r"(?<!\\)\|", text))
    return "\t".join(filter(None, cells)) if text.startswith("|") else text


def _marked_up(block: Block) -> Block:
    from documents.formats.emphasis import without_markup

    text = re.sub(r"^[>:~]\s", "", block.text).removesuffix("\\")
    text = _as_cells(text)
    if heading := _HEADING.match(text):
        text = re.sub(r" #{1,6}$", "", text[heading.end() :])
        block = replace(block, heading=True, size=_size(len(heading[1])))
    bullet, rest = split_bullet(text)
    return without_markup(replace(block, text=rest, bullet=bullet))
