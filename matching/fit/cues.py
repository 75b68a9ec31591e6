"""Words that mark a line as one kind or another, from `cues.txt`."""

import re
from functools import cache, partial
from pathlib import Path

from language.word_lists import has_entry, word_lists

_LISTS = Path(__file__).with_name("cues.txt")

says = partial(has_entry, _LISTS)


def qualities_in(text: str) -> list[str]:
    """The personal qualities that a requirement asks for."""
    asked = (name for name in word_lists(_LISTS) if name.startswith("asks: "))
    return [name.removeprefix("asks: ") for name in asked if says(text, name)]


def related_subjects(subject: str) -> list[str]:
    families = (entry.split(" = ") for entry in word_lists(_LISTS)["related subjects"])
    return [other for family in families if subject in family for other in family]


def states_in(text: str) -> set[str]:
    """The US states that a text names, in full or by postal code."""
    return {_states()[found] for found in _state_pattern().findall(text)}


@cache
def _states() -> dict[str, str]:
    pairs = (entry.rsplit(" ", 1) for entry in word_lists(_LISTS)["states"])
    return {spelling: name for name, code in pairs for spelling in (name, code)}


@cache
def _state_pattern() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_states())})\b")
