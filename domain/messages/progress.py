"""What the `progress` query answers."""

from datetime import datetime
from typing import Literal

from domain.frozen import Frozen
from domain.limits import Limits
from domain.plan import Deadlock, Plan
from domain.result import Status, Usage

StepPhase = Literal["writing", "correcting", "paused", "done", "exhausted"]


class Pause(Frozen):
    reason: str
    """The cause and the remedy."""
    until: datetime | None = None
    """When the run tries again by itself. None waits for `wake`."""


class StepState(Frozen):
    name: str
    stage: str = ""
    workflow_id: str = ""
    state: StepPhase = "writing"
    drafts: int = 0
    broken: tuple[str, ...] = ()
    """The rules that the last draft broke."""
    pause: Pause | None = None
    usage: Usage = Usage()
    """What it has spent that is not yet in the run's total."""


class Tally(Frozen):
    """The accumulated state of the positions merged so far."""

    words: int = 0
    verb_counts: dict[str, int] = {}  # noqa: RUF012 (pydantic copies defaults)
    phrases_to_avoid: tuple[str, ...] = ()
    retries: int = 0


class Progress(Frozen):
    status: Status = "running"
    stage: str = "starting"
    revision: int = 0
    limits: Limits | None = None
    plan: Plan | None = None
    deadlock: Deadlock | None = None
    steps: tuple[StepState, ...] = ()
    state: Tally = Tally()
    pause: Pause | None = None
    usage: Usage = Usage()
    prompt: str | None = None
    """The whole text to paste into a chat, while the run awaits a reply."""
    prompt_id: str | None = None
    asking: str = ""
    """The name of the step that the prompt is for."""
    replies_go_to: str = ""
    """For a batch, the posting's run that has the prompt."""
    signals_handled: int = 0
    """How many signals were ignored, and how many `decide` signals were taken."""
    ignored: tuple[str, ...] = ()
    """Why signals changed nothing, the latest last."""

    def with_status(self, status: Status) -> "Progress":
        """A run that was stopped from outside could not take back what it was waiting for."""
        if status not in ("cancelled", "failed"):
            return self.replace(status=status)
        return self.replace(
            status=status, pause=None, prompt=None, prompt_id=None, asking="", replies_go_to=""
        )
