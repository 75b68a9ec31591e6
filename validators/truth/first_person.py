"""A sentence of a letter, put as a summary would put it, so that one set of rules judges both."""

import re

_LINK = r"(?:am|was|have been|have|had|also|currently|now)"
_SUBJECT = re.compile(rf"\bI(?:['’](?:m|ve been|ve))?(?: {_LINK}\b)* (?:(?<=m )an? )?")
_ROLE = re.compile(
    r"^(?:In|During) my (?:\w+ )?(?:role|job|position|time|work) (?=(?:as|at|with) )"
)


def impersonal(sentence: str) -> str:
    """Turns "In my role at Acme, I have cut waste" into "At Acme, cut waste"."""
    text = _SUBJECT.sub("", _ROLE.sub("", " ".join(sentence.split())))
    return text[:1].upper() + text[1:]
