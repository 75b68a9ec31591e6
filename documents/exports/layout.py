"""The resume as a run of lines. Every format prints these, so no two formats can differ."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from documents.exports.even_sections import evened
from documents.exports.links import place_of, target_of
from documents.exports.themes import Style
from documents.resumes.layout.closing_lines import OF_REFERENCES, UNPLACED
from documents.resumes.layout.periods import find_period
from domain.dates import YEAR
from domain.look import Paper
from domain.resume import LIST_KINDS, Contact, Entry, Fact, Line, Link, Position, Resume, lines_of

SEPARATOR = " | "
_OURS = (UNPLACED, "Highlights", "Experience")
_LINE_CHARS = 100
_SKILL_CHARS, _ITEM_CHARS = 64, 40
_LISTS_TOOLS = re.compile(r"^(?!Titles held)[^:]{2,30}: |\t| [|•·] ")
_HOURS = re.compile(r"[\d.]{1,4} ?(?:hours|hrs)(?: ?(?:per|a|/) ?(?:week|wk))?", re.I)
_DATED_ROW = re.compile(rf"[^,]+,.*{YEAR.pattern}[^.]*")

# XML forbids control characters, and a private-use one means something else in every font.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\uf8ff\ufffe\uffff]")


@dataclass(frozen=True)
class Row:
    style: Style
    text: str
    employer: str = ""
    """Or, for a degree, the school. Only an entry has this, a place and dates."""
    place: str = ""
    dates: str = ""
    compact: bool = False
    """An entry that is all on one line, as a position with no bullets is."""
    labelled: bool = False
    """What stands before a colon is a label, as in `Languages: Polish, French`."""
    links: tuple[Link, ...] = ()
    lead: str = ""
    """Opening words that a model's page has in bold."""

    @property
    def texts(self) -> list[str]:
        return [text for text in (self.text, self.employer, self.place, self.dates) if text]


@dataclass(frozen=True)
class Layout:
    title: str
    author: str
    rows: tuple[Row, ...]
    unprintable: tuple[str, ...] = ()
    """Control and private-use characters that were taken out."""

    @property
    def texts(self) -> list[str]:
        return [text for row in self.rows for text in row.texts]


def lay_out(resume: Resume) -> Layout:
    application = Row("contact", resume.shape.application if resume.shape else "")
    rows = [*letterhead(resume), application, *_sections(resume)]
    return layout_of(_with_links(rows, resume.links), resume.contact.name, "Resume")


def layout_of(rows: Sequence[Row], author: str, kind: str) -> Layout:
    unprintable = _UNPRINTABLE.findall("".join(text for row in rows for text in row.texts))
    name = one_line(author)
    return Layout(
        title=f"{name} {kind}".strip(),
        author=name,
        rows=tuple(row for row in map(_cleaned, rows) if row.texts),
        unprintable=tuple(dict.fromkeys(unprintable)),
    )


def letterhead(resume: Resume) -> Iterator[Row]:
    contact = resume.contact
    yield Row("name", contact.name)
    yield Row("headline", resume.headline)

    def as_typed(detail: str) -> str:
        return next((said for said in contact.other if detail and detail in said), detail)

    direct = (contact.location, *map(as_typed, (contact.phone, contact.email)))
    reach = joined(*dict.fromkeys(direct))
    links = tuple(Link(text=each, url=url) for each in contact.links if (url := target_of(each)))
    linked = (
        each if f" {each}" not in as_typed(each) else as_typed(each) for each in contact.links
    )
    others = [each for each in dict.fromkeys((*linked, *contact.other)) if each not in direct]
    fits = len(joined(reach, *others)) <= _LINE_CHARS
    for line in [joined(reach, *others)] if fits else [reach, *_filled(others)]:
        held = (link for link in links if f" {link.text} " in f" {line} ")
        yield Row("contact", line, links=tuple(held))


def paper_for(contact: Contact) -> Paper:
    """A phone number from outside North America is the best sign of where A4 is expected."""
    return "a4" if re.match(r"\W*(\+\s*[2-9]|0(?!01))", contact.phone) else "letter"


def one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", text).split())


def joined(*parts: str) -> str:
    return SEPARATOR.join(filter(None, parts))


def _filled(parts: Iterable[str]) -> list[str]:
    lines = [""]
    for part in parts:
        longer = joined(lines[-1], part)
        lines[-1:] = [longer] if len(longer) <= _LINE_CHARS else [lines[-1], part]
    return lines


def _cleaned(row: Row) -> Row:
    text, employer, place, dates = map(one_line, (row.text, row.employer, row.place, row.dates))
    return replace(row, text=text, employer=employer, place=place, dates=dates)


def _sections(resume: Resume) -> Iterator[Row]:
    sections: dict[str, list[Row]] = {}
    capitals = any(position.heading.isupper() for position in resume.positions)
    if resume.summary:
        title = (resume.shape and resume.shape.summary_heading) or resume.summary_heading
        sections[title or ("SUMMARY" if capitals else "Summary")] = [
            Row("paragraph", resume.summary)
        ]
    sections |= {heading: [] for heading in resume.order if heading not in sections}
    for position in resume.timeline:
        rows = _with_links(
            _position(position, _has_one_line_headers(resume.positions)), position.links
        )
        sections.setdefault(position.heading, []).extend(rows)
    for section in map(evened, resume.sections):
        for entry in section.entries:
            rows = _with_links(_entry(entry, section.kind, resume.shape is not None), entry.links)
            sections.setdefault(section.title, []).extend(rows)
    filled = [(heading, rows) for heading, rows in sections.items() if rows]
    for heading, rows in filled:
        if rows is not filled[-1][1] or not _is_closing_line(heading, rows):
            yield Row("heading", heading.upper() if capitals and heading in _OURS else heading)
        leads = resume.shape.leads if resume.shape and rows[0].text != resume.summary else ()
        yield from (_with_lead(row, leads) for row in rows)


def _with_lead(row: Row, leads: Sequence[str]) -> Row:
    found = (each for each in leads if re.match(rf"{re.escape(each)}(?!\w)", row.text))
    is_free = row.style in ("bullet", "paragraph") and not row.links
    return replace(row, lead=max(found, key=len, default="")) if is_free else row


def _is_closing_line(heading: str, rows: Sequence[Row]) -> bool:
    """An offer of references, alone at the foot of the page, needs no heading of ours."""
    is_alone = heading.casefold() == UNPLACED.casefold() and len(rows) == 1
    return is_alone and bool(OF_REFERENCES.match(rows[0].text))


def _has_one_line_headers(positions: Sequence[Position]) -> bool:
    """The one job that names a company beside its title is then set as its neighbours are."""
    told = [position for position in positions if position.facts]
    return len(told) > 2 and sum(bool(position.company) for position in told) == 1


def _position(position: Position, one_line: bool) -> Iterator[Row]:
    # A career break may have a section of its own, of the same name.
    repeats = position.title.casefold() == position.heading.casefold() and position.period.label
    place = ", ".join(filter(None, (position.location, *filter(_HOURS.fullmatch, position.notes))))
    names = ("" if repeats else _capitalised(position.title), position.company, place)
    dates = "" if _holds_its_dates(position) else position.period.label
    yield _header(names, dates, compact=one_line or not (position.facts and position.company))
    # A note on the shifts or the employer opens a position. A list of tools closes it.
    in_header = {part for name in names for part in re.split(r" ?[(),] ?", name.lower())}
    notes = [line for line in position.notes if line.strip("().").lower() not in in_header]
    # So do rows such as a student's rotations, or the bullets would seem to be the last one's.
    rows = [line for line in notes if _DATED_ROW.fullmatch(line)]
    rows = rows if rows[1:] and not any(fact.under for fact in position.facts[:1]) else []
    closing = [line for line in notes if _LISTS_TOOLS.search(line) or line in rows]
    yield from (Row("paragraph", line) for line in notes if line not in closing)
    for subheading, facts in groupby(position.facts, lambda fact: fact.under):
        colon = ":" if subheading and not re.search(r":|[.!]$", subheading) else ""
        yield Row("paragraph", subheading + colon, labelled=True)
        yield from _facts(list(facts))
    yield from (Row("paragraph", line, labelled=True) for line in closing)


def _holds_its_dates(position: Position) -> bool:
    """A header that is kept as it was typed may have them in the middle of a sentence."""
    dated = find_period(position.title)
    return dated is not None and dated.period.label == position.period.label


def _capitalised(title: str) -> str:
    """`kennel hand` followed a comma, and now opens a line. `iOS Developer` stays as it is."""
    return title[0].upper() + title[1:] if re.match(r"[a-z]{2,}\b(?![.@])", title) else title


def _facts(facts: Sequence[Fact]) -> Iterator[Row]:
    opening = list(takewhile(lambda fact: fact.kind == "prose", facts))
    for _, paragraph in groupby(opening, lambda fact: fact.paragraph):
        lines = lines_of(paragraph)
        run_on = all(line.rstrip("\"”')").endswith((".", "!", "?")) for line in lines[:-1])
        yield from (Row("paragraph", text) for text in ([" ".join(lines)] if run_on else lines))
    for fact in facts[len(opening) :]:
        yield Row("bullet", fact.text)
        yield from (Row("subpoint", detail) for detail in fact.details)


def _entry(entry: Entry, kind: str, keeps_lines: bool) -> Iterator[Row]:
    is_list, most_chars = kind in LIST_KINDS, _SKILL_CHARS if kind == "skills" else _ITEM_CHARS
    lines = _run_together(entry.lines, most_chars) if is_list and not keeps_lines else entry.lines
    is_label = is_list and entry.title and entry.texts[0] == entry.title
    if is_label and len(lines) == 1:
        yield Row("paragraph", f"{entry.title.rstrip(':')}: {lines[0].text}", labelled=True)
        return
    names = (entry.title, entry.subtitle) if entry.subtitle else entry.title.split(SEPARATOR, 2)
    yield _header(names, entry.period.label, compact=not entry.subtitle)
    for line in lines:
        yield Row("bullet" if line.bullet else "paragraph", line.text, labelled=is_list)


def _run_together(lines: Sequence[Line], most_chars: int) -> list[Line]:
    """A column of short skills takes much room and leaves most of it blank."""

    def is_short(line: Line) -> bool:
        return line.bullet and len(line.text) <= most_chars and not re.search(r":|\.$", line.text)

    together = []
    among_bullets = any(line.bullet and not is_short(line) for line in lines)
    for short, group in groupby(lines, is_short):
        run = list(group)
        texts = [line.text for line in run]
        comma = "; " if any("," in text for text in texts) else ", "
        together += (
            [Line(text=comma.join(texts), bullet=among_bullets)] if short and len(run) > 2 else run
        )
    return together


def _header(names: Sequence[str], dates: str, *, compact: bool) -> Row:
    title, employer, place, *_ = *filter(None, names), "", "", ""
    return Row("entry", title, employer, place, dates, compact or not employer)


def _with_links(given: Iterable[Row], links: Iterable[Link]) -> list[Row]:
    """Each link goes behind its words. One that has none, or cannot be opened, is spelt out."""
    rows = [row for row in given if row.texts]
    bare: list[str] = []
    for link in dict.fromkeys(links):
        words, url = one_line(link.text), target_of(link.url)
        holders = (n for n, row in enumerate(rows) if url and _has_free(row, words))
        if (n := next(holders, None)) is not None:
            rows[n] = replace(rows[n], links=(*rows[n].links, Link(text=words, url=url)))
        elif not any(link.url in text for row in rows for text in row.texts):
            bare.append(link.url)
    live = tuple(Link(text=each, url=url) for each in bare if (url := target_of(each)))
    top = len(list(takewhile(lambda row: row.style in ("name", "headline", "contact"), rows)))
    if bare:
        row = Row("contact" if top else "paragraph", joined(*dict.fromkeys(bare)), links=live)
        rows.insert(top or len(rows), row)
    return rows


def _has_free(row: Row, words: str) -> bool:
    """Whether the row holds these words, and no other link has any of them."""
    is_taken = any(words in link.text or link.text in words for link in row.links)
    return not is_taken and any(place_of(words, one_line(text)) for text in row.texts)
