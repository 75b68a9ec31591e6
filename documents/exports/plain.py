"""resume.md and resume.txt. Lines are never wrapped, so they paste cleanly into a web form."""

from itertools import pairwise

from documents.exports import markdown
from documents.exports.layout import Layout, Row, joined


def to_markdown(layout: Layout) -> str:
    text = ""
    for previous, row in pairwise((None, *layout.rows)):
        in_list = previous and previous.style == row.style == "bullet"
        text += ("\n" if in_list else "\n\n") + _markdown(row)
    return text.lstrip() + "\n"


def to_text(layout: Layout) -> str:
    text = ""
    for previous, row in pairwise((None, *layout.rows)):
        opens_section = previous and previous.style == "heading"
        gap = row.style in ("heading", "entry") and not opens_section
        text += ("\n\n" if gap else "\n") + _text(row)
    return text.lstrip() + "\n"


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
    lines = [line for line in (row.text, joined(row.detail, row.dates)) if line]
    return [joined(*lines)] if row.compact else lines
