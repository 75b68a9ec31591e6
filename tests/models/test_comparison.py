"""The single prompt: what it is told, and how its reply is measured."""

import json
from functools import cache

import pytest

from activities.validate import validate
from domain.comparison import BothSides
from domain.messages.step import Attempts, Step, Submission, Turn, WriterPolicy
from domain.messages.tasks import SinglePromptTask
from tailoring.comparison import compared
from tailoring.planning.feasibility import feasible_plan
from tasks.prompts import prompt_for
from tests.pipeline import tailored_offline
from tests.samples import example


@cache
def sides():
    brief = example()
    task = SinglePromptTask(brief=brief, plan=feasible_plan(brief))
    return task, tailored_offline(brief, task.plan)


def copy_of_the_workflows():
    task, result = sides()
    positions = []
    for tailored, source in zip(result.positions, task.brief.resume.history, strict=True):
        numbers = {fact.text: number for number, fact in enumerate(source.facts, 1)}
        bullets = [
            {"facts": [numbers[fact] for fact in bullet.evidence], "text": bullet.text}
            for bullet in tailored.bullets
        ]
        positions.append({"id": source.id, "bullets": bullets})
    return {"positions": positions, "summary": result.summary.text}


def comparison_with(reply):
    task, result = sides()
    trail = Attempts().judged(validate(Submission(task=task, text=json.dumps(reply))))
    return compared(BothSides(task=task, trail=trail, result=result))


def broken(comparison):
    return {rule.rule for rule in comparison.rules if rule.single_prompt.status == "FAIL"}


def test_the_same_text_measures_the_same_on_both_sides():
    comparison = comparison_with(copy_of_the_workflows())

    assert len(comparison.rules) > 20
    assert all(rule.single_prompt == rule.workflow for rule in comparison.rules)


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (lambda positions: positions[::-1], "chronology"),
        (lambda positions: [*positions, {"id": "P9", "bullets": []}], "positions-complete"),
    ],
)
def test_the_models_own_list_of_positions_is_measured(change, rule):
    reply = copy_of_the_workflows()
    assert broken(comparison_with(reply | {"positions": change(reply["positions"])})) == {rule}


def test_nothing_is_mended_and_no_claim_of_the_models_is_believed():
    reply = copy_of_the_workflows() | {"audit": "PASS"}
    reply["positions"][0]["bullets"][0]["text"] += " — and saved $9M" * 8
    expected = {"bullet-length", "punctuation", "number-traceable"}
    assert broken(comparison_with(reply)) >= expected


def test_a_wrong_fact_number_does_not_turn_a_true_bullet_into_a_lie():
    reply = copy_of_the_workflows()
    first, second, *_ = reply["positions"][0]["bullets"]
    first["facts"], second["facts"] = second["facts"], [99]
    assert broken(comparison_with(reply)) == set()


def test_an_unreadable_reply_neither_passes_nor_fails_a_rule():
    comparison = comparison_with({"resume": "All checks passed"})

    assert "wrong shape" in comparison.single_prompt.unusable
    assert {rule.single_prompt for rule in comparison.rules} == {None}


def test_the_prompt_holds_every_fact_the_plan_and_the_limits_in_force():
    task, _ = sides()
    task = task.replace(brief=example(min_chars=77, max_summary_chars=444, keyword_uses=9))
    writing = WriterPolicy(provider="gemini", pattern="agent").for_task(task)
    prompt = prompt_for(Turn(step=Step(name="single", writing=writing, task=task)))

    assert writing.drafts == 1
    assert all(part in prompt.system for part in ("77-210", "300-444", "9 times", "350-500"))
    assert all(f"{row.bullets} bullets, {row.words} words" in prompt.user for row in task.plan.rows)
    assert all(f.text in prompt.user for p in task.brief.resume.positions for f in p.facts)
