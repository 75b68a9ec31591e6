"""What a run knows of itself, and shows through its query, its memo and the Web UI."""

from collections.abc import Callable
from typing import TypedDict, Unpack

from temporalio import workflow
from temporalio.exceptions import ApplicationError

from domain.limits import Limits
from domain.markup import Markup
from domain.messages.progress import Pause, Progress, StepState, Tally
from domain.plan import Deadlock, Plan
from domain.result import Status
from workflows.parts.details import details_of

MOST_IGNORED_KEPT = 20


class ProgressChanges(TypedDict, total=False):
    status: Status
    stage: str
    revision: int
    limits: Limits
    plan: Plan | None
    deadlock: Deadlock
    state: Tally
    pause: Pause | None
    prompt: str | None
    prompt_id: str | None
    asking: str
    replies_go_to: str
    signals_handled: int
    ignored: tuple[str, ...]


class WorkflowState:
    """Answers the `progress` query."""

    def __init__(self, progress: Progress | None = None) -> None:
        self.progress = progress or Progress()
        self.steps: dict[str, StepState] = {}
        self.model: str | None = None
        self.markup: Markup | None = None
        self.notes: list[str] = []
        self.on_new_status: Callable[[], None] = lambda: None
        workflow.set_query_handler("progress", self.with_steps)

    def with_steps(self) -> Progress:
        """The progress with every step, and with what the unfinished ones have spent."""
        steps = tuple(self.steps.values())
        usage = sum((step.usage for step in steps), self.progress.usage)
        return self.progress.replace(steps=steps, usage=usage)

    def set_progress(self, **changes: Unpack[ProgressChanges]) -> None:
        """Updates what the query, the Web UI and, through the memo, `list` show."""
        before = self.progress
        self.progress = now = before.replace(**changes)
        workflow.set_current_details(details_of(self.with_steps()))
        if (before.status, before.revision) != (now.status, now.revision):
            workflow.upsert_memo({"status": now.status, "revision": now.revision})
        if before.status != now.status:
            self.on_new_status()

    def ignore(self, reason: str) -> None:
        """Records why a signal changed nothing."""
        ignored = (*self.progress.ignored, reason)[-MOST_IGNORED_KEPT:]
        self.set_progress(ignored=ignored, signals_handled=self.progress.signals_handled + 1)

    def finish(self, status: Status) -> None:
        self.set_progress(status=status, stage="finished")

    def failure(self, cause: str) -> ApplicationError:
        """The cause may quote the resume, so it goes in the details, which can be encrypted."""
        self.finish("failed")
        return ApplicationError("The run failed; see the details", cause, non_retryable=True)
