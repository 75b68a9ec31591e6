"""The text of a parsed JSON or YAML file: without its markup, and accounted for."""

import re
from collections.abc import Iterator
from typing import Any

from documents.formats.blocks import Block, one_line, split_bullet
from documents.formats.emphasis import without_markup
from documents.formats.markdown_page import as_rendered
from documents.resumes.conservation import with_remainder
from documents.resumes.layout.links import links_in, with_links_placed
from domain.resume import LeftOut, Link, Resume

_VERBATIM = re.compile(r"url|website|href|email|username|image|photo|picture|doi|\$schema", re.I)
_NOT_TEXT = re.compile(
    r"\$schema|meta(data)?|x-.*|id|.*icon.*|image|photo|picture|network|username|countryCode"
    r"|postalCode|address|type|.*date|start|end|period|placeholder|section_order|sort_entries",
    re.I,
)
_MARKED_UP = re.compile(r"[*_`\[~<#$]")
_TYPST = re.compile(r"#(?:emph|strong|underline|smallcaps|highlight)\[([^\[\]]*)\]|\$\$(.+?)\$\$")


class TreeText:
    """Takes the markup out of a tree, and remembers what went with it."""

    def __init__(self) -> None:
        self._links: list[Link] = []
        self._left_out: list[LeftOut] = []

    def plain(self, value: Any) -> Any:
        """Markdown is read as in a Markdown resume, and so is the Typst that RenderCV allows."""
        if isinstance(value, dict):
            return {
                k: v if _VERBATIM.fullmatch(str(k)) else self.plain(v) for k, v in value.items()
            }
        if isinstance(value, list):
            return list(map(self.plain, value))
        if not isinstance(value, str) or not _MARKED_UP.search(value):
            return value
        text, left_out = as_rendered(_TYPST.sub(lambda match: match[1] or match[2] or "", value))
        self._left_out += left_out
        return "\n".join(map(self._line, text.split("\n")))

    def accounted_for(self, resume: Resume, tree: object) -> Resume:
        """`tree` is the plain one that the resume was read from."""
        resume = with_links_placed(resume, self._links).replace(left_out=tuple(self._left_out))
        return with_remainder(resume, _lines(tree))

    def _line(self, line: str) -> str:
        block = without_markup(Block(line.strip()))
        self._links += links_in([block])
        return line[: len(line) - len(line.lstrip())] + block.plain


def _lines(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from _lines([v for name, v in value.items() if not _NOT_TEXT.fullmatch(str(name))])
    elif isinstance(value, list):
        for item in value:
            yield from _lines(item)
    elif isinstance(value, str):
        yield from (split_bullet(one_line(line))[1] for line in value.splitlines())
