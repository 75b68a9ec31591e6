"""One more task for a run that has finished: a line to redo, or a letter."""

from temporalio import workflow

from domain.messages.step import Attempts, WriterPolicy
from domain.messages.tasks import ModelTask
from domain.revision import LetterRequest, RedoRequest
from workflows.parts.state import WorkflowState
from workflows.parts.steps import Steps


@workflow.defn
class RedoText:
    @workflow.run
    async def run(self, request: RedoRequest) -> Attempts:
        stage = f"Redoing {request.name}"
        return await _one_step(stage, request.name, request.writing, request.task, request.trail)


@workflow.defn
class WriteLetter:
    @workflow.run
    async def run(self, request: LetterRequest) -> Attempts:
        stage = f"Writing the {request.task.order.name.lower()}"
        return await _one_step(stage, request.task.order.form, request.writing, request.task)


async def _one_step(
    stage: str, name: str, writing: WriterPolicy, task: ModelTask, earlier: Attempts | None = None
) -> Attempts:
    state = WorkflowState()
    steps = Steps(state, writing)
    state.set_progress(stage=stage)
    attempts = await steps.write(name, task, earlier)
    state.finish("compliant" if attempts.done else "needs_review")
    return attempts
