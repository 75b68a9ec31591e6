"""The self-correcting step: what goes to a writer, what comes back, and the attempts so far."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

from pydantic import Field, TypeAdapter

from domain.frozen import Frozen
from domain.messages.tasks import ModelTask, Result, Task
from domain.result import Usage
from domain.violations import Rejection, Violation
from domain.writers import PROFILES, Provider, WriterProfile
from language.counting import counted

Pattern = Literal["loop", "agent"]
Drafting = Literal["together", "per-position"]
Kept = TypeVar("Kept")

QUOTED_CHARS = 2000
QUEUE = "bulletproof"
ENTAILMENT_QUEUE = f"{QUEUE}-entailment"


def queue_of(provider: Provider) -> str:
    """Each model has its own queue, so that a worker with no key never takes its tasks."""
    return f"{QUEUE}-{provider}" if PROFILES[provider].client else QUEUE


class WriterPolicy(Frozen):
    """Who writes, and how long they are given. Keys and model names stay with the worker."""

    provider: Provider = "offline"
    pattern: Pattern = "loop"
    drafting: Drafting = "per-position"
    """The default is what an input from 0.1.0 means. A new run's comes from its settings."""
    retries: int = 3
    iterations: int = 5
    timeout_seconds: float = 120
    patience_seconds: float = 600

    @property
    def profile(self) -> WriterProfile:
        return PROFILES[self.provider]

    def for_task(self, task: ModelTask) -> "WriterPolicy":
        pattern = self.pattern if task.offers_tool else "loop"
        return self.replace(pattern=pattern, retries=self.retries if task.is_corrected else 0)

    @property
    def drafts(self) -> int:
        """How many drafts a task gets in all. The offline writer would only repeat itself."""
        if not self.profile.uses_model:
            return 1
        return self.iterations if self.pattern == "agent" else self.retries + 1


class Verdict(Frozen, Generic[Result]):
    accepted: Result
    violations: tuple[Violation, ...] = ()
    """Why the task is not done yet. Empty when it is."""
    rejected: tuple[Rejection, ...] = ()

    @staticmethod
    def rejecting(text: str, violations: Sequence[Violation], kept: Kept) -> "Verdict[Kept]":
        rejection = Rejection(text=text[:QUOTED_CHARS], violations=tuple(violations))
        return Verdict(accepted=kept, violations=rejection.violations, rejected=(rejection,))


class ToolCall(Frozen):
    id: str | None = None
    name: str
    arguments: str


class Reply(Frozen):
    text: str = ""
    model: str = ""
    usage: Usage = Usage()
    cut_off: bool = False
    blocked: str = ""
    """The provider's reason for refusing the prompt or the reply."""
    calls: tuple[ToolCall, ...] = ()
    raw: str = ""
    """A tool-calling turn in the provider's own JSON, to be sent back whole."""


class Attempts(Frozen, Generic[Result]):
    """A task's history. Each rejected attempt hands it to the next in its failure's details.

    The shared step carries `accepted` as plain JSON, unread. `for_task` gives it its type back.
    """

    drafts: int = 0
    clean_checks: int = 0
    """Turns spent on a tool call that passed. They correct nothing, so they are not drafts."""
    usage: Usage = Usage()
    model: str = ""
    accepted: Result = Field(default_factory=dict, validate_default=True)
    violations: tuple[Violation, ...] = ()
    rejected: tuple[Rejection, ...] = ()
    blocked: str = ""

    @property
    def done(self) -> bool:
        return not self.violations and not self.blocked

    @property
    def turns(self) -> int:
        """How much of `WriterPolicy.drafts` is spent."""
        return self.drafts + self.clean_checks

    @property
    def last_rejected(self) -> tuple[Rejection, ...]:
        return tuple(rejection for rejection in self.rejected if rejection.draft == self.drafts)

    def for_task(self, task: ModelTask[Kept]) -> "Attempts[Kept]":
        accepted = TypeAdapter(task.result).validate_python(self.accepted)
        return Attempts(**dict(self) | {"accepted": accepted})

    def why_failed(self, writing: WriterPolicy) -> str:
        """Why the task was not done, for the user."""
        if self.blocked:
            return f"was blocked by the model service ({self.blocked})"
        broken = [v for rejection in self.last_rejected for v in rejection.violations]
        tries = "1 retry" if writing.retries == 1 else f"{writing.retries} retries"
        if writing.pattern == "agent":
            tries = counted(writing.iterations, "iteration")
        reasons = dict.fromkeys(map(str, (*self.violations, *broken[:3])))
        return f"failed after {tries}. {' '.join(reasons)}"

    def with_usage_of(self, reply: Reply) -> "Attempts":
        return self.replace(usage=self.usage + reply.usage, model=reply.model or self.model)

    def judged(self: "Attempts", verdict: Verdict) -> "Attempts":
        draft = self.drafts + 1
        rejected = tuple(rejection.replace(draft=draft) for rejection in verdict.rejected)
        return self.replace(
            drafts=draft,
            accepted=verdict.accepted,
            violations=verdict.violations,
            rejected=self.rejected + rejected,
        )

    def after_tool_call(self, verdict: Verdict) -> "Attempts":
        """Only a final answer can have anything accepted."""
        if verdict.violations:
            return self.judged(verdict.replace(accepted=self.accepted))
        return self.replace(clean_checks=self.clean_checks + 1)


class Step(Frozen):
    """The input of the SelfCorrect workflow."""

    name: str
    writing: WriterPolicy
    task: Task
    trail: Attempts = Attempts()
    """Where an earlier round left off, for a repair."""


class Exchange(Frozen):
    """One turn of the agentic pattern: the model's reply, and the answer to each of its calls."""

    reply: Reply
    results: tuple[Verdict, ...]
    """With no calls, the one result is the verdict on a final answer."""


class Turn(Frozen):
    """The input of `generate`."""

    step: Step
    exchanges: tuple[Exchange, ...] = ()
    may_call: bool = False
    """Whether the model may call the validator. Not in the loop pattern, nor on a last turn."""


class Submission(Frozen):
    """The input of `validate`."""

    task: Task
    text: str
    cut_off: bool = False
    tool: str | None = None
    """The function that the model called, when `text` holds a call's arguments."""
    accepted: object = Field(default_factory=dict)
