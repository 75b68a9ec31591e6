"""What the Resume Analyzer finds in a resume, with no posting to compare it to."""

from textwrap import shorten
from typing import Literal

from domain.frozen import Frozen
from domain.limits import Limits
from domain.markup import Markup
from domain.result import Status, Summary, Usage
from language.counting import counted

Severity = Literal["Blocker", "Risk", "Tweak"]
SEVERITIES: tuple[Severity, ...] = ("Blocker", "Risk", "Tweak")
METRIC_AIM = (0.7, 0.8)
"""The share of bullets that should carry a number."""


def duration(months: int) -> str:
    years, rest = divmod(months, 12)
    parts = [counted(n, unit) for n, unit in ((years, "year"), (rest, "month")) if n]
    return " ".join(parts) or "under a month"


class BulletReview(Frozen):
    place: str
    """`P1-B2` is the second bullet of the first position."""
    text: str
    chars: int
    opener: str
    past_action: bool
    present_action: bool = False
    """It opens on a present-tense action in a job that is still held, which is as good."""
    category: str | None = None
    metric: str | None = None


class PositionReview(Frozen):
    id: str
    name: str
    dates: str = ""
    months: int = 0
    starts_after: int = 0
    """Months from the start of the career."""
    bullets: tuple[BulletReview, ...] = ()


class Gap(Frozen):
    after: str
    """The id of the position that ended last before it."""
    dates: str
    months: int
    studying: str = ""
    """The education that covers it, if any does."""
    career_break: bool = False
    """Whether the resume accounts for it as a break."""

    @property
    def label(self) -> str:
        cause = f", in study ({self.studying})" if self.studying else ""
        cause = cause or ", a career break" * self.career_break
        return f"{self.dates}: {duration(self.months)} after {self.after}{cause}"


class Repair(Frozen):
    severity: Severity
    place: str
    kind: str
    problem: str
    fix: str


class Score(Frozen):
    """One term of the grade."""

    name: str
    measured: str
    formula: str
    points: int
    possible: int


class Grade(Frozen):
    letter: str
    points: int
    scores: tuple[Score, ...]
    formula: str

    def table(self) -> list[tuple[str, ...]]:
        """Headings, a line per term, and the total."""
        lines = [
            (s.name, s.measured, s.formula, f"{s.points} of {s.possible}") for s in self.scores
        ]
        total = f"{sum(s.points for s in self.scores)} of {sum(s.possible for s in self.scores)}"
        return [("Part", "Measured", "Formula", "Points"), *lines, ("Total", "", "", total)]


class Analysis(Frozen):
    schema_version: int = 1
    run_id: str = ""
    status: Status = "compliant"
    """Of the run, and so of the Master Summary. The resume itself is judged by `grade`."""
    writer: str = "offline"
    model: str | None = None
    limits: Limits = Limits()
    verdict: str
    grade: Grade
    actions: tuple[str, ...] = ()
    """The three things most worth doing."""
    narrative: str = ""
    years: float = 0
    gaps: tuple[Gap, ...] = ()
    positions: tuple[PositionReview, ...] = ()
    repairs: tuple[Repair, ...] = ()
    """Blockers first."""
    metric_coverage: float = 0
    verb_counts: dict[str, int] = {}  # noqa: RUF012 (pydantic copies defaults)
    usage: Usage = Usage()
    notes: tuple[str, ...] = ()
    markup: Markup | None = None
    """How a model marked out the resume, when code found no positions in it."""
    master_summary: Summary | None = None

    @property
    def bullets(self) -> list[BulletReview]:
        return [bullet for position in self.positions for bullet in position.bullets]

    def repair_table(self) -> list[tuple[str, ...]]:
        quoted = {
            b.place: f'{b.place} "{shorten(b.text, 34, placeholder="...")}"' for b in self.bullets
        }
        lines = [(r.severity, quoted.get(r.place, r.place), r.problem, r.fix) for r in self.repairs]
        return [("Rank", "Place", "Problem", "Fix"), *lines]

    def count(self, severity: Severity) -> int:
        return sum(repair.severity == severity for repair in self.repairs)
