"""The word lists of the truth rules, in the forms that the rules look them up by."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from language.stems import stem
from language.word_lists import any_of, word_lists

_DATA = Path(__file__).parent / "data"


@cache
def entries(name: str) -> tuple[str, ...]:
    files = (word_lists(path) for path in _DATA.glob("*.txt"))
    return next(lists[name] for lists in files if name in lists)


@cache
def forms(*names: str) -> frozenset[str]:
    """The entries of these lists as written, in lower case."""
    return frozenset(entry.lower() for name in names for entry in entries(name))


@cache
def stems(*names: str) -> frozenset[str]:
    return frozenset(map(stem, forms(*names)))


@cache
def pattern(*names: str) -> re.Pattern[str]:
    """Finds any entry of these lists, phrases included."""
    return re.compile(rf"\b{any_of(forms(*names))}\b", re.IGNORECASE)


@cache
def abbreviations() -> dict[str, str]:
    """Each with the stem of the word that it stands for."""
    return {short: stem(word) for short, word in map(str.split, entries("abbreviations"))}


def tacit_numbers(words: Iterable[str]) -> set[float]:
    """The numbers that these words state without a numeral: 2 for "biweekly"."""
    present = set(words)
    listed = map(str.split, entries("tacit numbers"))
    return {float(number) for number, *spellings in listed if present.intersection(spellings)}


def synonyms(word_stem: str) -> frozenset[str]:
    return _groups("synonyms").get(word_stem, frozenset())


def opposites(word_stem: str) -> frozenset[str]:
    return _groups("opposites").get(word_stem, frozenset()) - {word_stem}


def implied_by(word_stems: Iterable[str]) -> set[str]:
    """The broader terms that these words are evidence for: PostgreSQL shows SQL."""
    return {broader for each in word_stems for broader in _implications().get(each, ())}


@cache
def _groups(name: str) -> dict[str, frozenset[str]]:
    groups: dict[str, frozenset[str]] = defaultdict(frozenset)
    for entry in entries(name):
        group = frozenset(map(stem, entry.split()))
        for member in group:
            groups[member] |= group
    return dict(groups)


@cache
def _implications() -> dict[str, list[str]]:
    implications: dict[str, list[str]] = defaultdict(list)
    for entry in entries("implied"):
        narrower, broader = (side.split() for side in entry.split(">"))
        for word in narrower:
            implications[stem(word)] += map(stem, broader)
    return dict(implications)
