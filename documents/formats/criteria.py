"""A posting's table of essential and desirable criteria, as two lists."""

import re
from collections.abc import Iterator, Sequence

from documents.formats.blocks import Block

Cell = Sequence[str]
"""Its paragraphs."""

_ESSENTIAL, _DESIRABLE = "Essential", "Desirable"
_KINDS = {
    _ESSENTIAL: re.compile(r"(?i)e|(?:essential|required|must[- ]have)(?: criteria| \(e\))?"),
    _DESIRABLE: re.compile(
        r"(?i)d|(?:desirable|desired|preferred|nice[- ]to[- ]have)(?: criteria| \(d\))?"
    ),
}
_TICK = re.compile(r"(?i)[xy✓✔√☑✅*•]\ufe0f?|yes")
_BLANK = re.compile(r"(?i)\W*|n/?a|none|no")
_ASSESSMENT = re.compile(r"(?i)assess|method|measured|evidence|tested|identified")


def criteria_lists(rows: Sequence[Sequence[Cell]]) -> dict[str, list[str]]:
    """The criteria under `Essential` and `Desirable`. Empty for any other table.

    Either those two head the columns that hold the criteria, or each row is marked as one.
    """
    columns: dict[int, str] = {}
    skipped: set[int] = set()
    lists: dict[str, list[str]] = {_ESSENTIAL: [], _DESIRABLE: []}
    for number, row in enumerate(rows):
        texts = [" ".join(cell).strip("*: ") for cell in row]
        kinds = {place: kind for place, text in enumerate(texts) if (kind := _kind(text))}
        if number == 0:
            skipped = {p for p, t in enumerate(texts) if _ASSESSMENT.search(t) and len(t) < 30}
        if len(set(kinds.values())) == 2:
            columns = kinds
            continue
        kinds |= {p: kind for p, kind in columns.items() if _TICK.fullmatch("".join(texts[p:][:1]))}
        others = [cell for place, cell in enumerate(row) if place not in {*kinds, *skipped}]
        for kind, cell in _criteria(row, columns, list(kinds.values()), others):
            lists[kind] += [line for line in cell if not _BLANK.fullmatch(line)]
    found = {kind: lines for kind, lines in lists.items() if lines}
    return found if columns or sum(map(len, found.values())) > max(1, len(rows) / 2) else {}


def criteria_blocks(rows: Sequence[Sequence[Cell]]) -> list[Block]:
    blocks: list[Block] = []
    for kind, items in criteria_lists(rows).items():
        blocks += [Block(f"{kind}:"), *(Block(item, bullet=True) for item in items)]
    return blocks


def heads_criteria(labels: Sequence[str]) -> bool:
    """Whether a row names both kinds, in two cells or in one: `E/D`."""
    parts = (part for label in labels for part in re.split(r" ?/ ?| or ", label.strip(": ")))
    return set(map(_kind, parts)) >= set(_KINDS)


def _kind(text: str) -> str | None:
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(text)), None)


def _criteria(
    row: Sequence[Cell], columns: dict[int, str], marks: Sequence[str], others: Sequence[Cell]
) -> Iterator[tuple[str, Cell]]:
    if marks and others:
        yield marks[0], max(others, key=lambda cell: len(" ".join(cell)))
    elif len(row) > 1:
        yield from ((kind, row[place]) for place, kind in columns.items() if place < len(row))
