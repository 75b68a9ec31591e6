"""The text of a parsed JSON or YAML file: without its markup, and accounted for."""

import re
from collections.abc import Iterator
from typing import Any

from documents.formats.blocks import Block, one_line, split_bullet
from documents.formats.emphasis import without_markup
from documents.formats.markdown_page import as_rendered
from documents.resumes.layout.conservation import with_remainder
from documents.resumes.layout.links import links_in, with_links_placed
from domain.resume import LeftOut, Link, Resume

_VERBATIM = re.compile(r"url|website|href|email|username|image|photo|picture|doi|\$schema", re.I)
_NOT_TEXT = re.compile(
    r"\$schema|meta(data)?|x-.*|id|.*icon.*|image|photo|picture|network"
    r"|.*date|start|end|period|placeholder|section_order|sort_entries",
    re.I,
)
_UNPRINTED = ("address", "postalCode", "countryCode", "type", "username")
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
        fields = list(_lines(tree))
        unprinted = {line for name, line in fields if name in _UNPRINTED}
        resume = with_remainder(resume, (line for _, line in fields))
        left_out = (
            each.replace(reason="field") if each.text in unprinted else each
            for each in resume.left_out
        )
        return resume.replace(left_out=tuple(left_out))

    def _line(self, line: str) -> str:
        block = without_markup(Block(line.strip()))
        self._links += links_in([block])
        return line[: len(line) - len(line.lstrip())] + block.plain


def _lines(value: object, name: str = "") -> Iterator[tuple[str, str]]:
    """Each line of text, with the name of its field."""
    if isinstance(value, dict):
        for field in (field for field in value if not _NOT_TEXT.fullmatch(str(field))):
            yield from _lines(value[field], field)
    elif isinstance(value, list):
        for item in value:
            yield from _lines(item, name)
    elif isinstance(value, str):
        yield from ((name, split_bullet(one_line(line))[1]) for line in value.splitlines())
