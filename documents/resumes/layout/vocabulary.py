"""The word lists in words.txt, and how text is compared with them."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from language.word_lists import word_lists


@cache
def known(name: str) -> frozenset[str]:
    return frozenset(word_lists(Path(__file__).with_name("words.txt"))[name])


def words(text: str) -> list[str]:
    """The words in lower case. `B.S.` is `bs`."""
    return re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)?", text.lower().replace(".", "").replace("’", "'"))


def key(text: str) -> str:
    return " ".join(words(text))


def mentions(text: str, name: str) -> bool:
    """Whether the text holds an entry, of one or two words, of the named list."""
    found = words(text)
    pairs = map(" ".join, pairwise(found))
    return not known(name).isdisjoint([*found, *pairs])
