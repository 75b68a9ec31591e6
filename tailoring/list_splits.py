"""A line that lists several licences, as one line for each. No word may change."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from language.counting import sentences
from language.words import folded_words
from validators.truth.named_skills import is_doubtful

_BETWEEN_ITEMS = re.compile(r"[,;] (?![^()]*\))")


def may_split(line: str) -> bool:
    return len(list(_items(line))) > 1


def is_split(lines: Sequence[str], source: str) -> bool:
    """The same words in the same order, cut only between two items."""
    said = [folded_words(line) for line in lines]
    cuts = set(accumulate(len(folded_words(item)) for item in _items(source)))
    is_whole = [word for line in said for word in line] == folded_words(source)
    return is_whole and cuts.issuperset(accumulate(map(len, said)))


def _items(line: str) -> Iterator[str]:
    """A label, a denial or an "expired" may hold for its whole sentence, which then stays whole."""
    for sentence in sentences(line):
        is_one = ":" in sentence or is_doubtful(sentence)
        yield from [sentence] if is_one else _BETWEEN_ITEMS.split(sentence)
