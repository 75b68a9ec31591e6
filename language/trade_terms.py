"""The dictionary of trade terms: what else a term is called, and how people tell of that work.

An entry in `data/trades/` is one line, `name / name = telling | telling`. Its names are the same
thing. A line of a resume tells of the work when it has every meaningful word of one telling, in any
order and inflection. A product, a licence or a law has names only.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from language.stems import stem, stems
from language.words import WORD, is_acronym, words

_FOLDER = Path(__file__).parent / "data" / "trades"
_LONGEST_NAME = 7
SMALL_WORDS = frozenset(
    stems("a an the of to for in on at by with from into and or as their my our who that when")
)
_STARTS = re.compile(r"([^\W_]{1,3})[^\W_]*")


@dataclass(frozen=True)
class Term:
    names: tuple[str, ...]
    tellings: tuple[str, ...]

    def is_named_in(self, line: str) -> bool:
        """Two letters stand for too much: PT may be part time, or physical therapy."""
        return any(each.term == self and each.end - each.start > 2 for each in terms_in(line))

    def is_told_in(self, line: str) -> bool:
        """The words of a long name tell of it too, in whatever order."""
        said = meaningful_stems(line)
        long = (name for name in map(meaningful_stems, self.names) if len(name) > 3)
        return any(told and told <= said for told in (*map(meaningful_stems, self.tellings), *long))

    def is_shown_by(self, line: str) -> bool:
        return self.is_told_in(line) or self.is_named_in(line)


@dataclass(frozen=True)
class Mention:
    term: Term
    start: int
    end: int


@lru_cache(maxsize=8192)
def terms_in(text: str) -> tuple[Mention, ...]:
    """Every name in the text, overlapping ones too. "CAD" is a mention of each term so named."""
    return tuple(
        Mention(term, start, end)
        for start, end in _spans(text)
        for term in map(term_of, _entries().get(_key(text[start:end]), ()))
        if any(_spells(text[start:end], name) for name in term.names)
    )


@lru_cache(maxsize=1024)
def terms_ending_on(word: str) -> tuple[Term, ...]:
    """Those that a list may call by this alone, as `retention` is said for `staff retention`."""
    end = f" {word.lower()}"
    terms = (term_of(line) for line in entry_lines() if end in line)
    return tuple(term for term in terms if any(name.endswith(end) for name in term.names))


def is_common_word(word: str) -> bool:
    """Whether the dictionary has it in lower case, as it has no product."""
    return word.lower() in _words()


@cache
def _words() -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", "\n".join(entry_lines())))


def _spans(text: str) -> Iterator[tuple[int, int]]:
    found = list(WORD.finditer(text))
    for n, first in enumerate(found):
        yield from ((first.start(), last.end()) for last in found[n : n + _LONGEST_NAME])


def _spells(written: str, name: str) -> bool:
    """An acronym needs its capitals: an ALE is no ale."""
    if stems(written) != stems(name):
        return False
    pairs = zip(words(written), words(name), strict=True)
    return all(is_acronym(a) >= is_acronym(b) for a, b in pairs)


@lru_cache(maxsize=8192)
def meaningful_stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words(text))) - SMALL_WORDS


def _key(name: str) -> str:
    """The start of each word. Stemming the whole dictionary would slow every command."""
    return "".join(_STARTS.findall(name.lower()))


@cache
def _entries() -> dict[str, list[str]]:
    index = defaultdict(list)
    for line in entry_lines():
        for key in set(map(_key, line.partition(" = ")[0].split(" / "))):
            index[key].append(line)
    return dict(index)


@cache
def entry_lines() -> list[str]:
    texts = (path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.txt")))
    return [line for text in texts for line in text.splitlines() if line and line[0] != "#"]


@cache
def term_of(line: str) -> Term:
    names, _, tellings = line.partition(" = ")
    return Term(tuple(names.split(" / ")), tuple(tellings.split(" | ")) if tellings else ())
