"""What a writer can be asked for. Each task holds all that is needed to write and to judge it.

Beside each task stands its result: what has passed the validators so far, and so may be empty.
"""

from datetime import date
from typing import Annotated, ClassVar, Generic, Literal

from pydantic import Field
from typing_extensions import TypeVar

from domain.arrangement import Arrangement
from domain.dates import years_of_experience
from domain.frozen import Frozen
from domain.letter import AcceptedLetter, LetterOrder
from domain.limits import Limits
from domain.markup import Markup
from domain.page import AcceptedPage
from domain.plan import Plan, PlanRow
from domain.posting import Posting
from domain.posting_reading import Reading
from domain.result import Bullet
from domain.resume import Position, Resume
from domain.violations import Appeal, Violation

Result = TypeVar("Result", covariant=True, default=object)


class RunContext(Frozen):
    """What a run works from."""

    resume: Resume
    posting: Posting = Posting()
    limits: Limits = Limits()
    today: date
    rewording: bool = False
    """Whether the writer can reword a fact. The offline writer can only select and join."""
    entailment: bool = False
    arrangement: Arrangement = Arrangement()
    """What Stage 1 made of the skills and the other sections."""
    facts_fixed: bool = False
    """A person has reviewed the plan, so the bullets rest on the facts that it names."""

    @property
    def whole_years(self) -> int:
        return int(years_of_experience((p.period for p in self.resume.positions), self.today))

    def without_source(self) -> "RunContext":
        """No step needs the file's remainder, or the JSON it came as, which may hold a photo."""
        bare = self.resume.replace(source_json="", left_out=(), private=(), doubts=())
        return self.replace(resume=bare)


class ModelTask(Frozen, Generic[Result]):
    """What the shared step needs to know of a task. The rest is in its module in `tasks/`."""

    result: ClassVar[type[Result]]
    offers_tool: ClassVar[bool] = False
    """Whether the agentic pattern applies, in which the model may call the validator."""
    is_corrected: ClassVar[bool] = True
    least_judging_seconds: ClassVar[int] = 20

    @property
    def needs_entailment(self) -> bool:
        """Whether it must be judged on a worker that has the entailment model."""
        return False

    @property
    def judging_seconds(self) -> int:
        """Short, so that a dead worker is soon noticed; longer for a resume of many pages."""
        if self.needs_entailment:
            return 1800
        return max(self.least_judging_seconds, len(self.model_dump_json()) // 2000)


class WordingTask(ModelTask[Result]):
    """Its reply is new wording, which the truth rules judge against the resume."""

    brief: RunContext

    @property
    def needs_entailment(self) -> bool:
        return self.brief.entailment


class AcceptedPlan(Frozen):
    plan: Plan | None = None
    reading: Reading | None = None
    arrangement: Arrangement = Arrangement()


class PlanTask(ModelTask[AcceptedPlan]):
    result = AcceptedPlan
    kind: Literal["plan"] = "plan"
    brief: RunContext
    plan: Plan
    """Code's feasible plan, to start from."""
    pinned: bool = False
    """A person has reviewed this plan, so its facts stand."""
    counts_fixed: bool = False
    """A way out of a deadlock has set each position's number of bullets, but not its facts."""
    reads_only: bool = False
    """The model will write the whole page, so it is asked only to read the posting."""


class Assignment(Frozen):
    """What is asked of one position. A list of these holds no copy of the resume."""

    row: PlanRow
    min_words: int
    max_words: int
    avoid_categories: tuple[str, ...] = ()

    def task(self, brief: RunContext, others: tuple[str, ...] = ()) -> "BulletsTask":
        own = {name: getattr(self, name) for name in Assignment.model_fields}
        return BulletsTask(brief=brief, others=others, **own)


class AcceptedBullets(Frozen):
    pool: tuple[Bullet, ...] = ()
    """Every bullet that passed by itself, spares included."""
    bullets: tuple[Bullet, ...] = ()
    """The ones that also pass together."""


class BulletsTask(Assignment, WordingTask[AcceptedBullets]):
    result = AcceptedBullets
    offers_tool = True
    kind: Literal["bullets"] = "bullets"
    others: tuple[str, ...] = ()
    """The bullets that other positions have settled on."""
    hint: str = ""
    """The user's wish, when they asked for a bullet to be redone."""

    @property
    def position(self) -> Position:
        return next(p for p in self.brief.resume.history if p.id == self.row.id)


Introduction = Literal["headline", "summary"]
INTRODUCTION: tuple[Introduction, ...] = ("headline", "summary")


class AcceptedSummary(Frozen):
    text: str = ""
    headline: str | None = None
    """Empty when the writer keeps the user's own."""
    stand_ins: tuple[Introduction, ...] = ()
    """The parts where a second choice stands. A call that is made anyway asks for them again."""
    appeals: tuple[Appeal, ...] = ()


class SummaryTask(WordingTask[AcceptedSummary]):
    result = AcceptedSummary
    kind: Literal["summary"] = "summary"
    bullets: dict[str, tuple[str, ...]] | None = None
    """The delivered bullets by position id. None asks for the Master Summary."""
    asks: tuple[Introduction, ...] = ("summary",)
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


class PartState(Frozen):
    drafts: int = 0
    violations: tuple[Violation, ...] = ()

    @property
    def passed(self) -> bool:
        return self.drafts > 0 and not self.violations


class AcceptedDraft(Frozen):
    positions: dict[str, AcceptedBullets] = {}  # noqa: RUF012 (pydantic copies defaults)
    introduction: AcceptedSummary = AcceptedSummary()
    parts: dict[str, PartState] = {}  # noqa: RUF012
    """By position id, and `summary` for the introduction."""

    def state_of(self, part: str) -> PartState:
        return self.parts.get(part, PartState())

    def bullets_of(self, position: str) -> AcceptedBullets:
        return self.positions.get(position, AcceptedBullets())


class DraftTask(WordingTask[AcceptedDraft]):
    """Several positions in one reply. Each is judged as its own `BulletsTask`."""

    result = AcceptedDraft
    offers_tool = True
    kind: Literal["draft"] = "draft"
    rows: tuple[PlanRow, ...]
    avoid_categories: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 (pydantic copies defaults)
    others: tuple[str, ...] = ()
    """The bullets of the positions that are not in `rows`."""
    asks: tuple[Introduction, ...] = ()


class PageTask(WordingTask[AcceptedPage]):
    """The whole resume as a page of Markdown."""

    result = AcceptedPage
    offers_tool = True
    least_judging_seconds = 120
    kind: Literal["page"] = "page"


class AcceptedReading(Frozen):
    reading: Reading | None = None


class ReadingTask(ModelTask[AcceptedReading]):
    result = AcceptedReading
    kind: Literal["reading"] = "reading"
    brief: RunContext


class AcceptedMarkup(Frozen):
    markup: Markup | None = None


class MarkupTask(ModelTask[AcceptedMarkup]):
    result = AcceptedMarkup
    kind: Literal["markup"] = "markup"
    text: str
    """A resume in which code found no positions, with contact details masked."""


class AcceptedData(Frozen):
    text: str = ""
    """As JSON."""


class ExtractTask(ModelTask[AcceptedData]):
    result = AcceptedData
    offers_tool = True
    kind: Literal["extract"] = "extract"
    text: str
    json_schema: str
    """As JSON text, which keeps the order of its keys through any store."""


class AcceptedResume(Frozen):
    text: str = ""
    """A `ResumeReply`, as JSON."""


class SinglePromptTask(ModelTask[AcceptedResume]):
    """A whole resume in one reply that nothing corrects: the other side of `compare`."""

    result = AcceptedResume
    is_corrected = False
    kind: Literal["single"] = "single"
    brief: RunContext
    plan: Plan


class LetterTask(WordingTask[AcceptedLetter]):
    result = AcceptedLetter
    least_judging_seconds = 120
    kind: Literal["letter"] = "letter"
    order: LetterOrder
    bullets: tuple[str, ...] = ()
    """Those of the resume that is sent."""


Task = Annotated[
    PlanTask
    | BulletsTask
    | DraftTask
    | PageTask
    | SummaryTask
    | ReadingTask
    | MarkupTask
    | ExtractTask
    | SinglePromptTask
    | LetterTask,
    Field(discriminator="kind"),
]
