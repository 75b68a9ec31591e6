"""The same model with and without enforcement, under the same limits and the same plan."""

from temporalio import workflow

from workflows.run import compute
from workflows.tailor import TailorResume

with workflow.unsafe.imports_passed_through():
    from activities.comparison import measure_both, single_prompt_task
    from domain.comparison import BothSides, Comparison, Tailored
    from domain.messages.requests import TailorRequest


@workflow.defn
class Compare(TailorResume):
    @workflow.init
    def __init__(self, request: TailorRequest) -> None:
        super().__init__(request)

    @workflow.run
    async def run(self, request: TailorRequest) -> Comparison:  # type: ignore[override]
        result = await super().run(request)

        self.show(status="running", stage="The single prompt")
        task = await compute(single_prompt_task, Tailored(brief=request.brief, result=result))
        # All that this step can pass or fail is whether the reply can be read.
        trail = await self.step("reply format", task)

        comparison = await compute(measure_both, BothSides(task=task, trail=trail, result=result))
        self.finish(comparison.status)
        return comparison
