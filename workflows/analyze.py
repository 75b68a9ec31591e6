"""Analyse a resume with no posting. Code measures; a model writes only the Master Summary."""

from temporalio import workflow

from activities.matching import analyze_resume, settle_summary
from domain.analysis import Analysis
from domain.messages.activity_io import SummaryOutcome
from domain.messages.requests import Request
from domain.messages.tasks import SummaryTask
from domain.violations import blocking
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Fallback, Steps, compute

OWN_SUMMARY = Fallback("The Master Summary", "Your own stands, if you have one.")
NEEDS_A_WRITER = (
    "A Master Summary needs a writer. With `--writer paste`, any chat model will do, with no key."
)


@workflow.defn
class AnalyzeResume:
    @workflow.run
    async def run(self, request: Request) -> Analysis:
        state = WorkflowState()
        steps = Steps(state, request.writing)
        brief = await steps.find_positions(request)
        state.set_progress(stage="Analysis")
        analysis = await compute(analyze_resume, brief)

        state.set_progress(stage="Master Summary")
        task = SummaryTask(brief=brief)
        attempts = await steps.write("summary", task, fallback=OWN_SUMMARY)
        summary = await compute(settle_summary, SummaryOutcome(task=task, trail=attempts))

        if not brief.rewording:
            state.notes.append(NEEDS_A_WRITER)
        state.finish("needs_review" if blocking(summary.violations) else "compliant")
        return analysis.replace(
            run_id=workflow.info().workflow_id,
            status=state.progress.status,
            writer=request.writing.provider,
            model=state.model,
            master_summary=summary,
            markup=state.markup,
            usage=state.progress.usage,
            notes=(*analysis.notes, *state.notes),
        )
