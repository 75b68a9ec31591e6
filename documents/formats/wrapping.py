"""Whether a line break is only wrapping. Plain text and PDF both have to guess."""

import re

_OPEN_END = re.compile(
    r"(?:[,&/(]|\w-|\b(?:a|an|the|and|or|of|to|in|on|for|with|by|from|at|as|into|across|over"
    r"|through|including|using|while|that|per))$"
)
_LABEL = re.compile(r"[A-Z][\w&/+ -]{1,30}:\s")
_ADDRESS = re.compile(r"\S*(?:@|://|\w\.\w{2,}/)|www\.")


def ends_open(text: str) -> bool:
    """The line stops where no sentence can."""
    return bool(_OPEN_END.search(text[-12:]))


def starts_midway(text: str) -> bool:
    """The line starts as no sentence does. `iOS` and `pat@example.com` can start one."""
    first = text.partition(" ")[0]
    return (first.islower() and first[0].isalpha() and not _ADDRESS.match(first)) or first == "&"


def is_labelled(text: str) -> bool:
    """`Tools: Excel, SAP` starts a line of its own."""
    return bool(_LABEL.match(text))
