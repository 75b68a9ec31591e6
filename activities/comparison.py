"""Sets up the single prompt of a comparison, and measures both sides."""

from temporalio import activity

from documents.resumes.second_reader.merging import with_markup
from domain.comparison import BothSides, Comparison, Tailored
from domain.messages.tasks import SinglePromptTask
from tailoring.comparison import compared
from writers.local_models import local_models


@activity.defn
def single_prompt_task(tailored: Tailored) -> SinglePromptTask:
    """What the workflow's side worked from in the end, so that both meet the same demands."""
    brief, result = tailored.brief, tailored.result
    assert result.plan is not None, "a comparison never waits, so it cannot be declined"
    final = brief.replace(
        resume=with_markup(brief.resume, result.markup) if result.markup else brief.resume,
        posting=result.fit.posting if result.fit else brief.posting,
        limits=result.limits,
    )
    return SinglePromptTask(brief=final, plan=result.plan)


@activity.defn
def measure_both(sides: BothSides) -> Comparison:
    return compared(sides, local_models())


ACTIVITIES = (single_prompt_task, measure_both)
