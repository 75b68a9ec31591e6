"""Finding the person's name among the lines at the top of a resume."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from documents.formats.blocks import Block
from documents.resumes.layout.contact_details import has_details
from documents.resumes.layout.lines import is_sentence, title_score
from documents.resumes.layout.places import is_place
from documents.resumes.layout.vocabulary import key, known, words

_CV = r"(?:r[eé]sum[eé]|cv|curriculum vitae|europass)"
_LEADING_TITLE = re.compile(
    rf"^(?:(?:{_CV}|(?:full )?name)\b(?: of\b| for\b)?[\s:–—-]*){{1,2}}", re.I
)
_TRAILING_TITLE = re.compile(rf"(?:['’]s)?[\s,:–—-]{{1,4}}{_CV}$", re.I)
_GREETING = re.compile(
    r"^(?i:(?:hi|hello)[,!.]?$|(?:(?:hi|hello)[,!.]? )?i['’]m (?=(?-i:[A-Z]\S+ [A-Z]\S+)$))"
)
_STAMP = re.compile(
    r"(?:last updated|updated|generated|exported)\b.{0,24}\b20\d\d\b.{0,16}|page \d\b.{0,9}", re.I
)
_NAME_END = re.compile(r"\t|\s?[|•·∙●▪◆♦⋄◇]| [–—~*:-]{1,2} | (?=\S{1,64}@|[(+]?\d)")
_EMOJI = r"[\u2600-\u27bf\u2b50\ufe0f\u200d\U0001f000-\U0001faff]"
_ORNAMENT = re.compile(rf"^(?:{_EMOJI} ?){{1,9}}|(?: ?{_EMOJI}){{1,9}}$")
_SEARCHED_LINES = 30
_TOP_ROWS = 4
LARGE_TYPE = 16


def untitled(text: str) -> str:
    """The line without `Resume:` and its like. Nothing is left of `Last updated in May 2024`."""
    text = _GREETING.sub("", _ORNAMENT.sub("", text))
    return "" if _STAMP.fullmatch(text) else _TRAILING_TITLE.sub("", _LEADING_TITLE.sub("", text))


def name_in(block: Block) -> str:
    """What the line opens with, if that could be a name. Letters after a comma stay with it."""
    text = _NAME_END.split(untitled(block.text)[:200])[0].strip(" ,")
    name = text.partition(",")[0]
    count = len(words(name))
    if not 0 < count <= 5 or re.search(r"[\d@:/]", name) or has_details(text):
        return ""
    is_greeting = words(name)[0] in ("hi", "hello", "dear", "i", "i'm")
    is_prose = is_greeting or (count > 3 and is_sentence(name))
    has_letters = text.endswith(("MD", "PA", "PE", "."))  # These are a region's letters too.
    is_town = is_place(name) or ("," in text and is_place(text) and not has_letters)
    return "" if is_prose or is_town or key(name) in known("contact-labels") else text


def find_name(blocks: Sequence[Block]) -> Block | None:
    """The most prominent line that could hold a name; the first, if none stands out."""

    def prominence(block: Block) -> float:
        is_job = title_score(name_in(block)) >= 3 and block is not blocks[0]
        return block.size * (0.7 if is_job else 1)

    return max(filter(name_in, blocks[:_SEARCHED_LINES]), key=prominence, default=None)


def with_name_apart(blocks: Sequence[Block]) -> list[Block]:
    """A name in large type may share its row with an address, a phone number or a label."""
    for index, block in enumerate(blocks[:_TOP_ROWS]):
        cell, size = block.largest_cell or ("", 0)
        cells = block.text.split("\t")
        is_largest = all(size > other.size for other in blocks[:_TOP_ROWS])
        if cell in cells[1:] and is_largest and name_in(Block(cell)):
            cells.remove(cell)
            apart = [Block(cell, size=size), replace(block, text="\t".join(cells))]
            return [*blocks[:index], *apart, *blocks[index + 1 :]]
    return list(blocks)


def with_name_on_one_line(blocks: Sequence[Block]) -> list[Block]:
    """A name in large type may take two lines."""
    largest = max([LARGE_TYPE, *(block.size for block in blocks)])
    for index, (first, last) in enumerate(pairwise(blocks[:_SEARCHED_LINES])):
        both = replace(first, text=f"{first.text} {last.text}")
        is_name = name_in(both) == both.text and len(words(both.text)) <= 3
        if first.size == last.size == largest and is_name and " " not in first.text:
            return [*blocks[:index], both, *blocks[index + 2 :]]
    return list(blocks)
