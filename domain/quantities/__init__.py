"""Numbers in any spelling, and the arithmetic that turns one into another."""

from domain.quantities.arithmetic import Derived, derivations, headline, keeps_headline, states
from domain.quantities.quantity import Quantity
from domain.quantities.reading import quantities

__all__ = [
    "Derived",
    "Quantity",
    "derivations",
    "headline",
    "keeps_headline",
    "quantities",
    "states",
]
