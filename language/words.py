"""The one tokeniser. Whatever compares words takes them from here.

Word budgets do not: they split on white space, as a person counts (see `counting.word_count`).
"""

import re
import unicodedata
from functools import lru_cache

_WORD = r"""
    \.NET\b | (?<![^\W_])(?:
        (?:[A-Za-z]\.){2,}(?![^\W_])                # B.S., U.S.A.
      | Ph\.D\.?
      | [A-Za-z]{1,2}&[A-Za-z]{1,2}(?![^\W_])       # R&D, FP&A
      | \.(?i:net)\b
      | [^\W_]+(?:['’][^\W_]+)?(?:\+\+|(?<=[A-Za-z])[\#+](?![^\W_]))?   # nurse's, C++, C#
    )
"""
FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|me)\b")
WORD = re.compile(_WORD, re.VERBOSE)
"""One word, for callers that need its offsets. A hyphen or a slash ends it."""

COMPOUND = re.compile(rf"(?:{_WORD})(?:(?:[-‐‑.&'’_]|(?<=\d),(?=\d{{3}}))(?:{_WORD}))*", re.VERBOSE)
"""Words that are written as one: follow-up, Node.js, 1,200."""


def words(text: str) -> list[str]:
    """The words as written. "Follow-up" is two."""
    return WORD.findall(text)


def compounds(text: str) -> list[str]:
    """The words as written. "Follow-up" is one."""
    return COMPOUND.findall(text)


def folded_words(text: str) -> list[str]:
    """The words, ready to compare whatever their case and accents. "Follow-up" is two."""
    return [fold(word) for word in words(unicodedata.normalize("NFKC", text))]


def bare_words(text: str) -> list[str]:
    """The words in lower case with their punctuation dropped. "Follow-up" is "followup"."""
    found = compounds(unicodedata.normalize("NFKC", text))
    return [re.sub(r"[^\w+#]", "", fold(each)) for each in found]


@lru_cache(maxsize=4096)
def phrases(text: str, length: int = 3) -> tuple[str, ...]:
    """Every run of `length` bare words."""
    bare = bare_words(text)
    return tuple(" ".join(bare[i : i + length]) for i in range(len(bare) - length + 1))


def is_quoted(quote: str, source: str) -> bool:
    """Whether the words stand in the source in that order. Case and punctuation may differ."""
    return not _spaced(quote).isspace() and _spaced(quote) in _spaced(source)


@lru_cache(maxsize=4096)
def _spaced(text: str) -> str:
    return f" {' '.join(folded_words(text))} "


def fold(word: str) -> str:
    """Lower case, without accents, inner full stops or a possessive."""
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word.replace("’", "'"))
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return word[:1].lower() + word[1:].lower().removesuffix("'s").replace(".", "")


def is_acronym(word: str) -> bool:
    """ICU, SKUs, B2B, R&D, B.S."""
    letters = word.removesuffix("'s").removesuffix("’s").removesuffix("s")
    return letters.isupper() and sum(map(str.isalpha, letters)) > 1
