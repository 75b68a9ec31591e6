"""Users' text in Markdown: left as typed wherever a renderer would show it as typed."""

import re
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt

from documents.exports.layout import one_line
from documents.exports.links import linked_parts
from domain.resume import Link

_MAYBE_MARKUP = re.compile(r"[\\`*_\[<&~]|^[#>+=-]|^\d+[.)]")
_INLINE_MARKUP = re.compile(r"[\\`*\[\]<~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_MARKUP = re.compile(r"^(?=[#>+=-])|^\d+(?=[.)](?:\s|$))")


@cache
def parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["strikethrough", "table"])


def literal(text: str, links: Sequence[Link] = ()) -> str:
    """One whole line, escaped only if it would otherwise be read as markup."""
    text = one_line(text)
    parts = list(linked_parts(text, links, spelt_out=False))
    if not any(part.url for part in parts) and (not _MAYBE_MARKUP.search(text) or _is_plain(text)):
        return text
    return _BLOCK_MARKUP.sub(r"\g<0>\\", "".join(map(_part, parts)), count=1)


def heading(text: str, level: int, links: Sequence[Link] = ()) -> str:
    # A closing run of hashes is markup in a heading, and nowhere else.
    return "#" * level + " " + re.sub(r"(?<=\s)#+$", r"\\\g<0>", literal(text, links))


def item(text: str, links: Sequence[Link] = ()) -> str:
    # `- --` is a horizontal rule, although `--` alone is text.
    return "- " + re.sub(r"^-", r"\\-", literal(text, links))


def led(text: str, lead: str) -> str:
    """With its opening words in bold."""
    bold, rest = (_part(Link(text=each, url="")) for each in (lead, text.removeprefix(lead)))
    return f"**{bold}**{rest}"


def shown(markdown: str) -> str:
    """The text that a renderer shows."""
    inlines = (token.children or () for token in parser().parse(markdown))
    return "\n".join("".join(t.content for t in line if t.type == "text") for line in inlines)


def _part(part: Link) -> str:
    words = _INLINE_MARKUP.sub(r"\\\g<0>", part.text)
    if not part.url:
        return words
    return f"[{words}](<{part.url}>)" if re.search("[()]", part.url) else f"[{words}]({part.url})"


def _is_plain(text: str) -> bool:
    tokens = parser().parse(text)
    return (
        [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
        and [(child.type, child.content) for child in tokens[1].children or ()] == [("text", text)]
    )  # fmt: skip
