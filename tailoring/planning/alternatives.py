"""Three ways out of a deadlock. Each comes with a plan, which shows that its limits can be met."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from domain.messages.tasks import RunContext
from domain.plan import Alternative, Deadlock, Plan
from language.counting import char_count, counted, listed
from tailoring.planning.allocation import allocate
from tailoring.planning.bullet_sets import offers_of
from tailoring.planning.candidates import own_candidates
from tailoring.planning.feasibility import (
    feasible_plan,
    fewest_bullets,
    least_estimate,
    most_estimate,
    obstacle,
    real_words,
)

# A lowered floor sits this far under the plan, so that neither padding nor luck is needed.
FLOOR_SHARE = 0.8
SHORTEST_USEFUL = 40
ENOUGH_FACTS = 5
MOST_NAMED = 6


def deadlock_of(brief: RunContext) -> Deadlock:
    why = obstacle(brief)
    ways = _when_too_much(brief) if why.kind == "too much" else _when_too_little(brief)
    plans = [_plan(way) for _, way in ways]
    options = tuple(
        Alternative(
            number=index + 1,
            description=f"{name}: {_changes(brief, way)}. {_outcome(brief, plan)}",
            recommended=index == 0,
            limits=way.limits,
            plan=plan,
        )
        for index, ((name, way), plan) in enumerate(zip(ways, plans, strict=True))
    )
    hint = _hint(brief) if why.kind == "too little" else ""
    return why.replace(hint=hint, options=options)


def _when_too_much(brief: RunContext) -> list[tuple[str, RunContext]]:
    limits = brief.limits
    counts = range(1, max(len(brief.resume.positions), 2))

    def with_first(count: int) -> RunContext:
        return _reaching(_with(brief, detailed_positions=count))

    fitting = bisect_left(counts, True, key=lambda n: _least(with_first(n)) > limits.max_words)
    fewer = with_first(max(fitting, 1))
    room = limits.max_words / fewest_bullets(brief) * limits.chars_per_word
    shorter = min(max(_tens(0.8 * room), SHORTEST_USEFUL), max(limits.min_chars - 10, 1))
    larger, brisk = _reaching(brief), _reaching(_with(brief, min_chars=shorter))
    # The offline writer cannot shorten a fact, so it may need fewer of them as well.
    short_is_enough = _least(brisk) <= limits.max_words
    if limits.natural:
        # No minimum length is left to lower.
        third = "A little of each", with_first((max(fitting, 1) + len(counts) + 1) // 2)
    elif short_is_enough:
        third = "Shorter bullets", brisk
    else:
        third = "Shorter and fewer bullets", _with(brisk, min_bullets=1)
    return [
        ("Fewer positions", _fitted(fewer)),
        ("A larger word budget", _fitted(_with(larger, max_words=_roomy(_least(larger), 1.15)))),
        (third[0], _fitted(third[1])),
    ]


def _when_too_little(brief: RunContext) -> list[tuple[str, RunContext]]:
    """Where two alternatives come to the same plan, the second becomes a shorter resume."""
    joining = _with(brief, rules="strict", join_facts=True)
    usual = [
        ("Keep your bullets", _fitted(_with(brief, rules="natural", stated=(), join_facts=False))),
        ("Join short facts", _fitted(_unpadded(joining))),
        ("Fewer, longer bullets", _fitted(_reaching(_with(joining, min_bullets=1)))),
    ]
    usual[1:] = [(name if _joins(way) else "Only the best facts", way) for name, way in usual[1:]]
    taken = {_choice(way) for _, way in usual}
    shorter = (each for each in _shorter(joining) if _choice(each[1]) not in taken)
    ways: list[tuple[str, RunContext]] = []
    for name, way in usual:
        repeats = any(_choice(way) == _choice(earlier) for _, earlier in ways)
        ways.append(next(shorter, (name, way)) if repeats else (name, way))
        taken.add(_choice(ways[-1][1]))
    return ways


def _shorter(brief: RunContext) -> Iterator[tuple[str, RunContext]]:
    brief = _fitted(_unpadded(_with(brief, join_facts=False)))
    longest = max(row.bullets for row in _plan(brief).rows)
    for most in range(longest - 1, 0, -1):
        fewer = _with(brief, max_bullets=most, min_bullets=min(most, brief.limits.min_bullets))
        yield "Only the best facts", _fitted(_reaching(fewer))


def _joins(brief: RunContext) -> bool:
    return any(len(facts) > 1 for _, facts in _choice(brief))


def _choice(brief: RunContext) -> frozenset[tuple[str, frozenset[int]]]:
    """Which facts make each bullet."""
    return frozenset((row.id, frozenset(each)) for row in _plan(brief).rows for each in row.facts)


def _with(brief: RunContext, **changes: object) -> RunContext:
    return brief.replace(limits=brief.limits.model_copy(update=changes))


def _tens(number: float) -> int:
    return int(number // 10 * 10)


def _roomy(words: float, factor: float) -> int:
    return ceil(words * factor / 10) * 10


def _least(brief: RunContext) -> float:
    return max(least_estimate(brief), real_words(brief)[0])


def _reaching(brief: RunContext) -> RunContext:
    """Lower the minimum length just until every position has bullets that reach it."""
    longest = max(char_count(f.evidence) for p in brief.resume.positions for f in p.facts)
    while not all(offer.options for offer in offers_of(brief)):
        lower = min(brief.limits.min_chars - 1, 3 * longest)
        brief = _with(brief, min_chars=max(_tens(lower), 1))
    return brief


def _unpadded(brief: RunContext) -> RunContext:
    """Lower the minimum length to that of the shortest bullet worth keeping."""
    free = _fitted(_with(brief, min_chars=1))
    lengths = [
        char_count(candidate.text)
        for row, position in zip(_plan(free).rows, brief.resume.history, strict=True)
        for candidate in own_candidates(position, brief.posting, free.limits)
        if candidate.facts in row.facts
    ]
    shortest = max(_tens(min(lengths, default=0)), 1)
    return _reaching(_with(brief, min_chars=min(shortest, brief.limits.min_chars)))


def _fitted(brief: RunContext) -> RunContext:
    """Move the ends of the word budget as far as these limits need, and no further."""
    if (least := _least(brief)) > brief.limits.max_words:
        brief = _with(brief, max_words=_roomy(least, 1.05))
    unforced = allocate(_with(brief, min_words=0))
    assert unforced is not None, "the top of the budget was just raised to fit"
    most = min(unforced.words, most_estimate(brief))
    if most >= brief.limits.word_floor:
        return brief
    return _with(brief, min_words=_tens(FLOOR_SHARE * most))


@lru_cache(maxsize=16)
def _plan(brief: RunContext) -> Plan:
    plan = feasible_plan(brief)
    assert plan is not None, "fitted limits always have a plan"
    return plan


def _facts_kept(plan: Plan) -> int:
    return sum(len(facts) for row in plan.rows for facts in row.facts)


def _changes(before: RunContext, after: RunContext) -> str:
    old, new = before.limits, after.limits
    parts = [
        f"{new.min_words}-{new.max_words} words",
        f"bullets of {new.min_chars}-{new.max_chars} characters",
    ]
    if new.natural:
        floor = f"{new.word_floor}-" if new.word_floor else "up to "
        parts = ["no padding to a length", f"{floor}{new.max_words} words"]
    if cut := [p.id for p in after.resume.history[new.detailed_positions or 10**6 :]]:
        parts.append(f"{listed(cut)} as header lines")
    if new.max_bullets < old.max_bullets:
        parts.append(f"at most {new.max_bullets} a position")
    elif new.min_bullets < old.min_bullets:
        parts.append(f"as few as {new.min_bullets} a position")
    return ", ".join(parts)


def _outcome(brief: RunContext, plan: Plan) -> str:
    facts = sum(len(position.facts) for position in brief.resume.positions)
    kept = _facts_kept(plan)
    share = "all" if kept == facts > 1 else f"{kept} of"
    size = f"{counted(plan.bullets, 'bullet')}, {plan.words} words"
    joins = [len(group) for row in plan.rows for group in row.facts if len(group) > 1]
    drops = [
        f"{counted(left, 'fact')} from {row.id}"
        for row, position in zip(plan.rows, brief.resume.history, strict=True)
        if (left := len(position.facts) - sum(map(len, row.facts)))
    ]
    said = [
        f"Keeps {share} your {counted(facts, 'fact')} in {size}.",
        f"Joins {sum(joins)} of them into {len(joins)}." if joins else "Joins nothing.",
    ]
    return " ".join([*said, f"Leaves out {_some(drops)}."] if drops else said)


def _some(items: list[str]) -> str:
    return listed([*items[:MOST_NAMED], "more"] if len(items) > MOST_NAMED else items)


def _hint(brief: RunContext) -> str:
    thin = [
        f"{offer.position.id} ({offer.position.name})"
        for offer in offers_of(brief)
        if not offer.options or len(offer.position.facts) < ENOUGH_FACTS
    ]
    where = listed(thin[:4]) if thin else "each position"
    return f"For a fuller resume, add facts to {where}: what you did, with what, and the result."
