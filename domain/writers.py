"""The writers, and what each can do. Code asks a writer's profile, and does not test its name."""

from dataclasses import dataclass
from typing import Literal

Provider = Literal["gemini", "openai", "offline"]


@dataclass(frozen=True)
class WriterProfile:
    client: str = ""
    """Its `Writer`, as `module:Class`, since an SDK takes most of a second to import."""
    uses_model: bool = True
    """Without a model, a task gets code's own answer: the user's words, selected and joined."""
    may_be_local: bool = False
    """Whether it can be pointed at the user's own server, whose model may be small and slow."""


PROFILES: dict[Provider, WriterProfile] = {
    "gemini": WriterProfile("writers.gemini.writer:GeminiWriter"),
    "openai": WriterProfile("writers.openai.writer:OpenAIWriter", may_be_local=True),
    "offline": WriterProfile(uses_model=False),
}
