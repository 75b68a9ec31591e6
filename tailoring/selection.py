"""Choosing a position's bullets from those that passed, spares included."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil, floor

from domain.messages.tasks import BulletsTask, RunContext
from domain.plan import Plan, PlanRow
from domain.result import Bullet
from tailoring.planning.choices import essential_facts
from validators.form.position import Lineup, clashes

# Sets are tried best first, so a longer search would only find worse ones.
MOST_SETS = 300


def task_for(
    brief: RunContext, row: PlanRow, words_elsewhere: int | None = None, others: Sequence[str] = ()
) -> BulletsTask:
    """A position's task. Given the other positions' words, it also keeps to what they leave."""
    limits, slack = brief.limits, row.words * brief.limits.word_tolerance
    least, most = ceil(row.words - slack), floor(row.words + slack)
    low, high = (0, limits.max_words) if limits.natural else (least, most)
    if words_elsewhere is not None:
        low = min(max(low, limits.word_floor - words_elsewhere), most)
        high = max(min(high, limits.max_words - words_elsewhere), least)
    return BulletsTask(brief=brief, row=row, min_words=low, max_words=high, others=tuple(others))


def tasks_of(brief: RunContext, plan: Plan) -> tuple[BulletsTask, ...]:
    return tuple(task_for(brief, row, plan.words - row.words) for row in plan.rows if row.bullets)


def pick(task: BulletsTask, pool: Sequence[Bullet]) -> Lineup:
    """The earliest bullets that pass together; failing that, the set that comes nearest."""
    best = Lineup((), task)
    for lineup in islice(_sets(best, pool, _reserved(task)), MOST_SETS):
        if shortfall(lineup) < shortfall(best):
            best = lineup
        if shortfall(best) == (0, 0):
            break
    return best


def shortfall(lineup: Lineup) -> tuple[int, int]:
    """Bullets missing, then words over or under."""
    missing = lineup.task.row.bullets - len(lineup.bullets)
    return missing, 0 if missing else lineup.words_off


def _reserved(task: BulletsTask) -> list[set[str]]:
    """The facts of each planned bullet that no other bullet may take the place of."""
    row, facts = task.row, task.position.facts
    essential = set(essential_facts(task.brief, row))
    held = (set(each) if task.brief.facts_fixed else essential & set(each) for each in row.facts)
    return [{facts[number - 1].text for number in numbers} for numbers in held if numbers]


def _sets(start: Lineup, pool: Sequence[Bullet], reserved: list[set[str]]) -> Iterator[Lineup]:
    count = start.task.row.bullets
    used = {fact for bullet in start.bullets for fact in bullet.evidence}
    for index, bullet in enumerate(pool):
        grown = Lineup((*start.bullets, bullet), start.task)
        waiting = [facts for facts in reserved if facts.isdisjoint(bullet.evidence)]
        has_room = len(grown.bullets) + len(waiting) <= count
        if has_room and used.isdisjoint(bullet.evidence) and not clashes(grown):
            yield grown
            if len(grown.bullets) < count:
                yield from _sets(grown, pool[index + 1 :], waiting)


def in_planned_order(task: BulletsTask, bullets: Sequence[Bullet]) -> tuple[Bullet, ...]:
    """A corrected bullet goes back to its place. One on a fact that was not planned comes last."""
    facts = task.position.facts
    places = {facts[n - 1].text: place for place, each in enumerate(task.row.facts) for n in each}

    def place(bullet: Bullet) -> int:
        return min((places[fact] for fact in bullet.evidence if fact in places), default=len(facts))

    return tuple(sorted(bullets, key=place))


def filled(lineup: Lineup, pool: Sequence[Bullet]) -> Lineup:
    """Make up the count with whatever is true and unused, though it breaks a form rule."""
    bullets = list(lineup.bullets)
    for bullet in pool:
        used = {fact for chosen in bullets for fact in chosen.evidence}
        if len(bullets) < lineup.task.row.bullets and used.isdisjoint(bullet.evidence):
            bullets.append(bullet)
    return Lineup(tuple(bullets), lineup.task)
