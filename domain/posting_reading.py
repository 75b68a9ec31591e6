"""What a model proposes about a posting. None of it counts until code has found it in the text."""

from functools import lru_cache

from pydantic import Field

from domain.frozen import Frozen
from domain.posting import Priority
from language.words import folded_words

TERMS = (
    "title", "company", "location", "remote", "employment_type", "travel", "clearance", "salary",
    "education",
)  # fmt: skip


class Proposal(Frozen):
    """One requirement, and where the resume meets it."""

    text: str = Field("", description="The requirement, copied word for word from the posting.")
    priority: Priority = "required"
    evidence: tuple[str, ...] = Field(
        (), description="At most two passages copied from the resume; none if it is not met."
    )


class Reading(Frozen):
    """Every value is copied word for word from the posting. Leave out what it does not state."""

    title: str | None = None
    company: str | None = None
    location: str | None = None
    remote: str | None = None
    employment_type: str | None = None
    travel: str | None = None
    clearance: str | None = None
    salary: str | None = None
    education: str | None = None
    requirements: tuple[Proposal, ...] = ()
    keywords: tuple[str, ...] = Field(
        (), description="Tools, credentials and short skill phrases, most important first."
    )


def is_quoted(quote: str, source: str) -> bool:
    """Whether the words stand in the source in that order. Case and punctuation may differ."""
    return _words(quote).strip() != "" and _words(quote) in _words(source)


@lru_cache(maxsize=4096)
def _words(text: str) -> str:
    return f" {' '.join(folded_words(text))} "
