"""The JSON that a writer is asked to return. Any other field, such as a "PASS", is never read."""

import re

from pydantic import field_validator

from domain.arrangement import SkillGroup
from domain.frozen import Frozen
from domain.posting import JobTerms, Priority

DROP = "DROP"
"""The answer to a correction that takes the failed line out."""


def is_drop(answer: str) -> bool:
    return answer.strip("[]. ").upper() == DROP


class ProposedRequirement(Frozen):
    line: str
    priority: Priority = "required"
    evidence: tuple[str, ...] = ()


class PostingReply(JobTerms):
    requirements: tuple[ProposedRequirement, ...] = ()
    keywords: tuple[str, ...] = ()


class ProposedRow(Frozen):
    id: str
    relevance: int
    bullets: tuple[str, ...]
    """For each bullet, the id of its fact, or two ids with `+` between them."""


class ReadingReply(Frozen):
    """Stage 1, when the page will decide the rest."""

    posting: PostingReply = PostingReply()


class PlanReply(Frozen):
    """Whatever it selects or orders is a line's id, so none of that can be invented."""

    posting: PostingReply = PostingReply()
    positions: tuple[ProposedRow, ...]
    skill_groups: tuple[SkillGroup, ...] = ()
    order: tuple[str, ...] = ()
    leave_out: tuple[str, ...] = ()


class ProposedBullet(Frozen):
    facts: tuple[int, ...]
    text: str

    @field_validator("facts", mode="before")
    @classmethod
    def _from_ids(cls, given: object) -> object:
        """In a chat that has seen Stage 1, a model may cite `"P1.3"` or `"1+3"`."""
        if not isinstance(given, list):
            return given
        cited = (re.split(r"\s*\+\s*", each) if isinstance(each, str) else [each] for each in given)
        return tuple(
            re.sub(r"^P\d+\.", "", each) if isinstance(each, str) else each
            for several in cited
            for each in several
        )


class BulletsReply(Frozen):
    bullets: tuple[ProposedBullet, ...]


class SummaryReply(Frozen):
    headline: str = ""
    summary: str = ""
    spare_headline: str = ""
    spare_summary: str = ""


class ProposedPosition(Frozen):
    id: str
    bullets: tuple[ProposedBullet, ...]


class ResumeReply(Frozen):
    positions: tuple[ProposedPosition, ...]
    summary: str


class DraftReply(Frozen):
    """A correction asks for only some of the parts, so each may be missing."""

    positions: tuple[ProposedPosition, ...] = ()
    headline: str = ""
    summary: str = ""
    spare_headline: str = ""
    spare_summary: str = ""


class PageReply(Frozen):
    text: str
    """A whole resume in Markdown, or the numbered lines that a correction asks for."""


class CriterionReply(Frozen):
    id: str
    text: str


class LetterReply(Frozen):
    paragraphs: tuple[str, ...]
    criteria: tuple[CriterionReply, ...] = ()
