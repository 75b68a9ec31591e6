"""Whom a letter greets, and the reference that it quotes. Both come from the posting."""

import re

from domain.letter import GREETING
from domain.posting import Posting

_ANYONE = re.compile(
    r"(?: ?(?:Hiring|Recruit\w+|Search))?(?: ?(?:Manager|[Tt]eam|Committee|Panel))?$"
)
_TITLED = re.compile(r"(Mr|Mrs|Ms|Miss)\.? ([A-Z][\w'’-]+)")
"""A writer may guess the title from a first name, so only one that the posting gives is used."""
_ADDRESSEE = re.compile(
    r"(?i:\b(?:informal|visits?|appl(?:y|ications?)|letter|CV|resume)\b"
    r"(?:(?!accommodat|adjustment|disabilit|privacy)[^.]){0,80}"
    r"\b(?:ask for|addressed to|write to|contact|(?<!report )(?<!reports )(?<!reporting )to)"
    r" (?:the|our)) "
    r"((?:[A-Z][A-Za-z]+ ){0,3}(?:Manager|Director|Headteacher|Principal|Committee))"
    r"\b(?! of| [A-Z])"
)
_REFERENCE = re.compile(
    r"(?i)\b(?:quot(?:e|ing)|ref(?:erenc(?:e|ing))?|req(?:uisition)?"
    r"|announcement|(?:job|posting|vacancy)(?= (?:id|code|number)))"
    r"(?: (?:job|id|code|number|no)){0,2}[.:]{0,2} ?#?((?=[a-z/-]*\d)[a-z\d][a-z\d/-]{2,}[a-z\d])\b"
)


def greeting_for(posting: Posting, written: str = "") -> str:
    """The writer's own if it greets someone whom the posting names, or else the posting's."""
    name = _named(written.removeprefix("Dear ").rstrip(",:"), posting) or _addressee(posting)
    return f"Dear {name}," if name else GREETING


def _named(greeted: str, posting: Posting) -> str:
    """With any surname that a first name has there. Empty if the posting has no such name."""
    if titled := _TITLED.fullmatch(greeted):
        title, surname = titled[1], re.escape(titled[2])
        if re.search(rf"\b{title}\.? (?:[A-Z]\w*\.? ){{0,2}}{surname}\b", posting.text):
            return greeted
        named = re.search(rf"\b[A-Z][a-z]+\.? {surname}\b", posting.text)
        return named[0] if named else ""
    name = _ANYONE.sub("", greeted).split()
    if not (name and all(word[0].isupper() or word in ("of", "and", "&") for word in name)):
        return ""
    in_full = r"(?: [A-Z]\w+)? ".join(map(re.escape, name))  # Chef Ayles, Chef Martin Ayles
    surnames = re.findall(rf"(?<!\w){in_full}(?!\w)( [A-Z][\w'’-]+)?", posting.text)
    if not surnames:
        return ""
    return greeted if " " in greeted else greeted + next(filter(None, surnames), "")


def _addressee(posting: Posting) -> str:
    """The one whom it tells applicants to ask for or write to."""
    roles = {found[1] for found in _ADDRESSEE.finditer(" ".join(posting.text.split()))}
    return roles.pop() if len(roles) == 1 else ""


def reference_in(posting: Posting) -> str:
    """The employer's own number for the vacancy, if the posting gives just one."""
    found = set(_REFERENCE.findall(posting.text))
    return found.pop() if len(found) == 1 else ""
