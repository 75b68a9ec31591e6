"""Numbers that are true of the resume, though no one fact gives them."""

import re
from itertools import takewhile

from domain.dates import SEASONS, YEAR
from domain.resume import Position, Resume
from language.quantities import states
from validators.truth.figure import Figure, figures
from validators.truth.parsed_text import Word, content, parse
from validators.truth.resume_lines import own_lines
from validators.truth.source import source

_HOURS = re.compile(r"\b(?:hours|hrs)\b", re.I)
_ONLY_HOURS = re.compile(rf"(?:^|[,|(] ?)(\d+) {_HOURS.pattern}(?=$| ?[,|)])", re.I)
"""`4 hours a week` is a rate."""
_UNBROKEN = re.compile(r"(?<![sS]) \d{4} ?(?:[-–—]|to )")
_UNSAID = re.compile(rf"{_HOURS.pattern}|(?:care|settings?)$", re.I)
"""Words that do not narrow what the hours were spent on."""


def sizes_an_employer(figure: Figure, resume: Resume) -> bool:
    """`A $420M manufacturer`, from the note `Manufacturer of food containers; $420M revenue`."""
    line = figure.line
    kind = content(line.rest_of_phrase(figure.word))
    if figure.quantity.kind != "money" or line.previous(figure.word) not in ("a", "an") or not kind:
        return False
    notes = (parse(note) for position in resume.positions for note in position.notes)
    return any(
        any(states(figure.quantity, each.quantity) for each in figures(note))
        and kind[-1].stem == note.phrases[0][-1].stem
        and source(note.text).backs(line).issuperset(kind)
        for note in notes
        if note.phrases
    )


def counts_seasons(figure: Figure, resume: Resume) -> bool:
    """`Two summers repairing bikes`, from a bike shop's dates, `Summers 2025 and 2026`."""
    seasons = [word for word in figure.counted[:1] if word.stem_in("seasons")]
    if not seasons or figure.quantity.bound != "exact":
        return False
    rest = takewhile(_goes_on, figure.line.after(seasons[0], len(figure.line.words)))
    about = [word for word in rest if word.role == "specific"]
    return any(
        seasons[0].stem in source(job.period.written).stems
        and len({*YEAR.findall(job.period.written)}) == figure.quantity.value
        and 2 * len(source(job.name, job.evidence).backs(figure.line) & {*about}) > len(about)
        for job in resume.positions
    )


def is_out_of_season(figure: Figure, resume: Resume) -> bool:
    """`Two winters repairing bikes`, where the job that tells most of that is dated in summers."""
    said = _seasons_in(" ".join(word.text for word in figure.counted[:1]))
    if not said:
        return False

    def share(job: Position) -> int:
        backed = source(job.name, job.evidence).backs(figure.line)
        return sum(word.role == "specific" for word in backed & {*figure.line.content})

    most = max(map(share, resume.positions), default=0)
    jobs = [job for job in resume.positions if share(job) == most]
    is_told = any(said & _seasons_in(f"{job.period.written} {job.evidence}") for job in jobs)
    return not is_told and any(map(_is_dated_by_season, jobs))


def _seasons_in(text: str) -> set[tuple[int, ...]]:
    return {months for name, months in SEASONS.items() if re.search(rf"(?i)\b{name}s?\b", text)}


def _is_dated_by_season(job: Position) -> bool:
    """`Fall 2019 – Spring 2021` is unbroken."""
    written = job.period.written
    return bool(_seasons_in(written)) and not _UNBROKEN.search(written)


def sums_hours(figure: Figure, resume: Resume) -> bool:
    """`255 hours of med-surg` adds up the lines of one section that are of med-surg."""
    line, quantity = figure.line, figure.quantity
    is_in_hours = _HOURS.search(quantity.text if quantity.unit else line.text)
    if quantity.kind != "count" or quantity.per_year or not is_in_hours:
        return False
    rest = takewhile(_goes_on, line.after(figure.word, len(line.words)))
    about = {w for w in content(rest) if not (_UNSAID.match(w.text) or w.stem_in("summary words"))}
    sections: dict[str, list[int]] = {}
    for own in (each for each in own_lines(resume) if each.setting and about):
        hours = _ONLY_HOURS.search(own.text)
        if hours and source(own.text, *own.setting).backs(line) >= about:
            sections.setdefault(own.setting[0], []).append(int(hours[1]))
    return any(each[1:] and sum(each) == quantity.value for each in sections.values())


def _goes_on(word: Word) -> bool:
    return not (word.after_pause or word.quantity or word.lower in ("with", "including"))
