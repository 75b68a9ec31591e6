"""A report as Markdown."""

from collections.abc import Iterator, Sequence

from documents.exports.markdown import heading, item, literal
from documents.exports.report_blocks import (
    Block,
    Chart,
    Comparison,
    Figures,
    Items,
    Keywords,
    Paragraph,
    Report,
    Subheading,
    Table,
)


def report_markdown(report: Report) -> str:
    pieces = [heading(report.title, 1), *map(_block, report.opening)]
    for title, blocks in report.parts.items():
        pieces += [heading(title, 2), *map(_block, blocks)]
    return "\n\n".join(filter(None, (*pieces, literal(report.closing)))) + "\n"


def _block(block: Block) -> str:
    match block:
        case Paragraph(text):
            return literal(text)
        case Subheading(text):
            return heading(text, 3)
        case Items(items, title):
            lead = f"{literal(title)}:\n\n" if title else ""
            return lead + "\n".join(map(item, items)) if items else ""
        case Table(rows):
            return _table(rows)
        case Figures(figures):
            return _table(list(zip(*figures, strict=True)))
        case Keywords(title, words):
            return literal(f"{title}: {', '.join(words) or 'none'}")
        case Comparison():
            return "\n".join(_comparison(block))
        case Chart(title, bars):
            rows = [(title, *(bar.label for bar in bars)), ("", *(bar.text for bar in bars))]
            return "" if block.tabulated or not bars else _table(rows)


def _table(rows: Sequence[Sequence[str]]) -> str:
    cells = [[literal(cell).replace("|", r"\|") for cell in row] for row in rows]
    cells.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _comparison(block: Comparison) -> Iterator[str]:
    yield f"**{block.place}** ({block.caption})\n"
    yield f"> {literal(block.text)}\n"
    yield from (item(f"{block.source_name}: {source}") for source in block.sources)
    yield from (item(f"{status} {measurement}") for status, measurement in block.checks)
