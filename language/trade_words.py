"""What the dictionary of trade terms tells of single words: which are rare, and which go together.

This stems the whole dictionary on first use, which `trade_terms` avoids. A `word` here is a stem,
as `meaningful_stems` gives it.
"""

import math
from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import chain

from language.stems import stem
from language.trade_terms import SMALL_WORDS, Term, entry_lines, meaningful_stems, term_of, terms_in
from language.words import words

_SMOOTHING = 2
"""Added to a word's count, so that one entry proves little."""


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
    entries = Counter(entry for word in sorted(said) for entry in _entries(word))
    reordered = [
        term
        for term in (term_of(entry) for entry, count in entries.items() if count > 1)
        for name in map(meaningful_stems, term.names)
        if len(name) > 1 and name <= said
    ]
    return tuple(dict.fromkeys((*longest, *reordered)))


def products_like(product: str) -> list[str]:
    """The products that are tellings of the same term: `Sabre` for `Amadeus`."""
    entries = (entry for word in meaningful_stems(product) for entry in _entries(word))
    kinds = (term.tellings for term in map(term_of, entries) if product in term.tellings)
    others = (each for tellings in kinds for each in tellings if each != product)
    return sorted({each for each in others if not any(map(str.islower, each.split()))})


def rarity(word: str) -> float:
    """From about 0.3 for `report` to 1 for a word that no entry has."""
    return 1 - math.log(_count(word) / _SMOOTHING) / math.log(len(_places()))


def kinship(word: str, others: frozenset[str]) -> float:
    """From 0 to 1, how often it shares an entry with one of the others: `FIFO` with `oldest`."""
    company = _company(word)
    shared = (company[each] / math.sqrt(_count(each)) for each in others if each in company)
    return max(shared, default=0) / math.sqrt(_count(word))


def _count(word: str) -> int:
    return len(_entries(word)) + _SMOOTHING


@lru_cache(maxsize=256)
def _company(word: str) -> Counter[str]:
    return Counter(chain.from_iterable(map(_words_of, _entries(word))))


@lru_cache(maxsize=8192)
def _entries(word: str) -> list[str]:
    """The lines of the dictionary that have the word."""
    lines = entry_lines()
    return [lines[number] for number in sorted(set(_places().get(word, ())))]


@cache
def _places() -> dict[str, list[int]]:
    """Each piece between spaces is stemmed once, and the rest is left until a word is asked for."""
    pieces = defaultdict(list)
    for number, entry in enumerate(entry_lines()):
        for piece in entry.split():
            pieces[piece].append(number)
    places: defaultdict[str, list[int]] = defaultdict(list)
    for piece, numbers in pieces.items():
        for word in _stems_of(piece):
            places[word] += numbers
    return dict(places)


@cache
def _words_of(entry: str) -> tuple[str, ...]:
    return tuple(set(chain.from_iterable(map(_stems_of, entry.split()))))


@cache
def _stems_of(piece: str) -> tuple[str, ...]:
    return tuple(each for each in map(stem, words(piece)) if each not in SMALL_WORDS)
