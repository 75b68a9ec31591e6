"""A summary's years of experience, against the dates."""

from collections.abc import Sequence
from datetime import date
from itertools import takewhile

from domain.dates import years_of_experience
from domain.resume import Position
from domain.terms import mentions
from validators.truth.claim import quoted
from validators.truth.figure import Figure
from validators.truth.names import is_name
from validators.truth.source import shared, source
from validators.truth.wording import Words, wording

_YEAR = 365 * 24 * 3600
_LEEWAY = {"over": (0, 99), "under": (-1, 0.5), "about": (-1, 2)}
"""How far the real years may lie from those claimed. Modesty is allowed more than rounding up."""


def is_tenure(figure: Figure) -> bool:
    unit = figure.quantity.unit
    return unit is not None and unit.dimension == "time" and unit.size >= _YEAR


def tenure_fault(figure: Figure, positions: Sequence[Position], today: date) -> str | None:
    """Years in all, or in the positions that show what follows them: "6 years of SQL"."""
    phrase = figure.line.rest_of_phrase(figure.word, through=("of", "at", "as", "using"))
    if names := [word.text for word in phrase if is_name(word)]:
        showing = [p for p in positions if all(mentions(p.evidence, name) for name in names)]
        groups, scope = [showing], f" with {' '.join(names)}"
    else:
        own, related = _in_the_field(figure, positions)
        showing = related or list(positions)
        groups, scope = [showing, own], " in that work" * (len(showing) < len(positions))
    groups += [[position] for position in showing]
    spans = [years_of_experience((p.period for p in group), today) for group in groups if group]
    claimed = figure.quantity.size / _YEAR
    low, high = _LEEWAY.get(figure.quantity.bound, (-0.5, 2))
    if any(claimed + low <= years < claimed + high for years in spans):
        return None
    actual = f"{spans[0] if spans else 0:.1f} years{scope}"
    return f"{quoted(figure.quantity.text)} does not match the dates, which give {actual}"


def _in_the_field(
    figure: Figure, positions: Sequence[Position]
) -> tuple[list[Position], list[Position]]:
    """The positions that show the work named after the years; and those in the same trade.

    A resume seldom repeats its trade under every job, so only a change of trade counts against it.
    """
    rest = figure.line.after(figure.word, len(figure.line.words))
    said = takewhile(lambda word: word.lower not in ("who", "including", "with"), rest)
    field = {word for word in said if word.is_content and not word.among("summary words", "work")}
    own = [p for p in positions if field & source(*p.evidence.splitlines()).backs(figure.line)]
    trade = [word for position in own for word in _trade_of(position)]
    about = [w for p in own for w in wording(p.evidence).words if w.role == "specific"]
    return own, [p for p in positions if p in own or shared(_trade_of(p), (*trade, *about))]


def _trade_of(position: Position) -> Words:
    title = wording(position.title).content
    return [word for word in title if not word.written_in("ranks", "junior ranks")]
