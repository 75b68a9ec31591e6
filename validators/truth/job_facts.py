"""What a job's bullets may rest on, beside the facts that stand under it."""

import re
from collections.abc import Iterator

from domain.dates import YEAR
from domain.resume import Fact, Position, Resume
from language.counting import sentences
from language.verbs import is_past_action, opener
from validators.truth.job_names import remark_in
from validators.truth.parsed_text import parse
from validators.truth.source import source

_HONOUR = re.compile(r"\b(?:award|commend|medal|prize|of the (?:month|quarter|year)\b)", re.I)
_HIGHLIGHTS = re.compile(r"achievement|accomplishment|highlight|proud", re.I)
_SPANS_JOBS = re.compile(r"\b(?:career|employers|companies|firms|roles|jobs|decades?)\b", re.I)


def with_all_facts(position: Position, resume: Resume, is_scope: bool = False) -> Position:
    """An award or a highlight counts as a fact if it is of this job, and can be of no other. In a
    job that has no facts, so do its printed notes and a remark after its title. A scope line may
    reword a note.
    """
    more = [each for each in _honours(resume) if _earned_in(each, resume) == [position.name]]
    more += (each for each in _feats(resume) if _done_in(each, resume) == [position.name])
    if not position.facts:
        more += filter(None, (remark_in(position.title), *position.notes * resume.prints_context))
    elif is_scope and resume.prints_context:
        more += position.notes
    return position.replace(
        facts=(*position.facts, *(Fact(text=each) for each in dict.fromkeys(more)))
    )


def _honours(resume: Resume) -> Iterator[str]:
    for text in resume.texts_of("awards", "other"):
        yield from filter(_HONOUR.search, sentences(text))


def _earned_in(honour: str, resume: Resume) -> list[str]:
    """By its year, and by its words: it names the employer, or is for an employee."""
    years = [int(year) for year in YEAR.findall(honour)]
    said = {word.stem for word in parse(honour).content if word.role == "specific"}
    return [
        position.name
        for position in resume.positions
        if all(_was_held_in(year, position) for year in years)
        if said & source(position.company).stems or (years and "employee" in honour.lower())
    ]


def _feats(resume: Resume) -> Iterator[str]:
    """The user's highlights, and the deeds in their summary."""
    yield from (each for each in sentences(resume.summary) if is_past_action(opener(each)))
    for section in (each for each in resume.sections if _HIGHLIGHTS.search(each.title)):
        yield from (line.text for each in section.entries if not each.title for line in each.lines)


def _done_in(feat: str, resume: Resume) -> list[str]:
    """The jobs that have any of its words, if one has several and was held in its years."""
    text, years = parse(feat), [int(year) for year in YEAR.findall(feat)]
    if _SPANS_JOBS.search(feat):
        return []
    said = {word for word in text.content if word.role == "specific" and not word.opens_sentence}
    jobs = [p for p in resume.positions if said & source(p.evidence).spells(text)]
    is_placed = any(
        len(said & source(p.evidence).backs(text)) > 1 and all(_was_held_in(y, p) for y in years)
        for p in jobs
    )
    return [p.name for p in jobs if is_placed]


def _was_held_in(year: int, position: Position) -> bool:
    start, end = position.period.start, position.period.end
    return bool(start and start.year <= year) and (
        position.period.current or bool(end and year <= end.year)
    )
