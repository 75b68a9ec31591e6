"""What a stretch of the resume says, indexed so that a rule can ask whether it backs a word."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from language.counting import passages
from language.stems import stem
from language.terms import aliases_in, spells_out
from language.trade_terms import terms_in
from language.words import is_acronym
from validators.truth.parsed_text import ParsedText, Word, Words, content, parse
from validators.truth.vocabulary import implied_by, synonyms

_SHARED_START = 6
_NEAR_LINES = 3


@dataclass(frozen=True, eq=False)
class Source:
    lines: tuple[ParsedText, ...]

    @cached_property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @cached_property
    def words(self) -> Words:
        return [word for line in self.lines for word in line.words]

    @cached_property
    def stems(self) -> frozenset[str]:
        """The words as written."""
        return frozenset(word.stem for word in self.words)

    @cached_property
    def terms(self) -> frozenset[str]:
        """The words and their aliases."""
        return frozenset().union(*map(_terms, self.lines))

    def near(self, text: ParsedText) -> "Source":
        """The few lines that share most words with `text`."""
        stems = {word.stem for word in text.words}
        ranked = sorted(self.lines, key=lambda line: -len(stems & _terms(line)))
        return Source(tuple(ranked[:_NEAR_LINES]))

    def abbreviates(self, words: Words) -> bool:
        """Whether one of its names has these initials as its capitals: CPhT."""
        initials = "".join(word.lower[0] for word in words).upper()
        return any("".join(filter(str.isupper, word.text)) == initials for word in self.words)

    def has(self, *lists: str) -> bool:
        return any(word.stem_in(*lists) for word in self.words)

    @cached_property
    def _implied(self) -> set[str]:
        return implied_by(self.terms)

    def names(self, text: ParsedText) -> set[Word]:
        """The words of `text` that the source spells, or implies: PostgreSQL implies SQL."""
        implied = {word for word in text.words if word.stem in self._implied}
        return self.spells(text) | implied | self.tells(text)

    def tells(self, text: ParsedText) -> set[Word]:
        """The words of each trade term that a line has by another name, or tells in shop talk."""
        return {
            word
            for found in terms_in(text.text)
            if any(found.term.is_shown_by(line.text) for line in self.lines)
            for word in text.between(found.start, found.end)
        }

    def spells(self, text: ParsedText) -> set[Word]:
        """The words of `text` that the source has itself, or as an alias or acronym."""
        found = {word for word in text.words if word.stem in self.terms}
        for word in text.content:
            if word not in found and _letters_of(word) in self._initials:
                found.add(word)
            for following in text.after(word):
                if stem(word.lower + following.lower) in self.terms:
                    found |= {word, following}
            found.update(self._spelled_out(text, word))
        return found

    def backs(self, text: ParsedText) -> set[Word]:
        """The words of `text` that the source names, abbreviates or has a synonym for."""
        return self.names(text) | {word for word in text.content if self._resembles(word)}

    def _resembles(self, word: Word) -> bool:
        if any(each in self.terms or each in self._implied for each in synonyms(word.stem)):
            return True
        return any(cognate(word, other) for other in self._by_start.get(word.lower[:3], ()))

    @cached_property
    def _by_start(self) -> dict[str, list[Word]]:
        groups: dict[str, list[Word]] = {}
        for word in {word.lower: word for word in self.words if word.is_content}.values():
            groups.setdefault(word.lower[:3], []).append(word)
        return groups

    @cached_property
    def _initials(self) -> frozenset[str]:
        """The initials of each run of three to five words. Two would match by chance too often."""
        windows = (
            line.words[word.index : word.index + size]
            for line in self.lines
            for word in line.content
            for size in (3, 4, 5)
        )
        # "SHRM Certified Professional" is not the SHRM's senior award, the SCP.
        names = [each for each in windows if _is_one_name(each) and not is_acronym(each[0].text)]
        # In "high and low level designs", the high designs have a level too.
        firsts = ([first, *rest[2:]] for first, *rest in names if _shares_its_end(rest))
        spellings = (*names, *map(content, names), *firsts)
        initials = ("".join(word.lower[0] for word in each) for each in spellings)
        return frozenset(each for each in initials if len(each) > 2)

    def _spelled_out(self, text: ParsedText, first: Word) -> Iterator[Word]:
        for acronym in (each for each in self._acronyms if each[0].lower() == first.lower[0]):
            for size in range(2, len(acronym) + 3):
                window = text.words[first.index : first.index + size]
                written = [word.text for word in window]
                if len(acronym) == 2 and any(map(is_acronym, written)):
                    break  # "BS" does not stand for "built SAP"
                if _is_one_name(window) and (
                    spells_out(acronym, written) or _abbreviates(acronym, written)
                ):
                    yield from window

    @cached_property
    def _acronyms(self) -> set[str]:
        return {w.text for w in content(self.words) if is_acronym(w.text) and len(w.text) < 8}


@lru_cache(maxsize=2048)
def source(*texts: str) -> Source:
    return Source(tuple(parse(p) for text in texts for p in passages(text) if p.strip()))


def same_meaning(a: Word, b: Word) -> bool:
    return a.stem == b.stem or b.stem in synonyms(a.stem) or cognate(a, b)


def shared(words: Iterable[Word], others: Words) -> Words:
    """Those of `words` that have the meaning of one of `others`."""
    return [word for word in words if any(same_meaning(word, other) for other in others)]


def cognate(a: Word, b: Word) -> bool:
    """As with "cath" and "catheterization", "monolith" and "monolithic"."""
    if not (a.is_content and b.is_content and a.lower[:3] == b.lower[:3]):
        return False
    short, long = sorted((a, b), key=lambda word: len(word.lower))
    clipped = short.lower.removesuffix("s")
    if short.role == "specific" and len(clipped) > 3 and long.lower.startswith(clipped):
        return True
    return len(short.lower) >= _SHARED_START and long.lower.startswith(short.lower[:_SHARED_START])


@lru_cache(maxsize=8192)
def _terms(line: ParsedText) -> frozenset[str]:
    own = {word.stem for word in line.words} | {stem(word.lower) for word in line.content}
    own |= {word.stem for name in aliases_in(line.text) for word in parse(name).words}
    joined = {
        stem(a.lower + b.lower) for a in line.words for b in line.after(a) if b.start - a.end == 1
    }
    joined |= {a.stem + b.lower for a in line.content for b in line.after(a) if b.role == "article"}
    units = {stem(unit) for word in line.numbers for unit in re.findall("[a-z]{3,}", word.lower)}
    return frozenset(own | joined | units)


def _letters_of(word: Word) -> str:
    """Of an acronym, which may give a small word its own letter: "BoQs" has three."""
    is_short = is_acronym(word.text) or sum(map(str.isupper, word.text)) > 1
    return word.text.removesuffix("s").lower().replace(".", "") if is_short else ""


def _is_one_name(window: Words) -> bool:
    inner = window[1:]
    linked = all(
        word.is_content or word.lower in ("of", "and", "for", "to", "in") for word in inner
    )
    return bool(inner) and linked and inner[-1].is_content and not any(w.after_pause for w in inner)


def _shares_its_end(rest: Words) -> bool:
    return rest[0].lower == "and" and len(content(rest)) == 3


def _abbreviates(acronym: str, words: list[str]) -> bool:
    """A long acronym may take a second letter from a word: "bloodstream infection" gives BSI."""
    letters = stem(acronym)
    parts = (f"{re.escape(word[0])}[{re.escape(word[1:] or word)}]?" for word in words)
    return len(words) > 2 and bool(re.fullmatch("".join(parts), letters, re.IGNORECASE))
