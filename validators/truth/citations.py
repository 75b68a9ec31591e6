"""Which facts a text rests on."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import fsum

from domain.resume import Fact, Position, lines_of
from language.counting import passages, sentences
from language.quantities import Quantity, derivations, quantities, states
from language.stems import stem
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.parsed_text import ParsedText, Word, Words, parse
from validators.truth.parts import Part, parts
from validators.truth.source import source

_LEAD_IN = re.compile(r"^(?:I )?(?:(?:was |am )?responsible for )?", re.IGNORECASE)
_WORTH_CITING = 1.2
_WEIGHTS = {"number": 2, "specific": 1, "plain": 0.4}


@rule("evidence-quoted", "truth")
def evidence_quoted(cited: Sequence[Fact], position: Position) -> Iterator[str]:
    """Every bullet cites one or more facts of its own position. The report shows them verbatim.

    Bad: a bullet under P1 that cites nothing, or cites a fact of P2
    Good: a bullet under P1 that cites the second fact of P1
    """
    if not cited:
        yield f"the bullet rests on no fact of {position.name}"
    own = {fact.text for fact in position.facts}
    for fact in cited:
        if fact.text not in own:
            yield f"{quoted(fact.text)} is not a fact of {position.name}"


def find_evidence(text: str, position: Position) -> tuple[Fact, ...]:
    """The fewest facts of the position that account for the text, best first."""
    return facts_behind(text, position.facts)


def facts_behind(text: str, facts: Sequence[Fact]) -> tuple[Fact, ...]:
    if same := [fact for fact in facts if restates(text, [fact])]:
        return (same[0],)
    if len(pieces := passages(text)) > 1:
        return _holding(pieces, facts)
    words = parse(text)
    matches = {fact: _matches(words, fact) for fact in facts}
    spread = Counter(word for found in matches.values() for word, fit in found.items() if fit >= 1)
    covered: dict[Word, float] = {}

    def gain(fact: Fact) -> float:
        # A word that every fact has says little about which one is meant.
        # The words come in a set's order, which would break a tie if it swayed the rounding.
        return fsum(
            max(0, fit - covered.get(word, 0)) * _WEIGHTS[word.role] / max(spread[word], 1) ** 0.5
            for word, fit in matches[fact].items()
        )

    def is_needed(fact: Fact) -> bool:
        """A fact of a few words is cited when the text has most of them, or a deed of it."""
        fresh = {word for word, fit in matches[fact].items() if fit >= 1 and word not in covered}
        deeds = (part for part in parts(words) if part.function == "deed")
        is_retold = 2 * len(fresh) > len(parse(fact.text).content) or any(
            (len(fresh.intersection(deed.words)) > 1 or not fresh.isdisjoint(_objects_of(deed)))
            and not any(covered.get(word, 0) >= 1 for word in deed.words)
            for deed in deeds
        )
        return is_retold or gain(fact) >= (_WORTH_CITING if chosen else 0.5)

    chosen: list[Fact] = []
    while best := max(filter(is_needed, matches), key=gain, default=None):
        chosen.append(best)
        for word, fit in matches.pop(best).items():
            covered[word] = max(fit, covered.get(word, 0))
    return tuple(chosen)


def _objects_of(deed: Part) -> Words:
    return [phrase[-1] for phrase in deed.phrases if phrase[-1].role == "specific"]


def _holding(pieces: Sequence[str], facts: Sequence[Fact]) -> tuple[Fact, ...]:
    """For a very long text: the facts whose lines are nearest to each piece of it."""
    owners = {line.text: f for f in facts for line in source(f.text, *f.details).lines}
    lines = source(*owners)
    near = (line.text for piece in pieces for line in lines.near(parse(piece)).lines)
    return tuple(dict.fromkeys(owners[text] for text in near))


def facts_touched(text: str, facts: Sequence[Fact]) -> tuple[Fact, ...]:
    """A summary's sentence packs several facts, and may take only a number or a word from one."""
    words = parse(text)
    matches = {fact: _matches(words, fact) for fact in facts}
    spread = Counter(word for found in matches.values() for word, fit in found.items() if fit >= 1)
    numbers = [word.quantity for word in words.numbers if word.quantity]

    def tells(fact: Fact) -> bool:
        own = (word for word, fit in matches[fact].items() if fit >= 1 and spread[word] == 1)
        stated = (states(a, b) for a in numbers for b in _quantities_of(fact))
        return any(word.role != "plain" for word in own) or any(stated)

    return tuple(dict.fromkeys((*facts_behind(text, facts), *filter(tells, facts))))


def restates(text: str, facts: Sequence[Fact]) -> bool:
    """Whether the text is these facts, or their opening sentences, with only tenses changed."""
    openings = [opening for line in lines_of(facts) for opening in _openings(line)]
    tokens, skeleton = text.split(), _skeleton(text)
    ends = {end for end, token in enumerate(tokens, 1) if token.endswith((";", "."))}
    reached = {0}
    for start in (0, *sorted(ends)):
        for words, stops in openings if start in reached else ():
            pairs = enumerate(zip(words, skeleton[start : start + len(words)], strict=False))
            same = next((n for n, (a, b) in pairs if a != b), min(len(words), len(tokens) - start))
            reached.update(start + stop for stop in stops[: bisect_right(stops, same)])
    return bool(tokens) and len(tokens) in reached


@lru_cache(maxsize=8192)
def _openings(fact: str) -> list[tuple[tuple[str, ...], list[int]]]:
    """Each spelling of a fact, with the number of words after which each sentence ends."""
    bare = _LEAD_IN.sub("", fact)
    spellings = (fact, bare, f"Managed {bare}" if "responsible" in fact[:20].lower() else bare)
    return [
        (_skeleton(" ".join(said)), list(accumulate(len(each.split()) for each in said)))
        for said in map(sentences, set(spellings))
    ]


@lru_cache(maxsize=8192)
def _skeleton(text: str) -> tuple[str, ...]:
    """Split on white space, not into words: a changed sign, such as $ or %, must show."""
    tokens = (token.rstrip(".;,") for token in text.split())
    return tuple(stem(token) if token.isalpha() else token.lower() for token in tokens)


@lru_cache(maxsize=8192)
def _matches(text: ParsedText, fact: Fact) -> dict[Word, float]:
    """How well the fact accounts for each word: 1 for the word itself, less for a synonym."""
    evidence = source(fact.text, *fact.details)
    found = dict.fromkeys(evidence.backs(text), 0.5) | dict.fromkeys(evidence.names(text), 1.0)
    found = {word: fit for word, fit in found.items() if word.is_content}
    known = _quantities_of(fact)
    stated = [w for w in text.numbers if any(states(w.quantity, q) for q in known if w.quantity)]
    for word in stated:
        near = (*text.before(word, 4), *text.after(word, 4))
        if len(stated) > 1 or any(each in found for each in near):
            found[word] = 1
    return found


def _quantities_of(fact: Fact) -> list[Quantity]:
    derived = (each.result for piece in passages(fact.evidence) for each in derivations(piece))
    return [*quantities(fact.evidence), *derived]
