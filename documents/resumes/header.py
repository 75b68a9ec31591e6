"""Title, company and place, out of the one to four lines that head a position."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from documents.formats.blocks import Block
from documents.resumes.details import STREET
from documents.resumes.lines import header_dates, labelled, title_score
from documents.resumes.places import is_place, is_unknown_place, split_place
from documents.resumes.vocabulary import key, known, mentions, words
from domain.dates import Period

_CELL = re.compile(r"\t|\s?[|•·∙●▪◆♦⋅]\s?| // ")
_DASH = re.compile(r"( -{1,3} | ?— ?| – )")
_JOINTS = (
    re.compile(r"( at | ?@ ?)", re.I),
    _DASH,
    re.compile(r"(: |; )"),
    re.compile(r"( / )(?=[^,]*$)"),
    re.compile(r"(, )(?![^()]*\))"),
    re.compile(r"( / | with | for )"),
)
_TERMS = (
    r"(?:full|part)[- ]time|contract|permanent|temporary|seasonal|per diem"
    r"|[\d .–-]{1,9}(?:to \d+ ?)?(?:hours|hrs)\.? ?(?:per|a|/) ?(?:week|wk)"
    r"|(?:\d+ (?:years?|yrs?|months?|mos?) ?){1,2}|less than a year"
)
_NOTE = re.compile(rf"\(?(?:{_TERMS})\)?|(?:https?://|www\.)\S+", re.I)
_HOURS = re.compile(r" ?\([^()]{0,30}\b(?:hours|hrs)\b[^()]{0,20}\)", re.I)
_CERTAIN = 9
_EDGES = " \t,;:|•·–—-/"


@dataclass(frozen=True)
class Name:
    """A title or a company, before it is known which."""

    text: str
    line: int
    score: float


@dataclass
class Header:
    names: list[Name] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    period: Period = field(default_factory=Period)


def read_header(blocks: Sequence[Block]) -> Header:
    """Set dates, places and terms of employment aside. What remains are names."""
    header = Header()
    for number, block in enumerate(blocks):
        text = block.text
        if header.period == Period() and (dated := header_dates(block)):
            header.period = dated.period
            text = without_dates(dated.before, dated.after)
        header.notes += [hours.strip(" ()") for hours in _HOURS.findall(text)]
        _read_line(_HOURS.sub("", text), number, header)
    if len(header.names) == 2 and not header.places and _ends_in_a_place(*header.names):
        header.places.append(header.names.pop().text)
    if len(header.names) == 1:
        header.names = _cut_at_style(header.names[0], blocks[header.names[0].line].lead)
    return header


def without_dates(before: str, after: str) -> str:
    """The rest of a dated line, less the brackets and marks that held the dates."""
    before, after = before.rstrip(), after.lstrip()
    if before.endswith(("(", "[")):
        before, after = before[:-1], re.sub(r"[)\]]", "\t", after, count=1)
    elif after.startswith(")") and "(" in before:
        before, after = "\t".join(before.rsplit("(", 1)), after[1:]
    return f"{before.rstrip(_EDGES)}\t{after.lstrip(_EDGES + '.')}".strip()


def split_name(name: Name) -> list[Name]:
    """`Nurse, ICU, Mercy Hospital` as a title and a company, or whole if it is only one."""
    for joint in _JOINTS:
        pieces = joint.split(name.text)
        cuts = [i for i in range(1, len(pieces), 2) if _can_cut(pieces, i)]
        if cuts:
            cut = _best_cut(pieces, cuts)
            return [_name("".join(side), name.line) for side in (pieces[:cut], pieces[cut + 1 :])]
    aside = re.fullmatch(r"([^()]+) \(([^()]+)\)", name.text)
    parts = [_name(text, name.line) for text in aside.groups()] if aside else []
    return parts if parts and parts[0].score * parts[1].score < 0 else [name]


def named_parts(header: Header) -> list[Name]:
    """The names, with a lone one split into title and company where it can be."""
    return split_name(header.names[0]) if len(header.names) == 1 else header.names


def has_title(header: Header, least: float = 3) -> bool:
    return any(part.score >= least for name in header.names for part in split_name(name))


def is_department(text: str) -> bool:
    return set(words(text)) <= known("departments") or bool(_NOTE.fullmatch(text))


def _name(text: str, line: int) -> Name:
    return Name(text.strip(_EDGES), line, title_score(text))


def _read_line(text: str, line: int, header: Header) -> None:
    label, value = labelled(text) if "\t" in text or ":" in text else (key(text), "")
    if label in known("term-labels") and value:
        header.notes.append(text.replace("\t", " "))
    elif label == "location" or STREET.match(text):
        header.places.append(value if label == "location" else text)
    elif label in known("title-labels") and value:
        header.names.append(Name(value, line, _CERTAIN))
    elif label in known("company-labels") and value:
        header.names += [replace(n, score=-_CERTAIN) for n in _names(value, line, header)]
    else:
        header.names += _names(value if label in known("other-labels") else text, line, header)


def _names(text: str, line: int, header: Header) -> list[Name]:
    cells = filter(None, (cell.strip(_EDGES) for cell in _CELL.split(text)))
    return [_name(name, line) for cell in cells if (name := _without_place(cell, header))]


def _ends_in_a_place(first: Name, last: Name) -> bool:
    """Whether the first name holds both title and company, so that the last is left over."""
    parts = split_name(first)
    if len(parts) < 2 or not is_unknown_place(last.text):
        return False
    return "," in last.text or (parts[0].score < 2 and parts[1].score >= 3)


def _without_place(cell: str, header: Header) -> str:
    pieces = _DASH.split(cell)
    places: list[str] = []
    while pieces and (_NOTE.fullmatch(pieces[-1]) or is_place(pieces[-1])):
        (header.notes if _NOTE.fullmatch(pieces[-1]) else places).append(pieces[-1])
        del pieces[-2:]
    if len(pieces) > 2 and not places:
        first, last = _name("".join(pieces[:-2]), 0), _name(pieces[-1], 0)
        if "," in last.text and _ends_in_a_place(first, last):
            pieces, places = pieces[:-2], [last.text]
    if pieces and not places:
        pieces[-1], place = split_place(pieces[-1])
        places += filter(None, [place])
    header.places += reversed(places)
    name = "".join(pieces)
    return name if any(map(str.isalnum, name)) else ""


def _cut_at_style(name: Name, lead: str) -> list[Name]:
    """A bold title may have nothing but the end of the bold between it and the company."""
    lead = lead.strip(_EDGES)
    rest = name.text.removeprefix(lead)
    if rest == name.text or rest[:1] not in _EDGES:
        return [name]
    rest = re.sub(r"^(?:at|@) ", "", rest.strip(_EDGES))
    if not words(rest) or rest.startswith("(") or key(rest) in known("legal-forms"):
        return [name]
    return [_name(lead, name.line), _name(rest, name.line)]


def _can_cut(pieces: list[str], index: int) -> bool:
    left, joint, right = "".join(pieces[:index]), pieces[index], "".join(pieces[index + 1 :])
    if not left or not right or key(pieces[index + 1]) in known("legal-forms"):
        return False
    if (word := joint.strip().lower()) in ("at", "with", "for"):
        return title_score(left) >= (0 if word == "at" else 2) and not is_department(right)
    if title_score(left) >= 2 and is_department(right):
        return False
    both_titles = title_score(pieces[index - 1]) >= 3 and title_score(pieces[index + 1]) >= 3
    return not both_titles


def _best_cut(pieces: list[str], cuts: list[int]) -> int:
    """Of several joints, the one that leaves the title its department and the company its name."""
    if title_score(pieces[0]) < 2:
        return next((cut for cut in cuts if title_score(pieces[cut + 1]) >= 2), cuts[0])
    named = (
        cut
        for cut in cuts
        if mentions(pieces[cut + 1], "employers") and not is_department(pieces[cut + 1])
    )
    plain = next((cut for cut in cuts if not is_department(pieces[cut + 1])), cuts[-1])
    first_named = next(named, plain)
    return plain if "&" in pieces[first_named + 1] else first_named
