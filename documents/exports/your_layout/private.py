"""Keeping private lines out of the file. Where that is not certain, it is not written."""

import re
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from documents.exports.your_layout.editing import erase
from documents.exports.your_layout.paragraphs import Paragraph
from documents.exports.your_layout.places import Places
from documents.resumes.layout.conservation import strings_of, tokens
from documents.resumes.layout.heading_words import is_stock
from documents.resumes.layout.periods import find_period, parse_period
from domain.resume import Resume

_ONLY_A_LABEL = re.compile(r"[^:]{1,20}:\W*")
_WORDED_ATTRIBUTES = ("Target", "descr", "title", "tooltip", "instr")


def erase_private(places: Places, resume: Resume) -> bool:
    """Whether some private line was not found. It may still be there in other words."""
    limitations = (*resume.limitations, *(n for p in resume.timeline for n in p.limitations))
    finder, found, unfound = places.finder, [], False
    for line in sorted({*resume.private, *limitations}, key=len, reverse=True):
        _, arrow, address = (part.strip() for part in line.rpartition("->"))
        spellings = [line, address, *_spellings_of_dates(line, places)]
        passages = [finder.claim(p) for text in spellings for p in finder.matches(text)]
        links = [each for each in places.paragraphs if _unlink(each, address, bool(arrow))]
        unfound |= line in resume.private and bool(tokens(line)) and not (passages or links)
        found += passages
    for passage in found:
        erase(passage)
    for paragraph in {passage.first for passage in found}:
        if _ONLY_A_LABEL.fullmatch(paragraph.text):
            paragraph.clear()
    return unfound


def leaks(content: bytes, original: Resume, sent: Resume) -> bool:
    """Whether any part of the file says a private line that the tailored resume does not."""
    public = _spaced(" ".join(strings_of(sent)))
    lines = [_spaced(line) for line in original.private if tokens(line) and not is_stock(line)]
    secrets = [line for line in lines if line not in public]
    with ZipFile(BytesIO(content)) as archive:
        parts = (n for n in archive.namelist() if secrets and n.endswith((".xml", ".rels")))
        texts = (_spaced(_all_text(archive.read(name))) for name in parts)
        return any(secret in text for text in texts for secret in secrets)


def _spellings_of_dates(line: str, places: Places) -> list[str]:
    """The reader respells dates. Those of a position or entry that stays are left alone."""
    if not (dated := find_period(line)) or tokens(dated.before + dated.after):
        return []
    spellings = []
    for paragraph in places.paragraphs:
        own = find_period(text := paragraph.text)
        if own and own.period.label == parse_period(line).label:
            spellings.append(text.replace(own.before.strip(), "", 1).replace(own.after.strip(), ""))
    return spellings


def _unlink(paragraph: Paragraph, address: str, keeps_words: bool) -> bool:
    """Take out a link to the address and, as with "LinkedIn", the words that only stand for it."""
    wanted = "".join(tokens(address))
    linked = {
        piece
        for piece in paragraph.pieces
        if piece.url and len(wanted) > 6 and "".join(tokens(unquote(piece.url))).endswith(wanted)
    }
    paragraph.unlink(linked)
    if linked and not keeps_words and "".join(tokens(paragraph.text)).count(wanted) == 0:
        paragraph.pieces = [piece for piece in paragraph.pieces if piece not in linked]
    return bool(linked)


def _all_text(xml: bytes) -> str:
    root = etree.fromstring(xml, etree.XMLParser(resolve_entities=False, no_network=True))
    values = (
        value
        for element in root.iter("*")
        for name, value in element.items()
        if name.rpartition("}")[2] in _WORDED_ATTRIBUTES
    )
    for paragraph in root.iter("{*}p", "{*}tab", "{*}br"):
        paragraph.tail = " "
    return " ".join([etree.tostring(root, method="text", encoding="unicode"), *values])


def _spaced(text: str) -> str:
    return f" {' '.join(tokens(text))} "
