"""What a writer can be asked for. Each task holds all that is needed to write and to judge it."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from domain.frozen import Frozen
from domain.limits import Limits
from domain.plan import Plan, PlanRow
from domain.posting import Posting
from domain.resume import Position, Resume


class RunContext(Frozen):
    """What a run works from."""

    resume: Resume
    posting: Posting = Posting()
    limits: Limits = Limits()
    today: date
    rewording: bool = False
    """Whether the writer can reword a fact. The offline writer can only select and join."""
    entailment: bool = False

    def without_source(self) -> "RunContext":
        """Only the export reads the JSON that a resume came from, which may hold a photo."""
        return self.replace(resume=self.resume.replace(source_json=""))


class PlanTask(Frozen):
    kind: Literal["plan"] = "plan"
    brief: RunContext
    plan: Plan
    """Code's feasible plan, to start from."""
    pinned: bool = False
    """A person has approved this plan, so the writer only reads the posting."""


class Assignment(Frozen):
    """What is asked of one position. A list of these holds no copy of the resume."""

    row: PlanRow
    min_words: int
    max_words: int
    avoid_categories: tuple[str, ...] = ()

    def task(self, brief: RunContext, others: tuple[str, ...] = ()) -> "BulletsTask":
        own = {name: getattr(self, name) for name in Assignment.model_fields}
        return BulletsTask(brief=brief, others=others, **own)


class BulletsTask(Assignment):
    kind: Literal["bullets"] = "bullets"
    brief: RunContext
    others: tuple[str, ...] = ()
    """The bullets that other positions have settled on."""
    hint: str = ""
    """The user's wish, when they asked for a bullet to be redone."""

    @property
    def position(self) -> Position:
        return next(p for p in self.brief.resume.history if p.id == self.row.id)


class SummaryTask(Frozen):
    kind: Literal["summary"] = "summary"
    brief: RunContext
    bullets: dict[str, tuple[str, ...]] | None = None
    """The delivered bullets by position id. None asks for the Master Summary."""
    hint: str = ""

    @property
    def delivered(self) -> tuple[str, ...] | None:
        return None if self.bullets is None else sum(self.bullets.values(), ())

    @property
    def sources(self) -> dict[str, tuple[str, ...]]:
        """What the summary may draw on, by position id."""
        if self.bullets is not None:
            return self.bullets
        return {p.id: tuple(fact.text for fact in p.facts) for p in self.brief.resume.history}


class ReadingTask(Frozen):
    kind: Literal["reading"] = "reading"
    brief: RunContext


class MarkupTask(Frozen):
    kind: Literal["markup"] = "markup"
    text: str
    """A resume in which code found no positions, with contact details masked."""


class ExtractTask(Frozen):
    kind: Literal["extract"] = "extract"
    text: str
    json_schema: str
    """As JSON text, which keeps the order of its keys through any store."""


class SinglePromptTask(Frozen):
    """A whole resume in one reply that nothing corrects: the other side of `compare`."""

    kind: Literal["single"] = "single"
    brief: RunContext
    plan: Plan


Task = Annotated[
    PlanTask
    | BulletsTask
    | SummaryTask
    | ReadingTask
    | MarkupTask
    | ExtractTask
    | SinglePromptTask,
    Field(discriminator="kind"),
]
