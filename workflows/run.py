"""What every run shares: its steps, its pauses, and the `progress` query."""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ApplicationError, ChildWorkflowError, FailureError

from workflows.self_correct import SelfCorrect, trail_in

with workflow.unsafe.imports_passed_through():
    from activities.matching import add_markup
    from domain.markup import Markup
    from domain.messages.activity_io import Marked
    from domain.messages.progress import Progress, StepPhase, StepState
    from domain.messages.requests import Request
    from domain.messages.step import Attempts, Step, WriterPolicy
    from domain.messages.tasks import MarkupTask, RunContext, Task
    from domain.result import Status, Usage
    from workflows.parts.details import details_of

Given = TypeVar("Given")
Found = TypeVar("Found")


async def compute(function: Callable[[Given], Found], given: Given) -> Found:
    """Run pure code as a local activity. The answer is recorded, so a rule can change later."""
    return await workflow.execute_local_activity(
        function,
        given,
        start_to_close_timeout=timedelta(minutes=2),
        retry_policy=RetryPolicy(maximum_attempts=3),
        summary=function.__name__.replace("_", " "),
    )


class Run:
    def __init__(self, writing: WriterPolicy) -> None:
        self.writing = writing
        self.state = Progress()
        self.steps: dict[str, StepState] = {}
        self.model: str | None = None
        self.markup: Markup | None = None
        self.notes: list[str] = []

    @workflow.query
    def progress(self) -> Progress:
        steps = tuple(self.steps.values())
        return self.state.replace(
            steps=steps, usage=sum((s.usage for s in steps), self.state.usage)
        )

    @workflow.signal
    async def wake(self, *_: Any) -> None:
        """Ends every pause, so that the model service is tried again now."""
        paused = [step for step in self.steps.values() if step.state == "paused"]
        for step in paused:
            self.report(step.replace(state="writing", pause=None))
        signals = (
            workflow.get_external_workflow_handle(step.workflow_id).signal("wake")
            for step in paused
        )
        # A step whose own timer has just fired may be gone already.
        await asyncio.gather(*signals, return_exceptions=True)

    @workflow.signal
    def report(self, step: StepState) -> None:
        """A step tells its state. The run is paused once no step can get any further."""
        self.steps[step.name] = step.replace(stage=self.state.stage)
        unfinished = [s for s in self.steps.values() if s.state not in ("done", "exhausted")]
        if unfinished and all(s.state == "paused" for s in unfinished):
            self.show(status="paused", pause=unfinished[0].pause)
        elif self.state.status == "paused":
            self.show(status="running", pause=None)
        else:
            workflow.set_current_details(details_of(self.progress()))

    def show(self, **changes: object) -> None:
        """Update what the query, the Web UI and, through the memo, `list` show."""
        before, self.state = self.state, self.state.model_copy(update=changes)
        workflow.set_current_details(details_of(self.progress()))
        if (before.status, before.revision) != (self.state.status, self.state.revision):
            workflow.upsert_memo({"status": self.state.status, "revision": self.state.revision})

    def finish(self, status: Status) -> None:
        self.show(status=status, stage="finished")

    async def step(self, name: str, task: Task, trail: Attempts | None = None) -> Attempts:
        """Have a task written and corrected. The trail says whether that succeeded."""
        earlier, writing = trail or Attempts(), self.writing.of(task)
        workflow_id = f"{workflow.info().workflow_id}/{name.replace(' ', '-')}"
        self.report(StepState(name=name, workflow_id=workflow_id, drafts=earlier.drafts))
        try:
            found = await workflow.execute_child_workflow(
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
            if (last := trail_in(error.cause)) is None:
                raise
            found = last
        self.model = found.model or self.model
        self.state = self.state.replace(usage=self.state.usage + found.usage - earlier.usage)
        state: StepPhase = "done" if found.done else "exhausted"
        ended = self.steps[name].replace(
            state=state, drafts=found.drafts, pause=None, usage=Usage()
        )
        self.report(ended)
        return found

    def fall_back(self, name: str, task: Task, trail: Attempts, instead: str) -> bool:
        """Whether a model's corrections ran out. If so, tell the user what stands in."""
        if ran_out := not trail.done and self.writing.provider != "offline":
            self.notes.append(f"{name} {trail.shortcoming(self.writing.of(task))} {instead}")
        return ran_out

    def failure(self, cause: str) -> FailureError:
        """The cause may quote the resume, so it goes in the details, which can be encrypted."""
        self.finish("failed")
        return ApplicationError("The run failed; see the details", cause, non_retryable=True)

    async def structured(self, request: Request) -> RunContext:
        """The brief, with positions that a model marks out if code found none."""
        if not request.unstructured:
            return request.brief
        self.show(stage="Marking out the resume")
        task = MarkupTask(text=request.unstructured)
        trail = await self.step("markup", task)
        if trail.accepted.markup is None:
            remedy = "Put each job under an Experience heading, with its title and dates."
            raise self.failure(f"Marking out {trail.shortcoming(self.writing.of(task))} {remedy}")
        self.markup = trail.accepted.markup
        return await compute(add_markup, Marked(brief=request.brief, markup=self.markup))
