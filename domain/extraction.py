"""Turning a text into JSON that is valid against the user's schema."""

from pydantic import JsonValue

from domain.frozen import Frozen
from domain.messages.step import Attempts, Pattern, WriterPolicy
from domain.messages.tasks import AcceptedData, ExtractTask
from domain.result import Status, Usage
from domain.violations import Rejection, Violation


class ExtractRequest(Frozen):
    schema_version: int = 1
    task: ExtractTask
    writing: WriterPolicy


class ExtractResult(Frozen):
    schema_version: int = 1
    run_id: str
    status: Status
    writer: str
    model: str | None = None
    pattern: Pattern
    data: JsonValue = None
    """Null when the run failed: data that is not valid is never delivered."""
    advice: tuple[Violation, ...] = ()
    error: str | None = None
    drafts: int = 0
    rejected: tuple[Rejection, ...] = ()
    usage: Usage = Usage()


class ExtractOutcome(Frozen):
    run_id: str
    request: ExtractRequest
    trail: Attempts[AcceptedData]
