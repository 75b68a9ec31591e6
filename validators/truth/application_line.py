"""A line under the name that says which job the resume is for. It claims nothing of the person."""

import re

from domain.posting import Posting
from language.words import folded_words, is_quoted

_APPLYING = re.compile(r"(?:application|applying|applicant|candidate)(?: for\b:?|:) ?(.+)", re.I)
_REFERENCE = re.compile(
    r"\b(?:(?:job|vacancy|class) )?(?:ref(?:erence)?|req(?:uisition)?"
    r"|announcement|posting|quot(?:e|ing)|code|id|job(?= #?[A-Z-]*\d))\b"
    r"(?: (?:no|number)\b)?[.:# ]*([\w/-]*\d[\w/-]*)",
    re.I,
)
_BETWEEN_FIELDS = re.compile(r"[,()|]| at | with ")
_OPENING_LINES = 3
_LINKS = {"the", "a", "an", "at", "with", "of", "and", "position", "post", "role", "vacancy"}


def is_application(line: str, posting: Posting) -> bool:
    """It says that it is one, and its other words are the posting's name for the job, or
    names and numbers from the posting's opening lines.
    """
    if not (found := _APPLYING.fullmatch(line)):
        return False
    named = " ".join(filter(None, (posting.title, posting.company, posting.location)))
    fields = _BETWEEN_FIELDS.split(_REFERENCE.sub("", found[1]))
    said = {word for each in fields if not _is_a_name(each, posting) for word in folded_words(each)}
    is_given = all(is_quoted(each, posting.text) for each in _REFERENCE.findall(line))
    return is_given and said <= {*folded_words(named), *_LINKS}


def _is_a_name(field: str, posting: Posting) -> bool:
    """An employer or a place at the head of the posting, or a reference anywhere in it."""
    if field.strip() in _REFERENCE.findall(posting.text):
        return True
    opening = [line for line in posting.text.splitlines() if line.strip()][:_OPENING_LINES]
    is_titled = all(word in _LINKS or not word.islower() for word in field.split())
    return is_titled and any(is_quoted(field, line) for line in opening if line[-1] != ".")


def speaks_of_applying(line: str) -> bool:
    return bool(_APPLYING.fullmatch(line) or _REFERENCE.search(line))


def as_application(line: str) -> str:
    """The posting's title with only a reference number would pass for the person's own."""
    return line if _APPLYING.fullmatch(line) else f"Application for {line}"
