"""The word lists beside this file, as sets and as patterns."""

import re
from functools import cache
from pathlib import Path

from language.word_lists import word_lists

_SECTIONS = Path(__file__).with_name("sections.txt")
_GRAMMAR = Path(__file__).with_name("grammar.txt")


def has_cue(text: str, name: str, lists: Path = _SECTIONS) -> bool:
    """Whether the text holds an entry of the named list, in any letter case."""
    return _pattern(name, lists).search(text.lower().replace("’", "'")) is not None


def labels(field: str) -> tuple[str, ...]:
    return word_lists(_SECTIONS)[f"label: {field}"]


@cache
def all_labels() -> frozenset[str]:
    lists = word_lists(_SECTIONS).items()
    return frozenset(label for name, each in lists if name.startswith("label") for label in each)


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(word_lists(_GRAMMAR)[name])


@cache
def _pattern(name: str, lists: Path) -> re.Pattern[str]:
    entries = (re.escape(entry).replace(r"\*", r"\w*") for entry in word_lists(lists)[name])
    return re.compile(rf"(?<![a-z])(?:{'|'.join(entries)})(?![a-z])")
