"""A job on one line, as a table row is: where its header ends and what was done begins."""

import re
from collections.abc import Iterator
from dataclasses import replace

from documents.formats.blocks import Block
from documents.resumes.layout.header import has_title, named_parts, read_header
from documents.resumes.layout.lines import (
    header_dates,
    is_description,
    is_sentence,
    names_a_project,
    title_score,
)
from documents.resumes.layout.periods import SEARCHED_CHARS, find_period
from documents.resumes.layout.places import is_place
from documents.resumes.layout.title_and_company import EDGES, NOTE
from language.counting import sentences

_CELL = re.compile(r"\t| [|·•] ")
_ENDS_THE_DATES = re.compile(r"\)?(?:[.:] ?[-–—]? | [-–—] )")
_WHAT_CAME_NEXT = re.compile(r"[,;] ((?:then|followed by|left) [^.,;()\d]+)\.?")
_INITIAL = re.compile(r"\b[A-Z]\.$")
_LONGEST_NAME = 6
_FEWEST_TOLD = 4


def with_header_apart(block: Block) -> list[Block]:
    """`Cashier, Aldi (2019-2021): Ran the till...` is a header and a description."""
    dated = find_period(block.text[:SEARCHED_CHARS])
    if dated is None or not dated.is_range or names_a_project(block.text):
        return [block]
    end = len(block.text[:SEARCHED_CHARS]) - len(dated.after)
    opens_on_dates = not dated.before.strip("(")
    head, rest = _parted(block.text, end, opens_on_dates)
    if sequel := _WHAT_CAME_NEXT.fullmatch(block.text, end):
        head, rest = f"{block.text[:end]} ({sequel[1]})", ""
    is_bold = block.bold and block.lead.endswith(".") and end <= len(block.lead)
    if is_bold and _tells(head[len(block.lead) :]):
        head, rest = _without_stop(block.lead), block.text.removeprefix(block.lead).strip()
    header = replace(block, text=_with_names_apart(head, dated.before), bullet=False)
    if header.text == block.text or not header_dates(header):
        return [block]
    is_set_off = opens_on_dates or dated.before.endswith(", ") or _CELL.search(header.text)
    if (is_set_off and not block.bullet) or has_title(read_header([header])):
        return [header, *(Block(cell) for cell in re.split(r"\t| \| ", rest) if cell)]
    return [block]


def _with_names_apart(head: str, before_dates: str) -> str:
    """`Teacher. Elm School. 2019 to 2021` parts its names with full stops."""
    names = list(map(_without_stop, sentences(before_dates)))
    if not before_dates.endswith(". ") or names[-1].endswith(".") or any(map(_tells, names)):
        return head
    return "\t".join([*names, head.removeprefix(before_dates).removesuffix(".")])


def _parted(text: str, end_of_dates: int, opens_on_dates: bool) -> tuple[str, str]:
    """The header takes each piece after its dates for as long as they only name things."""
    head, start = "", 0
    for stop in _stops(text, end_of_dates, opens_on_dates):
        piece = text[start:stop].strip(EDGES)
        if head and not _goes_on(head, piece, bool(_CELL.match(text, start))):
            title, *remark = re.split(r", | [-–—] ", piece, maxsplit=1)
            if remark and _tells(remark[0]) and _brings_the_title(head, title):
                head, start = f"{head}\t{title}", text.index(title, start) + len(title)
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
        stops |= set() if _INITIAL.search(sentence) else {at}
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
