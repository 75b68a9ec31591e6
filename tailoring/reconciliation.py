"""Merging the positions, and repairing what only the totals show. Spares first, then a redraft."""

from collections.abc import Iterator, Sequence

from domain.messages.activity_io import DraftedPositions, Merge, Repair
from domain.messages.progress import Tally
from domain.messages.tasks import BulletsTask
from domain.plan import PlanRow
from domain.result import Bullet
from domain.violations import Rejection, Violation, blocking
from language.verbs import categories_of, opener
from tailoring.drafts import own_bullets, worth_keeping
from tailoring.selection import filled, in_planned_order, pick, shortfall, task_for
from validators.form.plan import off_budget, word_budget
from validators.form.position import Lineup, check_lineup, clashes, phrase_counts
from validators.form.verb_share import VerbSpread, spread_of, verb_share

SPARES_TRIED = 6


def reconcile(drafted: DraftedPositions) -> Merge:
    assembly = _Assembly(drafted)
    # Chronological order, so the result does not depend on which reply came first.
    for row in assembly.rows:
        assembly.merge(row)
    assembly.meet_budget()
    assembly.balance_verbs()
    return assembly.outcome()


class _Assembly:
    def __init__(self, drafted: DraftedPositions) -> None:
        self.drafted, self.brief = drafted, drafted.brief
        self.rows = [row for row in drafted.plan.rows if row.bullets]
        self.settled: dict[str, tuple[Bullet, ...]] = {}
        self.repairs: dict[str, Repair] = {}
        self.notes: list[str] = []

    def merge(self, row: PlanRow) -> None:
        task = self._task(row)
        drafted = self.drafted.trails[row.id].accepted.bullets
        collisions = clashes(Lineup(drafted, task))
        lineup = pick(task, self._pool(row))
        if any(shortfall(lineup)) and row.id in self.drafted.may_redraft:
            self._redraft(lineup, collisions or check_lineup(lineup))
        elif any(shortfall(lineup)):
            lineup = self._with_own_words(lineup)
        elif collisions:
            self.notes.append(f"{row.id} took a spare bullet to mend {collisions[0]}")
        self.settled[row.id] = lineup.bullets

    def _with_own_words(self, lineup: Lineup) -> Lineup:
        """No drafts are left, so whatever is missing comes from the user's own words."""
        task, own = lineup.task, own_bullets(lineup.task)
        clean = [bullet for bullet in own if not blocking(bullet.violations)]
        mixed = pick(task, [*dict.fromkeys((*self._pool(task.row), *clean))])
        ways = (filled(mixed, own), filled(lineup, own), filled(Lineup((), task), own))
        return min(ways, key=_misses)

    def meet_budget(self) -> None:
        before = self._words()
        for row in reversed(self.rows):
            if self._over_or_under() and row.id not in self.repairs:
                task = self._task(row, budgeted=True)
                lineup = pick(task, self._spares(row))
                if shortfall(lineup) < shortfall(Lineup(self.settled[row.id], task)):
                    self.settled[row.id] = lineup.bullets
        miss = word_budget.violation(off_budget(before, self.brief.limits))
        if self._words() != before:
            self.notes.append(f"Stage 3 used spare bullets to mend {miss}")
        for row in sorted(self.rows, key=lambda row: -self._room(row)):
            if self._over_or_under() and self._can_redraft(row):
                lineup = Lineup(self.settled[row.id], self._task(row, budgeted=True))
                if lineup.words_off:
                    self._redraft(lineup, [miss, *check_lineup(lineup)])

    def balance_verbs(self) -> None:
        if self.repairs or not (misses := blocking(verb_share(self._spread()))):
            return
        for row in reversed(self.rows):
            for bullets in self._swaps(row):
                if len(self._spread({row.id: bullets}).rare) < len(self._spread().rare):
                    self.settled[row.id] = bullets
                    self.notes.append(
                        f"Stage 3 used a spare bullet in {row.id} to mend {misses[0]}"
                    )
                if not self._spread().rare:
                    return
        spread = self._spread()
        for row, labels in zip(self.rows, spread.labels, strict=True):
            if (rare := [c for c in spread.rare if c in labels]) and self._can_redraft(row):
                task = self._task(row, budgeted=True).replace(avoid_categories=tuple(rare))
                labelled = zip(self.settled[row.id], labels, strict=True)
                kept = tuple(bullet for bullet, label in labelled if label not in rare)
                self._redraft(Lineup(kept, task), verb_share(spread))

    def _swaps(self, row: PlanRow) -> Iterator[tuple[Bullet, ...]]:
        """Other valid sets for a position: without the rare verbs, or with each spare in turn."""
        task, pool, rare = self._task(row, budgeted=True), self._spares(row), self._spread().rare
        verbs = {bullet: categories_of(opener(bullet.text)) for bullet in pool}
        common = [bullet for bullet in pool if not verbs[bullet] or verbs[bullet] - set(rare)]
        more = [b for b in pool if verbs[b].intersection(rare) and b not in self.settled[row.id]]
        for candidates in (common, *([spare, *pool] for spare in more[:SPARES_TRIED])):
            if not any(shortfall(lineup := pick(task, candidates))):
                yield lineup.bullets

    def _redraft(self, lineup: Lineup, violations: Sequence[Violation]) -> None:
        id_, kept = lineup.task.row.id, worth_keeping(lineup)
        trail = self.drafted.trails[id_]
        dropped = tuple(
            Rejection(draft=trail.drafts, text=bullet.text, violations=tuple(violations))
            for bullet in trail.accepted.bullets
            if bullet not in kept
        )
        trail = trail.replace(
            accepted=trail.accepted.replace(bullets=kept),
            violations=tuple(violations),
            rejected=trail.rejected + dropped,
        )
        self.repairs[id_] = Repair(task=lineup.task, trail=trail)
        self.notes.append(f"Stage 3 had {id_} redrafted to mend {violations[0]}")

    def outcome(self) -> Merge:
        limits = self.brief.limits
        phrases = phrase_counts(self._texts(), limits)
        tally = Tally(
            words=self._words(),
            verb_counts=self._spread().counts,
            phrases_to_avoid=tuple(p for p, uses in phrases.items() if uses >= limits.phrase_uses),
            retries=sum(max(trail.drafts - 1, 0) for trail in self.drafted.trails.values()),
        )
        repairs = tuple(self.repairs.values())
        bullets = {
            row.id: in_planned_order(task_for(self.brief, row), self.settled[row.id])
            for row in self.rows
        }
        return Merge(bullets=bullets, tally=tally, repairs=repairs, notes=tuple(self.notes))

    def _task(self, row: PlanRow, budgeted: bool = False) -> BulletsTask:
        elsewhere = self._words() - self._words_of(row) if budgeted else None
        return task_for(self.brief, row, elsewhere, self._texts(without=row.id))

    def _pool(self, row: PlanRow) -> list[Bullet]:
        accepted = self.drafted.trails[row.id].accepted
        return [*dict.fromkeys((*self.settled.get(row.id, ()), *accepted.bullets, *accepted.pool))]

    def _spares(self, row: PlanRow) -> list[Bullet]:
        """Once a position can have no further draft, the user's own words are spares too."""
        own = [] if row.id in self.drafted.may_redraft else own_bullets(self._task(row))
        return [*dict.fromkeys((*self._pool(row), *(b for b in own if not blocking(b.violations))))]

    def _can_redraft(self, row: PlanRow) -> bool:
        return row.id in self.drafted.may_redraft and row.id not in self.repairs

    def _texts(self, without: str = "") -> list[str]:
        return [b.text for id_, own in self.settled.items() if id_ != without for b in own]

    def _words_of(self, row: PlanRow) -> int:
        """A position that is being redrafted counts as what it was asked for."""
        if repair := self.repairs.get(row.id):
            return min(max(row.words, repair.task.min_words), repair.task.max_words)
        return sum(bullet.words for bullet in self.settled[row.id])

    def _words(self) -> int:
        return sum(map(self._words_of, self.rows))

    def _over_or_under(self) -> int:
        words, limits = self._words(), self.brief.limits
        return max(words - limits.max_words, 0) + min(words - limits.word_floor, 0)

    def _room(self, row: PlanRow) -> int:
        """How far a position can move in the direction that the budget needs."""
        task, words = self._task(row), self._words_of(row)
        return words - task.min_words if self._over_or_under() > 0 else task.max_words - words

    def _spread(self, trial: dict[str, tuple[Bullet, ...]] | None = None) -> VerbSpread:
        return spread_of(list({**self.settled, **(trial or {})}.values()), self.brief.limits)


def _misses(lineup: Lineup) -> tuple[int, int]:
    own = sum(len(blocking(bullet.violations)) for bullet in lineup.bullets)
    return shortfall(lineup)[0], own + len(check_lineup(lineup))
