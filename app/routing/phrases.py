"""Finding the phrases of phrases.txt in a message."""

import re
from functools import cache
from pathlib import Path

from language.word_lists import word_lists

_PHRASES = Path(__file__).with_name("phrases.txt")


@cache
def pattern(*lists: str) -> re.Pattern[str]:
    """Matches any phrase of these lists, the longest first."""
    phrases = sorted((p for name in lists for p in word_lists(_PHRASES)[name]), key=len)
    choices = "|".join(map(_expression, reversed(phrases)))
    return re.compile(rf"(?<![\w'’-])(?:{choices})(?![\w'’-])", re.IGNORECASE)


def says(text: str, *lists: str) -> bool:
    return pattern(*lists).search(text) is not None


def says_only(text: str, *lists: str) -> bool:
    """Whether no word is left once the phrases of these lists are taken out."""
    return re.search(r"\w", pattern(*lists).sub("", text)) is None


def _expression(phrase: str) -> str:
    words = (r"(?:\S+\s+){0,5}" if w == "..." else rf"{re.escape(w)}\s+" for w in phrase.split())
    return "".join(words).removesuffix(r"\s+").replace("'", "['’]")
