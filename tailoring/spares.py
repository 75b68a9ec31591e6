"""A correction asks for several wordings of each refused line, and the first that passes stands."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

Line = TypeVar("Line")
Judged = TypeVar("Judged")

MOST_WORDINGS = 3


def with_first_that_pass(
    wordings: Mapping[Line, Sequence[str]],
    judge: Callable[[Mapping[Line, str]], Judged],
    is_refused: Callable[[Judged, Line, str], bool],
) -> Judged:
    """The whole text is judged each time, since one line may lean on another."""
    left = {line: each[:MOST_WORDINGS] for line, each in wordings.items()}
    while True:
        judged = judge({line: each[0] for line, each in left.items()})
        spares = {
            line: rest
            for line, (first, *rest) in left.items()
            if rest and is_refused(judged, line, first)
        }
        if not spares:
            return judged
        left |= spares
