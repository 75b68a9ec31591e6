"""The writers, and what each can do. Code asks a writer's profile, and does not test its name."""

from dataclasses import dataclass
from typing import Literal

Provider = Literal["gemini", "openai", "paste", "offline"]


@dataclass(frozen=True)
class WriterProfile:
    client: str = ""
    """Its `Writer`, as `module:Class`, since an SDK takes most of a second to import.
    The package that holds the module is its `Service`."""
    uses_model: bool = True
    """Without a model, a task gets code's own answer: the user's words, selected and joined."""
    pasted: bool = False
    """Whether the user carries each prompt to a chat model, and brings its answer back."""
    may_be_local: bool = False
    """Whether it can be pointed at the user's own server, whose model may be small and slow."""
    needs_key: bool = False
    """Whether it works only with a key, which the web app asks for."""
    set_up: tuple[str, str] | None = None
    """The cause and the remedy when no worker has it. `{there}` says where to apply the remedy."""


# In order of preference: users may have set up their own server to keep a resume private.
PROFILES: dict[Provider, WriterProfile] = {
    "openai": WriterProfile(
        client="writers.openai.writer:OpenAIWriter",
        may_be_local=True,
        set_up=(
            "No worker has an OpenAI-compatible server.",
            "Set BULLETPROOF_BASE_URL and BULLETPROOF_MODEL{there}, or use --offline.",
        ),
    ),
    "gemini": WriterProfile(
        client="writers.gemini.writer:GeminiWriter",
        needs_key=True,
        set_up=("No worker has a Gemini key.", "Set GEMINI_API_KEY{there}, or use --offline."),
    ),
    "paste": WriterProfile(pasted=True),
    "offline": WriterProfile(uses_model=False),
}


def uses_model(writer: str | None) -> bool:
    """For a name as a result stores it, or a setting that may be unset."""
    return bool(writer) and all(p.uses_model for name, p in PROFILES.items() if name == writer)
