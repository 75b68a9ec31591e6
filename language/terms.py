"""Whether a text mentions a skill, tool or job keyword, in any of its spellings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from language.stems import stem
from language.word_lists import word_lists
from language.words import WORD, fold, is_acronym

_LISTS = Path(__file__).parent / "data" / "terms.txt"
_EVERYDAY_NAMES = frozenset(map(str.lower, word_lists(_LISTS)["names that are also words"]))
_LINKS = frozenset({"of", "and", "for", "the", "in", "to", "on"})
_JOINS = re.compile(r"[ \t\u00a0]*[-‐‑–/&.]?[ \t\u00a0]*")
_AND = re.compile(r"(?i)(?:,? |-)(?:and|&)[ -]")
_COMPOUND = re.compile(r"-(?:to|live|suite|level|section|arm|store|forward|getter)\b")

Spelling = tuple[str, ...]


@dataclass(frozen=True)
class _Text:
    """A text split once, for any number of look-ups."""

    words: tuple[re.Match[str], ...]
    stems: Spelling
    places: dict[str, list[int]]

    def gaps(self, first: int, last: int) -> list[str]:
        """What stands between the words from `first` to `last`. An `and` is no word here."""
        pairs = zip(self.words[first:last], self.words[first + 1 : last + 1], strict=True)
        return [a.string[a.end() : b.start()] for a, b in pairs]


def mentions(text: str, term: str) -> bool:
    return bool(spans(text, term))


def occurrences(text: str, term: str) -> int:
    """How often `text` names `term`: inflected, by an alias, or by its acronym."""
    return len(spans(text, term))


@lru_cache(maxsize=65536)
def spans(text: str, term: str) -> tuple[tuple[int, int], ...]:
    """Where `text` names `term`, as start and end offsets that do not overlap."""
    split = _split(text)
    found: list[tuple[int, int]] = []
    for first, last in sorted(_runs(split, term), key=lambda run: (run[0], -run[1])):
        start, end = split.words[first].start(), split.words[last].end()
        if not found or start >= found[-1][1]:
            found.append((start, end))
    return tuple(found)


def aliases(term: str) -> tuple[str, ...]:
    """The listed names for the same thing."""
    return _aliases().get(spelling(term), ())


def aliases_in(text: str) -> Iterator[str]:
    """Every listed name of every listed thing that `text` mentions."""
    stems = _split(text).stems
    for first in range(len(stems)):
        for last in range(first + 1, min(first + 6, len(stems)) + 1):
            names = _aliases().get(stems[first:last], ())
            if names and mentions(text, names[0]):
                yield from names


def spells_out(acronym: str, words: Sequence[str]) -> bool:
    """Whether `words` have the acronym's letters as initials, with or without small words."""
    letters = "".join(filter(str.isalnum, stem(acronym)))
    folded = [fold(word) for word in words]
    if folded[0] in _LINKS or folded[-1] in _LINKS:
        return False
    return letters in (_initials(folded), "".join(word[:1] for word in folded))


def is_everyday_name(word: str) -> bool:
    """Whether a product's name is also an ordinary word: Excel, Slack, Epic."""
    return word.lower() in _EVERYDAY_NAMES


def spelling(term: str) -> Spelling:
    return _split(term).stems


def _initials(words: Sequence[str]) -> str:
    return "".join(word[:1].lower() for word in words if word.lower() not in _LINKS)


@lru_cache(maxsize=8192)
def _split(text: str) -> _Text:
    words = tuple(word for word in WORD.finditer(text) if word[0].lower() != "and")
    stems = tuple(_key(word[0]) for word in words)
    places = defaultdict(list)
    for place, each in enumerate(stems):
        places[each].append(place)
    return _Text(words, stems, dict(places))


@lru_cache(maxsize=65536)
def _key(word: str) -> str:
    # Stemming a lower-cased acronym lets "aws" meet "AWS", and "SALES" meet "sales".
    return stem(stem(word)) if is_acronym(word) else stem(word)


@cache
def _aliases() -> dict[Spelling, tuple[str, ...]]:
    groups: dict[Spelling, tuple[str, ...]] = {}
    for entry in word_lists(_LISTS)["aliases"]:
        names = tuple(entry.split(" = "))
        for name in map(spelling, names):
            groups[name] = groups.get(name, ()) + names
    return groups


def _runs(text: _Text, term: str) -> Iterator[tuple[int, int]]:
    for name, wanted in _names(term):
        for first in text.places.get(wanted[0], ()):
            last = first + len(wanted) - 1
            if text.stems[first : last + 1] != wanted:
                continue
            if last == first:
                is_it = _is_name(text.words[first], name)
            else:
                gaps = text.gaps(first, last), _split(name).gaps(0, last - first)
                is_it = all(map(_joins_like, *gaps))
            if is_it:
                yield first, last
    if is_acronym(term) and term.isalpha() and len(stem(term)) > 2 and not aliases(term):
        yield from _expansions(text, term)


def _joins(gap: str) -> bool:
    """Whether two words are of one phrase, with no comma or full stop between them."""
    return _JOINS.fullmatch(gap) is not None and gap != ". "


def _joins_like(gap: str, in_name: str) -> bool:
    """`Health and safety` is one name, but `sales and training` does not say `sales training`."""
    has_and = _AND.fullmatch(in_name) is not None
    return _joins(gap) or (has_and and (gap == in_name or _AND.fullmatch(gap) is not None))


@lru_cache(maxsize=8192)
def _names(term: str) -> tuple[tuple[str, Spelling], ...]:
    names = [term, *aliases(term)]
    words = WORD.findall(term)
    if len(words) == 2:
        names.append("".join(words))
    if len(initials := _initials(words)) > 2:
        names.append(initials.upper())
    return tuple((name, spelling(name)) for name in dict.fromkeys(names) if spelling(name))


def _is_name(word: re.Match[str], name: str) -> bool:
    """Tell Go from go-to-market, Excel from "excelled" and IT from "it"."""
    written = word[0]
    if len(name) > 2 and not is_everyday_name(name):
        exact = len(written) > 2 and fold(written).removesuffix("s") == fold(name).removesuffix("s")
        return exact or not is_acronym(name) or len(name) > 5
    if is_acronym(name):
        return is_acronym(written)
    same = fold(written) == fold(name) and (not written.islower() or not written.isalpha())
    return same and not (len(name) < 3 and _COMPOUND.match(word.string, word.end()))


def _expansions(text: _Text, acronym: str) -> Iterator[tuple[int, int]]:
    """Three initials meet by chance in running text, so those must be capitals."""
    size = len(stem(acronym))
    for first, word in enumerate(text.words):
        if word[0][0].upper() != acronym[0]:
            continue
        for last in range(first + size - 1, min(first + size + 2, len(text.words))):
            words = [each[0] for each in text.words[first : last + 1]]
            titled = all(each[0].isupper() or each in _LINKS for each in words)
            is_spelt = (titled or size > 3) and spells_out(acronym, words)
            if is_spelt and all(map(_joins, text.gaps(first, last))):
                yield first, last
