"""A plan in the user's own lines, in place of their numbers."""

from dataclasses import dataclass

from domain.messages.requests import TailorRequest
from domain.plan import PlanRow
from runtime.storage.store import RunRecord


@dataclass(frozen=True)
class PlannedLines:
    bullets: list[list[str]]
    """For each, the lines that it is made from."""
    left_out: list[str]


def planned_lines(record: RunRecord, row: PlanRow) -> PlannedLines:
    """Empty if a model marked out the positions, which only the workflow then holds."""
    request = TailorRequest.model_validate(record.request)
    if request.unstructured:
        return PlannedLines([], [])
    facts = dict(enumerate(request.brief.resume.position(row.id).facts, 1))
    used = {number for group in row.facts for number in group}
    return PlannedLines(
        [[facts[number].text for number in group] for group in row.facts],
        [fact.text for number, fact in facts.items() if number not in used],
    )
