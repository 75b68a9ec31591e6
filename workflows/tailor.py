"""Tailor a resume to a posting. The model writes; code decides."""

import asyncio
from collections.abc import Sequence

from temporalio import workflow

from workflows.parts.approval import Declined
from workflows.parts.batch_membership import BatchMembership
from workflows.run import compute

with workflow.unsafe.imports_passed_through():
    from activities.tailoring import assemble, assign_positions, merge_positions
    from domain.messages.activity_io import Drafted, Merge, Planned, PlanOutcome, Written
    from domain.messages.requests import TailorRequest
    from domain.messages.step import Attempts
    from domain.messages.tasks import BulletsTask, PlanTask, SummaryTask, Task
    from domain.result import Status, TailorResult

# Temporal refuses a message over 4 MB, and the steps that start together share one.
MOST_BYTES_AT_ONCE = 2_000_000


@workflow.defn
class TailorResume(BatchMembership):
    @workflow.init
    def __init__(self, request: TailorRequest) -> None:
        super().__init__(request)
        self.planning = Attempts()
        self.trails: dict[str, Attempts] = {}
        self.state = self.state.replace(limits=request.brief.limits)

    @workflow.run
    async def run(self, request: TailorRequest) -> TailorResult:
        async with self.its_turn():
            try:
                planned = await self._first_plan()
                planned = planned.replace(brief=planned.brief.without_source())
                self.show(stage="Stage 1: plan")
                planned, tasks = await self._plan(planned)
            except Declined:
                self.finish("cancelled")
                return self._result("cancelled")

            self.show(stage="Stage 2: bullets")
            await self._draft_all([(task.row.id, task, Attempts()) for task in tasks])

            self.show(stage="Stage 3: reconciliation and summary")
            merge = await self._reconcile(planned)
            summary = await self._summarise(SummaryTask(brief=planned.brief, bullets=merge.texts))

            written = Written(
                brief=planned.brief,
                plan=planned.plan,
                trails=self.trails,
                merge=merge,
                planning=self.planning,
                summary=summary,
                preferences=request.preferences,
                result=self._result("running"),
            )
            result = await compute(assemble, written)
            self.finish(result.status)
            return result

    async def _first_plan(self) -> Planned:
        if self.terms:
            return await self.under(self.terms)
        return await self.feasible(await self.structured(self.request), self.request)

    async def _plan(self, planned: Planned) -> tuple[Planned, tuple[BulletsTask, ...]]:
        decided = self.state.revision > 0 or bool(self.terms and self.terms.bullets)
        task = PlanTask(brief=planned.brief, plan=planned.plan, pinned=decided)
        self.planning = await self.step("plan", task)
        accepted = self.planning.accepted
        self._exhausted(
            "Stage 1", task, self.planning, "Code's own work stands in for what failed."
        )
        planned = planned.replace(plan=accepted.plan or planned.plan)
        self.show(plan=planned.plan)
        if self.request.review_plan and not decided:
            planned = await self.approved(planned)
        outcome = PlanOutcome(brief=planned.brief, plan=planned.plan, reading=accepted.reading)
        assigned = await compute(assign_positions, outcome)
        brief = planned.brief.replace(posting=assigned.posting)
        return planned.replace(brief=brief), tuple(each.task(brief) for each in assigned.tasks)

    async def _draft_all(self, steps: Sequence[tuple[str, BulletsTask, Attempts]]) -> None:
        size = len(steps[0][1].model_dump_json().encode()) if steps else 1
        at_once = max(MOST_BYTES_AT_ONCE // size, 1)
        in_turns = at_once < len(steps) and workflow.patched("large-steps-take-turns")
        turns = asyncio.Semaphore(at_once if in_turns else len(steps))

        async def draft(name: str, task: BulletsTask, trail: Attempts) -> None:
            async with turns:
                self.trails[task.row.id] = found = await self.step(name, task, trail)
            self._exhausted(task.row.id, task, found, "Your own words fill what was missing.")

        await asyncio.gather(*(draft(*step) for step in steps))

    async def _reconcile(self, planned: Planned) -> Merge:
        """Merge in order. What the spares cannot mend gets one round of redrafting at most."""
        drafted = Drafted(brief=planned.brief, plan=planned.plan, trails=dict(self.trails))
        may_redraft = tuple(
            id_
            for id_, trail in self.trails.items()
            if trail.done and trail.turns < self.writing.drafts
        )
        merge = await compute(merge_positions, drafted.replace(may_redraft=may_redraft))
        self.notes += merge.notes
        if merge.repairs:
            steps = []
            for repair in merge.repairs:
                id_ = repair.task.row.id
                task = repair.task.task(planned.brief, merge.texts_beside(id_))
                steps.append((f"{id_} repair", task, repair.trail))
            await self._draft_all(steps)
            merge = await compute(merge_positions, drafted.replace(trails=self.trails))
            self.notes += merge.notes
        self.show(state=merge.tally)
        return merge

    async def _summarise(self, task: SummaryTask) -> Attempts:
        trail = await self.step("summary", task)
        self._exhausted("The summary", task, trail, "A summary of your own words stands in.")
        return trail

    def _exhausted(self, name: str, task: Task, trail: Attempts, instead: str) -> None:
        if self.fall_back(name, task, trail, instead) and self.request.on_exhausted == "fail":
            raise self.failure(f"{name} {trail.shortcoming(self.writing.of(task))}")

    def _result(self, status: Status) -> TailorResult:
        return TailorResult(
            run_id=workflow.info().workflow_id,
            status=status,
            writer=self.writing.provider,
            model=self.model,
            limits=self.state.limits or self.request.brief.limits,
            deadlock=self.state.deadlock,
            plan=self.state.plan,
            markup=self.markup,
            usage=self.state.usage,
            notes=tuple(dict.fromkeys(self.notes)),
        )
