"""How well a resume answers a posting."""

from typing import Literal

from pydantic import ConfigDict

from domain.frozen import Frozen
from domain.posting import Posting, Priority

Status = Literal["MATCHED", "PARTIAL", "MISSING"]

CREDIT: dict[Status, float] = {"MATCHED": 1.0, "PARTIAL": 0.5, "MISSING": 0.0}
WEIGHT: dict[Priority, float] = {"required": 1.5, "preferred": 1.0, "inferred": 0.5}


class Preferences(Frozen):
    """The user's own limits, which make hard stops."""

    model_config = ConfigDict(extra="forbid")

    remote_only: bool = False
    locations: tuple[str, ...] = ()
    needs_sponsorship: bool = False


class Match(Frozen):
    text: str
    priority: Priority
    status: Status
    evidence: tuple[str, ...] = ()
    """Lines of the resume, best first."""
    reason: str = ""
    gaps: tuple[str, ...] = ()
    """The skills it names that no job shows, which the user can be asked about."""
    related: bool = False
    """It is PARTIAL on work that is only close in meaning, which the user can confirm."""


class Fit(Frozen):
    schema_version: int = 1
    job: str
    posting: Posting
    score: int | None
    """None when the posting could not be assessed."""
    verdict: str
    hard_stops: tuple[str, ...] = ()
    requirements: tuple[Match, ...] = ()
    matched_keywords: tuple[str, ...] = ()
    missing_keywords: tuple[str, ...] = ()


class Change(Frozen):
    text: str
    before: Status
    after: Status


class Changes(Frozen):
    """How the fit to one posting has moved since it was last assessed."""

    job: str
    score_before: int | None
    score_after: int | None
    improved: tuple[Change, ...] = ()
    regressed: tuple[Change, ...] = ()
    cleared_stops: tuple[str, ...] = ()
    new_stops: tuple[str, ...] = ()

    @property
    def moved(self) -> bool:
        lists = (self.improved, self.regressed, self.cleared_stops, self.new_stops)
        return any(lists) or self.score_before != self.score_after
