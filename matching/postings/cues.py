"""The word lists beside this file, as sets and as patterns."""

from functools import cache, partial
from pathlib import Path

from language import word_lists

_SECTIONS = Path(__file__).with_name("sections.txt")

has_cue = partial(word_lists.has_entry, _SECTIONS)
cues_in = partial(word_lists.entries_in, _SECTIONS)
word_set = partial(word_lists.word_set, Path(__file__).with_name("grammar.txt"))


def labels(field: str) -> frozenset[str]:
    return word_lists.word_set(_SECTIONS, f"label: {field}")


@cache
def all_labels() -> frozenset[str]:
    lists = word_lists.word_lists(_SECTIONS).items()
    return frozenset(label for name, each in lists if name.startswith("label") for label in each)
