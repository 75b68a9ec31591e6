"""Telling a resume from other text."""

import re
from functools import lru_cache

from documents.resumes.resume_file import resume_from
from domain.errors import InputError
from domain.resume import Resume

_CAREER_DATES = re.compile(
    r"(?:19|20)\d\d\b.{0,24}?\b(?:(?:19|20)\d\d|present|current|now)\b|start_?date|<position", re.I
)
_EMPLOYERS_VOICE = re.compile(
    r"\b(?:we(?: are|['’]re) (?:looking|seeking|hiring)|you will|you['’]ll|we offer|to apply"
    r"|(?:ideal|successful) candidate|equal opportunity|applicants must|about the (?:role|job))\b",
    re.I,
)


@lru_cache(maxsize=8)
def resume_in(text: str) -> Resume | None:
    """It takes two signs: a dated job, contact details, or a personal profile with schooling."""
    if not _CAREER_DATES.search(text) or len(_EMPLOYERS_VOICE.findall(text)) > 1:
        return None
    try:
        resume = resume_from(text.encode(errors="replace"), "text")
    except InputError:
        return None
    jobs = sum(bool(position.period.start and position.facts) for position in resume.positions)
    contact = resume.contact
    graduate = any("linkedin.com/in/" in link for link in contact.links) and any(
        resume.texts_of("education")
    )
    return resume if jobs + graduate + bool(contact.email or contact.phone) > 1 else None
