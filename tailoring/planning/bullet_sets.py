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
from tailoring.planning.slots import Slot, own_slots, reworded
from validators.form.plan import Reach

# The search keeps this many sets for each count and each band of this many words.
BEAM, BAND = 3, 3
# A fact that must be turned round to open on another kind of verb often costs a correction.
REOPEN_COST = 2


@dataclass(frozen=True)
class Option:
    slots: tuple[Slot, ...] = ()
    facts: frozenset[int] = frozenset()
    verbs: tuple[Categories, ...] = ()
    words: int = 0
    worth: float = 0
    flaws: int = 0

    def plus(self, slot: Slot) -> "Option":
        verbs = (*self.verbs, slot.categories)
        flaws = self.flaws + slot.flaws + repeats(verbs) - repeats(self.verbs)
        facts = self.facts.union(slot.facts)
        slots = (*self.slots, slot)
        reopened = _own_repeats(slots) - _own_repeats(self.slots)
        worth = self.worth + slot.worth - REOPEN_COST * reopened
        return Option(slots, facts, verbs, self.words + slot.words, worth, flaws)

    @cached_property
    def span(self) -> range:
        """The word counts that the writer can reach with these facts."""
        return range(sum(s.least for s in self.slots), sum(s.most for s in self.slots) + 1)


def _own_repeats(slots: Sequence[Slot]) -> int:
    return repeats(tuple(slot.opens_on for slot in slots))


@dataclass(frozen=True)
class Offer:
    position: Position
    fewest: int
    """The bullets that the rules ask of it."""
    options: dict[int, list[Option]]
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
    return (*offers, *(Offer(p, 0, {0: [Option()]}) for p in history[len(detailed) :]))


def reach_of(brief: RunContext) -> dict[str, Reach]:
    return {offer.position.id: offer.reach for offer in offers_of(brief)}


@lru_cache(maxsize=8192)
def _offer(position: Position, posting: Posting, limits: Limits, rewording: bool) -> Offer:
    slots = own_slots(position, posting, limits)
    if rewording:
        slots = tuple(reworded(slot, position, limits) for slot in slots)
    singles = [slot for slot in slots if len(slot.facts) == 1]
    needed = min(limits.min_bullets, len(singles))
    stretch = limits.model_stretch if rewording else 1
    long_enough = [s for s in slots if char_count(s.text) * stretch >= limits.min_chars]

    # A flaw is put up with only where no length limit would let the position do without it.
    any_length = _search(singles, needed)[needed]
    unavoidable = min(option.flaws for option in any_length)
    found = _search(long_enough, limits.max_bullets, unavoidable)

    first = min(limits.first_position_bullets, limits.max_bullets) if position.id == "P1" else 0
    fewest = max([needed, *(count for count in found if count <= first)])
    options = {count: found[count] for count in sorted(found) if count >= fewest}
    if not options and first:
        fewest = max(needed, *_search(singles, first, unavoidable))
    return Offer(position, fewest, options)


def _search(slots: Sequence[Slot], most: int, flaws: int | None = None) -> dict[int, list[Option]]:
    """A beam search over sets of slots that share no fact and have no more than `flaws`."""
    beams: dict[tuple[int, int], list[Option]] = defaultdict(list, {(0, 0): [Option()]})
    for slot in _shortlist([slot for slot in slots if flaws is None or slot.flaws <= flaws]):
        for option in [option for beam in beams.values() for option in beam]:
            if len(option.slots) < most and option.facts.isdisjoint(slot.facts):
                grown = option.plus(slot)
                if flaws is None or grown.flaws <= flaws:
                    beam = beams[len(grown.slots), grown.words // BAND]
                    beam[:] = sorted([*beam, grown], key=_rank)[:BEAM]
    found: dict[int, list[Option]] = defaultdict(list)
    for (count, _), beam in beams.items():
        found[count] += beam
    return {count: sorted(options, key=_rank) for count, options in found.items()}


def _rank(option: Option) -> tuple[int, float]:
    return option.flaws, -option.worth


def _shortlist(slots: list[Slot]) -> list[Slot]:
    """Bounds the work on a long history: the best, the extremes of length, each kind of verb."""
    singles = [slot for slot in slots if len(slot.facts) == 1]
    by_length = sorted(singles, key=lambda slot: slot.words)
    by_verb = {slot.categories: slot for slot in reversed(singles)}
    kept = (*singles[:12], *by_length[:3], *by_length[-5:], *by_verb.values())
    return [*dict.fromkeys(kept), *(slot for slot in slots if len(slot.facts) > 1)]
