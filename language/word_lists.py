"""Word lists are data files that sit beside the code that uses them."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path


@cache
def word_lists(path: Path) -> dict[str, tuple[str, ...]]:
    """Read a file of `[name]` headings over comma-separated entries. `#` starts a comment line."""
    lists: dict[str, list[str]] = {}
    entries: list[str] = []
    for line in map(str.strip, path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("[") and line.endswith("]"):
            entries = lists.setdefault(line[1:-1], [])
        elif not line.startswith("#"):
            entries.extend(filter(None, map(str.strip, line.split(","))))
    return {name: tuple(words) for name, words in lists.items()}


@cache
def word_set(path: Path, name: str) -> frozenset[str]:
    return frozenset(word_lists(path)[name])


def any_of(entries: Iterable[str]) -> str:
    """A regular expression for any one of the entries. It prefers the longest."""
    return f"(?:{'|'.join(map(re.escape, sorted(entries, key=lambda e: (-len(e), e))))})"


def has_entry(path: Path, text: str, name: str) -> bool:
    """Whether the text holds an entry of the named list, in any case. `*` stands for any ending."""
    return _pattern(path, name).search(text.lower().replace("’", "'")) is not None


def entries_in(path: Path, text: str, name: str) -> list[str]:
    """The words that `has_entry` finds, in lower case."""
    return _pattern(path, name).findall(text.lower().replace("’", "'"))


@cache
def _pattern(path: Path, name: str) -> re.Pattern[str]:
    entries = (re.escape(entry).replace(r"\*", r"\w*") for entry in word_lists(path)[name])
    return re.compile(rf"(?<![a-z])(?:{'|'.join(entries)})(?![a-z])")
