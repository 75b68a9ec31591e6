"""What a letter could say, for a user with no model to write it."""

from collections.abc import Iterator, Sequence

from domain.letter import Point
from domain.result import TailorResult
from matching.postings.requirements import condition_in

OUTLINE_POINTS, OUTLINE_GAPS = 4, 3


def outline_of(result: TailorResult, criteria: Sequence[str]) -> tuple[Point, ...]:
    """The needs that the resume answers best, then the required ones that it does not."""
    matches = result.fit.requirements if result.fit else ()
    shown = {" ".join(m.text.split()): m.evidence[:2] for m in matches if m.status == "MATCHED"}
    if criteria:
        return tuple(Point(need=each, evidence=shown.get(each, ())) for each in criteria)
    bullets = [bullet.text for position in result.positions for bullet in position.bullets]
    ranked = sorted(shown, key=lambda need: set(shown[need]).isdisjoint(bullets))
    best = (Point(need=need, evidence=shown[need]) for need in ranked[:OUTLINE_POINTS])
    leading = [bullet.text for position in result.positions[:2] for bullet in position.bullets[:2]]
    points = _without_repeats((*best, Point(need="Your leading results", evidence=(*leading,))))
    missing = (m.text for m in matches if (m.status, m.priority) == ("MISSING", "required"))
    gaps = [Point(need=need) for need in missing if not condition_in(need)]
    return (*points, *gaps[:OUTLINE_GAPS])


def _without_repeats(points: Sequence[Point]) -> Iterator[Point]:
    used: set[str] = set()
    for point in points:
        if fresh := tuple(line for line in point.evidence if line not in used):
            used.update(fresh)
            yield point.replace(evidence=fresh)
