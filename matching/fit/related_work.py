"""Work that is close in meaning to a requirement. Closeness alone earns PARTIAL at most."""

from collections.abc import Sequence
from dataclasses import replace

from matching.fit.choices import choices, is_named
from matching.fit.finding import Finding, quotes
from matching.fit.passages import Evidence
from matching.postings.phrases import core

CLOSE = 0.35


def related_work(text: str, keywords: Sequence[str], found: Finding, evidence: Evidence) -> Finding:
    """`found` is what the requirement's words came to."""
    if found.status != "MISSING" or lacks_a_name(text, keywords, evidence):
        return found
    near = [passage for score, passage in evidence.nearest(core(text)) if score >= CLOSE]
    if not near:
        return found
    return replace(found, status="PARTIAL", reason="related work", quotes=quotes(near[:2]))


def lacks_a_name(text: str, keywords: Sequence[str], evidence: Evidence) -> bool:
    if any(map(evidence.denies, keywords)):
        return True
    names = filter(is_named, choices(text, keywords))
    return not all(any(evidence.showing(k) or evidence.listing(k) for k in each) for each in names)
