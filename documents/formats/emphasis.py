"""Markdown's inline markup is taken off; the user's own symbols stay."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from documents.formats.blocks import Block
from documents.formats.styled_runs import Run, styled

_MARKUP = re.compile(r"[*_`\[\\<]|&#?\w+;")
_LAYOUT_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|div|center|small|sup|sub|img|font|hr|h\d)(?:\s[^<>]*)?/?>"
)
_BREAK_TAG = re.compile(r"<br ?/?>")
_ANCHOR = re.compile(r"""<a\s[^<>]*href=["']([^"']*)|</a>""")
_LONGEST_PARSED = 3000


def without_markup(block: Block) -> Block:
    if not _MARKUP.search(block.text) or len(block.text) > _LONGEST_PARSED:
        return block
    tokens = _parser().parseInline(block.text)[0].children or []
    return styled(replace(block, text=""), list(_runs(tokens)))


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark")


def _runs(tokens: Sequence[Token]) -> Iterator[Run]:
    literal = _literal_marks(tokens)
    depth = {"strong": 0, "em": 0}
    address = ""
    for index, token in enumerate(tokens):
        text = ""
        if index in literal:
            text = token.markup
        elif token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.tag == "a":
            address = str(token.attrGet("href") or "")
        elif token.type == "html_inline":
            if anchor := _ANCHOR.match(token.content):
                address = anchor[1] or ""
            text = _BREAK_TAG.sub("\t", _LAYOUT_TAG.sub("", token.content))
        elif _parts_tags(tokens[max(index - 1, 0) : index + 2]):
            text = " · "
        elif token.type != "image":
            text = token.content
        yield Run(text, bold=depth["strong"] > 0, italic=depth["em"] > 0, link=address)


def _parts_tags(tokens: Sequence[Token]) -> bool:
    """Without their boxes, spans of code with only a space between them would run together."""
    kinds = [token.type for token in tokens]
    return kinds == ["code_inline", "text", "code_inline"] and tokens[1].content.isspace()


def _literal_marks(tokens: Sequence[Token]) -> set[int]:
    """Marks that CommonMark takes for emphasis and no writer meant so: `2*3*4`, `__init__.py`."""
    marks = (i for i, token in enumerate(tokens) if token.tag in ("em", "strong"))
    opened: list[int] = []
    literal: set[int] = set()
    for index in marks:
        if tokens[index].nesting > 0:
            opened.append(index)
            continue
        start = opened.pop()
        before = tokens[start - 1].content[-1:] if start else ""
        after = tokens[index + 1].content if index + 1 < len(tokens) else ""
        mark = tokens[index].markup
        if (mark == "*" and before.isalnum()) or (mark == "__" and re.match(r"\.\w|\(", after)):
            literal |= {start, index}
    return literal
