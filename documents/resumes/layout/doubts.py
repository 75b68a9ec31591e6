"""Signs that a resume may have been misread, in words for the user."""

import re
from collections.abc import Iterator

from documents.formats.wrapping import ends_open, starts_midway
from documents.resumes.breaks import tells_of_a_break
from documents.resumes.layout.conservation import strings_of
from documents.resumes.layout.contact_details import STREET
from documents.resumes.layout.heading_words import is_stock, is_unmistakable
from documents.resumes.layout.lines import (
    STAY,
    TITLES_HELD,
    is_description,
    is_sentence,
    names_a_project,
    tells_of_promotion,
    title_score,
)
from documents.resumes.layout.periods import find_period, has_ambiguous_day
from documents.resumes.layout.places import is_place, split_place
from documents.resumes.layout.stacked_titles import JOINT
from documents.resumes.layout.title_and_company import FOR_SOMEONE
from documents.resumes.layout.vocabulary import key, known, mentions
from domain.resume import Position, Resume
from language.counting import ends_in_abbreviation

_DEBRIS = re.compile(r"\b(?:19|20)\d\d\b|[|@:]|^[^(]*\)|\([^)]*$")
_LEGAL_FORM = re.compile(r"\b(?:Inc|Ltd|LLC|LLP|GmbH|Corp|Corporation|Company)\b", re.I)
_GARBLED = re.compile(r"\S{0,20}[\ufffd\ue000-\uf8ff]\S{0,20}")
_ODD_JOB = re.compile(r"[A-Za-z]+ing(?: [a-z]+){1,2}|[A-Za-z]+ [a-z]+ing")  # Mowing lawns
_DATED_REMARK = re.compile(r" \([^()\d]*[a-z] [^()\d]*\d{4}\)$")  # (promoted May 2026)
_WITHIN_A_JOB = re.compile(r"[a-z)] since |\d I [a-z]")
_KINDS_OF_WORK = ("volunteer", "work experience")  # Headings that are also titles.
_LONGEST_HEADER = 14


def with_doubts(resume: Resume) -> Resume:
    doubts = list(resume.doubts)
    for position in resume.positions:
        doubts += _about_position(position)
    if not resume.contact.name:
        doubts.append("No name was found.")
    if garbled := next(filter(None, map(_GARBLED.search, strings_of(resume))), None):
        doubts.append(f'Some letters could not be read, as in "{garbled[0]}".')
    return resume.replace(doubts=tuple(dict.fromkeys(doubts)))


def layout_doubts(position: Position) -> Iterator[str]:
    """Signs that a header was cut in the wrong place, or missed."""
    needs_no_names = mentions(position.title, "no-employer") or tells_of_a_break(position)
    if not (needs_no_names or _goes_by_its_employer(position)):
        yield from _about_missing_fields(position)
    for field, text in (("title", position.title), ("company", position.company)):
        names = FOR_SOMEONE.split(text)[0].split(JOINT)
        if tells_of_promotion(text) or key(text) in _KINDS_OF_WORK:
            continue
        if _DEBRIS.search(_DATED_REMARK.sub("", text)) or (
            any(map(is_sentence, names)) and not text.isupper()
        ):
            yield f'Is all of "{text}" the {field}?'
    if _has_odd_names(position):
        yield f'Is "{position.title}" the title, and "{position.company}" the company?'
    if find_period(position.location) or _LEGAL_FORM.search(position.location):
        yield f'Is "{position.location}" the place of "{position.name}"?'
    for text in _out_of_place(position):
        yield f'Does "{text}" belong under "{position.name}", as a line of its own?'
    for text in (*(fact.text for fact in position.facts), *position.context):
        is_header = _could_be_header(text) or _heads_bullets(text, position)
        if is_header and not text.startswith(TITLES_HELD):
            yield f'Is "{text}" a position of its own? It was read as part of "{position.name}".'


def _goes_by_its_employer(position: Position) -> bool:
    """Dates, duties and a name that is no job title: the header holds nothing more to find."""
    is_whole = position.title and position.period.start and position.facts
    return bool(is_whole) and title_score(position.title) <= 0


def _has_odd_names(position: Position) -> bool:
    """A name that stops short, that runs on into a place, or that reads as the other one."""
    title, company = position.title, position.company
    if not title or not company:
        return False
    names = (name for name in (title, company) if key(name) not in _KINDS_OF_WORK)
    is_cut = any(ends_open(name) or is_stock(name) or split_place(name)[1] for name in names)
    is_swapped = title_score(company) >= 3 > title_score(title) or title_score(title) <= -3
    is_degree = mentions(title, "degrees") and title_score(title) < 2
    return is_cut or is_swapped or is_degree or is_place(title) or _is_no_employer(company, title)


def _is_no_employer(company: str, title: str) -> bool:
    """Beside a plain title, a few words such as `family business` do name one."""
    name = company.partition(" (")[0]
    is_brief = len(name.split()) <= 3 and title_score(title) >= 2
    return key(name.partition(" ")[0]) in known("times") or (is_description(name) and not is_brief)


def _out_of_place(position: Position) -> Iterator[str]:
    """Names that were left among the facts, and halves of a bullet."""
    facts = position.facts
    has_bullets = any(fact.kind == "bullet" for fact in facts)
    capitals = sum(fact.text[0].isupper() for fact in facts)
    for fact in facts:
        text, is_prose = fact.text, fact.kind == "prose"
        is_name = len(text.split()) <= 6 and not is_sentence(text) and not is_description(text)
        is_name = is_name and (not text.endswith(".") or ends_in_abbreviation(text))
        is_heading = is_unmistakable(text) or (is_stock(text) and (is_prose or text.isupper()))
        is_half = starts_midway(text) and is_prose and capitals > 0
        if is_half or is_heading or (is_name and is_prose and has_bullets) or _is_where(text):
            yield text
    yield from (text for text in position.context if all(split_place(text)) and ":" not in text)


def _is_where(text: str) -> bool:
    return is_place(text) or (bool(STREET.match(text)) and not is_sentence(text))


def _could_be_header(text: str) -> bool:
    is_of_the_job = STAY.fullmatch(text) or names_a_project(text) or _WITHIN_A_JOB.search(text)
    dated = None if is_of_the_job else find_period(text)
    if dated is None or not dated.is_range or len(text.split()) > _LONGEST_HEADER:
        return False
    return not is_sentence(dated.before) and not re.match(r",? [a-z]", dated.after)


def _heads_bullets(text: str, position: Position) -> bool:
    """A title in lower case reads as a sentence, but it ends on its dates, between two bullets."""
    dated, facts = find_period(text), position.facts
    if dated is None or not dated.is_range or dated.after.strip(" )"):
        return False
    return any(
        (above.kind, fact.kind, fact.text, below.kind) == ("bullet", "prose", text, "bullet")
        for above, fact, below in zip(facts, facts[1:], facts[2:], strict=False)
    )


def _needs_no_company(title: str) -> bool:
    is_odd_job = bool(_ODD_JOB.fullmatch(title)) and -3 < title_score(title) < 2
    return is_odd_job or mentions(title, "own-account") or bool(FOR_SOMEONE.search(title))


def _about_missing_fields(position: Position) -> Iterator[str]:
    if not position.title:
        yield f"No title was found for the position dated {position.period.label or 'nowhere'}."
    elif not (position.company or _needs_no_company(position.title)):
        yield f'No company was found for "{position.name}".'
    if not (position.period.start or position.period.end):
        yield f'No dates were understood for "{position.name}".'


def _about_position(position: Position) -> Iterator[str]:
    yield from _about_missing_fields(position)
    period = position.period
    if period.start and period.end and period.start.iso[: len(period.end.iso)] > period.end.iso:
        yield f'"{position.name}" ends before it starts.'
    if has_ambiguous_day(period):
        yield f'In "{period.written}", the day and the month may be the other way round.'
    if not position.facts:
        yield f'No bullets or description were found for "{position.name}".'
