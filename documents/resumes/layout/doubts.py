"""Signs that a resume may have been misread, in words for the user."""

import re
from collections.abc import Iterator

from documents.resumes.layout.lines import is_sentence
from documents.resumes.layout.periods import find_period, has_ambiguous_day
from documents.resumes.layout.vocabulary import mentions
from domain.resume import Position, Resume

_DEBRIS = re.compile(r"\b(?:19|20)\d\d\b|[|@:]|^[^(]*\)|\([^)]*$")
_LONGEST_HEADER = 14


def with_doubts(resume: Resume) -> Resume:
    doubts = list(resume.doubts)
    for position in resume.positions:
        doubts += _about_position(position)
    if not resume.contact.name:
        doubts.append("No name was found.")
    if "\ufffd" in resume.model_dump_json():
        doubts.append('Some letters could not be read. Each is shown as "\ufffd".')
    return resume.replace(doubts=tuple(dict.fromkeys(doubts)))


def layout_doubts(position: Position) -> Iterator[str]:
    """Signs that a header was cut in the wrong place, or missed."""
    if not mentions(position.title, "no-employer"):
        yield from _about_missing_fields(position)
    for field, text in (("title", position.title), ("company", position.company)):
        if _DEBRIS.search(text) or (is_sentence(text) and not text.isupper()):
            yield f'Is all of "{text}" the {field}?'
    for text in (*(fact.text for fact in position.facts), *position.context):
        if _could_be_header(text):
            yield f'Is "{text}" a position of its own? It was read as part of "{position.name}".'


def _could_be_header(text: str) -> bool:
    dated = find_period(text)
    if dated is None or not dated.is_range or len(text.split()) > _LONGEST_HEADER:
        return False
    return not is_sentence(dated.before)


def _about_missing_fields(position: Position) -> Iterator[str]:
    if not position.title:
        yield f"No title was found for the position dated {position.period.label or 'nowhere'}."
    elif not position.company:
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
