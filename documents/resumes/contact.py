"""The top of the page: name, headline, contact details, and a summary with no heading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from documents.formats.blocks import Block
from documents.resumes.lines import is_sentence, title_score
from documents.resumes.places import is_place, split_place
from documents.resumes.vocabulary import key, words
from domain.resume import Contact

EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")
PHONE = re.compile(
    r"(?<![\w/$.,-])(?:\+\d{1,3}[ .-]?)?(?:\(\d{1,5}\)[ .-]?)?\d(?:[ .‑–-]?\d){5,12}(?![\w/%])"
)
LINK = re.compile(
    r"(?:https?://|www\.)[^\s|<>]+|(?<![\w@.-])(?:[\w-]{1,63}\.){1,4}"
    r"(?:com|org|net|io|dev|me|co|edu|ai|app|info|uk|ca|de|design|art|example)\b(?:/[^\s|<>]*)?",
    re.I,
)
STREET = re.compile(
    r"\b\d{1,6}[a-z]? (?:[\w.'-]+ ){1,4}(?:st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive"
    r"|ln|lane|way|ct|court|pl|place|close|terrace|crescent|parkway|circle)\b\.?|\bp\.?o\.? box \d+",
    re.I,
)
_PIECES = re.compile(r"\t|\s?[|•·∙●▪◆♦⋄◇]\s?| [–—/-] (?=\S*[@\d(]|\S+\.\w)")
_ICONS = re.compile(r"[\u2190-\u2bff\ue000-\uf8ff\ufe0f\U0001f000-\U0001faff]")
_LABEL = re.compile(
    r"(?:e-?mail(?: address)?|(?:tele|cell |mobile )?phone|tel|mobile|cell|linkedin|github|portfolio"
    r"|web(?:site)?|contact|[empt])\b",
    re.I,
)
_PLACE_LABEL = re.compile(r"(?:location|address|based in)\b:? ?", re.I)
_DOCUMENT_TITLE = re.compile(
    r"(?:r[eé]sum[eé]|cv|curriculum vitae|(?:full )?name)\b(?: of\b| for\b)?[\s:–—-]*|[\s,:–—-]{1,4}(?:r[eé]sum[eé]|cv|curriculum vitae)$",
    re.I,
)
_STAMP = re.compile(r"(?:last updated|updated|generated|exported|page \d)\b.{0,40}", re.I)


@dataclass
class Top:
    contact: Contact = field(default_factory=Contact)
    headline: str = ""
    prose: list[str] = field(default_factory=list)
    rest: list[Block] = field(default_factory=list)


def phone_in(text: str) -> str:
    """The first run of digits that is a phone number and not a range of years or a postcode."""
    for match in PHONE.finditer(text):
        not_one = re.fullmatch(
            r"(?:(?:19|20)\d\d[ .–-]?){2,3}|\d{5}-\d{4}|\d{4}-\d\d-\d\d", match[0]
        )
        if sum(map(str.isdigit, match[0])) >= 7 and not not_one:
            return match[0]
    return ""


def has_details(text: str) -> bool:
    return len(text) < 300 and bool(EMAIL.search(text) or LINK.search(text) or phone_in(text))


def read_top(blocks: Sequence[Block], details: Sequence[Block] = ()) -> Top:
    """`details` are the lines under a heading such as Contact, wherever it stands."""
    top = Top()
    blocks = _with_name_on_one_line(blocks)
    named, name = _find_name(blocks[:30])
    if named is None:
        named, name = _find_name([b for b in details[:12] if b.text.lower().startswith("name")])
    top.contact = Contact(name=name)
    for index, block in enumerate([*blocks, *details]):
        text = _untitled(block.text).replace(name, "", 1) if block is named else block.text
        if _STAMP.fullmatch(text) or not _untitled(text).strip(" ,-–—"):
            continue
        if index >= len(blocks) or _is_contact_line(text) or block is named:
            _take_pieces(text, top)
        elif is_sentence(text) and len(text.split()) > 9 and not block.bullet:
            top.prose.append(block.plain)
        elif (
            not top.headline
            and not top.prose
            and index < 6
            and not block.bullet
            and ": " not in text
        ):
            top.headline = text.replace("\t", " | ")
        elif index < 8 and not block.bullet and not top.prose:
            _take_pieces(text, top)
        else:
            top.rest.append(block)
    return top


def _with_name_on_one_line(blocks: Sequence[Block]) -> list[Block]:
    """A name in large type may take two lines."""
    largest = max((block.size for block in blocks), default=0)
    for index, (first, last) in enumerate(pairwise(blocks[:30])):
        name = f"{first.text} {last.text}"
        if (
            first.size == last.size == largest >= 16
            and len(name.split()) <= 3
            and _could_be_name(name)
            and title_score(name) < 3
            and _untitled(first.text)
        ):
            return [*blocks[:index], replace(first, text=name), *blocks[index + 2 :]]
    return list(blocks)


def _untitled(text: str) -> str:
    start = _DOCUMENT_TITLE.match(text)
    if start:
        return text[start.end() :]
    end = _DOCUMENT_TITLE.search(text[:120])
    return text[: end.start()] if end and end.end() == len(text) else text


def _find_name(blocks: Sequence[Block]) -> tuple[Block | None, str]:
    """The most prominent line that could be a name; the first, if none stands out."""
    found = []
    for block in blocks:
        text = re.split(r" [–—-]{1,2} ", _PIECES.split(_untitled(block.text))[0])[0].strip()
        if re.fullmatch(r"(?:\w ){3,}\w", text):
            continue
        if _could_be_name(text):
            found.append((block, text))
    return max(
        found,
        key=lambda pair: (title_score(pair[1]) < 3 or pair[0] is blocks[0], pair[0].size),
        default=(None, ""),
    )


def _could_be_name(text: str) -> bool:
    name = text.partition(",")[0]
    if re.search(r"[\d@:/]", name) or has_details(text) or not 0 < len(words(name)) <= 5:
        return False
    return (
        not is_place(name)
        and not _LABEL.fullmatch(name)
        and not _STAMP.match(text)
        and not (len(words(name)) > 3 and is_sentence(name))
    )


def _is_contact_line(text: str) -> bool:
    if len(text) > 300 or (
        is_sentence(text) and len(text.split()) > 14 and not _PIECES.search(text)
    ):
        return False
    pieces = [_ICONS.sub("", piece).strip() for piece in _PIECES.split(text)]
    placed = any(is_place(p) or STREET.search(p) or _PLACE_LABEL.match(p) for p in pieces)
    return placed or has_details(text)


def _take_pieces(text: str, top: Top) -> None:
    for piece in _PIECES.split(_ICONS.sub("\t", text)):
        rest = _take_details(piece, top) if len(piece) < 300 else piece
        if not any(map(str.isalnum, rest)) or _LABEL.fullmatch(key(rest)):
            continue
        contact = top.contact
        label = _PLACE_LABEL.match(rest)
        if label or is_place(rest) or STREET.search(rest):
            place = rest[label.end() :] if label else rest
            top.contact = contact.but(location=", ".join(filter(None, (contact.location, place))))
        elif (
            not top.headline
            and title_score(rest) >= 2
            and ":" not in rest
            and not split_place(rest)[1]
        ):
            top.headline = rest
        else:
            top.contact = contact.but(other=(*contact.other, rest))


def _take_details(piece: str, top: Top) -> str:
    """Move e-mail addresses, links and phone numbers to the contact, and return what is left."""
    contact = top.contact
    if (email := EMAIL.search(piece)) and contact.email in ("", email[0]):
        contact, piece = contact.but(email=email[0]), piece.replace(email[0], "")
    if not EMAIL.search(piece):
        links = [link.rstrip(".,;)") for link in LINK.findall(piece) if link.lower() != "asp.net"]
        contact = contact.but(links=tuple(dict.fromkeys((*contact.links, *links))))
        for link in links:
            piece = piece.replace(link, "")
    licence = re.search(r"licen|regist|\bno\b|#|\bnpi\b|\bid\b|birth", piece, re.I)
    if (phone := phone_in(piece)) and contact.phone in ("", phone) and not licence:
        contact, piece = contact.but(phone=phone), piece.replace(phone, "")
    top.contact = contact
    rest = " ".join(piece.replace("()", "").split()).strip(" ,;:–—-")
    return "" if all(map(_LABEL.fullmatch, words(rest))) and not re.search(r"\d", rest) else rest
