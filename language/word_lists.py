"""Word lists are data files that sit beside the code that uses them."""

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
