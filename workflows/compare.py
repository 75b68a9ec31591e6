"""The same model with and without enforcement, under the same limits and the same plan."""

from temporalio import workflow

from activities.comparison import measure_both, single_prompt_task
from domain.comparison import BothSides, Comparison, Tailored
from domain.messages.requests import TailorRequest
from workflows.parts.steps import compute
from workflows.tailor import TailorResume


@workflow.defn
class Compare:
    @workflow.run
    async def run(self, request: TailorRequest) -> Comparison:
        tailoring = TailorResume(request)
        result = await tailoring.run(request)

        tailoring.state.set_progress(status="running", stage="The single prompt")
        task = await compute(single_prompt_task, Tailored(brief=request.brief, result=result))
        # All that this step can pass or fail is whether the reply can be read.
        attempts = await tailoring.steps.write("reply format", task)

        sides = BothSides(task=task, trail=attempts, result=result)
        comparison = await compute(measure_both, sides)
        tailoring.state.finish(comparison.status)
        return comparison
