"""The score and its verdict."""

import math
from collections.abc import Sequence

from domain.fit import CREDIT, WEIGHT, Match

CAPS = {2: 85, 3: 79}
"""The highest score with this many required items missing."""
BANDS = {85: "apply", 75: "apply and address the gaps", 65: "a stretch", 0: "skip"}
UNASSESSED = "could not assess"


def score(matches: Sequence[Match], particular: Sequence[Match] = ()) -> int | None:
    """If `particular` names some of the matches, the others cannot raise the score."""
    if not matches:
        return None
    missing = sum(match.priority == "required" and match.status == "MISSING" for match in matches)
    caps = (cap for count, cap in CAPS.items() if missing >= count)
    return min([_share(matches), _share(particular or matches), *caps])


def _share(matches: Sequence[Match]) -> int:
    earned = sum(WEIGHT[match.priority] * CREDIT[match.status] for match in matches)
    possible = sum(WEIGHT[match.priority] for match in matches)
    return math.floor(100 * earned / possible + 0.5)


def verdict(points: int | None, stopped: bool) -> str:
    if points is None:
        return UNASSESSED
    least = max(floor for floor in BANDS if points >= floor)
    return f"{BANDS[least]}, if no hard stop holds" if stopped and least else BANDS[least]
