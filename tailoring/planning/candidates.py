"""The bullets that a position's facts can honestly become."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from math import ceil, floor

from domain.limits import Limits
from domain.posting import Posting
from domain.resume import Position
from language.counting import char_count, word_count
from language.safe_edits import as_sentence, in_past_tense, joined, looks_back, trimmed
from language.verbs import Categories, categories_of, is_past_action, opener, shown_by
from matching.relevance import topics, worth
from validators.form.bullet import Wording, metric_kept

# Two facts in one bullet read worse than one, so a join lowers their worth.
JOIN_COST = 0.9
# A fact is short, and may be joined to another, under this share of the maximum length.
SHORT = 0.5
PARTNERS = 3
# People open on the scope of the job, and list their best first.
OPENING_WORTH, LINE_COST = 0.4, 0.04


@dataclass(frozen=True)
class Candidate:
    """One fact, or two short ones joined."""

    facts: tuple[int, ...]
    """Counted from 1."""
    text: str
    """In the user's own words, safely edited."""
    worth: float
    opens_on: Categories
    categories: Categories
    """Those that the writer can open it with."""
    words: int
    least: int
    most: int
    flaws: int = 0
    """Form rules that this writer cannot help breaking with it."""
    follows: int | None = None
    """The fact that its words lean on, which must stand just above it."""
    introduces: bool = False
    """It is of the paragraph that the user put above the bullets."""
    need: int = 0
    """How much it matters as evidence for the posting's requirements."""


@lru_cache(maxsize=8192)
def own_candidates(position: Position, posting: Posting, limits: Limits) -> tuple[Candidate, ...]:
    """Every bullet that can be made without rewording, whatever its length. Best first."""
    singles = list(_singles(position, posting, limits))
    pairs = _pairs(singles, limits) if limits.join_facts and not limits.natural else []
    return tuple(sorted([*singles, *pairs], key=lambda c: (c.flaws, -c.worth)))


def _candidate(facts: tuple[int, ...], text: str, value: float, flaws: int = 0) -> Candidate:
    words, verbs = word_count(text), categories_of(opener(text))
    return Candidate(facts, text, value, verbs, verbs, words, words, words, flaws)


def _singles(position: Position, posting: Posting, limits: Limits) -> Iterator[Candidate]:
    seen = set()
    opening = len(list(takewhile(lambda fact: fact.kind == "prose", position.facts)))
    for number, fact in enumerate(position.facts, 1):
        text, flaws = " ".join(fact.text.split()), 0
        if not limits.natural:
            text, flaws = _in_strict_form(text, limits)
        if text.lower() in seen:
            continue
        seen.add(text.lower())
        # An answer was given to close a gap.
        nudge = {"bullet": 0, "prose": -0.05, "answer": 0.5}[fact.kind]
        nudge += OPENING_WORTH * (number == 1) - LINE_COST * min(number, 10)
        candidate = _candidate((number,), text, worth(text, posting) + nudge, flaws)
        if limits.natural:
            # No verb has to differ from another.
            candidate = replace(candidate, opens_on=frozenset(), categories=frozenset())
        # The paragraphs of a history in prose, which has no title, tell of one job after another.
        leans = looks_back(fact.text) or (limits.natural and not position.title)
        follows = number - 1 if number > 1 and leans else None
        yield replace(candidate, follows=follows, introduces=number <= opening)


def _in_strict_form(fact: str, limits: Limits) -> tuple[str, int]:
    """In the past tense and within the length, with the number of rules that it still breaks."""
    whole = as_sentence(in_past_tense(fact))
    if char_count(whole) == limits.max_chars + 1:
        whole = whole.removesuffix(".")
    text = trimmed(whole, limits.max_chars) if char_count(whole) > limits.max_chars else whole
    flaws = (not is_past_action(opener(text))) + (char_count(text) > limits.max_chars)
    if text != whole:
        flaws += len(metric_kept(Wording(text, (fact,), limits)))
    return text, flaws


def _pairs(singles: list[Candidate], limits: Limits) -> list[Candidate]:
    """Each good fact with the few that are nearest to it in subject, either one leading."""
    short = max(limits.min_chars, SHORT * limits.max_chars)
    simple = [s for s in singles if not s.flaws and ";" not in s.text and ". " not in s.text]
    # Beside another fact, `the project` would be read as that one's.
    linked = {n for s in singles if s.follows for n in (s.follows, *s.facts)}
    simple = [s for s in simple if s.facts[0] not in linked]
    simple = sorted(simple, key=lambda c: -c.worth)[:12]
    pairs = {}
    for one in simple:
        partners = [
            other
            for other in simple
            if other is not one and char_count(joined(one.text, other.text)) <= limits.max_chars
        ]
        reaching = [p for p in partners if len(one.text) + len(p.text) >= limits.min_chars]
        for other in sorted(reaching or partners, key=lambda p: -_affinity(one, p))[:PARTNERS]:
            for first, second in ((one, other), (other, one)):
                value = first.worth + second.worth - JOIN_COST + _affinity(first, second)
                value += 0.01 * (first.worth > second.worth)
                if max(len(first.text), len(second.text)) >= short:
                    # The longer fact can stand alone, so join them only if the budget needs it.
                    value = min(value, first.worth - 0.1)
                facts = first.facts + second.facts
                pairs[facts] = _candidate(facts, joined(first.text, second.text), value)
    return list(pairs.values())


def _affinity(one: Candidate, other: Candidate) -> float:
    shared = len(topics(one.text) & topics(other.text))
    repeated_verb = opener(one.text) == opener(other.text)
    neighbours = abs(one.facts[0] - other.facts[0]) == 1
    return 0.1 * min(shared, 3) + 0.05 * neighbours - 0.3 * repeated_verb


def reworded(candidate: Candidate, position: Position, limits: Limits) -> Candidate:
    """What a model can make of the same facts: any opener, shorter, or a little longer."""
    text = candidate.text
    if len(candidate.facts) == 1:
        fact = position.facts[candidate.facts[0] - 1]
        text = " ".join(in_past_tense(fact.evidence).split())
    words, chars = word_count(text), char_count(text) + 1
    ceiling = limits.max_chars / max(limits.chars_per_word, chars / words)
    most = max(floor(min(words * limits.model_stretch, ceiling)), 1)
    least = min(ceil(limits.min_chars * words / chars), most)
    if limits.natural:
        # The user's own line passes at any length, and a rewrite need not reach the minimum.
        least = min(least, candidate.words) if limits.char_floor > 1 else ceil(candidate.words / 2)
        return replace(
            candidate, text=text, least=min(least, most), most=max(most, candidate.words)
        )
    usual = max(least, min(words, most))
    categories = shown_by(text).union(
        *(shown_by(in_past_tense(position.facts[n - 1].text)) for n in candidate.facts)
    )
    return replace(
        candidate, text=text, categories=categories, words=usual, least=least, most=most, flaws=0
    )
