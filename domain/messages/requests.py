"""The inputs of the workflows. Limits are frozen here, so later settings cannot change a run."""

from typing import Literal

from domain.fit import Fit, Preferences
from domain.frozen import Frozen
from domain.messages.step import WriterPolicy
from domain.messages.tasks import RunContext
from domain.posting import Posting
from domain.result import Status, Usage


class Request(Frozen):
    schema_version: int = 1
    brief: RunContext
    writing: WriterPolicy = WriterPolicy()
    preferences: Preferences = Preferences()
    unstructured: str = ""
    """The resume's masked text, when code found no positions and a model is to mark them out."""


class TailorRequest(Request):
    review_plan: bool = False
    on_deadlock: Literal["wait", "recommended"] = "wait"
    on_exhausted: Literal["keep", "fail"] = "keep"
    batch: str = ""
    """The id of the batch that the run belongs to, which gives it its turn."""


class FitRequest(Request):
    postings: tuple[Posting, ...]
    entailment: bool = False
    """Whether that model is asked to confirm related work, whichever the writer is."""


class FitResult(Frozen):
    schema_version: int = 1
    run_id: str
    status: Status = "compliant"
    writer: str
    fits: tuple[Fit, ...]
    """In the order of the request's postings."""
    usage: Usage = Usage()
    notes: tuple[str, ...] = ()
