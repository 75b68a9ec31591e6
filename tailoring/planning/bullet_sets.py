"""What each position can offer a plan: sets of bullets, by count and by words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from domain.limits import Limits
from domain.messages.tasks import RunContext
from domain.plan import Need
from domain.posting import Posting, Priority
from domain.resume import Position
from language.counting import char_count
from language.verbs import Categories, repeats
from tailoring.planning.candidates import Candidate, own_candidates, reworded
from tailoring.planning.coverage import needs_of
from validators.form.plan import Reach

# The search keeps this many sets for each count and each band of this many words.
BEAM, BAND = 3, 3
# A fact that must be turned round to open on another kind of verb often costs a correction.
REOPEN_COST = 2
# One required qualification outweighs all the others that a position is likely to show.
NEED: dict[Priority, int] = {"required": 400, "preferred": 20, "inferred": 1}
# People list their best first, so a small gain moves no line, nor does a bare `Chart in Epic`.
CLEAR_GAIN, FEWEST_WORDS = 0.3, 6
# The bullets of a position that even a hurried reader takes in, and a list that is read whole.
READ_FIRST, READ_WHOLE = 2, 3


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
        """Each bullet's fact numbers, in the user's order unless that buries all the evidence."""
        runs = _runs(self.candidates)
        if buried := _buried_evidence(runs):
            runs.remove(buried)
            runs.insert(1, buried)
        runs.sort(key=lambda run: not run[0].introduces)
        return tuple(candidate.facts for run in runs for candidate in run)

    @cached_property
    def need(self) -> int:
        return sum(candidate.need for candidate in self.candidates)

    @cached_property
    def span(self) -> range:
        """The word counts that the writer can reach with these facts."""
        return range(
            sum(s.least for s in self.candidates), sum(s.most for s in self.candidates) + 1
        )


def _buried_evidence(runs: Sequence[list[Candidate]]) -> list[Candidate] | None:
    """The run that earns second place. The first stays, as people open on the job's main duty."""
    if len(runs) <= READ_WHOLE or any(c.need for run in runs[:READ_FIRST] for c in run):
        return None
    best = max(runs[1:], key=_claim)
    is_required = any(c.need >= NEED["required"] and c.words >= FEWEST_WORDS for c in best)
    return best if is_required and _claim(best) - _claim(runs[1]) >= CLEAR_GAIN else None


def _claim(run: Sequence[Candidate]) -> float:
    return max(candidate.worth / len(candidate.facts) for candidate in run)


def _runs(candidates: Sequence[Candidate]) -> list[list[Candidate]]:
    """Bullets that only read well together, in the user's order."""
    runs: list[list[Candidate]] = []
    for candidate in sorted(candidates, key=lambda c: c.facts):
        above = runs[-1][-1] if runs else None
        if above and (
            candidate.follows in above.facts or (candidate.introduces and above.introduces)
        ):
            runs[-1].append(candidate)
        else:
            runs.append([candidate])
    return runs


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
    needs: dict[str, tuple[Need, ...]] = defaultdict(tuple)
    for need in needs_of(brief):
        needs[need.position] += (need,)
    offers = [_offer(p, brief.posting, shape, brief.rewording, needs[p.id]) for p in detailed]
    return (*offers, *(Offer(p, 0, {0: [BulletSet()]}) for p in history[len(detailed) :]))


def reach_of(brief: RunContext) -> dict[str, Reach]:
    return {offer.position.id: offer.reach for offer in offers_of(brief)}


@lru_cache(maxsize=8192)
def _offer(
    position: Position, posting: Posting, limits: Limits, rewording: bool, needs: tuple[Need, ...]
) -> Offer:
    candidates = tuple(
        replace(c, need=sum(NEED[need.priority] for need in needs if need.fact in c.facts))
        for c in own_candidates(position, posting, limits)
    )
    if rewording:
        candidates = tuple(reworded(c, position, limits) for c in candidates)
    singles = [c for c in candidates if len(c.facts) == 1]
    needed = min(limits.min_bullets, len(singles))
    stretch = limits.model_stretch if rewording else 1
    long_enough = [s for s in candidates if char_count(s.text) * stretch >= limits.char_floor]
    if limits.natural:
        fewest = min(len(singles), 1)
        return Offer(position, fewest, _best_of_each_size(long_enough, fewest))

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


def _best_of_each_size(candidates: Sequence[Candidate], fewest: int) -> dict[int, list[BulletSet]]:
    """With no rule between one bullet and another, the best set is simply the best bullets."""
    by_fact = {candidate.facts[0]: candidate for candidate in candidates}
    kept: dict[int, Candidate] = {}
    for candidate in sorted(candidates, key=lambda c: (-c.need, -c.worth)):
        run = [candidate]
        while (above := by_fact.get(run[0].follows or 0)) and above.facts[0] not in kept:
            run.insert(0, above)
        kept |= {each.facts[0]: each for each in run}
    ranked = tuple(kept.values())
    return {count: [_unrelated(ranked[:count])] for count in range(fewest, len(ranked) + 1)}


def _unrelated(candidates: tuple[Candidate, ...]) -> BulletSet:
    facts = frozenset(number for candidate in candidates for number in candidate.facts)
    words, worth = sum(c.words for c in candidates), sum(c.worth for c in candidates)
    return BulletSet(candidates, facts, words=words, worth=worth)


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


def _rank(option: BulletSet) -> tuple[int, int, float]:
    return option.flaws, -option.need, -option.worth


def _shortlist(candidates: list[Candidate]) -> list[Candidate]:
    """Bounds the work on a long history: the needed, the best, the extremes, each kind of verb."""
    singles = [c for c in candidates if len(c.facts) == 1]
    by_length = sorted(singles, key=lambda c: c.words)
    by_verb = {c.categories: c for c in reversed(singles)}
    needed = sorted((c for c in singles if c.need), key=lambda c: -c.need)[:8]
    kept = (*needed, *singles[:12], *by_length[:3], *by_length[-5:], *by_verb.values())
    return [*dict.fromkeys(kept), *(c for c in candidates if len(c.facts) > 1)]
