"""What passes between the workflows and the pure code that they run as activities."""

from domain.fit import Preferences
from domain.frozen import Frozen
from domain.markup import Markup
from domain.messages.progress import Tally
from domain.messages.step import Attempts
from domain.messages.tasks import (
    AcceptedBullets,
    AcceptedPlan,
    AcceptedSummary,
    Assignment,
    RunContext,
    SummaryTask,
)
from domain.page import AcceptedPage
from domain.plan import Deadlock, Plan
from domain.posting import Posting
from domain.posting_reading import Reading
from domain.result import Bullet, TailorResult


class ContextAndPlan(Frozen):
    brief: RunContext
    plan: Plan


class Feasibility(Frozen):
    plan: Plan
    """On a deadlock, the plan of the recommended alternative."""
    deadlock: Deadlock | None = None


class Reallocation(ContextAndPlan):
    bullets: dict[str, int]


class ReallocationAnswer(Frozen):
    plan: Plan | None = None
    refusal: str = ""


class PlanOutcome(ContextAndPlan):
    reading: Reading | None


class Assignments(Frozen):
    posting: Posting
    """With what code confirmed of the writer's reading."""
    tasks: tuple[Assignment, ...]


class DraftedPositions(ContextAndPlan):
    trails: dict[str, Attempts[AcceptedBullets]]
    """By position id."""
    may_redraft: tuple[str, ...] = ()


class Repair(Frozen):
    task: Assignment
    trail: Attempts[AcceptedBullets]


class Merge(Frozen):
    bullets: dict[str, tuple[Bullet, ...]]
    tally: Tally
    repairs: tuple[Repair, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def texts(self) -> dict[str, tuple[str, ...]]:
        return {id_: tuple(b.text for b in bullets) for id_, bullets in self.bullets.items()}

    def texts_beside(self, *positions: str) -> tuple[str, ...]:
        return sum((own for id_, own in self.texts.items() if id_ not in positions), ())


class ResumeParts(DraftedPositions):
    merge: Merge
    planning: Attempts[AcceptedPlan]
    summary: Attempts[AcceptedSummary]
    preferences: Preferences
    result: TailorResult
    """What the workflow itself knows: the run, its decisions and its usage."""


class WrittenPage(ContextAndPlan):
    page: Attempts[AcceptedPage]
    planning: Attempts[AcceptedPlan]
    preferences: Preferences
    result: TailorResult


class MarkupOutcome(Frozen):
    brief: RunContext
    markup: Markup


class FitInput(Frozen):
    brief: RunContext
    reading: Reading | None
    preferences: Preferences


class SummaryOutcome(Frozen):
    task: SummaryTask
    trail: Attempts[AcceptedSummary]
