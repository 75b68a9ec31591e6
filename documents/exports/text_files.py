"""resume.md and resume.txt. Lines are never wrapped, so they paste cleanly into a web form."""

from collections.abc import Callable
from itertools import pairwise

from documents.exports import markdown
from documents.exports.layout import Layout, Row, Style, joined


def to_markdown(layout: Layout) -> str:
    return _lines(layout, _markdown, lambda above, row: not above == row == "bullet")


def to_text(layout: Layout) -> str:
    return _lines(
        layout, _text, lambda above, row: row in ("heading", "entry") and above != "heading"
    )


def _lines(layout: Layout, write: Callable[[Row], str], gap: Callable[[Style, Style], bool]) -> str:
    """`gap` says whether a blank line stands between rows of two styles."""
    lines = [write(row) for row in layout.rows[:1]]
    for above, row in pairwise(layout.rows):
        lines += ["", write(row)] if gap(above.style, row.style) else [write(row)]
    return "\n".join(lines) + "\n"


def _markdown(row: Row) -> str:
    match row.style:
        case "name":
            return markdown.heading(row.text, 1)
        case "heading":
            return markdown.heading(row.text, 2)
        case "entry":
            first, *rest = _entry_lines(row)
            return "\n\n".join([markdown.heading(first, 3), *map(markdown.literal, rest)])
        case "bullet":
            return markdown.item(row.text)
        case _:
            return markdown.literal(row.text)


def _text(row: Row) -> str:
    match row.style:
        case "heading":
            return row.text.upper()
        case "entry":
            return "\n".join(_entry_lines(row))
        case "bullet":
            return f"- {row.text}"
        case _:
            return row.text


def _entry_lines(row: Row) -> list[str]:
    lines = [line for line in (row.text, row.detail) if line]
    return [joined(*lines)] if row.compact else lines
