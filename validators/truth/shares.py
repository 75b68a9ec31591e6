"""Put in words, a share is easily taken for a rank or a turn of speech."""

import re

from language.quantities import derivations, quantities, states
from validators.truth.claim import quoted
from validators.truth.figure import Figure
from validators.truth.parsed_text import content
from validators.truth.source import Source, shared

_SHARE = re.compile(
    r"[a-z]+[ -](?:in ten|per ?cent|(?:third|quarter|fifth)s? (?:of|were|are))\b", re.IGNORECASE
)


def share_fault(figure: Figure, evidence: Source) -> str | None:
    if _SHARE.match(figure.line.text, figure.word.start) and not _is_given(figure, evidence):
        return f"{quoted(figure.quantity.text)} is not a share that the resume gives for this"
    return None


def _is_given(share: Figure, evidence: Source) -> bool:
    """By a line about the same thing, or by arithmetic on one."""
    about = content(share.clause.words)
    return any(
        states(share.quantity, each) and each.kind == share.quantity.kind
        for line in evidence.lines
        if shared(about, line.content)
        for each in (*quantities(line.text), *(step.result for step in derivations(line.text)))
    )
