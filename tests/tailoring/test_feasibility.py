import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from domain.violations import blocking
from tailoring.planning.alternatives import deadlock_of
from tailoring.planning.bullet_sets import reach_of
from tailoring.planning.feasibility import feasible_plan
from tests.pipeline import tailored_offline
from tests.samples import VERBS, brief_of, example, history, nonsense, position
from validators.form.plan import Allocation, check_plan

# Each example plans a whole resume, so shrinking a failure would take minutes.
NO_SHRINKING = [Phase.generate]


@st.composite
def briefs(draw, openers=(*VERBS, "Used", "Responsibilities:"), lengths=(15, 260)):
    fact = st.tuples(st.sampled_from(openers), st.integers(*lengths))
    jobs = draw(st.lists(st.lists(fact, max_size=7), min_size=1, max_size=9).filter(any))
    positions = [
        position(p, *(nonsense(p * 10 + f, chars, verb) for f, (verb, chars) in enumerate(facts)))
        for p, facts in enumerate(jobs, 1)
    ]
    min_words, min_chars = draw(st.integers(0, 600)), draw(st.integers(1, 210))
    return brief_of(
        *positions,
        rewording=draw(st.booleans()),
        min_words=min_words,
        max_words=min_words + draw(st.integers(1, 300)),
        min_chars=min_chars,
        max_chars=max(min_chars, 20) + draw(st.integers(0, 150)),
    )


def ways_forward(brief):
    if plan := feasible_plan(brief):
        return [(brief, plan)]
    options = deadlock_of(brief).options
    assert [option.number for option in options] == [1, 2, 3]
    assert sum(option.recommended for option in options) == 1
    return [(brief.replace(limits=option.limits), option.plan) for option in options]


@given(briefs())
@settings(max_examples=100, phases=NO_SHRINKING)
def test_every_plan_called_feasible_and_every_alternative_has_a_valid_allocation(brief):
    for under, plan in ways_forward(brief):
        assert feasible_plan(under) is not None
        assert check_plan(Allocation(plan.rows, under, reach_of(under))) == []
        for row in plan.rows:
            used = [number for group in row.facts for number in group]
            assert (len(row.facts), len(used)) == (row.bullets, len(set(used)))


@given(briefs(openers=("Used", "Completed"), lengths=(15, 200)))
@settings(max_examples=25, phases=NO_SHRINKING)
def test_the_offline_writer_can_meet_each_alternative(brief):
    brief = brief.replace(rewording=False, limits=brief.limits.replace(max_chars=210))
    for under, plan in ways_forward(brief):
        misses = tailored_offline(under, plan).misses()
        assert [(at, v) for at, v in misses if at != "summary" and blocking([v])] == []


def test_ten_positions_at_210_characters_need_630_words():
    deadlock = deadlock_of(history(10, 3, 210, rewording=True, min_chars=210))

    assert deadlock.kind == "too much"
    assert "21 x 210 characters / 7 characters a word = 630 words." in deadlock.arithmetic
    assert deadlock.verdict.startswith("Deadlock detected (too much")


def test_ten_positions_fit_at_100_characters_and_the_plan_says_to_be_short():
    plan = feasible_plan(history(10, 3, 200, rewording=True))

    assert plan.bullets >= 21
    assert "must be short" in plan.notes[0]


def test_eighteen_positions_never_fit_and_each_remedy_is_offered():
    deadlock = deadlock_of(history(18, 3, 150, rewording=True))
    fewer, larger, shorter = (option.limits for option in deadlock.options)

    assert "need 529 words" in deadlock.reason
    assert (fewer.detailed_positions < 18, fewer.max_words) == (True, 500)
    assert larger.max_words > 529
    assert (shorter.min_chars < 100, shorter.max_words) == (True, 500)


@pytest.mark.parametrize("rewording", [False, True])
@pytest.mark.parametrize(("positions", "facts", "chars"), [(1, 8, 205), (2, 8, 205), (3, 6, 60)])
def test_a_thin_history_is_too_little(positions, facts, chars, rewording):
    brief = history(positions, facts, chars, rewording)
    deadlock = deadlock_of(brief)

    assert feasible_plan(brief) is None
    assert deadlock.kind == "too little"
    assert "add facts" in deadlock.hint
    kept = [sum(len(g) for row in o.plan.rows for g in row.facts) for o in deadlock.options]
    assert kept[deadlock.recommended.number - 1] == max(kept)


@pytest.mark.parametrize("rewording", [False, True])
def test_facts_too_long_to_join_still_give_three_different_alternatives(rewording):
    options = deadlock_of(history(2, 4, 150, rewording)).options

    assert len({option.plan.bullets for option in options}) == 3
    assert "at most 3 a position" in options[1].description


def test_one_fact_gets_one_bullet_and_no_fact_a_header_line():
    brief = brief_of(position(1, nonsense(1, 120)), position(2), min_words=0)
    one, none = feasible_plan(brief).rows

    assert (one.bullets, none.bullets) == (1, 0)
    assert tailored_offline(brief, feasible_plan(brief)).status == "compliant"


def test_variety_never_forces_a_verb_that_the_facts_do_not_show():
    built = [nonsense(number, 120, "Built") for number in range(5)]
    [row] = feasible_plan(brief_of(position(1, *built), rewording=True, min_words=0)).rows

    assert (row.bullets, row.categories) == (2, ("Built",))


def test_nine_jobs_in_500_words_keep_every_job_and_name_each_cut():
    brief = history(9, 4, 130)
    result = tailored_offline(brief, feasible_plan(brief))

    assert result.status == "compliant"
    assert [len(p.bullets) + len(p.left_out) for p in result.positions] == [4] * 9
    assert all(len(p.bullets) >= 2 for p in result.positions)


def test_the_facts_that_answer_the_posting_are_the_ones_kept():
    result = tailored_offline(example(), feasible_plan(example()))
    left_out = " ".join(result.positions[0].left_out)

    assert "family open day" in left_out
    assert "Power BI" not in left_out


def test_a_good_fact_that_gives_way_to_the_verb_rule_is_named():
    """Leading the team, running OSHA and managing the budget are two kinds of verb."""
    [row, *others] = feasible_plan(example()).rows
    assert sorted(row.facts) == [(1,), (3,), (4,), (5,), (6,)]
    assert row.note.startswith('"Led a team of 6 supervisors')
    assert not any(other.note for other in others)
