"""What the person says that they are willing to do. No resume shows it, so they confirm it."""

import re
from collections.abc import Iterator

from language.quantities import quantities
from language.terms import mentions
from language.word_lists import entries_in, has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import WORDS, either, one_of
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.figure import figures_of
from validators.truth.parsed_text import parse
from validators.truth.source import source

_UNDERTAKES = either(
    r"\b(?:willing|prepared) to\b|\bcan (?:travel|work|attend)\b|\bworks? (?:well )?for me\b",
    rf"\b(?:is|are|be) {one_of('agreeable')}$|\bno problem$",
    rf"\b(?:happy|glad|ready|keen) to (?:{one_of('undertaking')}\b|work (?:\d|.*\bshifts?\b))",
)
_AVAILABLE = re.compile(r"\b(am|I['’]m) available (for|to) (?!.*\b(?:start|begin|join|immediate))")
_DEADLINE = re.compile(r"\bwithin (?:\w+ ){0,2}?(\w+ (?:day|week|month|year)s?)\b")
_GRADE = re.compile(r"\b(?:[Cc]lass|[Cc]ategory) [A-Z]\d?\b")


def as_willing(sentence: str) -> str:
    """To be "available for overtime" is to be willing. When one can start is another matter."""
    sentence = re.sub(r"\b(?:will|can) commit to\b", "am willing to", sentence)
    sentence = re.sub(r"\b(?:ready|happy|glad|prepared) to commit to\b", "willing to", sentence)
    return _AVAILABLE.sub(
        lambda said: f"{said[1]} willing to {'do ' * (said[2] == 'for')}", sentence
    )


def is_a_promise(wish: str) -> bool:
    is_own = re.search(r"^(?:am|would)\b|\bI\b", wish) and has_entry(WORDS, wish, "commitments")
    return bool(is_own or _UNDERTAKES.search(wish))


@rule("promise-is-asked", "truth")
def promise_is_asked(wish: str, grounds: Grounds) -> Iterator[str]:
    """A letter may say that the person is willing to do what the posting asks, on the posting's
    terms. The user is asked to confirm each such promise.

    Bad: "I am happy to work nights", when the posting has none
    Good: "I am willing to earn a Class B CDL within six months", when the posting asks that
    """
    perks = {line for line in grounds.their_lines if has_entry(WORDS, line, "perks")}
    perks -= {line for line in perks if re.search(r"(?i)\b(?:required?|must|need)\b", line)}
    terms = source(*(line for line in grounds.their_lines if line not in perks))
    for phrase in entries_in(WORDS, wish, "commitments"):
        text = parse(phrase)
        is_evenings = phrase == "nights" and mentions(terms.text, "evening")
        if not (is_evenings or terms.spells(text).issuperset(text.content)):
            yield f"{quoted(phrase)} is a promise that the posting does not ask for"
    for deadline in _DEADLINE.findall(wish):
        allowed = (each.quantity for each in figures_of(terms) if each.quantity.unit)
        if {each.size for each in quantities(deadline)} - {each.size for each in allowed}:
            yield f"{quoted(deadline)} is not the time that the posting gives"
    for grade in _GRADE.findall(wish):
        if not mentions(grounds.posting.text, grade):
            yield f"{quoted(grade)} is not what the posting asks for"
