"""Words reduced to a common form, so that "reconciled" meets "reconciliations"."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from Stemmer import Stemmer

from domain.wordlists import word_lists

_LISTS = Path(__file__).parent / "data" / "stems.txt"

WORD = re.compile(
    r"""\.NET\b | (?<![^\W_])(?:
        (?:[A-Za-z]\.){2,}(?![^\W_])                # B.S., U.S.A.
      | Ph\.D\.?
      | [A-Za-z]{1,2}&[A-Za-z]{1,2}(?![^\W_])       # R&D, FP&A
      | \.(?i:net)\b
      | [^\W_]+(?:['’][^\W_]+)?(?:\+\+|(?<=[A-Za-z])[\#+](?![^\W_]))?
    )""",
    re.VERBOSE,
)
_BRITISH = (
    (re.compile(r"(?<=\w{3})([iy])s(?=(?:e|ed|es|er|ers|ing|ation|ations|ational)$)"), r"\1z"),
    (re.compile(r"(?<=\w{3})our(?=s?$|ed$|ing$|al$|able$|ers?$)"), "or"),
)


def lists(name: str) -> tuple[str, ...]:
    return word_lists(_LISTS)[name]


@cache
def _irregular() -> dict[str, str]:
    return {form: forms[0] for forms in map(str.split, lists("irregular")) for form in forms[1:]}


@cache
def _unstemmed() -> dict[str, str]:
    return {form: forms[0] for forms in map(str.split, lists("distinct")) for form in forms}


def fold(word: str) -> str:
    """Lower case, without accents, inner full stops or a possessive."""
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word.replace("’", "'"))
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return word[:1].lower() + word[1:].lower().removesuffix("'s").replace(".", "")


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """The same for a word's inflections and near derivations. Acronyms lose only a plural s."""
    folded = fold(word)
    if is_acronym(word) and len(word) <= 5:
        return folded.removesuffix("s") if word.endswith("s") else folded
    if folded in _unstemmed():
        return f"{_unstemmed()[folded]}."
    if len(folded) < 3 or not folded.isalpha():
        return folded
    for british, american in _BRITISH:
        folded = british.sub(american, folded)
    return _snowball(_irregular().get(folded, folded))


def _snowball(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return str(Stemmer("english", 0).stemWord(word))


def is_acronym(word: str) -> bool:
    """ICU, SKUs, B2B, R&D, B.S."""
    letters = word.removesuffix("'s").removesuffix("’s").removesuffix("s")
    return letters.isupper() and sum(map(str.isalpha, letters)) > 1
