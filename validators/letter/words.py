"""A clause's words that could state a fact, and the lines that have them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from domain.resume import Fact
from language.stems import stem
from language.word_lists import word_set
from validators.truth.citations import facts_behind
from validators.truth.parsed_text import ParsedText, Word, is_name, parse

WORDS = Path(__file__).with_name("words.txt")
_LINES_SHOWN = 6
COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


def telling_words(text: ParsedText, *lists: str) -> list[Word]:
    """The words that could state a fact."""
    free = _stems(*lists)
    return [w for w in text.content if w.stem not in free or (is_name(w) and w.text.isupper())]


@cache
def _stems(*lists: str) -> frozenset[str]:
    return frozenset(stem(word) for name in lists for word in word_set(WORDS, name))


def lines_behind(clause: str, lines: Sequence[str]) -> list[str]:
    text = parse(clause)
    words = sorted((*telling_words(text, "neutral"), *text.numbers), key=lambda word: word.index)
    telling = " ".join(word.text for word in words)
    facts = facts_behind(telling, [Fact(text=line) for line in lines]) if telling else ()
    return [fact.text for fact in facts[:_LINES_SHOWN]]
