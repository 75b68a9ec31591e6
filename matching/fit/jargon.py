"""What the dictionary of trade terms makes of a requirement's words."""

import re
from functools import lru_cache

from language.terms import mentions
from language.trade_terms import Term, meaningful_stems, terms_in
from language.words import is_acronym, words
from matching.postings.word_classes import all_everyday

_CLAUSE_END = re.compile(r"; |\. ")


@lru_cache(maxsize=4096)
def other_names(phrase: str) -> tuple[str, ...]:
    """`NMC registration` is `Nursing and Midwifery Council registration`."""
    renamed = (
        f"{phrase[: each.start]}{name}{phrase[each.end :]}"
        for each in terms_in(phrase)
        for name in each.term.names
    )
    return tuple(each for each in dict.fromkeys(renamed) if each.lower() != phrase.lower())


@lru_cache(maxsize=4096)
def terms_meant_by(phrase: str) -> tuple[Term, ...]:
    """`GDS` and `GDS software` mean one thing. `GDS migration` means more than that."""
    return tuple(
        each.term
        for each in terms_in(phrase)
        if all_everyday(f"{phrase[: each.start]} {phrase[each.end :]}")
    )


def whole_name(keyword: str, text: str) -> str:
    """The grammar may cut a term short: `Seaman` in `Able Seaman`, `Office` in `Office 365`."""
    start = text.lower().find(keyword.lower())
    end = start + len(keyword)
    names = (
        text[each.start : each.end]
        for each in terms_in(text)
        if 0 <= each.start <= start and end <= each.end
        if each.start < start or text[end : each.end].strip().isdigit()
    )
    name = max(names, key=len, default=keyword)
    return name.lower() if keyword.islower() and name[1:].islower() else name


def term_names(text: str) -> list[str]:
    """The grammar finds no keyword in everyday words, but `ticketing system` is a term."""
    spans = {(each.start, each.end) for each in terms_in(text)}
    longest = (
        text[start:end]
        for start, end in sorted(spans)
        if sum(first <= start and end <= last for first, last in spans) == 1
    )
    return [name.lower() for name in longest if " " in name]


def tells_of(line: str, term: Term) -> bool:
    """One clause has all the words of a telling. `Toast` the product is no toast."""
    said = meaningful_stems(line)
    return any(
        told <= meaningful_stems(clause) and all(_has_name(clause, w) for w in words(telling))
        for telling in term.tellings
        if (told := meaningful_stems(telling)) and told <= said
        for clause in _CLAUSE_END.split(line)
    )


def is_shorthand(name: str) -> bool:
    """`FIFO` and `Preceptor` stand for work that people tell in their own words. `SAP` does not."""
    return any(
        name.lower() in term.names or (is_acronym(name) and any(map(str.islower, term.names)))
        for term in terms_meant_by(name)
        if term.tellings
    )


def _has_name(clause: str, word: str) -> bool:
    return word.islower() or not word[0].isalpha() or mentions(clause, word)
