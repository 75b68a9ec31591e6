"""A line under the name that says which job the resume is for. It claims nothing of the person."""

import re

from domain.posting import Posting
from language.words import folded_words, is_quoted

_APPLYING = re.compile(r"(?:application|applying|applicant|candidate)(?: for\b:?|:) ?(.+)", re.I)
_REFERENCE = re.compile(
    r"\b(?:(?:job|vacancy|class) )?(?:ref(?:erence)?|req(?:uisition)?|announcement|code|id)\b"
    r"(?: (?:no|number)\b)?[.:# ]*([\w/-]*\d[\w/-]*)",
    re.I,
)
_LINKS = {"the", "a", "an", "at", "with", "of", "and", "position", "post", "role", "vacancy"}


def is_application(line: str, posting: Posting) -> bool:
    """It says that it is one, and its other words are the posting's name for the job."""
    if not (found := _APPLYING.fullmatch(line)):
        return False
    named = " ".join(filter(None, (posting.title, posting.company, posting.location)))
    said = {*folded_words(_REFERENCE.sub("", found[1]))}
    is_given = all(is_quoted(each, posting.text) for each in _REFERENCE.findall(line))
    return is_given and said <= {*folded_words(named), *_LINKS}


def speaks_of_applying(line: str) -> bool:
    return bool(_APPLYING.fullmatch(line) or _REFERENCE.search(line))


def as_application(line: str) -> str:
    """The posting's title with only a reference number would pass for the person's own."""
    return line if _APPLYING.fullmatch(line) else f"Application for {line}"
