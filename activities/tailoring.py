"""The steps of a tailoring run that code does without a model."""

from temporalio import activity
from temporalio.exceptions import ApplicationError

from domain.messages.activity_io import (
    Assignments,
    DraftedPositions,
    Feasibility,
    Merge,
    PlanOutcome,
    Reallocation,
    ReallocationAnswer,
    ResumeParts,
    SummaryOutcome,
    WrittenPage,
)
from domain.messages.step import Attempts
from domain.messages.tasks import AcceptedSummary, RunContext
from domain.plan import Plan
from domain.result import TailorResult
from domain.violations import untruths
from matching.postings import with_reading
from tailoring.assembly import assembled
from tailoring.audit import audited
from tailoring.coverage import fitted
from tailoring.introduction import rechecked
from tailoring.page.assembly import page_result
from tailoring.planning.alternatives import deadlock_of
from tailoring.planning.feasibility import feasible_plan
from tailoring.planning.proposals import reallocated
from tailoring.reconciliation import reconcile
from tailoring.selection import tasks_of
from tailoring.written_sections import with_true_sections
from writers import embedding


@activity.defn
def check_feasibility(brief: RunContext) -> Feasibility:
    if plan := feasible_plan(brief):
        return Feasibility(plan=plan)
    deadlock = deadlock_of(brief)
    return Feasibility(plan=deadlock.recommended.plan, deadlock=deadlock)


@activity.defn
def reallocate(request: Reallocation) -> ReallocationAnswer:
    answer = reallocated(request.brief, request.plan, request.bullets)
    if isinstance(answer, Plan):
        return ReallocationAnswer(plan=answer)
    return ReallocationAnswer(refusal=" ".join(map(str, answer)))


@activity.defn
def assign_positions(outcome: PlanOutcome) -> Assignments:
    posting = outcome.brief.posting
    if outcome.reading:
        posting = with_reading(posting, outcome.reading)
    return Assignments(
        posting=posting, tasks=tasks_of(outcome.brief.replace(posting=posting), outcome.plan)
    )


@activity.defn
def merge_positions(drafted: DraftedPositions) -> Merge:
    return reconcile(drafted)


@activity.defn
def recheck_summary(outcome: SummaryOutcome) -> Attempts[AcceptedSummary]:
    return rechecked(outcome.task, outcome.trail)


@activity.defn
def assemble(written: ResumeParts) -> TailorResult:
    return _delivered(assembled(written), written)


@activity.defn
def assemble_page(written: WrittenPage) -> TailorResult:
    return _delivered(page_result(written), written)


def _delivered(result: TailorResult, written: ResumeParts | WrittenPage) -> TailorResult:
    """The last gate. An untrue section gives way to the user's. Any other untruth ends the run."""
    brief, reading = written.brief, written.planning.accepted.reading
    result = audited(with_true_sections(result, brief), brief)
    result = fitted(result, brief, written.preferences, reading, embedding.closeness())
    if broken := untruths(violation for _, violation in result.misses()):
        cause = f"The assembled resume breaks a truth rule. {broken[0]}"
        raise ApplicationError("A truth rule is broken", cause, non_retryable=True)
    return result


ACTIVITIES = (
    check_feasibility,
    reallocate,
    assign_positions,
    merge_positions,
    recheck_summary,
    assemble,
    assemble_page,
)
