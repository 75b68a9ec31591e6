"""The work that a run hands out: tasks for a writer, and pure code to compute."""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple, TypeVar

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ChildWorkflowError

from activities.matching import add_markup
from domain.messages.activity_io import MarkupOutcome
from domain.messages.progress import StepPhase, StepState
from domain.messages.requests import Request
from domain.messages.step import Attempts, Step, WriterPolicy
from domain.messages.tasks import MarkupTask, ModelTask, Result, RunContext
from domain.result import Usage
from workflows.parts.replies import Replies
from workflows.parts.state import WorkflowState
from workflows.self_correct import SelfCorrect, attempts_in

Input = TypeVar("Input")
Output = TypeVar("Output")


async def compute(function: Callable[[Input], Output], given: Input) -> Output:
    """Runs pure code as a local activity. The answer is recorded, so a rule can change later."""
    return await workflow.execute_local_activity(
        function,
        given,
        start_to_close_timeout=timedelta(minutes=2),
        retry_policy=RetryPolicy(maximum_attempts=3),
        summary=function.__name__.replace("_", " "),
    )


class Fallback(NamedTuple):
    """What the user is told when a model's corrections run out."""

    subject: str
    instead: str


class Steps:
    """Runs each task as a self-correcting child. Takes the signals `report` and `wake`."""

    def __init__(
        self, state: WorkflowState, writing: WriterPolicy, must_pass: bool = False
    ) -> None:
        self.state, self.writing, self.must_pass = state, writing, must_pass
        self.replies = Replies(state)
        workflow.set_signal_handler("report", self.report)
        if not workflow.get_signal_handler("wake"):  # a batch has its own, which calls this one
            workflow.set_signal_handler("wake", self.wake)

    async def write(
        self,
        name: str,
        task: ModelTask[Result],
        earlier: Attempts | None = None,
        fallback: Fallback | None = None,
    ) -> Attempts[Result]:
        """Has a task written and corrected. The attempts say whether that succeeded."""
        state, earlier, writing = self.state, earlier or Attempts(), self.writing.for_task(task)
        workflow_id = f"{workflow.info().workflow_id}/{name.replace(' ', '-')}"
        self.report(StepState(name=name, workflow_id=workflow_id, drafts=earlier.drafts))
        try:
            attempts = await workflow.execute_child_workflow(
                SelfCorrect.run,
                Step(name=name, writing=writing, task=task, trail=earlier),
                id=workflow_id,
                # The cap on corrections. A repair gets only what the first round left.
                retry_policy=RetryPolicy(
                    maximum_attempts=writing.drafts - earlier.drafts,
                    initial_interval=timedelta(milliseconds=10),
                    backoff_coefficient=1,
                ),
                static_summary=f"{name}: a Failed run here is a draft that the rules rejected",
            )
        except ChildWorkflowError as error:
            if (last := attempts_in(error.cause)) is None:
                raise
            attempts = last
        state.model = attempts.model or state.model
        usage = state.progress.usage + attempts.usage - earlier.usage
        state.progress = state.progress.replace(usage=usage)
        phase: StepPhase = "done" if attempts.done else "exhausted"
        step = state.steps[name]
        self.report(step.replace(state=phase, drafts=attempts.drafts, pause=None, usage=Usage()))
        if fallback and not attempts.done and writing.profile.uses_model:
            failed = f"{fallback.subject} {attempts.why_failed(writing)}"
            if self.must_pass:
                raise state.failure(failed)
            state.notes.append(f"{failed} {fallback.instead}")
        return attempts.for_task(task)

    async def find_positions(self, request: Request) -> RunContext:
        """The run's context, with positions that a model marks out if the layout was doubtful."""
        task = MarkupTask(text=request.unstructured)
        if not task.text or not self.writing.for_task(task).profile.uses_model:
            return request.brief
        self.state.set_progress(stage="Marking out the resume")
        attempts = await self.write("markup", task)
        if (markup := attempts.accepted.markup) is None:
            why = attempts.why_failed(self.writing.for_task(task))
            if request.brief.resume.positions:
                self.state.notes.append(f"Marking out {why} The resume was used as code read it.")
                return request.brief
            remedy = "Put each job under an Experience heading, with its title and dates."
            raise self.state.failure(f"Marking out {why} {remedy}")
        self.state.markup = markup
        return await compute(add_markup, MarkupOutcome(brief=request.brief, markup=markup))

    async def wake(self, *_: Any) -> None:
        """Ends every pause, so that the model service is tried again now."""
        paused = [step for step in self.state.steps.values() if step.state == "paused"]
        for step in paused:
            self.report(step.replace(state="writing", pause=None))
        handles = (workflow.get_external_workflow_handle(step.workflow_id) for step in paused)
        # A step whose own timer has just fired may be gone already.
        await asyncio.gather(*(each.signal("wake") for each in handles), return_exceptions=True)

    def report(self, step: StepState) -> None:
        """A step tells its state. The run is paused once no step can get any further."""
        state = self.state
        state.steps[step.name] = step.replace(stage=state.progress.stage)
        unfinished = [s for s in state.steps.values() if s.state not in ("done", "exhausted")]
        if unfinished and all(s.state == "paused" for s in unfinished):
            state.set_progress(status="paused", pause=unfinished[0].pause)
        elif state.progress.status == "paused":
            state.set_progress(status="running", pause=None)
        else:
            state.set_progress()
