"""Finding the person's name among the lines at the top of a resume."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from documents.formats.blocks import Block
from documents.resumes.layout.contact_details import EMAIL, LONGEST_CONTACT_LINE, has_details
from documents.resumes.layout.lines import is_sentence, title_score
from documents.resumes.layout.name_letters import without_letters, without_trade
from documents.resumes.layout.places import is_place
from documents.resumes.layout.vocabulary import key, known, mentions, words
from language.words import fold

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
_DEGREE = re.compile(r"\b[BM]\.(?:Com|Tech|Ch|Design)\b", re.I)  # Not a web address.
_DEGREES_OR_REGIONS = ("MA", "MS", "MD", "PA", "PE", "CA", "DC", "ND", "SC")
_LONGEST_NAME = 8
_SEARCHED_LINES = 30
_TOP_ROWS = 4
LARGE_TYPE = 16


def untitled(text: str) -> str:
    """The line without `Resume:` and its like. Nothing is left of `Last updated in May 2024`."""
    text = _GREETING.sub("", _ORNAMENT.sub("", text))
    return "" if _STAMP.fullmatch(text) else _TRAILING_TITLE.sub("", _LEADING_TITLE.sub("", text))


def opening_of(block: Block) -> str:
    """The line up to its first mark or contact detail. Letters after a name stay with it."""
    return without_trade(_NAME_END.split(untitled(block.text)[:200])[0].strip(" ,"))


def name_in(block: Block) -> str:
    """What the line opens with, if that could be a name."""
    text = opening_of(block)
    name = without_letters(text)
    count = len(words(name))
    if not 0 < count <= 5 or re.search(r"[\d@:/]", name) or has_details(_DEGREE.sub("", text)):
        return ""
    is_greeting = words(name)[0] in ("hi", "hello", "dear", "i", "i'm")
    is_prose = is_greeting or (count > 3 and is_sentence(name))
    has_letters = text.endswith(("MD", "PA", "PE", "."))  # These are a region's letters too.
    is_town = is_place(name) or ("," in text and is_place(text) and not has_letters)
    return "" if is_prose or is_town or key(name) in known("contact-labels") else text


def find_name(blocks: Sequence[Block]) -> Block | None:
    """The line that the e-mail address spells, or else the one that looks most like a name."""
    lines = blocks[:_SEARCHED_LINES]
    email = EMAIL.search(" ".join(line.text[:LONGEST_CONTACT_LINE] for line in lines))
    parts = re.findall(r"[a-z]+", email[0].partition("@")[0].lower()) if email else []
    mailbox, likeliest = "".join(parts), name_by_looks(lines)
    if likeliest and _opens_as_a_person(likeliest):
        # `a.lee@` is a person. `brightsparks@` may be a business, so it overrules only a trade.
        may_yield = len(parts) > 1 or title_score(opening_of(likeliest)) >= 3
        if _letters_shared(likeliest, mailbox) or not may_yield:
            return likeliest
    spelt = (line for line in lines if 2 * _letters_shared(line, mailbox) > len(mailbox))
    return next(filter(_opens_as_a_person, spelt), likeliest)


def name_by_looks(blocks: Sequence[Block]) -> Block | None:
    """The most prominent line that could hold a name; the first, if none stands out."""

    def prominence(block: Block) -> float:
        is_job = title_score(name_in(block)) >= 3 and block is not blocks[0]
        return block.size * (0.7 if is_job else 1)

    lines = blocks[:_SEARCHED_LINES]
    best = max(filter(name_in, lines), key=prominence, default=None)
    if best is None:
        return next(filter(_opens_as_a_person, lines[:1]), None)
    at = lines.index(best)
    rivals: Sequence[Block] = ()
    if _is_a_job_title(best):
        rivals = [*lines[:at], *(b for b in lines[at + 1 : at + 2] if b.size >= best.size)]
    elif " " not in name_in(best):
        rivals = [line for line in lines[:at][:1] if line.size >= best.size]
    return max(filter(_opens_as_a_person, rivals), key=prominence, default=best)


def _is_a_job_title(line: Block) -> bool:
    """`Ann Baker` may be a person. `Civil Engineer` may not."""
    name = without_letters(opening_of(line))
    return title_score(name) >= 3 and words(name)[-1] not in known("trade-surnames")


def _opens_as_a_person(line: Block) -> bool:
    """Two or more capitalised words that name no trade, firm or place, however many there are."""
    text = opening_of(line)
    name = without_letters(text)
    own = [word for word in name.split() if key(word) not in known("name-particles")]
    if line.bullet or " " not in name or len(own) > _LONGEST_NAME or re.search(r"[\d@:]", name):
        return False
    is_work = _is_a_job_title(line) or title_score(name) < 0 or mentions(name, "fields-of-work")
    is_town = is_place(name) or (is_place(text) and not text.endswith(_DEGREES_OR_REGIONS))
    is_capitalised = all(word != word.lower() for word in own)
    return is_capitalised and not (is_work or is_town or has_details(name))


def _letters_shared(line: Block, mailbox: str) -> int:
    found = re.findall(r"[a-z]{3,}", fold(without_letters(opening_of(line))).lower())
    return sum(len(word) for word in found if word in mailbox)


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
