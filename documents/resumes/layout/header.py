"""Title, company and place, out of the one to four lines that head a position."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace

from documents.formats.blocks import Block
from documents.resumes.layout.contact_details import STREET, is_postal
from documents.resumes.layout.font_changes import split_at_boundaries, with_tabs_at_font_changes
from documents.resumes.layout.lines import (
    STAY,
    header_dates,
    is_description,
    labelled,
    tells_of_promotion,
    title_score,
)
from documents.resumes.layout.periods import DatedLine, find_period
from documents.resumes.layout.places import (
    is_place,
    is_unknown_place,
    split_place,
    with_places_whole,
)
from documents.resumes.layout.title_and_company import DASH, EDGES, NOTE, Name, scored, split_name
from documents.resumes.layout.vocabulary import key, known
from domain.dates import Period

_CELL = re.compile(r"\t|\s?[|•·∙●▪◆♦⋅]\s?| // | ~ |; | l (?=[A-Z\d])")
_DASH_OR_SLASH = re.compile(f"({DASH}| / )")
_ASIDE = re.compile(r" ?\([^()]{0,30}\b(?:hours|hrs|federal job|nyse|nasdaq)\b[^()]{0,20}\)", re.I)
_PLACE_PART = re.compile(r"^(?:country|state|region): ", re.I)
_MORE_TIME = re.compile(r",? (?:and|plus|on and off)\b[a-z -]{0,40}(?=$|[)\t])")
_OPENS_THE_DATES = re.compile(r"(?:\t| [-–—|] )((?:[a-z]+ ){0,3}from [\w ]{4,16}, [a-z ]{1,30})$")
_ENDS_A_NAME = re.compile(r" [^\W\d]{6,}\. (?=[A-Z])")  # Too long a word to be cut short.
_CERTAIN = 9

Font = tuple[bool, bool, int]


@dataclass
class Header:
    names: list[Name] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    period: Period = field(default_factory=Period)
    place_lines: set[int] = field(default_factory=set)
    set_right: list[str] = field(default_factory=list)
    """What ends a line after a wide gap, as a place often does."""
    guessed_place: Name | None = None
    doubtful_town: str = ""
    looks: list[Font] = field(default_factory=list)
    """How each line is set."""
    indent: float = 0


def read_header(blocks: Sequence[Block], place_lines: Container[int] = ()) -> Header:
    """Set dates, places and terms of employment aside. What remains are names."""
    header = Header(looks=[(block.bold, block.italic, round(block.size)) for block in blocks])
    header.indent = min((block.indent for block in blocks), default=0)
    for number, block in enumerate(blocks):
        is_slashed = block.text.count(" / ") > 1 and " | " not in block.text
        text = block.text.replace(" / ", "\t") if is_slashed else block.text
        if header.period == Period() and (dated := header_dates(replace(block, text=text))):
            dated = _from_first_date(dated, text)
            header.period, after = _whole_period(dated, text)
            text = without_dates(dated.before, after)
        elif header.period != Period() and (stay := STAY.search(text)):
            text = text[: stay.start()].rstrip()
            header.notes.append(stay[0])
        header.notes += [aside.strip(" ()") for aside in _ASIDE.findall(text)]
        header.set_right += block.text.split("\t")[1:][-1:]
        places = len(header.places)
        if number in place_lines:
            header.places += filter(None, [text.replace("\t", " ").strip(EDGES)])
        else:
            _read_line(with_tabs_at_font_changes(_ASIDE.sub("", text), block), number, header)
        header.place_lines |= {number} if len(header.places) > places else set()
    header.names = _unwrapped(header.names, blocks)
    if len(header.names) > 1 and _is_remark(header.names[-1], header.names[:-1], blocks):
        remark = header.names.pop()
        if header.period.label and _is_about_dates(remark, blocks[remark.line]):
            header.period = header.period.replace(written=f"{header.period.label} ({remark.text})")
        else:
            header.notes.append(remark.text)
    if not header.places and (place := _spare_place(header.names)):
        header.names.remove(place)
        header.places.append(place.text)
        header.place_lines.add(place.line)
        header.guessed_place = place
    if len(header.names) == 1:
        name, block = header.names[0], blocks[header.names[0].line]
        if len(pieces := split_at_boundaries(name.text, block.restyled or block.doubled)) > 1:
            header.names = _names("\t".join(pieces), name.line, header)
    return header


def _from_first_date(dated: DatedLine, line: str) -> DatedLine:
    """`weekends from 2021, holidays only since 2023` is all dates, and starts at the first."""
    clause = _OPENS_THE_DATES.search(dated.before)
    first = find_period(clause[1]) if clause else None
    if clause is None or first is None or first.is_range:
        return dated
    written = line[clause.start(1) : len(line) - len(dated.after)]
    period = dated.period.replace(start=first.period.start, written=written)
    return dated._replace(period=period, before=line[: clause.start(1)])


def _whole_period(dated: DatedLine, line: str) -> tuple[Period, str]:
    """The dates with what goes on from them, and the rest. Of two stays, only the later counts."""
    period, after = dated.period, dated.after
    again = find_period(after)
    if again and again.is_range and again.before.strip() in (",", ";", "and", ", and", "&"):
        period, after = max(period, again.period, key=lambda each: each.recency), again.after
    elif more := _MORE_TIME.match(after):
        after = after[more.end() :]
    else:
        return period, after
    return period.replace(written=line[len(dated.before) : len(line) - len(after)]), after


def _is_remark(name: Name, others: Sequence[Name], blocks: Sequence[Block]) -> bool:
    """`while in school` is not the company of `Clerk, Smile Kids`, which names its own."""
    is_remark = name.text[0].islower() and " " in name.text and name.score < 3
    if is_remark and name.text.count(" ") > 1 and f"({name.text})" in blocks[name.line].text:
        return True
    parts = [part for other in others for part in split_name(other)]
    is_beside_dates = name.line > others[-1].line and header_dates(blocks[name.line])
    if is_beside_dates and is_description(name.text) and name.text.count(" ") > 3:
        is_remark = len(others) == 1 and any(part.score >= 3 for part in parts)
    return is_remark and len(parts) > 1 and all(part.text[0].isupper() for part in parts)


def _is_about_dates(remark: Name, line: Block) -> bool:
    """`role eliminated` after the dates would be a stray on a line of its own."""
    dated = find_period(line.text)
    is_brief = len(remark.text.split()) <= 4 and not re.search(r"\d", remark.text)
    if dated is None:
        return False
    shares_brackets = (
        dated.before.endswith(f"({remark.text}, ") or dated.after == f", {remark.text})"
    )
    is_brief = is_brief or remark.text.startswith("then ")
    return shares_brackets or (is_brief and remark.text in dated.after)


def _unwrapped(names: Sequence[Name], blocks: Sequence[Block]) -> list[Name]:
    """With more names than a header needs, one that overflowed its line is only half of one."""
    whole: list[Name] = []
    for index, name in enumerate(names):
        follows = index > 0 and names[index - 1].line == name.line - 1
        if (
            follows
            and blocks[name.line].overflows
            and sum(len(split_name(other)) for other in (*whole, *names[index:])) > 2
            and not _is_whole(name, whole[-1])
        ):
            whole[-1] = scored(f"{whole[-1].text} {name.text}", whole[-1].line)
        else:
            whole.append(name)
    return whole


def _is_whole(name: Name, above: Name) -> bool:
    """`Mercy Hospital` under `Nurse, Oncology East` is the company, however full that line is."""
    is_company = name.score <= -3 and " " in name.text and " at " not in above.text
    return is_company and above.score >= 3 and all(part.score > -3 for part in split_name(above))


def _spare_place(names: Sequence[Name]) -> Name | None:
    if len(names) == 2:
        return names[1] if _ends_in_a_place(*names) else None
    spare = (name for name in names[1:] if "," in name.text and is_unknown_place(name.text))
    return next(spare, None)


def without_dates(before: str, after: str) -> str:
    """The rest of a dated line, less the brackets and marks that held the dates."""
    before, after = before.rstrip(), re.sub(r"^\((.*)\)$", r"\1", after.strip())
    if before.endswith(("(", "[")):
        before, after = before[:-1], re.sub(r"[)\]]", "\t", after, count=1)
    elif after.startswith(")") and "(" in before:
        before, after = "\t".join(before.rsplit("(", 1)), after[1:]
    return f"{before.rstrip(EDGES)}\t{after.lstrip(EDGES + '.')}".strip()


def is_address(text: str) -> bool:
    ends_in_a_place = bool(split_place(text)[1]) and text[:1].isdigit()
    return bool(STREET.match(text)) or (is_postal(text) and ends_in_a_place and "," in text)


def named_parts(header: Header) -> list[Name]:
    """The names, with a lone one split into title and company where it can be."""
    return split_name(header.names[0]) if len(header.names) == 1 else header.names


def has_title(header: Header, least: float = 3) -> bool:
    return any(part.score >= least for name in header.names for part in split_name(name))


def _read_line(text: str, line: int, header: Header) -> None:
    label, value = labelled(text) if "\t" in text or ":" in text else (key(text), "")
    if label in known("term-labels") and value:
        header.notes.append(text.replace("\t", " "))
    elif label in known("place-labels") or is_address(text):
        cells = _CELL.split(value) if label in known("place-labels") else [text]
        header.places += filter(None, (_PLACE_PART.sub("", cell) for cell in cells))
    elif tells_of_promotion(text):
        header.names.append(Name(text, line, _CERTAIN))
    elif label in known("title-labels") and value:
        header.names.append(Name(value, line, _CERTAIN))
    elif label in known("company-labels") and value:
        header.names += [replace(n, score=-_CERTAIN) for n in _names(value, line, header)]
    else:
        header.names += _names(value if label in known("other-labels") else text, line, header)


def _names(text: str, line: int, header: Header) -> list[Name]:
    if re.search(r"[^\W\d]{5}\.$", text):
        text = text[:-1]  # A full stop, as the word is too long to be `Inc.` or `Bros.`
    if (stop := _ENDS_A_NAME.search(text)) and title_score(text[stop.end() :]) >= 3:
        text = f"{text[: stop.end() - 2]}\t{text[stop.end() :]}"
    if (street := STREET.search(text)) and text[: street.start()].endswith(", "):
        text = f"{text[: street.start()]}\t{text[street.start() :]}"
    cells = with_places_whole(filter(None, (cell.strip(EDGES) for cell in _CELL.split(text))))
    parts = (part for at, cell in enumerate(cells) for part in _cut_after_place(cell, at > 0))
    return [scored(name, line) for part in parts if (name := _without_place(part, header))]


def _cut_after_place(cell: str, follows_a_name: bool) -> list[str]:
    """In `Acme, Erie, PA – Welder` the place is in the middle."""
    for comma in re.finditer(r"(?<=, [A-Z]{2}), ", cell):
        before, after = cell[: comma.start()], cell[comma.end() :]
        if split_place(before)[1] and not split_place(cell)[1] and len(after) > 3:
            return [before, after]
    left, *rest = re.split(DASH, cell, maxsplit=1)
    if not rest or title_score(rest[0]) < 3 or title_score(left) >= 3:
        return [cell]
    is_placed = split_place(left)[1] or (follows_a_name and is_unknown_place(left))
    return [left, *rest] if is_placed else [cell]


def _ends_in_a_place(first: Name, last: Name) -> bool:
    """Whether the first name holds both title and company, so that the last is left over."""
    parts = split_name(first)
    if len(parts) < 2 or not is_unknown_place(last.text):
        return False
    employer_first = parts[0].score < 2 and parts[1].score >= 3
    return "," in last.text or employer_first or (first.line == last.line and parts[1].score <= -3)


def _without_place(cell: str, header: Header) -> str:
    rest, _, terms = cell.rpartition(", ")
    is_name = rest and not rest.islower() and rest.count("(") == rest.count(")")
    if is_name and NOTE.fullmatch(terms) and not NOTE.fullmatch(cell):
        cell = rest
        header.notes.append(terms)
    pieces = _DASH_OR_SLASH.split(cell)
    places: list[str] = []
    while pieces and (NOTE.fullmatch(last := pieces[-1]) or is_place(last) or STREET.match(last)):
        (header.notes if NOTE.fullmatch(last) else places).append(last)
        del pieces[-2:]
    if len(pieces) > 2 and not places:
        first, town = scored("".join(pieces[:-2]), 0), scored(pieces[-1], 0)
        after_employer = first.score < 2 and is_unknown_place(town.text)
        if "," in town.text and (after_employer or _ends_in_a_place(first, town)):
            pieces, places = pieces[:-2], [town.text]
    if pieces and not places:
        pieces[-1], place = split_place(pieces[-1])
        places += filter(None, [place])
    header.places += reversed(places)
    name = "".join(pieces)
    return name if any(map(str.isalnum, name)) else ""
