"""resume.md and resume.txt. Lines are never wrapped, so they paste cleanly into a web form."""

from collections.abc import Callable
from itertools import pairwise

from documents.exports import markdown
from documents.exports.layout import Layout, Row, joined
from documents.exports.links import hides_address, linked_parts
from documents.exports.themes import Style
from domain.resume import Link

_MARKERS: dict[Style, str] = {"bullet": "- ", "subpoint": "  - "}


def to_markdown(layout: Layout) -> str:
    return _lines(layout, _markdown, lambda above, row: not {above, row} <= set(_MARKERS))


def to_text(layout: Layout) -> str:
    return _lines(
        layout, _text, lambda above, row: row in ("heading", "entry") and above != "heading"
    )


def shown(text: str, layout: Layout) -> str:
    """resume.txt without the addresses that were put after the words of links."""
    for link in (link for row in layout.rows for link in _behind_words(row)):
        text = text.replace(f" ({link.url})", "")
    return text


def _lines(layout: Layout, write: Callable[[Row], str], gap: Callable[[Style, Style], bool]) -> str:
    """`gap` says whether a blank line stands between rows of two styles."""
    lines = [write(row) for row in layout.rows[:1]]
    for above, row in pairwise(layout.rows):
        lines += ["", write(row)] if gap(above.style, row.style) else [write(row)]
    return "\n".join(lines) + "\n"


def _markdown(row: Row) -> str:
    first, *rest = _row_lines(row)
    links = _behind_words(row)
    match row.style:
        case "name":
            return markdown.heading(first, 1, links)
        case "heading":
            return markdown.heading(first, 2, links)
        case "entry":
            below = (markdown.literal(line, links) for line in rest)
            return "\n\n".join([markdown.heading(first, 3, links), *below])
        case "bullet" | "paragraph" if row.lead:
            return _MARKERS.get(row.style, "") + markdown.led(first, row.lead)
        case "bullet":
            return markdown.item(first, links)
        case "subpoint":
            return f"  {markdown.item(first, links)}"
        case _:
            return markdown.literal(first, links)


def _text(row: Row) -> str:
    lines = [line.upper() if row.style == "heading" else line for line in _row_lines(row)]
    text = "\n".join(lines)
    if row.style == "entry":  # An address in the middle would be taken for part of a name.
        return joined(text, *(link.url for link in _behind_words(row)))
    for link in _behind_words(row):
        parts = linked_parts(text, [link], spelt_out=False)
        text = "".join(f"{p.text} ({p.url})" if p.url else p.text for p in parts)
    return _MARKERS.get(row.style, "") + text


def _row_lines(row: Row) -> list[str]:
    first, *rest = row.texts
    return [joined(first, *rest)] if row.compact or not rest else [first, joined(*rest)]


def _behind_words(row: Row) -> list[Link]:
    return [link for link in row.links if hides_address(link.text, link.url)]
