"""The score and its verdict."""

import math
from collections.abc import Sequence

from domain.fit import CREDIT, WEIGHT, Match

CAPS = {2: 85, 3: 79}
"""The highest score with this many required items missing."""
BANDS = {85: "apply", 75: "apply and address the gaps", 65: "a stretch", 0: "skip"}
UNASSESSED = "could not assess"
_RELATED_ELSEWHERE = 0.25
"""What related work earns in another trade. Some line of any resume is a little like its work."""


def score(matches: Sequence[Match], particular: Sequence[Match] = ()) -> int | None:
    """If `particular` names some of the matches, the others cannot raise the score."""
    if not matches:
        return None
    missing = sum(match.priority == "required" and match.status == "MISSING" for match in matches)
    caps = (cap for count, cap in CAPS.items() if missing >= count)
    alone = [_share(particular, _RELATED_ELSEWHERE)] if particular else []
    return min([_share(matches), *alone, *caps])


def _share(matches: Sequence[Match], related: float = CREDIT["PARTIAL"]) -> int:
    earned = sum(WEIGHT[m.priority] * (related if m.related else CREDIT[m.status]) for m in matches)
    possible = sum(WEIGHT[match.priority] for match in matches)
    return math.floor(100 * earned / possible + 0.5)


def verdict(points: int | None, stopped: bool) -> str:
    if points is None:
        return UNASSESSED
    least = max(floor for floor in BANDS if points >= floor)
    return f"{BANDS[least]}, if no hard stop holds" if stopped and least else BANDS[least]
