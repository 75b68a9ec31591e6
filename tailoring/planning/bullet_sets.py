"""What each position can offer a plan: sets of bullets, by count and by words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from domain.limits import Limits
from domain.messages.tasks import RunContext
from domain.posting import Posting
from domain.resume import Position
from language.counting import char_count
from language.verbs import Categories, repeats
from tailoring.planning.candidates import Candidate, own_candidates, reworded
from validators.form.plan import Reach

# The search keeps this many sets for each count and each band of this many words.
BEAM, BAND = 3, 3
# A fact that must be turned round to open on another kind of verb often costs a correction.
REOPEN_COST = 2


@dataclass(frozen=True)
class BulletSet:
    candidates: tuple[Candidate, ...] = ()
    facts: frozenset[int] = frozenset()
    verbs: tuple[Categories, ...] = ()
    words: int = 0
    worth: float = 0
    flaws: int = 0

    def plus(self, candidate: Candidate) -> "BulletSet":
        verbs = (*self.verbs, candidate.categories)
        flaws = self.flaws + candidate.flaws + repeats(verbs) - repeats(self.verbs)
        facts = self.facts.union(candidate.facts)
        candidates = (*self.candidates, candidate)
        reopened = _own_repeats(candidates) - _own_repeats(self.candidates)
        worth = self.worth + candidate.worth - REOPEN_COST * reopened
        return BulletSet(candidates, facts, verbs, self.words + candidate.words, worth, flaws)

    @property
    def ranked_facts(self) -> tuple[tuple[int, ...], ...]:
        """Each bullet's fact numbers, the best bullet first."""
        ranked = sorted(self.candidates, key=lambda c: -c.worth / len(c.facts))
        return tuple(candidate.facts for candidate in ranked)

    @cached_property
    def span(self) -> range:
        """The word counts that the writer can reach with these facts."""
        return range(
            sum(s.least for s in self.candidates), sum(s.most for s in self.candidates) + 1
        )


def _own_repeats(candidates: Sequence[Candidate]) -> int:
    return repeats(tuple(c.opens_on for c in candidates))


@dataclass(frozen=True)
class Offer:
    """The sets of bullets that one position could have."""

    position: Position
    fewest: int
    """The bullets that the rules ask of it."""
    options: dict[int, list[BulletSet]]
    """By number of bullets, best first. Empty when too few can reach the minimum length."""

    @property
    def reach(self) -> Reach:
        return {
            count: range(min(o.span.start for o in options), max(o.span.stop for o in options))
            for count, options in self.options.items()
        }


def offers_of(brief: RunContext) -> tuple[Offer, ...]:
    limits, history = brief.limits, brief.resume.history
    detailed = history[: limits.detailed_positions]
    # The budget makes no difference to an offer, and leaving it out lets alternatives share one.
    shape = limits.replace(min_words=0, max_words=1, detailed_positions=None)
    offers = [_offer(position, brief.posting, shape, brief.rewording) for position in detailed]
    return (*offers, *(Offer(p, 0, {0: [BulletSet()]}) for p in history[len(detailed) :]))


def reach_of(brief: RunContext) -> dict[str, Reach]:
    return {offer.position.id: offer.reach for offer in offers_of(brief)}


@lru_cache(maxsize=8192)
def _offer(position: Position, posting: Posting, limits: Limits, rewording: bool) -> Offer:
    candidates = own_candidates(position, posting, limits)
    if rewording:
        candidates = tuple(reworded(c, position, limits) for c in candidates)
    singles = [c for c in candidates if len(c.facts) == 1]
    needed = min(limits.min_bullets, len(singles))
    stretch = limits.model_stretch if rewording else 1
    long_enough = [s for s in candidates if char_count(s.text) * stretch >= limits.min_chars]

    # Allow only as many flaws as the position would have even with no minimum length.
    any_length = _search(singles, needed)[needed]
    unavoidable = min(option.flaws for option in any_length)
    found = _search(long_enough, limits.max_bullets, unavoidable)

    first = min(limits.first_position_bullets, limits.max_bullets) if position.id == "P1" else 0
    fewest = max([needed, *(count for count in found if count <= first)])
    options = {count: found[count] for count in sorted(found) if count >= fewest}
    if not options and first:
        fewest = max(needed, *_search(singles, first, unavoidable))
    return Offer(position, fewest, options)


def _search(
    candidates: Sequence[Candidate], most: int, flaws: int | None = None
) -> dict[int, list[BulletSet]]:
    """A beam search over sets of candidates that share no fact and have no more than `flaws`."""
    beams: dict[tuple[int, int], list[BulletSet]] = defaultdict(list, {(0, 0): [BulletSet()]})
    for candidate in _shortlist([c for c in candidates if flaws is None or c.flaws <= flaws]):
        for option in [option for beam in beams.values() for option in beam]:
            if len(option.candidates) < most and option.facts.isdisjoint(candidate.facts):
                grown = option.plus(candidate)
                if flaws is None or grown.flaws <= flaws:
                    beam = beams[len(grown.candidates), grown.words // BAND]
                    beam[:] = sorted([*beam, grown], key=_rank)[:BEAM]
    found: dict[int, list[BulletSet]] = defaultdict(list)
    for (count, _), beam in beams.items():
        found[count] += beam
    return {count: sorted(options, key=_rank) for count, options in found.items()}


def _rank(option: BulletSet) -> tuple[int, float]:
    return option.flaws, -option.worth


def _shortlist(candidates: list[Candidate]) -> list[Candidate]:
    """Bounds the work on a long history: the best, the extremes of length, each kind of verb."""
    singles = [c for c in candidates if len(c.facts) == 1]
    by_length = sorted(singles, key=lambda c: c.words)
    by_verb = {c.categories: c for c in reversed(singles)}
    kept = (*singles[:12], *by_length[:3], *by_length[-5:], *by_verb.values())
    return [*dict.fromkeys(kept), *(c for c in candidates if len(c.facts) > 1)]
