"""How the verb categories are spread over the whole resume."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from domain.limits import Limits
from domain.result import Bullet
from language.verbs import CATEGORIES, assignments
from validators.form.position import openers
from validators.rule import advice_if, rule

Labels = tuple[str | None, ...]


@dataclass(frozen=True)
class VerbSpread:
    labels: tuple[Labels, ...]
    """Each bullet's category, position by position."""
    limits: Limits

    @property
    def counts(self) -> dict[str, int]:
        counts = Counter(label for position in self.labels for label in position)
        return {category: counts[category] for category in CATEGORIES}

    @property
    def bullets(self) -> int:
        return sum(map(len, self.labels))

    @property
    def rare(self) -> list[str]:
        least = self.limits.min_verb_share * self.bullets
        return [category for category, count in self.counts.items() if 0 < count < least]


def spread_of(positions: Sequence[Sequence[Bullet]], limits: Limits) -> VerbSpread:
    """Verbs in several categories leave a choice. Take the one with the fewest rare categories."""
    enough = max(ceil(limits.min_verb_share * sum(map(len, positions))), 1)
    # Counts beyond `enough` make no difference, which keeps the search small.
    reachable: dict[tuple[int, ...], tuple[Labels, ...]] = {(0,) * len(CATEGORIES): ()}
    for bullets in positions:
        verbs = openers(bullet.text for bullet in bullets)
        ways = list(assignments(verbs)) or [tuple(min(own, default=None) for own in verbs)]
        grown: dict[tuple[int, ...], tuple[Labels, ...]] = {}
        for counts, labels in reachable.items():
            for way in ways:
                added = zip(counts, CATEGORIES, strict=True)
                grown.setdefault(
                    tuple(min(n + way.count(c), enough) for n, c in added), (*labels, way)
                )
        reachable = grown
    best = min(reachable, key=lambda counts: (sum(0 < n < enough for n in counts), counts.count(0)))
    return VerbSpread(reachable[best], limits)


@rule("verb-share", "form", "G37")
def verb_share(spread: VerbSpread) -> Iterator[str]:
    """A verb category in use opens at least 5% of the bullets. An unused one is only advice.

    Bad: one Led bullet among 21.
    Good: two, or none.
    """
    for category in spread.rare:
        count, least = spread.counts[category], spread.limits.min_verb_share
        share = f"{count} of {spread.bullets} bullets ({count / spread.bullets:.1%})"
        message = f"{category} verbs open {share}; a category in use needs {least:.0%}."
        yield advice_if(spread.limits.natural, message)
