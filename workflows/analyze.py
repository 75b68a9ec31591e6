"""Analyse a resume with no posting. Code measures; a model writes only the Master Summary."""

from temporalio import workflow

from workflows.run import Run, compute

with workflow.unsafe.imports_passed_through():
    from activities.matching import analyze_resume, settle_summary
    from domain.analysis import Analysis
    from domain.messages.activity_io import SummaryOutcome
    from domain.messages.requests import Request
    from domain.messages.tasks import SummaryTask
    from domain.violations import blocking


@workflow.defn
class AnalyzeResume(Run):
    @workflow.init
    def __init__(self, request: Request) -> None:
        super().__init__(request.writing)

    @workflow.run
    async def run(self, request: Request) -> Analysis:
        brief = await self.structured(request)
        self.show(stage="Analysis")
        analysis = await compute(analyze_resume, brief)

        self.show(stage="Master Summary")
        task = SummaryTask(brief=brief)
        trail = await self.step("summary", task)
        self.fall_back("The Master Summary", task, trail, "A summary of your own words stands in.")
        summary = await compute(settle_summary, SummaryOutcome(task=task, trail=trail))

        self.finish("compliant" if summary and not blocking(summary.violations) else "needs_review")
        return analysis.replace(
            run_id=workflow.info().workflow_id,
            status=self.state.status,
            writer=self.writing.provider,
            model=self.model,
            master_summary=summary,
            markup=self.markup,
            usage=self.state.usage,
            notes=(*analysis.notes, *self.notes),
        )
