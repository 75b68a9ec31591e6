"""What a model proposes about a posting. None of it counts until code has found it in the text."""

from pydantic import Field

from domain.frozen import Frozen
from domain.posting import JobTerms, Priority


class Proposal(Frozen):
    """One requirement, and where the resume meets it."""

    text: str = Field("", description="The requirement, copied word for word from the posting.")
    priority: Priority = "required"
    evidence: tuple[str, ...] = Field(
        (), description="At most two passages copied from the resume; none if it is not met."
    )


class Reading(JobTerms):
    """Every value is copied word for word from the posting. Leave out what it does not state."""

    requirements: tuple[Proposal, ...] = ()
    keywords: tuple[str, ...] = Field(
        (), description="Tools, credentials and short skill phrases, most important first."
    )
