"""What the dictionary of trade terms tells of single words: which are rare, and which go together.

Words here are stems, as `meaningful_stems` gives them.
"""

import math
from collections import Counter, defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from language.trade_terms import Term, all_terms, meaningful_stems, terms_in

_SMOOTHING = 2
"""Added to a word's count, so that one entry proves little."""


class _Entry(NamedTuple):
    term: Term
    words: frozenset[str]


@lru_cache(maxsize=4096)
def terms_worded_in(text: str) -> tuple[Term, ...]:
    """The longest names in the text, then those whose words it has in another order."""
    named = terms_in(text)
    spans = {(each.start, each.end) for each in named}
    longest = [
        each.term
        for each in named
        if sum(start <= each.start and each.end <= end for start, end in spans) == 1
    ]
    said = meaningful_stems(text)
    reordered = [
        entry.term
        for word in sorted(said)
        for entry in _entries().get(word, ())
        if len(entry.words & said) > 1
        for name in map(meaningful_stems, entry.term.names)
        if len(name) > 1 and name <= said
    ]
    return tuple(dict.fromkeys((*longest, *reordered)))


def rarity(word: str) -> float:
    """From about 0.3 for `report` to 1 for a word that no entry has."""
    return 1 - math.log(_count(word) / _SMOOTHING) / math.log(len(_entries()))


def kinship(word: str, others: frozenset[str]) -> float:
    """From 0 to 1, how often it shares an entry with one of the others: `FIFO` with `oldest`."""
    company = _company(word)
    shared = (company[each] / math.sqrt(_count(each)) for each in others if each in company)
    return max(shared, default=0) / math.sqrt(_count(word))


def _count(word: str) -> int:
    return len(_entries().get(word, ())) + _SMOOTHING


@lru_cache(maxsize=256)
def _company(word: str) -> Counter[str]:
    return Counter(other for entry in _entries().get(word, ()) for other in entry.words)


@cache
def _entries() -> dict[str, list[_Entry]]:
    index = defaultdict(list)
    for term in all_terms():
        entry = _Entry(term, meaningful_stems(" ".join((*term.names, *term.tellings))))
        for word in entry.words:
            index[word].append(entry)
    return dict(index)
