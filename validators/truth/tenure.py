"""A summary's years of experience, against the dates."""

from collections.abc import Sequence
from datetime import date
from itertools import takewhile

from domain.dates import years_of_experience
from domain.resume import Position
from language.terms import mentions
from validators.truth.claim import quoted
from validators.truth.figure import Figure, figures
from validators.truth.names import is_name
from validators.truth.parsed_text import ParsedText, Word, Words, parse
from validators.truth.source import shared, source

_YEAR = 365 * 24 * 3600
_LEEWAY = {"over": (0, 99), "under": (-1, 0.5), "about": (-1, 2)}
"""How far the real years may lie from those claimed. Understating gets more room."""


def is_tenure(figure: Figure) -> bool:
    """A number of years; also the "four" of "ten years in care, four of them on a ward"."""
    measures = (each for each in figures(figure.line) if each.quantity.measures)
    earlier = [each for each in measures if each.word.index < figure.word.index]
    is_bare = figure.quantity.kind == "count" and not figure.quantity.unit
    following = figure.line.next(figure.word)
    links = following in ("as", "at", "in", "of", "on", "before") or following.endswith("ing")
    is_parted = is_bare and [w.lower for w in figure.line.after(figure.word, 2)[1:]] == ["years"]
    return (
        _in_years(figure) or is_parted or (is_bare and links and any(map(is_tenure, earlier[-1:])))
    )


def _in_years(figure: Figure) -> bool:
    unit = figure.quantity.unit
    return unit is not None and unit.dimension == "time" and unit.size >= _YEAR


def tenure_fault(figure: Figure, positions: Sequence[Position], today: date) -> str | None:
    """Years in all, or in the positions that show what follows them: "6 years of SQL"."""
    said = _said_of(figure)
    phrase = figure.line.rest_of_phrase(figure.word, through=("of", "at", "as", "using"))
    names = [w.text for w in phrase if is_name(w) and w in said and not w.written_in("fields")]
    if names:
        showing = [p for p in positions if all(mentions(p.evidence, name) for name in names)]
        groups, scope = [showing], f" with {' '.join(names)}"
    else:
        own, showing = _in_the_field(said, figure.line, positions)
        groups, scope = [showing, own], " in that work" * (len(showing) < len(positions))
    # "Six earlier years" are those of the first few jobs.
    in_order = sorted(showing, key=lambda position: position.period.recency)
    groups += [in_order[:count] for count in range(2, len(in_order))]
    groups += [[position] for position in showing]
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
        is_next = word.lower in ("a", "an", "the") and opens_anew
        return not (is_next or word.quantity or word.written_in("turns"))

    said = takewhile(goes_on, line.after(figure.word, len(line.words)))
    return [word for word in said if word.is_content and not word.stem_in("summary words", "work")]


def _in_the_field(
    said: Words, line: ParsedText, positions: Sequence[Position]
) -> tuple[list[Position], list[Position]]:
    """The positions that show the work, and all that may count towards it.

    A resume seldom repeats its trade under every job, and titles change as a person rises. So the
    years are narrowed only where they are claimed for the latest title, after a change of trade.
    """
    own = [p for p in positions if not source(p.evidence).backs(line).isdisjoint(said)]
    latest = max(positions, key=lambda p: p.period.recency, default=None)
    if latest is None or not shared(said, _trade_of(latest)):
        return own, list(positions)
    about = [word for p in own for word in parse(p.evidence).words if word.role == "specific"]
    trade = [*about, *(word for position in own for word in _trade_of(position))]
    return own, [p for p in positions if p in own or shared(_trade_of(p), trade)]


def _trade_of(position: Position) -> Words:
    title = parse(position.title).content
    return [word for word in title if not word.written_in("ranks", "junior ranks")]
