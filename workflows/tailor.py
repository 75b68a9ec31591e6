"""Tailor a resume to a posting. The model writes; code decides."""

import asyncio
from collections.abc import Sequence

from temporalio import workflow

from activities.tailoring import assemble, assign_positions, merge_positions
from domain.messages.activity_io import (
    ContextAndPlan,
    DraftedPositions,
    Merge,
    PlanOutcome,
    ResumeParts,
)
from domain.messages.progress import Progress
from domain.messages.requests import TailorRequest
from domain.messages.step import Attempts
from domain.messages.tasks import AcceptedBullets, AcceptedPlan, BulletsTask, PlanTask, SummaryTask
from domain.result import Status, TailorResult
from workflows.parts.approval import Approval, Declined
from workflows.parts.batch_membership import BatchMembership
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Fallback, Steps, compute

# Temporal refuses a message over 4 MB, and the steps that start together share one.
MOST_BYTES_AT_ONCE = 2_000_000
OWN_PLAN = Fallback("Stage 1", "Code's own work stands in for what failed.")
OWN_SUMMARY = Fallback("The summary", "Your own stands, if you have one.")


@workflow.defn
class TailorResume:
    @workflow.init
    def __init__(self, request: TailorRequest) -> None:
        self.request, self.state = request, WorkflowState(Progress(limits=request.brief.limits))
        self.steps = Steps(self.state, request.writing, must_pass=request.on_exhausted == "fail")
        self.approval = Approval(self.state, request)
        self.batch = BatchMembership(self.state, self.approval, request)
        self.planning = Attempts[AcceptedPlan]()
        self.drafts: dict[str, Attempts[AcceptedBullets]] = {}

    @workflow.run
    async def run(self, request: TailorRequest) -> TailorResult:
        async with self.batch.its_turn():
            try:
                planned = await self._first_plan()
                planned = planned.replace(brief=planned.brief.without_source())
                self.state.set_progress(stage="Stage 1: plan")
                planned, tasks = await self._plan(planned)
            except Declined:
                self.state.finish("cancelled")
                return self._result("cancelled")

            self.state.set_progress(stage="Stage 2: bullets")
            await self._draft_all([(task.row.id, task, Attempts()) for task in tasks])

            self.state.set_progress(stage="Stage 3: reconciliation and summary")
            merge = await self._reconcile(planned)
            task = SummaryTask(brief=planned.brief, bullets=merge.texts)
            summary = await self.steps.write("summary", task, fallback=OWN_SUMMARY)

            written = ResumeParts(
                brief=planned.brief,
                plan=planned.plan,
                trails=self.drafts,
                merge=merge,
                planning=self.planning,
                summary=summary,
                preferences=request.preferences,
                result=self._result("running"),
            )
            result = await compute(assemble, written)
            self.state.finish(result.status)
            return result

    async def _first_plan(self) -> ContextAndPlan:
        if self.batch.terms:
            return await self.batch.plan_for_batch(self.batch.terms)
        return await self.approval.feasible_plan(await self.steps.find_positions(self.request))

    async def _plan(
        self, planned: ContextAndPlan
    ) -> tuple[ContextAndPlan, tuple[BulletsTask, ...]]:
        terms = self.batch.terms
        decided = self.state.progress.revision > 0 or bool(terms and terms.bullets)
        task = PlanTask(brief=planned.brief, plan=planned.plan, pinned=decided)
        self.planning = await self.steps.write("plan", task, fallback=OWN_PLAN)
        accepted = self.planning.accepted
        planned = planned.replace(plan=accepted.plan or planned.plan)
        self.state.set_progress(plan=planned.plan)
        if self.request.review_plan and not decided:
            planned = await self.approval.wait_for_decision(planned)
        outcome = PlanOutcome(brief=planned.brief, plan=planned.plan, reading=accepted.reading)
        assigned = await compute(assign_positions, outcome)
        brief = planned.brief.replace(posting=assigned.posting)
        return planned.replace(brief=brief), tuple(each.task(brief) for each in assigned.tasks)

    async def _draft_all(self, steps: Sequence[tuple[str, BulletsTask, Attempts]]) -> None:
        size = len(steps[0][1].model_dump_json().encode()) if steps else 1
        at_once = max(MOST_BYTES_AT_ONCE // size, 1)
        in_turns = at_once < len(steps) and workflow.patched("large-steps-take-turns")
        turns = asyncio.Semaphore(at_once if in_turns else len(steps))

        async def draft(name: str, task: BulletsTask, attempts: Attempts) -> None:
            fallback = Fallback(task.row.id, "Your own words fill what was missing.")
            async with turns:
                self.drafts[task.row.id] = await self.steps.write(name, task, attempts, fallback)

        await asyncio.gather(*(draft(*step) for step in steps))

    async def _reconcile(self, planned: ContextAndPlan) -> Merge:
        """Merge in order. What the spares cannot mend gets one round of redrafting at most."""
        drafted = DraftedPositions(brief=planned.brief, plan=planned.plan, trails=dict(self.drafts))
        may_redraft = tuple(
            id_
            for id_, attempts in self.drafts.items()
            if attempts.done and attempts.turns < self.request.writing.drafts
        )
        merge = await compute(merge_positions, drafted.replace(may_redraft=may_redraft))
        self.state.notes += merge.notes
        if merge.repairs:
            steps = []
            for repair in merge.repairs:
                id_ = repair.task.row.id
                task = repair.task.task(planned.brief, merge.texts_beside(id_))
                steps.append((f"{id_} repair", task, repair.trail))
            await self._draft_all(steps)
            merge = await compute(merge_positions, drafted.replace(trails=self.drafts))
            self.state.notes += merge.notes
        self.state.set_progress(state=merge.tally)
        return merge

    def _result(self, status: Status) -> TailorResult:
        return TailorResult(
            run_id=workflow.info().workflow_id,
            status=status,
            writer=self.request.writing.provider,
            model=self.state.model,
            limits=self.state.progress.limits or self.request.brief.limits,
            deadlock=self.state.progress.deadlock,
            plan=self.state.progress.plan,
            markup=self.state.markup,
            usage=self.state.progress.usage,
            notes=tuple(dict.fromkeys(self.state.notes)),
        )
