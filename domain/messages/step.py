"""The self-correcting step: what goes to a writer, what comes back, and the trail of attempts."""

from typing import Literal

from domain.frozen import Frozen
from domain.markup import Markup
from domain.messages.tasks import Task
from domain.plan import Plan
from domain.posting_reading import Reading
from domain.result import Bullet, Usage
from domain.violations import Rejection, Violation
from language.counting import counted

Provider = Literal["gemini", "openai", "offline"]
Pattern = Literal["loop", "agent"]

QUEUE = "bulletproof"
ENTAILMENT_QUEUE = f"{QUEUE}-entailment"


def queue_of(provider: Provider) -> str:
    """Each model has its own queue, so that a worker with no key never takes its tasks."""
    return QUEUE if provider == "offline" else f"{QUEUE}-{provider}"


class WriterPolicy(Frozen):
    """Who writes, and how long they are given. Keys and model names stay with the worker."""

    provider: Provider = "offline"
    pattern: Pattern = "loop"
    retries: int = 3
    iterations: int = 5
    timeout_seconds: float = 120
    patience_seconds: float = 600

    def of(self, task: Task) -> "WriterPolicy":
        """Only some tasks are offered the validator as a tool. A single prompt has one try."""
        if task.kind == "single":
            return self.replace(pattern="loop", retries=0)
        return self if task.kind in ("bullets", "extract") else self.replace(pattern="loop")

    @property
    def drafts(self) -> int:
        """How many drafts a task gets in all. The offline writer would only repeat itself."""
        if self.provider == "offline":
            return 1
        return self.iterations if self.pattern == "agent" else self.retries + 1


class Accepted(Frozen):
    """What has passed the validators so far. Each kind of task fills its own fields."""

    plan: Plan | None = None
    reading: Reading | None = None
    pool: tuple[Bullet, ...] = ()
    """Every bullet that passed by itself, spares included."""
    bullets: tuple[Bullet, ...] = ()
    """The ones that also pass together."""
    text: str = ""
    """A summary; or, as JSON, extracted data or a single prompt's reply."""
    markup: Markup | None = None


class Verdict(Frozen):
    accepted: Accepted = Accepted()
    violations: tuple[Violation, ...] = ()
    """Why the task is not done yet. Empty when it is."""
    rejected: tuple[Rejection, ...] = ()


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


class Attempts(Frozen):
    """A task's history. It rides from attempt to attempt in the failure's details."""

    drafts: int = 0
    clean_checks: int = 0
    """Turns spent on a tool call that passed. They correct nothing, so they are not drafts."""
    usage: Usage = Usage()
    model: str = ""
    accepted: Accepted = Accepted()
    violations: tuple[Violation, ...] = ()
    rejected: tuple[Rejection, ...] = ()
    blocked: str = ""

    @property
    def done(self) -> bool:
        return not self.violations and not self.blocked

    @property
    def turns(self) -> int:
        """How much of `Writing.drafts` is spent."""
        return self.drafts + self.clean_checks

    @property
    def last_rejected(self) -> tuple[Rejection, ...]:
        return tuple(rejection for rejection in self.rejected if rejection.draft == self.drafts)

    def shortcoming(self, writing: WriterPolicy) -> str:
        """Why the task was not done, for the user."""
        if self.blocked:
            return f"was blocked by the model service ({self.blocked})"
        broken = [v for rejection in self.last_rejected for v in rejection.violations]
        tries = "1 retry" if writing.retries == 1 else f"{writing.retries} retries"
        if writing.pattern == "agent":
            tries = counted(writing.iterations, "iteration")
        reasons = dict.fromkeys(map(str, (*self.violations, *broken[:3])))
        return f"failed after {tries}. {' '.join(reasons)}"

    def charged(self, reply: Reply) -> "Attempts":
        return self.replace(usage=self.usage + reply.usage, model=reply.model or self.model)

    def judged(self, verdict: Verdict) -> "Attempts":
        draft = self.drafts + 1
        rejected = tuple(rejection.replace(draft=draft) for rejection in verdict.rejected)
        return self.replace(
            drafts=draft,
            accepted=verdict.accepted,
            violations=verdict.violations,
            rejected=self.rejected + rejected,
        )

    def checked(self, verdict: Verdict) -> "Attempts":
        """After a tool call. Only a final answer can have anything accepted."""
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
    accepted: Accepted = Accepted()
