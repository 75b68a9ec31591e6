"""Which workflow a message asks for."""

import re
from typing import Literal

from app.routing.pasted import ASKS, VOCABULARY, split
from app.routing.phrases import pattern, says, says_only
from app.routing.references import masked, references
from domain.frozen import Frozen

Route = Literal["tailor", "fit", "analyze", "unknown"]


class Request(Frozen):
    route: Route
    resume: str | None = None
    """A path, as typed."""
    jobs: tuple[str, ...] = ()
    """Paths and URLs of postings."""
    posting: str | None = None
    """A posting pasted into the message, exactly as typed."""


def route(message: str) -> Request:
    request, posting = split(message)
    words = _without_refusals(masked(request))
    named = references(request, about_applying=says(words, "should i apply"))
    has_job = bool(posting or named.jobs) or _points_at_job(words)
    on_topic = (
        has_job
        or named.resume
        or says(words, "resume", "hints at tailoring")
        or says_only(words, *VOCABULARY)
    )
    chosen = _choose(words, has_job) if on_topic or says(words, "should i apply") else "unknown"
    return Request(route=chosen, resume=named.resume, jobs=named.jobs, posting=posting)


def _choose(words: str, has_job: bool) -> Route:
    if says(words, "should i apply"):
        return "fit"
    if says(words, "not offered") and not says(words, "resume"):
        return "unknown"
    if says(words, "tailor") or (has_job and says(words, "change") and not _compares(words)):
        return "tailor"
    if says(words, "fit") or (has_job and says(words, "analyze")):
        return "fit"
    if says(words, "analyze", "change"):
        return "analyze"
    if says(words, "hints at tailoring") or (has_job and says(words, "produce")):
        return "tailor"
    return "unknown"


def _points_at_job(words: str) -> bool:
    """ "The nursing job" is a posting; "a new job" and "my last job" are not."""
    words = pattern("resume").sub("my", words)
    particular = rf"\b(this|that|the|these|which)\s+((?!my\b)\S+\s+){{0,3}}{pattern('job').pattern}"
    return says(words, "pointer") or re.search(particular, words, re.IGNORECASE) is not None


def _compares(words: str) -> bool:
    """ "Which is the better fit" asks for no change, although "improve it to fit" does."""
    return re.search(r"\b(which|better (fit|match))\b", words, re.IGNORECASE) is not None


def _without_refusals(words: str) -> str:
    """ "Don't rewrite it, just review it" asks for a review."""
    refusal = (
        rf"{pattern('negation').pattern}\s+(?:(?:want|need|you|to)\s+)*{pattern(*ASKS).pattern}"
    )
    return re.sub(refusal, " ", words, flags=re.IGNORECASE)
