"""Whether a line break is only wrapping. Plain text and PDF both have to guess."""

import re

from language.words import compounds, fold

_OPEN_END = re.compile(
    r"(?:[,&/(]|\w-|\b(?:a|an|the|and|or|of|to|in|on|for|with|by|from|at|as|into|across|over"
    r"|through|including|using|while|that|per|than))$"
)
_LABEL = re.compile(r"[A-Z][\w&/+ -]{1,30}:\s")
_ENDING = re.compile(r"(?:[a-z]?[ai]?tion|sion|ment|[a-z]?ing|ness|[ai]ble|[ae]nce|ture)s?|i?ty|ly")
_COMPOUND = re.compile(
    r"^(?:cross|multi|self|non|well|high|low|full|part|real|long|short|end|open|third|first|last|large)-"
    r"|-(?:based|driven|facing|focused|level|time|wide|term|scale|free|friendly|source|party|up)$"
)
_ADDRESS = re.compile(r"\S*(?:@|://|\w\.\w{2,}/)|www\.")


def ends_open(text: str) -> bool:
    """The line stops where no sentence can."""
    return bool(_OPEN_END.search(text[-12:])) and not re.search(r"[.\"]\d+ in$", text[-12:])


def starts_midway(text: str) -> bool:
    """The line starts as no sentence does. `iOS` and `pat@example.com` can start one."""
    first = text.partition(" ")[0]
    return (first.islower() and first[:1].isalpha() and not _ADDRESS.match(first)) or first == "&"


def is_cut(address: str, more: str) -> bool:
    """In a narrow column, an e-mail address or a link is broken at whatever letter is last."""
    if " " in address or not _ADDRESS.match(address) or re.search(r"@|^www|^http|\.\w+/", more):
        return False
    unfinished = re.search(r"@[\w-]*(?:\.\w?)?$|[-/.@]$", address[-80:])
    return bool(re.fullmatch(r"[a-z\d][\w./-]*", more) or (unfinished and starts_midway(more)))


def is_labelled(text: str) -> bool:
    """`Tools: Excel, SAP` starts a line of its own."""
    return bool(_LABEL.match(text))


def opens_a_fact(text: str) -> bool:
    """A capital and a past tense start a new item, even after a line that reached the margin."""
    return bool(
        re.match(r"(?:[A-Z][a-z]{2,}ed|Led|Built|Ran|Cut|Wrote|Won|Grew|Taught) [a-z\d$]", text)
    )


class Hyphens:
    """Tells `manage-ment` from `data-driven` when a line ends at the hyphen."""

    def __init__(self, text: str, typeset: bool) -> None:
        self._words = set(map(fold, compounds(text)))
        self._typeset = typeset

    def splits_a_word(self, line: str, more: str) -> bool:
        head, tail = (
            re.search(r"(?<![\w-])([^\W\d_]+)-$", line[-40:]),
            re.match(r"[a-z][A-Za-z]*\b(?!-)", more),
        )
        if not head or not tail:
            return False
        left, right = fold(head[1]), fold(tail[0])
        if f"{left}-{right}" in self._words:
            return False
        if left + right in self._words or _ENDING.fullmatch(right):
            return True
        return self._typeset and not _COMPOUND.search(f"{left}-{right}")
