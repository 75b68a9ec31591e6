"""The one stemmer: words reduced to a common form, so that "reconciled" meets "reconciliations"."""

import re
from functools import cache, lru_cache
from pathlib import Path

from Stemmer import Stemmer

from language.word_lists import word_lists
from language.words import fold, is_acronym, words

_LISTS = Path(__file__).parent / "data" / "stems.txt"
_BRITISH = (
    (re.compile(r"(?<=\w{3})([iy])s(?=(?:e|ed|es|er|ers|ing|ation|ations|ational)$)"), r"\1z"),
    (re.compile(r"(?<=\w{3})our(?=s?$|ed$|ing$|al$|able$|ers?$)"), "or"),
)


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """The same for a word's inflections and near derivations. Acronyms lose only a plural s."""
    folded = fold(word)
    if is_acronym(word) and len(word) <= 5:
        return folded.removesuffix("s") if word.endswith("s") else folded
    if distinct := _base_forms("distinct").get(folded):
        # The full stop keeps "accounting" apart from the stem of "accounts".
        return f"{distinct}."
    if (len(folded) < 3 and folded not in _base_forms("irregular")) or not folded.isalpha():
        return folded
    for british, american in _BRITISH:
        folded = british.sub(american, folded)
    # A stemmer keeps state, so threads cannot share one.
    return str(Stemmer("english", 0).stemWord(_base_forms("irregular").get(folded, folded)))


@lru_cache(maxsize=8192)
def stems(text: str) -> tuple[str, ...]:
    """The stem of each word of the text, in order."""
    return tuple(map(stem, words(text)))


def root(word: str) -> str:
    """Looser than a stem, for a word's subject: "accounts", "accounting" and "accountant" agree."""
    # Stems are spelt the American way: "analysis" has "analyz", but "analyst" has an s.
    return stem(word)[:6].replace("yz", "ys")


def singulars(word: str) -> tuple[str, ...]:
    """What a word may be the plural of, itself included. For lists that a stem would blur:
    "nurses" are people, and "nursing" is not.
    """
    return word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)


def is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


@cache
def _base_forms(name: str) -> dict[str, str]:
    entries = map(str.split, word_lists(_LISTS)[name])
    return {form: forms[0] for forms in entries for form in forms}
