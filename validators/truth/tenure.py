"""A summary's years of experience, against the dates."""

from collections.abc import Sequence
from datetime import date
from itertools import takewhile

from domain.dates import years_of_experience
from domain.resume import Position
from language.meaning import Closeness
from language.terms import mentions
from validators.truth.claim import quoted
from validators.truth.figure import Figure, figures
from validators.truth.parsed_text import ParsedText, Word, Words, is_name, parse, runs
from validators.truth.source import source

_YEAR = 365 * 24 * 3600
_LEEWAY = {"over": (0, 99), "under": (-1, 0.5), "about": (-1, 2)}
"""How far the real years may lie from those claimed. Understating gets more room."""
_COMMAND = ("management", "leadership", "supervisory", "supervision", "managerial")
_A_FIELD, _SAME_INDUSTRY, _OWN_WORK = 0.3, 0.38, 0.72
"""How close words must be to some job to name a field; then, as a share of that, how close another
job must be to count towards an industry, and towards the work of one title."""
_A_TRADE = 0.5
"""Words as close as this to a job, and in its title, name that work and no neighbour's."""
_SAME_TRADE = 0.38
"""How close two jobs must be for the one to count wherever the other does."""


def is_tenure(figure: Figure) -> bool:
    """A number of years; also the "four" of "ten years in care, four of them on a ward"."""
    measures = (each for each in figures(figure.line) if each.quantity.measures)
    earlier = [each for each in measures if each.word.index < figure.word.index]
    is_bare = figure.quantity.kind == "count" and not figure.quantity.unit
    following = figure.line.next(figure.word)
    links = following in ("as", "at", "in", "of", "on", "before") or following.endswith("ing")
    is_parted = is_bare and [w.lower for w in figure.line.after(figure.word, 2)[1:]] == ["years"]
    earlier = earlier[-1:] if following.endswith("ing") else earlier[-2:]
    return _in_years(figure) or is_parted or (is_bare and links and any(map(is_tenure, earlier)))


def _in_years(figure: Figure) -> bool:
    unit = figure.quantity.unit
    return unit is not None and unit.dimension == "time" and unit.size >= _YEAR


def tenure_fault(
    figure: Figure,
    positions: Sequence[Position],
    today: date,
    closeness: Closeness | None = None,
    is_upheld: bool = False,
) -> str | None:
    """Years in all, or in the positions that show what follows them: "6 years of SQL".

    Where a model has upheld the sentence, it has already told which jobs are in the field.
    """
    said = _said_of(figure)
    phrase = figure.line.rest_of_phrase(figure.word, through=("of", "at", "as", "using"))
    names = [w.text for w in phrase if is_name(w) and w in said and not w.written_in("fields")]
    if names and any(mentions(p.company, names[0]) for p in positions):
        employers = [word.text for word in said if is_name(word)]
        showing = [p for p in positions if any(mentions(p.company, name) for name in employers)]
        named = [p for p in showing if all(mentions(p.evidence, name) for name in names)]
        groups, scope = [showing, named], " there"
    elif named := [p for p in positions if names and all(mentions(p.evidence, n) for n in names)]:
        groups, showing, scope = [named], named, f" with {' '.join(names)}"
    else:
        showing = _in_the_field(said, figure.line, positions, closeness)
        if is_upheld and not closeness:
            showing = list(positions)
        own = [p for p in showing if _shows(p, said, figure.line)]
        groups, scope = [showing, own], " in that work" * (len(showing) < len(positions))
    groups.append([p for p in positions if p.title and mentions(figure.line.span(said), p.title)])
    # "Six earlier years" are those of a few jobs in a row.
    in_order = sorted(showing, key=lambda position: position.period.recency)
    groups += [in_order[a:b] for b in range(len(in_order) + 1) for a in range(b)]
    spans = [years_of_experience((p.period for p in group), today) for group in groups if group]
    claimed = figure.quantity.size / (_YEAR if figure.quantity.unit else 1)
    low, high = _LEEWAY.get(figure.quantity.bound, (-0.5, 2))
    if any(claimed + low <= years < claimed + high for years in spans):
        return None
    actual = f"{spans[0] if spans else 0:.1f} years{scope}"
    return f"{quoted(figure.quantity.text)} does not match the dates, which give {actual}"


def _said_of(figure: Figure) -> Words:
    """What the years were spent on, up to where the sentence turns to something else."""
    line = figure.line

    def goes_on(word: Word) -> bool:
        opens_anew = word.after_pause or line.previous(word) == "and"
        is_next = (word.lower in ("a", "an") and opens_anew) or (
            word.lower == "the" and word.after_pause
        )
        is_next |= word.after_pause and word.is_verb
        return not (is_next or word.quantity or word.written_in("turns"))

    said = takewhile(goes_on, line.after(figure.word, len(line.words)))
    return [word for word in said if word.is_content and not word.stem_in("summary words", "work")]


def _in_the_field(
    said: Words, line: ParsedText, positions: Sequence[Position], closeness: Closeness | None
) -> list[Position]:
    """The positions that count towards years in this work.

    A resume seldom repeats its trade under every job, and titles change as a person rises. So a job
    is left out only where the years are claimed for command, or for the latest job's own work.
    """
    field = runs(said)[0] if said else []
    is_one_field = len(runs(said)) == 1
    bosses = [p for p in positions if _is_in_charge(p)]
    if is_one_field and bosses and any(_claims_command(word, positions) for word in field):
        return bosses
    # In "medical billing", the billing is the work.
    own = [p for p in positions if _shows(p, field[-1:] if is_one_field else said, line)]
    own = own or [p for p in positions if _shows(p, said, line)]
    latest = max(positions, key=lambda p: p.period.recency, default=None)
    is_a_title = latest is not None and any(
        _akin(word, each) for word in said for each in _trade_of(latest)
    )
    if not (closeness and said and positions):
        return [p for p in positions if not is_a_title or p in own or _is_like(p, own)]
    fit = {p: max(closeness(line.span(said), t) for t in (p.name, p.evidence)) for p in positions}
    best, least = max(fit.values()), _OWN_WORK if is_a_title else _SAME_INDUSTRY
    if best < _A_FIELD and not is_a_title:
        return list(positions)
    near = [p for p in positions if p in own or fit[p] >= least * best]
    if is_a_title and is_one_field and best >= _A_TRADE:
        return near
    return [
        p
        for p in positions
        if p in near or any(closeness(p.evidence, each.evidence) >= _SAME_TRADE for each in near)
    ]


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


def _claims_command(word: Word, positions: Sequence[Position]) -> bool:
    """Not the "management" of "case management", where a fact has those words."""
    is_command = word.written_in("commanding", "running") or word.lower in _COMMAND
    return is_command and not any(word.lower in p.evidence.lower() for p in positions)


def _is_in_charge(position: Position) -> bool:
    openers = (word for fact in position.facts for word in parse(fact.text).words[:1])
    leads = any(word.stem_in("commanding") or word.lower.startswith("manag") for word in openers)
    return leads or source(position.title).has("bosses")


def _trade_of(position: Position) -> Words:
    title = parse(position.title).content
    return [word for word in title if not word.written_in("ranks", "junior ranks")]
