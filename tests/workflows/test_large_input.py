"""Input under the stated limits finishes, and a run that cannot go on says so."""

import asyncio
import json
from datetime import timedelta

import pytest
from temporalio import workflow
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from activities.tailoring import assign_positions
from domain.messages.activity_io import PlanOutcome
from domain.resume import Entry, Line, Section
from language.counting import LONGEST_PASSAGE
from runtime.stuck_runs import Stuck, StuckWatch
from tailoring.planning.feasibility import feasible_plan
from tests.samples import brief_of, history, nonsense, position
from validators.truth import check_bullet, check_summary
from validators.truth.claim import Claim
from validators.truth.source import source


def test_the_assignments_hold_no_copy_of_the_resume():
    brief = history(positions=8, facts=3, chars=140)
    outcome = PlanOutcome(brief=brief, plan=feasible_plan(brief), reading=None)

    assigned = assign_positions(outcome)

    assert len(assigned.tasks) == 8
    assert brief.resume.positions[0].facts[0].text not in assigned.model_dump_json()


async def test_a_resume_with_a_photo_and_many_pages_finishes(temporal):
    brief = history(positions=8, facts=3, chars=140)
    papers = Entry(lines=(Line(text="é" * 280_000),))
    resume = brief.resume.replace(
        source_json=json.dumps({"basics": {"image": "A" * 260_000}}),
        sections=(Section(title="Publications", kind="publications", entries=(papers,)),),
    )

    result = await temporal.tailor(brief.replace(resume=resume))

    assert [bool(each.bullets) for each in result.positions] == [True] * 8


def test_a_very_long_bullet_is_checked_in_short_passages_and_a_lie_in_it_is_found():
    fact = " and ".join(f"{nonsense(n, 90, 'packed')} for {n + 11} shops" for n in range(40))
    brief = brief_of(position(1, fact))
    [job] = brief.resume.history

    found = check_bullet(f"{fact}, saving $9M", job.facts, job, brief.resume, brief.posting)

    assert max(len(line.text) for line in source(fact).lines) <= LONGEST_PASSAGE
    assert any(each.rule == "number-traceable" and "9M" in each.message for each in found)


def test_a_summary_is_compared_with_only_the_near_parts_of_a_very_long_bullet(monkeypatch):
    filler = " and ".join(f"{nonsense(n, 90, 'packed')} for {n + 11} shops" for n in range(80))
    brief = brief_of(position(1, f"{filler}; cut freight costs by 7%"))
    compared = []

    def recorded(**parts):
        compared.append(len(parts["cited"].text))
        return Claim(**parts)

    monkeypatch.setattr("validators.truth.summary.Claim", recorded)

    def faults(text):
        return [each.rule for each in check_summary(text, brief.resume, brief.today, None)]

    assert faults("Cut freight costs by 7%.") == []
    assert "summary-traceable" in faults("Cut freight costs by 9%.")
    assert max(compared) < len(filler) / 2


@workflow.defn
class Broken:
    @workflow.run
    async def run(self) -> None:
        raise KeyError("no such position")


async def test_a_workflow_task_that_keeps_failing_is_an_error_with_its_cause(temporal):
    client, runner = temporal.session.client, UnsandboxedWorkflowRunner()
    handle = await client.start_workflow(
        Broken.run, id="broken", task_queue="broken", task_timeout=timedelta(seconds=0.3)
    )
    watch = StuckWatch(client)
    await watch.check("broken")

    async def keep_watching():
        while True:
            await watch.check("broken")
            await asyncio.sleep(0.1)

    async with Worker(client, task_queue="broken", workflows=[Broken], workflow_runner=runner):
        with pytest.raises(Stuck, match="no such position"):
            await asyncio.wait_for(keep_watching(), 60)
    await handle.terminate()
