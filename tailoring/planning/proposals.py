"""Judging a plan that a writer or a person proposes. Both meet the same rules."""

from collections.abc import Mapping, Sequence

from domain.limits import Limits
from domain.messages.tasks import PlanTask, RunContext
from domain.plan import Plan, PlanRow
from domain.replies import ProposedRow
from domain.violations import Violation, blocking
from tailoring.planning.allocation import allocate, with_keywords
from tailoring.planning.bullet_sets import Offer, offers_of, reach_of
from tailoring.planning.choices import (
    UnknownFact,
    chosen_bullets,
    essential_facts,
    facts_named,
    words_within,
)
from tailoring.planning.coverage import needs_of
from validators.form.plan import (
    Allocation,
    check_plan,
    plan_reachable,
    positions_complete,
    requirement_covered,
    word_budget,
)


def proposed_plan(
    task: PlanTask, proposed: Sequence[ProposedRow], understood: RunContext
) -> Plan | list[Violation]:
    """The plan that a writer's choice of facts makes, or the rules that it breaks.

    `understood` has the posting with the requirements that the writer found in it.
    """
    brief, base = task.brief, task.plan
    given = {row.id.strip().upper(): row for row in proposed}
    known = {row.id for row in base.rows}
    strangers = [f"{id_[:20]} is not a position." for id_ in given if id_ not in known][:5]
    missing = [f"{row.id} is missing." for row in base.rows if row.bullets and row.id not in given]
    if strangers or missing:
        return [positions_complete.violation(fault) for fault in (*strangers, *missing)]
    try:
        sized = [
            _sized(given.get(row.id), row, offer, task, understood)
            for row, offer in zip(base.rows, offers_of(brief), strict=True)
        ]
    except UnknownFact as fault:
        return [plan_reachable.violation(str(fault))]
    rows = _towards_budget(sized, brief.limits)
    uncovered = blocking(requirement_covered(rows, needs_of(brief), base.rows))
    if violations := [*check_plan(Allocation(rows, brief, reach_of(brief))), *uncovered]:
        return violations
    plan = with_keywords(Plan(rows=rows), brief)
    return plan.replace(origin="model" if brief.rewording else "code")


def _sized(
    given: ProposedRow | None, row: PlanRow, offer: Offer, task: PlanTask, understood: RunContext
) -> tuple[PlanRow, range]:
    """The row with the writer's facts, and the words that they can hold. Code counts the words."""
    if given:
        row = row.replace(relevance=min(max(given.relevance, 0), 100))
    if not given or not row.bullets:
        return row, range(row.words, row.words + 1)
    wished = tuple(facts_named(ids, offer.position) for ids in given.bullets)
    if sorted(wished) == sorted(row.facts):
        return row.replace(facts=wished), range(row.words, row.words + 1)
    essential = (*essential_facts(task.brief, row), *essential_facts(understood, row))
    bullets = chosen_bullets(wished, task, row, offer, essential)
    span = words_within(bullets, task.brief)
    if reach := offer.reach.get(len(bullets)):
        span = range(_within(span[0], reach), _within(span[-1], reach) + 1)
    words = _within(sum(bullet.words for bullet in bullets), span)
    facts = tuple(bullet.facts for bullet in bullets)
    return row.replace(bullets=len(facts), words=words, facts=facts), span


def _within(words: int, span: range) -> int:
    return min(max(words, span[0]), span[-1])


def _towards_budget(sized: Sequence[tuple[PlanRow, range]], limits: Limits) -> tuple[PlanRow, ...]:
    """Each row gives or takes the same share of what it can, until the total is in the budget."""
    total = sum(row.words for row, _ in sized)
    if limits.word_floor <= total <= limits.max_words:
        return tuple(row for row, _ in sized)
    is_over = total > limits.max_words
    # A model never hits a count exactly, so aim a little inside.
    margin = (limits.max_words - limits.min_words) // 10
    goal = limits.max_words - margin if is_over else limits.word_floor + margin
    room = [(span[0] if is_over else span[-1]) - row.words for row, span in sized]
    share = min((goal - total) / (sum(room) or goal - total), 1)
    return tuple(
        row.replace(words=row.words + round(share * own))
        for (row, _), own in zip(sized, room, strict=True)
    )


def reallocated(
    brief: RunContext, plan: Plan, bullets: Mapping[str, int]
) -> Plan | list[Violation]:
    """The plan with these bullet counts, or the rules they break. Other rows move if they must."""
    bullets = {id_.upper(): count for id_, count in bullets.items()}
    current = {row.id: row.bullets for row in plan.rows}
    if unknown := [id_ for id_ in bullets if id_ not in current]:
        return [positions_complete.violation(f"{id_} is not a position.") for id_ in unknown]
    if found := allocate(brief, fixed=bullets, wished=current):
        return found.replace(origin="user")
    reach = reach_of(brief)
    rows = []
    for row in plan.rows:
        count = bullets.get(row.id, row.bullets)
        span = reach[row.id].get(count) or range(row.words, row.words + 1)
        words = min(max(row.words * count // max(row.bullets, 1), span[0]), span[-1])
        rows.append(row.replace(bullets=count, words=words))
    no_total = word_budget.violation("No choice of facts meets the word budget with these counts.")
    return check_plan(Allocation(tuple(rows), brief, reach)) or [no_total]
