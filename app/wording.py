"""What front ends word their sentences with."""

import sys
from pathlib import Path

from language.counting import counted, listed

__all__ = ["counted", "listed", "program"]


def program() -> str:
    """The command that the user started us with."""
    return "python starter.py" if Path(sys.argv[0]).suffix == ".py" else "bulletproof"
