"""A job on one line, as a table row is: where its header ends and what was done begins."""

import re
from collections.abc import Iterator
from dataclasses import replace

from documents.formats.blocks import Block
from documents.resumes.layout.header import has_title, named_parts, read_header
from documents.resumes.layout.lines import header_dates, is_description, is_sentence, title_score
from documents.resumes.layout.periods import SEARCHED_CHARS, find_period
from documents.resumes.layout.places import is_place
from documents.resumes.layout.title_and_company import EDGES, NOTE
from language.counting import sentences

_CELL = re.compile(r"\t| \| ")
_ENDS_THE_DATES = re.compile(r"\)?(?:[.:] ?[-–—]? | [-–—] )")
_LONGEST_NAME = 6
_FEWEST_TOLD = 4


def with_header_apart(block: Block) -> list[Block]:
    """`Cashier, Aldi (2019-2021): Ran the till...` is a header and a description."""
    dated = find_period(block.text[:SEARCHED_CHARS])
    if dated is None or not dated.is_range:
        return [block]
    end = len(block.text[:SEARCHED_CHARS]) - len(dated.after)
    opens_on_dates = not dated.before.strip("(")
    head, rest = _parted(block.text, end, opens_on_dates)
    header = replace(block, text=head, bullet=False)
    is_row = not block.bullet and (opens_on_dates or bool(_CELL.search(head)))
    if rest and header_dates(header) and (is_row or has_title(read_header([header]))):
        return [header, *(Block(cell) for cell in _CELL.split(rest))]
    return [block]


def _parted(text: str, end_of_dates: int, opens_on_dates: bool) -> tuple[str, str]:
    """The header takes each piece after its dates for as long as they only name things."""
    head, start = "", 0
    for stop in _stops(text, end_of_dates, opens_on_dates):
        piece = text[start:stop].strip(EDGES)
        if head and not _goes_on(head, piece, bool(_CELL.match(text, start))):
            title, comma, remark = piece.partition(", ")
            if comma and _tells(remark) and _brings_the_title(head, title):
                head, start = f"{head}\t{title}", text.index(comma, start)
            rest = text[start:].lstrip(EDGES + ".")
            return (head, rest) if _tells(rest) else (text, "")
        head, start = f"{head}\t{_without_stop(piece)}".strip(), stop
    return text, ""


def _stops(text: str, end_of_dates: int, opens_on_dates: bool) -> Iterator[int]:
    """Where each cell and each sentence ends, from the dates on."""
    stops = {len(text), *(cell.start() for cell in _CELL.finditer(text))}
    at = 0
    for sentence in sentences(text):
        at = text.index(sentence, at) + len(sentence)
        stops.add(at)
    if not opens_on_dates and _ENDS_THE_DATES.match(text, end_of_dates):
        stops.add(end_of_dates + text.startswith(")", end_of_dates))
    ordered = sorted(stop for stop in stops if stop >= end_of_dates)
    for before, stop in zip([0, *ordered], ordered, strict=False):
        if text[before:stop].strip(EDGES + "."):
            yield stop


def _without_stop(piece: str) -> str:
    """That of a sentence, and not that of `Ltd.`"""
    return piece.removesuffix(".") if len(sentences(f"{piece} Next")) > 1 else piece


def _goes_on(head: str, piece: str, is_cell: bool) -> bool:
    name = _without_stop(piece)
    if _brings_the_title(head, name) or NOTE.fullmatch(name) or is_place(name):
        return True
    count = len(named_parts(read_header([Block(head)])))
    if not count:
        return is_cell and len(name.split()) <= 2 * _LONGEST_NAME
    return is_cell and not _tells(name) and not (count > 1 and name != piece)


def _brings_the_title(head: str, piece: str) -> bool:
    """In a row that has only its employer so far, a short name is the title, known or not."""
    header = read_header([Block(head)])
    if has_title(header) or len(piece.split()) > _LONGEST_NAME or is_sentence(piece):
        return False
    is_second_cell = "\t" in head and len(named_parts(header)) == 1 and "," not in piece
    return title_score(piece) >= 3 or is_second_cell


def _tells(text: str) -> bool:
    """Of something done. A cell is judged without its neighbours."""
    cells = _CELL.split(text)
    return any(
        is_sentence(cell) or (is_description(cell) and len(cell.split()) >= _FEWEST_TOLD)
        for cell in cells
    )
