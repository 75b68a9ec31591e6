"""Words that mark a line as one kind or another, from `cues.txt`."""

import re
from functools import lru_cache, partial
from pathlib import Path

from language.states import STATE_CODES
from language.word_lists import any_of, has_entry, word_lists, word_set

_LISTS = Path(__file__).with_name("cues.txt")

_STATES = {spelling: name for name, code in STATE_CODES.items() for spelling in (name, code)}
_STATE = re.compile(rf"\b{any_of(_STATES)}\b")
_LANGUAGE = re.compile(rf"\b{any_of(word_lists(_LISTS)['languages'])}\b")

says = lru_cache(maxsize=16384)(partial(has_entry, _LISTS))


def qualities_in(text: str) -> list[str]:
    """The personal qualities that a requirement asks for."""
    asked = (name for name in word_lists(_LISTS) if name.startswith("asks: "))
    return [name.removeprefix("asks: ") for name in asked if says(text, name)]


def related_subjects(subject: str) -> list[str]:
    families = (entry.split(" = ") for entry in word_lists(_LISTS)["related subjects"])
    return [other for family in families if subject in family for other in family]


def subjects_within(field: str) -> list[str]:
    """Anthropology is a `social science`."""
    lists = word_lists(_LISTS)
    return list(lists.get(f"field: {field.removesuffix('s')}", ()))


def states_in(text: str) -> set[str]:
    """The US states that a text names, in full or by postal code."""
    return {_STATES[found] for found in _STATE.findall(text)}


def languages_in(text: str) -> list[str]:
    return list(dict.fromkeys(_LANGUAGE.findall(text)))


def names_no_tool(word: str) -> bool:
    """Whether a word has capitals only because it names a place, or is short for plain words."""
    return word in word_set(_LISTS, "not tools") or (len(word) > 2 and word in _STATES)
