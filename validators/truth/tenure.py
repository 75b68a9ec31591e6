"""A summary's years of experience, against the dates."""

from collections.abc import Sequence
from datetime import date

from domain.dates import years_of_experience
from domain.resume import Position
from language.meaning import Closeness
from validators.truth.claim import quoted
from validators.truth.counted_jobs import counted_jobs
from validators.truth.figure import Figure, figures

_YEAR = 365 * 24 * 3600
_LINKS = ("as", "at", "in", "of", "on", "before")
_LEEWAY = {"over": (0, 99), "under": (-1, 0.5), "about": (-1, 2)}
"""How far the real years may lie from those claimed. Understating gets more room."""


def is_tenure(figure: Figure) -> bool:
    """A number of years; also the "four" of "ten years in care, four of them on a ward"."""
    measures = (each for each in figures(figure.line) if each.quantity.measures)
    earlier = [each for each in measures if each.word.index < figure.word.index]
    is_bare = figure.quantity.kind == "count" and not figure.quantity.unit
    following = figure.line.next(figure.word)
    links = following in _LINKS or following.endswith("ing")
    links |= following == "with" and figure.preposition != "of"
    if following == "more" or _is_the_latest(figure):
        links |= not figure.counted
    is_parted = is_bare and [w.lower for w in figure.line.after(figure.word, 2)[1:]] == ["years"]
    earlier = earlier[-1:] if following.endswith("ing") else earlier[-2:]
    return _in_years(figure) or is_parted or (is_bare and links and any(map(is_tenure, earlier)))


def _is_the_latest(figure: Figure) -> bool:
    return figure.line.previous(figure.word) in ("last", "latest", "past", "recent")


def _in_years(figure: Figure) -> bool:
    unit = figure.quantity.unit
    is_long = unit is not None and unit.dimension == "time" and unit.size >= _YEAR
    return is_long and not figure.is_an_age


def tenure_fault(
    figure: Figure,
    positions: Sequence[Position],
    today: date,
    closeness: Closeness | None = None,
    is_upheld: bool = False,
) -> str | None:
    """Years in all, or in the positions that show what follows them: "6 years of SQL"."""
    jobs = counted_jobs(figure, positions, closeness, is_upheld)
    # "Six earlier years" are those of a few jobs in a row, and "the last four" end with the latest.
    groups = [*jobs.groups]
    for group in jobs.groups:
        in_order = sorted(group, key=lambda position: position.period.recency)
        ends = [
            end
            for end, job in enumerate(in_order, 1)
            if job.period.current or job is in_order[-1] or not _is_the_latest(figure)
        ]
        groups += [in_order[a:b] for b in ends for a in range(b)]
    spans = [years_of_experience((p.period for p in group), today) for group in groups if group]
    claimed = figure.quantity.size / (_YEAR if figure.quantity.unit else 1)
    low, high = _LEEWAY.get(figure.quantity.bound, (-0.5, 2))
    if any(claimed + low <= years < claimed + high for years in spans):
        return None
    actual = f"{spans[0] if spans else 0:.1f} years {jobs.scope}".rstrip()
    return f"{quoted(figure.quantity.text)} does not match the dates, which give {actual}"
