"""Whether a resume holds something to tailor."""

import re
from collections.abc import Callable
from itertools import takewhile

from documents.formats.blocks import Block
from documents.resumes.layout.facts import read_body
from documents.resumes.layout.lines import is_sentence
from documents.resumes.layout.periods import find_period
from documents.resumes.layout.positions import read_positions
from documents.resumes.layout.template import Group
from documents.resumes.layout.vocabulary import key, known, mentions
from domain.errors import InputError
from domain.resume import Entry, Line, Position, Resume, Section

MAX_JSON_BYTES = 300 * 1024
_HOURS = re.compile(r"\d+ (?:hours|hrs)\)?$")
_STAND_INS = ("projects", "volunteer")


def require_history(resume: Resume, name: str) -> Resume:
    """The resume with at least one position. A student's projects and placements count."""
    if looks_like_posting(resume):
        raise InputError(
            f"{name} looks like a job posting, not a resume.",
            "The arguments may be swapped: give the resume first and the posting second.",
        )
    for dated_only in (True, False):
        if not resume.positions:
            resume = with_entries_as_positions(resume, _STAND_INS, dated_only)
    if not resume.positions:
        resume = _with_positions_from(resume, _tells_of_practice)
    if not resume.positions:
        raise InputError(
            f"No experience of any kind was found in {name}: no job, project or volunteering.",
            'Put each under a heading such as "Experience", with a title, dates and what you '
            "did. `read` shows what was understood.",
        )
    if (size := len(resume.model_dump_json().encode())) > MAX_JSON_BYTES:
        raise InputError(
            f"{name} is too large: it holds {size // 1024} KB of text, and the limit is "
            f"{MAX_JSON_BYTES // 1024} KB.",
            "Remove the oldest positions, or sections that the resume does not need.",
        )
    return resume


def looks_like_posting(resume: Resume) -> bool:
    """It talks as an employer does, and has no dated work of its own."""
    if any(p.facts and p.period.start and p.period.start != p.period.end for p in resume.positions):
        return False
    texts = [resume.headline, resume.summary, *resume.contact.other]
    texts += [position.evidence for position in resume.positions]
    for section in resume.sections:
        texts += [section.title, *(text for entry in section.entries for text in entry.texts)]
    text = f" {key(' '.join(texts))} "
    signs = sum(f" {phrase} " in text for phrase in known("posting-phrases"))
    dated = any(
        entry.period.start for s in resume.sections if s.kind != "other" for entry in s.entries
    )
    return signs >= 2 + 2 * dated + bool(resume.contact.email)


def with_entries_as_positions(resume: Resume, kinds: tuple[str, ...], dated_only: bool) -> Resume:
    def counts(entry: Entry, section: Section) -> bool:
        is_enough = (entry.period.start or entry.period.end) if dated_only else entry.lines
        return section.kind in kinds and bool(entry.title and is_enough)

    return _with_positions_from(resume, counts)


def _tells_of_practice(entry: Entry, section: Section) -> bool:
    """A placement, or a list of activities that says what was done, although it has no title."""
    if mentions(section.title, "placements"):
        return bool(entry.lines or entry.period.start)
    return section.kind in _STAND_INS and any(is_sentence(line.text) for line in entry.lines)


def _with_positions_from(resume: Resume, counts: Callable[[Entry, Section], bool]) -> Resume:
    positions = list(resume.positions)
    sections: list[Section] = []
    for section in resume.sections:
        kept = []
        for entry in section.entries:
            if counts(entry, section):
                positions.append(_as_position(entry, section))
            else:
                kept.append(entry)
        if kept:
            sections.append(section.replace(entries=tuple(kept)))
    if len(positions) == len(resume.positions):
        return resume
    found = resume.replace(
        positions=tuple(positions), sections=tuple(sections), order=resume.headings
    )
    # The lines of a section stood on the page, but a job history's context stays private.
    return found if resume.has_context else found.replace(prints_context=found.has_context)


def _as_position(entry: Entry, section: Section) -> Position:
    # The rows of a table of placements say where the duties below them were done.
    is_mixed = not entry.title and not all(map(_is_row, entry.lines))
    rows = tuple(line.text for line in takewhile(_is_row, entry.lines)) if is_mixed else ()
    duties = entry.lines[len(rows) :]
    facts, context = read_body([Block(line.text, bullet=line.bullet) for line in duties])
    position = Position(title=entry.title, company=entry.subtitle, context=rows)
    if section.kind == "volunteer" and entry.title:
        header = [Block(text) for text in (entry.title, entry.subtitle) if text]
        position = read_positions([Group(header, [])], section.title)[0][0]
    period = entry.period.replace(is_work=section.kind != "projects")
    return position.replace(
        heading=section.title,
        period=period,
        facts=facts,
        context=position.context + context,
        links=entry.links,
    )


def _is_row(line: Line) -> bool:
    return bool(find_period(line.text) or _HOURS.search(line.text)) and not is_sentence(line.text)
