"""The JSON that a writer is asked to return. Any other field, such as a "PASS", is never read."""

from pydantic.json_schema import SkipJsonSchema

from domain.frozen import Frozen
from domain.posting_reading import Reading


class ProposedRow(Frozen):
    id: str
    relevance: int
    bullets: int
    words: int
    # Not asked for, since code knows them. A model that gives them all the same must be right.
    keywords: SkipJsonSchema[tuple[str, ...]] = ()
    title: SkipJsonSchema[str | None] = None
    company: SkipJsonSchema[str | None] = None


class PlanReply(Frozen):
    rows: tuple[ProposedRow, ...]
    posting: Reading = Reading()


class ProposedBullet(Frozen):
    facts: tuple[int, ...]
    text: str


class BulletsReply(Frozen):
    bullets: tuple[ProposedBullet, ...]


class SummaryReply(Frozen):
    summary: str


class ProposedPosition(Frozen):
    id: str
    bullets: tuple[ProposedBullet, ...]


class ResumeReply(Frozen):
    positions: tuple[ProposedPosition, ...]
    summary: str
