"""A clause's words that could state a fact, and the lines that have them."""

import re
from calendar import month_name
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from domain.resume import Fact
from language.stems import stem
from language.word_lists import any_of, word_set
from validators.rule import rule
from validators.truth import Models
from validators.truth.citations import facts_behind
from validators.truth.parsed_text import ParsedText, Word, Words, is_name, parse, runs
from validators.truth.source import Source

WORDS = Path(__file__).with_name("words.txt")
_LINES_SHOWN = 6
_SAME_WORD = 0.5
"""How close in meaning one word must be to another, to stand for it."""
_LEVEL = re.compile(r"\b([A-Z]{2,}) Level (\d)\b")
MONTHS = list(month_name)
"""Each at its number, so the first is empty."""
_DATE = re.compile(rf"\b({'|'.join(MONTHS[1:])}) (\d{{4}})\b")
ITEM_END = re.compile(r",? and |, ")
COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


def one_of(name: str) -> str:
    """A regular expression for any entry of the named list."""
    return any_of(word_set(WORDS, name))


def either(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


JOB = (
    r"(?:you|your(?: \w+){1,2}|th(?:e|is) (?:posting|role|job|position|post|team|advert\w*"
    r"|listing|description))"
)
WISHING = (
    rf"(?:(?:also|now|\w+ly|very much) )?(?:{one_of('wishing')}|am (?:\w+ )?{one_of('keen')})\b"
    r"(?! (?:have|finish|complete(?! your\b)|graduate)\b)"
)
"""What follows "I" in a wish."""


def telling_words(text: ParsedText, *lists: str) -> list[Word]:
    """The words that could state a fact."""
    free = _stems(*lists)
    return [w for w in text.content if w.stem not in free or (is_name(w) and w.text.isupper())]


@cache
def _stems(*lists: str) -> frozenset[str]:
    return frozenset(stem(word) for name in lists for word in word_set(WORDS, name))


@rule("letter-wording", "truth")
def letter_wording(text: ParsedText, unknown: Words, document: str) -> Iterator[str]:
    """A letter tells of the person in the resume's words, and of the employer in the posting's.
    The letter reviewer may pass other words that add no fact.

    Bad: "I kept the orders moving through a flood", when the resume has no flood
    Good: "I manage a center that ships 18,000 orders a day"
    """
    for words in runs(unknown):
        yield f"{text.quote(words)} is not in the {document}; use its words, or drop these"


def is_close(word: Word, near: Source, models: Models) -> bool:
    """Whether the source has another word for it. A name has no other."""
    closeness = models.closeness
    if not closeness or is_name(word):
        return False
    others = {each.lower for each in near.words if each.role == "specific"}
    return any(closeness(word.lower, each) >= _SAME_WORD for each in others)


def as_abbreviated(claim: str, own: Source) -> str:
    """A letter spells out the resume's "Oct", "10/2028" and "NVQ 2"."""
    for month, year in _DATE.findall(claim):
        if found := re.search(rf"\b0?{MONTHS.index(month)}/{year}\b", own.text):
            claim = claim.replace(f"{month} {year}", found[0])
    written = {form for word in own.words for form in (word.text, word.text.upper())}
    for short, word in map(str.split, sorted(word_set(WORDS, "abbreviations"))):
        if short in written and word not in written:
            claim = re.sub(rf"\b{word}\b", short, claim)
    for award, level in _LEVEL.findall(claim):
        if f"{award} {level}" in own.text:
            claim = claim.replace(f"{award} Level {level}", f"{award} {level}")
    return claim


def lines_behind(clause: str, lines: Sequence[str]) -> list[str]:
    text = parse(clause)
    words = sorted((*telling_words(text, "neutral"), *text.numbers), key=lambda word: word.index)
    telling = " ".join(word.text for word in words)
    facts = facts_behind(telling, [Fact(text=line) for line in lines]) if telling else ()
    return [fact.text for fact in facts[:_LINES_SHOWN]]
