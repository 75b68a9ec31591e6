"""Stages 2 and 3: having the text written, and mending what only the whole of it shows."""

import asyncio
from collections.abc import Sequence

from temporalio import workflow

from activities.tailoring import merge_positions, recheck_summary
from domain.messages.activity_io import (
    ContextAndPlan,
    DraftedPositions,
    Merge,
    Repair,
    SummaryOutcome,
)
from domain.messages.draft_parts import introduction_in, position_in, reopened
from domain.messages.step import Attempts
from domain.messages.tasks import (
    INTRODUCTION,
    AcceptedBullets,
    AcceptedDraft,
    AcceptedSummary,
    Assignment,
    BulletsTask,
    DraftTask,
    RunContext,
    SummaryTask,
)
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Fallback, Steps, compute

# Temporal refuses a message over 4 MB, and the steps that start together share one.
MOST_BYTES_AT_ONCE = 2_000_000
OWN_WORDS = "Your own words fill what was missing."
OWN_SUMMARY = Fallback("The headline or summary", "Your own stands, if you have one.")


class Drafts:
    """Each position's attempts, whether one step wrote them all or each had its own."""

    def __init__(self, state: WorkflowState, steps: Steps) -> None:
        self.state, self.steps = state, steps
        self.together = steps.writing.drafting == "together"
        self.positions: dict[str, Attempts[AcceptedBullets]] = {}
        self.introduction: Attempts[AcceptedSummary] | None = None

    async def write(self, brief: RunContext, assignments: Sequence[Assignment]) -> None:
        if self.together:
            rows = tuple(each.row for each in assignments)
            task = DraftTask(brief=brief, rows=rows, asks=INTRODUCTION)
            self.introduction = introduction_in(await self._in_one_step("draft", task))
        else:
            await self._side_by_side([(a.row.id, a.task(brief), Attempts()) for a in assignments])

    async def reconcile(self, planned: ContextAndPlan) -> Merge:
        """Merge in order. What the spares cannot mend gets one round of redrafting at most."""
        trails = dict(self.positions)
        drafted = DraftedPositions(brief=planned.brief, plan=planned.plan, trails=trails)
        may_redraft = tuple(id_ for id_, each in trails.items() if self._may_go_on(each))
        merge = await compute(merge_positions, drafted.replace(may_redraft=may_redraft))
        self.state.notes += merge.notes
        if merge.repairs:
            await self._repair(planned.brief, merge)
            merge = await compute(merge_positions, drafted.replace(trails=self.positions))
            self.state.notes += merge.notes
        self.state.set_progress(state=merge.tally)
        return merge

    async def settle_introduction(
        self, brief: RunContext, merge: Merge
    ) -> Attempts[AcceptedSummary]:
        """One that was drafted with the bullets costs a call only if it no longer fits them."""
        task = SummaryTask(brief=brief, bullets=merge.texts, asks=INTRODUCTION)
        if (drafted := self.introduction) is None:
            return await self.steps.write("summary", task, fallback=OWN_SUMMARY)
        checked = await compute(recheck_summary, SummaryOutcome(task=task, trail=drafted))
        if checked.done or not self._may_go_on(drafted):
            return checked
        return await self.steps.write("summary", task, checked, OWN_SUMMARY)

    def _may_go_on(self, attempts: Attempts) -> bool:
        return attempts.done and attempts.turns < self.steps.writing.drafts

    async def _repair(self, brief: RunContext, merge: Merge) -> None:
        repairs: dict[str, Repair] = {each.task.row.id: each for each in merge.repairs}
        if not self.together:
            await self._side_by_side(
                [
                    (f"{id_} repair", each.task.task(brief, merge.texts_beside(id_)), each.trail)
                    for id_, each in repairs.items()
                ]
            )
            return
        task = DraftTask(
            brief=brief,
            rows=tuple(each.task.row for each in repairs.values()),
            avoid_categories={id_: each.task.avoid_categories for id_, each in repairs.items()},
            others=merge.texts_beside(*repairs),
        )
        earlier = reopened({id_: each.trail for id_, each in repairs.items()})
        await self._in_one_step("draft repair", task, earlier)

    async def _in_one_step(
        self, name: str, task: DraftTask, earlier: Attempts | None = None
    ) -> Attempts[AcceptedDraft]:
        group = await self.steps.write(name, task, earlier, Fallback("The draft", OWN_WORDS))
        self.positions |= {row.id: position_in(group, row.id) for row in task.rows}
        return group

    async def _side_by_side(self, steps: Sequence[tuple[str, BulletsTask, Attempts]]) -> None:
        size = len(steps[0][1].model_dump_json().encode()) if steps else 1
        at_once = max(MOST_BYTES_AT_ONCE // size, 1)
        in_turns = at_once < len(steps) and workflow.patched("large-steps-take-turns")
        turns = asyncio.Semaphore(at_once if in_turns else len(steps))

        async def draft(name: str, task: BulletsTask, earlier: Attempts) -> None:
            fallback = Fallback(task.row.id, OWN_WORDS)
            async with turns:
                self.positions[task.row.id] = await self.steps.write(name, task, earlier, fallback)

        await asyncio.gather(*(draft(*step) for step in steps))
