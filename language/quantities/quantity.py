"""One number in a text, with what the words around it say about it."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["count", "percent", "money", "multiple", "ordinal", "year", "label"]
"""A `label` names something instead of measuring it: ISO 9001, Python 3.11, 24/7."""

Bound = Literal["exact", "over", "under", "about", "vague"]
"""`vague` gives only an order of magnitude: "hundreds of", "six-figure"."""


@dataclass(frozen=True)
class Unit:
    dimension: str
    """`time`, `weight`, `length`, `data`, or a currency sign."""
    size: float = 1


@dataclass(frozen=True)
class Quantity:
    text: str
    value: float
    """Fractions are percentages: "a third" is 33.3."""
    start: int = 0
    end: int = 0
    kind: Kind = "count"
    bound: Bound = "exact"
    unit: Unit | None = None
    per_year: float | None = None
    """For a rate, how many of its periods make a year: 12 for "a month"."""
    slack: float = 0
    """How far the true value may lie from a rounded spelling such as $1.2M."""
    is_a_limit: bool = False
    """Of those that are `under`: "less than half" is true of 40%, and "nearly half" is not."""

    @property
    def measures(self) -> bool:
        return self.kind not in ("ordinal", "year", "label")

    @property
    def size(self) -> float:
        """The value in its dimension's base unit."""
        return self.value * (self.unit.size if self.unit else 1)
