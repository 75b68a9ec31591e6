"""How well a resume answers a posting."""

from typing import Literal

from domain.frozen import Frozen
from domain.posting import Posting, Priority


class Preferences(Frozen):
    """The user's own limits, which make hard stops."""

    remote_only: bool = False
    locations: tuple[str, ...] = ()
    needs_sponsorship: bool = False


class Match(Frozen):
    text: str
    priority: Priority
    status: Literal["MATCHED", "PARTIAL", "MISSING"]
    evidence: tuple[str, ...] = ()
    reason: str = ""


class Fit(Frozen):
    job: str
    posting: Posting
    score: int | None
    """None when the posting could not be assessed."""
    verdict: str
    hard_stops: tuple[str, ...] = ()
    requirements: tuple[Match, ...] = ()
    matched_keywords: tuple[str, ...] = ()
    missing_keywords: tuple[str, ...] = ()
