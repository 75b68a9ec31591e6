"""Tailor a resume to a posting. The model writes; code decides."""

from temporalio import workflow

from activities.tailoring import assemble, assemble_page, assign_positions
from domain.messages.activity_io import ContextAndPlan, PlanOutcome, ResumeParts, WrittenPage
from domain.messages.progress import Progress, Tally
from domain.messages.requests import TailorRequest
from domain.messages.step import Attempts
from domain.messages.tasks import AcceptedPlan, Assignment, PageTask, PlanTask
from domain.result import Status, TailorResult
from workflows.parts.approval import Approval, Declined
from workflows.parts.batch_membership import BatchMembership
from workflows.parts.drafts import OWN_WORDS, Drafts
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Fallback, Steps, compute

OWN_PLAN = Fallback("Stage 1", "Code's own work stands in for what failed.")
STAGE_3 = "Stage 3: reconciliation and summary"


@workflow.defn
class TailorResume:
    @workflow.init
    def __init__(self, request: TailorRequest) -> None:
        self.request, self.state = request, WorkflowState(Progress(limits=request.brief.limits))
        self.steps = Steps(self.state, request.writing, must_pass=request.on_exhausted == "fail")
        self.approval = Approval(self.state, request)
        self.batch = BatchMembership(self.state, self.approval, request)
        self.planning = Attempts[AcceptedPlan]()
        self.writes_page = False
        self.drafts = Drafts(self.state, self.steps)

    @workflow.run
    async def run(self, request: TailorRequest) -> TailorResult:
        async with self.batch.its_turn():
            try:
                planned = await self._first_plan()
                planned = planned.replace(brief=planned.brief.without_source())
                self.state.set_progress(stage="Stage 1: plan")
                planned, assignments = await self._plan(planned)
            except Declined:
                self.state.finish("cancelled")
                return self._result("cancelled")

            self.state.set_progress(stage="Stage 2: bullets")
            if self.writes_page:
                result = await self._page(planned)
            else:
                result = await self._parts(planned, assignments)
            self.state.finish(result.status)
            return result

    async def _page(self, planned: ContextAndPlan) -> TailorResult:
        """The model writes the whole page, and code checks each line of it."""
        task, fallback = PageTask(brief=planned.brief), Fallback("The draft", OWN_WORDS)
        page = await self.steps.write("draft", task, fallback=fallback)
        self.state.set_progress(stage=STAGE_3)
        written = WrittenPage(
            brief=planned.brief,
            plan=planned.plan,
            page=page,
            planning=self.planning,
            preferences=self.request.preferences,
            result=self._result("running"),
        )
        result = await compute(assemble_page, written)
        words = sum(position.words for position in result.positions)
        retries = max(page.drafts - 1, 0)
        tally = Tally(words=words, verb_counts=result.audit.verb_counts, retries=retries)
        self.state.set_progress(plan=result.plan, state=tally)
        return result

    async def _parts(self, planned: ContextAndPlan, asked: tuple[Assignment, ...]) -> TailorResult:
        """The model words the bullets of the plan, and code puts the resume together."""
        await self.drafts.write(planned.brief, asked)
        self.state.set_progress(stage=STAGE_3)
        merge = await self.drafts.reconcile(planned)
        summary = await self.drafts.settle_introduction(planned.brief, merge)
        written = ResumeParts(
            brief=planned.brief,
            plan=planned.plan,
            trails=self.drafts.positions,
            merge=merge,
            planning=self.planning,
            summary=summary,
            preferences=self.request.preferences,
            result=self._result("running"),
        )
        return await compute(assemble, written)

    def _is_free_to_write(self, planned: ContextAndPlan) -> bool:
        """Nobody has fixed the facts, the number of bullets or a least length."""
        limits, writing = planned.brief.limits, self.request.writing
        is_fixed = self.request.review_plan or planned.plan.origin == "user" or limits.stated
        is_together = writing.drafting == "together" and writing.profile.uses_model
        return limits.natural and is_together and not is_fixed

    async def _first_plan(self) -> ContextAndPlan:
        if self.batch.terms:
            return await self.batch.plan_for_batch(self.batch.terms)
        return await self.approval.feasible_plan(await self.steps.find_positions(self.request))

    async def _plan(self, planned: ContextAndPlan) -> tuple[ContextAndPlan, tuple[Assignment, ...]]:
        terms, progress, review = self.batch.terms, self.state.progress, self.request.review_plan
        decided = progress.revision > 0 or bool(terms and terms.bullets)
        self.writes_page = self._is_free_to_write(planned) and workflow.patched("whole-page")
        task = PlanTask(
            brief=planned.brief,
            plan=planned.plan,
            pinned=self.writes_page or (decided and review),
            reads_only=self.writes_page,
            counts_fixed=decided or progress.deadlock is not None,
        )
        self.planning = await self.steps.write("plan", task, fallback=OWN_PLAN)
        accepted = self.planning.accepted
        planned = planned.replace(plan=accepted.plan or planned.plan)
        self.state.set_progress(plan=planned.plan)
        if review and not decided:
            planned = await self.approval.wait_for_decision(planned)
        outcome = PlanOutcome(brief=planned.brief, plan=planned.plan, reading=accepted.reading)
        assigned = await compute(assign_positions, outcome)
        brief = planned.brief.replace(
            posting=assigned.posting, arrangement=accepted.arrangement, facts_fixed=review
        )
        return planned.replace(brief=brief), assigned.tasks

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
