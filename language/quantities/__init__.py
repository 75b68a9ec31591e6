"""Numbers in any spelling, and the arithmetic that turns one into another."""

from language.quantities.arithmetic import Derived, derivations, headline, keeps_headline, states
from language.quantities.finder import quantities
from language.quantities.quantity import Quantity

__all__ = [
    "Derived",
    "Quantity",
    "derivations",
    "headline",
    "keeps_headline",
    "quantities",
    "states",
]
