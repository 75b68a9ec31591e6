"""Whether a posting rules out a candidate who needs a visa sponsored."""

import re

from language.counting import sentences
from matching.fit.cues import says
from matching.postings.lines import lines_of

_CLAUSES = re.compile(r";|,? (?:but|though|although|however)\b|, (?:and|so)\b|\s[-–—]\s")
_SPONSORING = re.compile(r"(?i)\bsponsor(?:ship|ing|ed|s)?\b|\bvisa (?:support|transfers?)")
_ABOUT_VISAS = re.compile(r"(?i)visa|immigra|H-?1B|work permit|authori[sz]|employ|right to work")
_NOT_VISAS = re.compile(r"(?i)clearance|certif|licen[sc]|training|event|executive sponsor")
_REFUSES = re.compile(
    r"(?i)\b(?:no|not|nor|cannot|unable|without|unavailable|ineligible)\b|n['’]t\b"
)
_REASSURES = re.compile(
    r"(?i)\bno(?:t a)? (?:problem|barrier|obstacle|issue)|with or without|whether or not"
    r"|(?:do not|don['’]t) (?:yet |already |currently )?have|not (?:needed|required|a requirement)"
)


def rules_out_sponsorship(text: str) -> str | None:
    """The posting's words that do. A demand for the right to work does, unless it also sponsors."""
    said = (s for line in lines_of(text) for s in sentences(line.text) if not s.endswith("?"))
    clauses = [clause.strip(" .,") for sentence in said for clause in _CLAUSES.split(sentence)]
    sponsoring = [clause for clause in clauses if _speaks_of_sponsoring(clause)]
    if refusal := next(filter(_refuses, sponsoring), None):
        return refusal
    demands = (clause for clause in clauses if says(clause, "right to work"))
    return None if sponsoring else next((c for c in demands if not _REASSURES.search(c)), None)


def _speaks_of_sponsoring(clause: str) -> bool:
    is_other = _NOT_VISAS.search(clause) and not _ABOUT_VISAS.search(clause)
    return _SPONSORING.search(clause) is not None and not is_other


def _refuses(clause: str) -> bool:
    return _REFUSES.search(clause) is not None and not _REASSURES.search(clause)
