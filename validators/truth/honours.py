"""An award that the resume gives apart from the job that earned it."""

import re
from collections.abc import Iterator

from domain.resume import Fact, Position, Resume
from language.counting import sentences
from validators.truth.parsed_text import parse
from validators.truth.source import source

_HONOUR = re.compile(r"\b(?:award|commend|medal|prize|of the (?:month|quarter|year)\b)", re.I)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def with_honours(position: Position, resume: Resume) -> Position:
    """Each one that is of this job, and can be of no other, counts as one of its facts."""
    own = (each for each in _honours(resume) if _earned_in(each, resume) == [position.name])
    return position.replace(facts=(*position.facts, *(Fact(text=each) for each in own)))


def _honours(resume: Resume) -> Iterator[str]:
    for text in resume.texts_of("awards", "other"):
        yield from filter(_HONOUR.search, sentences(text))


def _earned_in(honour: str, resume: Resume) -> list[str]:
    """By its year, and by its words: it names the employer, or is for an employee."""
    years = [int(year) for year in _YEAR.findall(honour)]
    said = {word.stem for word in parse(honour).content if word.role == "specific"}
    return [
        position.name
        for position in resume.positions
        if all(_was_held_in(year, position) for year in years)
        if said & source(position.company).stems or (years and "employee" in honour.lower())
    ]


def _was_held_in(year: int, position: Position) -> bool:
    start, end = position.period.start, position.period.end
    return bool(start and start.year <= year) and (
        position.period.current or bool(end and year <= end.year)
    )
