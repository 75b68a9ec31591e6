"""Stage 1: who gets how many bullets and words, or why no plan is possible."""

from typing import Literal

from domain.frozen import Frozen
from domain.limits import Limits
from domain.posting import Priority

FEASIBLE = "Constraints are logically possible"
HALT = "══════ HALT: LOGIC DEADLOCK (G41) ══════"

Recency = Literal["High", "Medium", "Low"]


class Need(Frozen):
    """A fact that is the best evidence for one of the posting's requirements."""

    requirement: str
    priority: Priority = "required"
    position: str
    fact: int
    """Counted from 1."""


class PlanRow(Frozen):
    id: str
    title: str
    company: str = ""
    dates: str = ""
    recency: Recency
    relevance: int
    bullets: int
    words: int
    categories: tuple[str, ...] = ()
    """The verb categories that the position's facts show."""
    keywords: tuple[str, ...] = ()
    facts: tuple[tuple[int, ...], ...] = ()
    """For each bullet, the numbers of the facts that code would build it from, counted from 1."""
    note: str = ""


class Plan(Frozen):
    rows: tuple[PlanRow, ...]
    """In chronological order."""
    keywords: tuple[str, ...] = ()
    """The top job keywords that the history shows; each row lists its own."""
    origin: Literal["code", "model", "user"] = "code"
    notes: tuple[str, ...] = ()

    @property
    def words(self) -> int:
        return sum(row.words for row in self.rows)

    @property
    def bullets(self) -> int:
        return sum(row.bullets for row in self.rows)

    def table(self) -> list[tuple[str, ...]]:
        """Headings, a line per position, and the totals."""
        lines = [
            (r.id, ", ".join(filter(None, (r.title, r.company))), r.dates, r.recency,
             str(r.relevance), str(r.bullets), str(r.words))
            for r in self.rows
        ]  # fmt: skip
        headings = ("ID", "Position", "Dates", "Recency", "Relevance", "Bullets", "Words")
        return [headings, *lines, ("", "Total", "", "", "", str(self.bullets), str(self.words))]

    def keyword_map(self) -> list[str]:
        """`SQL: P1, P3` for each top keyword."""
        return [
            f"{keyword}: {', '.join(row.id for row in self.rows if keyword in row.keywords)}"
            for keyword in self.keywords
        ]


class Alternative(Frozen):
    number: int
    description: str
    recommended: bool = False
    limits: Limits
    plan: Plan


class Deadlock(Frozen):
    kind: Literal["too much", "too little"]
    reason: str
    arithmetic: tuple[str, ...]
    hint: str = ""
    options: tuple[Alternative, ...]
    chosen: int | None = None

    @property
    def verdict(self) -> str:
        return f"Deadlock detected ({self.reason})"

    @property
    def recommended(self) -> Alternative:
        return next(option for option in self.options if option.recommended)

    @property
    def keeps_bullets(self) -> bool:
        """Whether the recommended way out is to keep the bullets as they are."""
        return self.kind == "too little" and self.recommended.limits.natural
