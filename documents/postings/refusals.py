"""Text that was given as a posting and is something else."""

import re

from documents.resumes.recognising import resume_in
from domain.errors import InputError

MAX_CHARACTERS = 60_000
PASTE_IT = "Copy the posting's text from your browser into a .txt file and pass that."

_SCRIPT_WALL = re.compile(
    r"(?:enable|turn on|(?:site|page|app|application) (?:requires|needs))\s+javascript\b"
    r"|javascript\s+(?:is\s+|must be\s+)?(?:required to|disabled|enabled|not (?:enabled|avail))"
    r"|verify(?:ing)? (?:that )?you are (?:a )?human|checking your browser|^\W*access denied",
    re.I,
)
_WALL_WORDS = 80
"""A page with more words than this has content beside its notice."""
_SIGN_IN = re.compile(
    r"^\W*(?:sign|log)[ -]?in\W*$|\b(?:sign|log)[ -]?in to (?:view|see|continue|your account)\b",
    re.I | re.M,
)
_SIGN_IN_WORDS = 40
"""Fewer than for other walls, since a short posting may stand under a site's "Sign in" link."""
_CLOSED = re.compile(
    r"no longer (?:open|available|active|accepting|exists?|posted|live|listed)"
    r"|\b(?:job|position|posting|vacancy|role|listing|opening|advert|page)\b[^.\n]{0,40}?"
    r"\b(?:has (?:now )?(?:expired|closed|been (?:filled|closed|removed))|is (?:now )?closed"
    r"|was (?:removed|filled)|not found|does(?: not|n['’]t) exist|unavailable|not available)"
    r"|(?:could|can)(?: ?not|n?['’]t) find (?:the|that|this) (?:job|page|position)",
    re.I,
)
_DESCRIBES_A_JOB = re.compile(
    r"\b(?:requirements|qualifications|responsibilities|duties|you will|you['’]ll|must have"
    r"|experience (?:with|in|of|as)|years of|ability to|knowledge of)\b",
    re.I,
)


def require_posting(text: str, name: str, has_script: bool) -> None:
    words = len(text.split())
    if (words < _WALL_WORDS and _SCRIPT_WALL.search(text)) or (has_script and words < 15):
        cause = f"{name} holds no posting: the page needs JavaScript or a browser to show it."
        raise InputError(cause, PASTE_IT)
    if words < _SIGN_IN_WORDS and _SIGN_IN.search(text) and not _DESCRIBES_A_JOB.search(text):
        raise InputError(f"{name} holds no posting: the page asks you to sign in.", PASTE_IT)
    if not re.search(r"[^\W\d_]", text):
        raise InputError(f"{name} holds no text.", PASTE_IT)
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"{name} is too long for a posting: {len(text):,} characters, "
            f"and the limit is {MAX_CHARACTERS:,}.",
            "Keep one job's description and requirements, and remove the rest.",
        )
    # A closed job whose description still stands is a posting like any other.
    if (notice := _CLOSED.search(text)) and len(_DESCRIBES_A_JOB.findall(text)) < 2:
        raise closed(name, f'"{notice[0]}"')
    if resume_in(text):
        raise InputError(
            f"{name} looks like a resume, not a job posting.",
            "Give the resume first and the posting second.",
        )


def closed(name: str, sign: str) -> InputError:
    return InputError(
        f"{name} is not a posting: the job is no longer available ({sign}).",
        "If you kept the posting's text, put it in a .txt file and pass that.",
    )
