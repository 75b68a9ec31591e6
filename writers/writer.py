"""The one small interface between a run and a model."""

import os
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from pydantic import BaseModel, Field, PositiveFloat, SecretStr

from domain.messages.step import Reply

TOOL = "check_draft"
TOOL_DESCRIPTION = (
    "Checks a draft against the rules and lists what it breaks. Use it before answering."
)


class ModelSettings(BaseModel):
    """Read by the worker, so that neither a key nor a mistyped name is frozen into a run."""

    model: str | None = None
    temperature: float | None = Field(None, ge=0, le=2)
    top_p: float | None = Field(None, gt=0, le=1)
    max_tokens: int | None = Field(None, ge=16)
    thinking_level: Literal["minimal", "low", "medium", "high", "default"] = "low"
    base_url: str | None = None
    api_key: SecretStr | None = None
    calls_at_once: int | None = Field(None, ge=1)
    outage_waits: tuple[PositiveFloat, ...] = Field((2, 20, 60), min_length=1)
    """The seconds before each retry of a hosted service. One more failure pauses the run."""


def uses_vertex() -> bool:
    """By Google's own variables, of which the newer one wins."""
    chosen = os.environ.get("GOOGLE_GENAI_USE_ENTERPRISE") or os.environ.get(
        "GOOGLE_GENAI_USE_VERTEXAI", ""
    )
    return chosen.lower() in ("1", "true")


@dataclass(frozen=True)
class AnsweredReply:
    """An earlier reply, with the answer to each of its calls, or else the objection to it."""

    reply: Reply
    results: tuple[str, ...]


@dataclass(frozen=True)
class Prompt:
    system: str
    user: str
    schema: dict[str, Any]
    """Empty when only the prompt can describe the answer."""
    exchanges: tuple[AnsweredReply, ...] = ()
    may_call: bool = False
    """Whether the validator is offered as a tool, taking `{"draft": <schema>}`."""
    example: tuple[str, ...] = ()
    """A request and its answer. Without one, a small model tends to echo the prompt."""
    correcting: bool = False
    """Whether an earlier draft was rejected."""
    offer: str = ""
    """What to tell a model that has the tool."""
    timeout_seconds: float = 120

    @property
    def instructions(self) -> str:
        return f"{self.system}\n{self.offer}" if self.may_call else self.system

    @property
    def tool_schema(self) -> dict[str, Any]:
        return {"type": "object", "properties": {"draft": self.schema}, "required": ["draft"]}


class ServiceFault(Exception):
    """The model service failed, which is no fault of the draft and costs no correction.

    transient: back off and try again. quota: pause until `wait_seconds` have passed.
    setup: pause until a person has mended it. The message never holds a key or the user's text.
    """

    def __init__(
        self,
        kind: Literal["transient", "quota", "setup"],
        message: str,
        wait_seconds: float | None = None,
        per_minute: int | None = None,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.wait_seconds = wait_seconds
        self.per_minute = per_minute
        """The service's limit on requests, if it named one."""
        self.requests = 1
        """How many were sent, counting any that were refused for their form."""


class Writer(Protocol):
    async def write(self, prompt: Prompt) -> Reply:
        """Get exactly one reply. Retrying is Temporal's job. Raises only `ServiceFault`."""
        ...
