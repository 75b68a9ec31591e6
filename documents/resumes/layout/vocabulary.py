"""The word lists in words.txt, and how text is compared with them."""

from functools import cache
from itertools import pairwise
from pathlib import Path

from language.word_lists import word_lists
from language.words import WORD


@cache
def known(name: str) -> frozenset[str]:
    return frozenset(word_lists(Path(__file__).with_name("words.txt"))[name])


def words(text: str) -> list[str]:
    """The words in lower case. Numbers are left out, and `M.Sc.` is `msc`."""
    found = WORD.findall(text.lower().replace(".", "").replace("’", "'"))
    return [word for word in found if not word.isdigit()]


def key(text: str) -> str:
    return " ".join(words(text))


def mentions(text: str, name: str) -> bool:
    """Whether the text holds an entry, of one or two words, of the named list."""
    found = words(text)
    pairs = map(" ".join, pairwise(found))
    return not known(name).isdisjoint([*found, *pairs])
