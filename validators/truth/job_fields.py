"""Which jobs belong to a field that a text names in its own words."""

import re
from collections.abc import Sequence

from domain.resume import Position
from language.meaning import Closeness
from language.terms import mentions
from validators.truth.parsed_text import ParsedText, Word, Words, parse, runs
from validators.truth.source import source

_A_FIELD = 0.3
"""How close words must be to some job to name a field."""
_NEAR, _APART = 0.7, 0.15
"""A job is as good as the closest if it has this share of its closeness, or lacks this little."""
_NEIGHBOUR, _UNLIKE = 0.45, 0.2
"""What a job's closeness to an industry's name and to the jobs in it must add up to; and
under what closeness to those jobs it is of another trade."""
_AT_HOME = 0.4
"""A job this close to a field is in it without naming it, as a hospital is in healthcare."""
_INCLUDED = re.compile(r"\b(?:including|of them|the first|starting|beginning)\b")


def in_the_field(
    said: Words, line: ParsedText, positions: Sequence[Position], closeness: Closeness | None
) -> list[Position]:
    """A resume seldom repeats its trade under every job, and titles change as a person rises. So
    years *in* an industry count its neighbouring jobs too, and years *of* one kind of work do not.
    """
    if not (closeness and said and positions):
        return _by_words(said, line, positions)
    strangers = _strangers(said, line, positions, closeness)
    positions = [p for p in positions if p not in strangers]
    fit = {p: _fit(line.span(said), p, closeness) for p in positions}
    best = max(fit.values())
    latest = max(positions, key=lambda p: p.period.recency)
    if best < _A_FIELD and not _names_the_trade(said, latest):
        return list(positions)
    is_close = {p for p in positions if fit[p] >= _NEAR * best or fit[p] > best - _APART}
    is_close |= _closest_to_each(runs(said), line, positions, closeness)
    near = [p for p in positions if p is latest or p in is_close or _is_named(p, line)]
    is_one_field = len(runs(said)) == 1
    is_an_industry = line.phrase_of(said[0])[0].lower == "in" or not is_one_field

    def counts(job: Position) -> bool:
        if _shows(job, said[-1:] if is_one_field else said, line):
            return True
        if not is_an_industry:
            return False
        if any(_share_a_trade(job, each) for each in near):
            return True
        alike = max(closeness(job.evidence, each.evidence) for each in near)
        least = _NEIGHBOUR + _APART * (len(_only_of(near, job, said, line)) > 1)
        return alike > _UNLIKE and (alike + fit[job] >= least or not is_one_field)

    return [p for p in positions if p in near or counts(p)]


def _strangers(
    said: Words, line: ParsedText, positions: Sequence[Position], closeness: Closeness
) -> list[Position]:
    """The jobs that show nothing of a field which the latest one is named for: its employer, for
    years *in* a sector, or its title, for years *of* a kind of work.
    """
    rest = line.words[said[0].index : said[-1].index + 1]
    is_several = any(w.role == "joint" or w.after_pause for w in rest)
    if is_several or _INCLUDED.search(line.text):
        return []
    latest = max(positions, key=lambda p: p.period.recency)
    marks = [word for word in said if _names_the_trade([word], latest)]
    if line.phrase_of(said[0])[0].lower == "in":
        employer = parse(latest.company).content
        marks = [w for w in said if not marks and any(_akin(w, each) for each in employer)]
    return [
        job
        for job in positions
        if marks
        and not _shows(job, marks, line)
        and _fit(line.span(marks), job, closeness) < _AT_HOME
    ]


def _closest_to_each(
    fields: Sequence[Words], line: ParsedText, positions: Sequence[Position], closeness: Closeness
) -> set[Position]:
    """Years "in education and financial services" may have been spent in a job for each."""
    if not any(line.previous(field[0]) == "and" for field in fields):
        return set()
    fits = ({p: _fit(line.span(field), p, closeness) for p in positions} for field in fields)
    return {max(fit, key=fit.__getitem__) for fit in fits if max(fit.values()) >= _A_FIELD}


def _fit(field: str, job: Position, closeness: Closeness) -> float:
    return max(closeness(field, job.name), closeness(field, job.evidence))


def _is_named(job: Position, line: ParsedText) -> bool:
    """As in "eight years on the railroad, including three as a Brakeman"."""
    return bool(job.title and _INCLUDED.search(line.text)) and mentions(line.text, job.title)


def _names_the_trade(said: Words, job: Position) -> bool:
    return any(_akin(word, each) for word in said for each in _trade_of(job))


def _by_words(said: Words, line: ParsedText, positions: Sequence[Position]) -> list[Position]:
    """A job is left out only where the years are claimed for the latest job's own work."""
    latest = max(positions, key=lambda p: p.period.recency, default=None)
    if not (latest and _names_the_trade(said, latest)):
        return list(positions)
    # In "medical billing", the billing is the work.
    own = [p for p in positions if _shows(p, said[-1:] if len(runs(said)) == 1 else said, line)]
    own = own or [p for p in positions if _shows(p, said, line)]
    return [p for p in positions if p in own or _is_like(p, own)]


def _share_a_trade(a: Position, b: Position) -> bool:
    """As "HR Adviser" and "HR Administrator" do."""
    return not {w.stem for w in _trade_of(a)[:1]}.isdisjoint(w.stem for w in _trade_of(b)[:1])


def _only_of(jobs: Sequence[Position], other: Position, said: Words, line: ParsedText) -> Words:
    """The words that tell of these jobs, and not of the other."""
    theirs = source(*(job.evidence for job in jobs)).backs(line)
    theirs -= source(other.evidence).backs(line)
    return [word for word in said if word.role == "specific" and word in theirs]


def _shows(position: Position, said: Words, line: ParsedText) -> bool:
    named = source(position.evidence).names(line)
    header = parse(position.name).content
    in_header = any(_akin(word, each) for word in said for each in header)
    return in_header or any(word in named for word in said if word.role == "specific")


def _is_like(position: Position, others: Sequence[Position]) -> bool:
    """Whether the job has any word of its trade in common with the others."""
    theirs = source(*(each.evidence for each in others))
    backed = (word for line in source(position.evidence).lines for word in theirs.names(line))
    return any(word.role == "specific" and not word.is_verb for word in backed)


def _akin(a: Word, b: Word) -> bool:
    """As "floral" and "Florist", "legal" and "Paralegal"."""
    same_start = len(a.lower) > 3 and a.lower[:4] == b.lower[:4]
    return same_start or (len(a.lower) > 4 and a.lower in b.lower)


def _trade_of(position: Position) -> Words:
    title = parse(position.title).content
    return [word for word in title if not word.written_in("ranks", "junior ranks")]
