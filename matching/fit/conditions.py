"""Demands on a person's time or body. Only they can say that they meet one, so none is scored."""

from matching.fit.cues import says
from matching.fit.finding import Finding, quotes
from matching.fit.passages import Evidence


def find_condition(kind: str, evidence: Evidence) -> Finding:
    if lines := [p for p in evidence.passages if says(p.own_words, f"condition: {kind}")]:
        return Finding("PARTIAL", "not scored; the resume speaks of it", quotes(lines[:1]))
    return Finding("MISSING", "not scored; a resume seldom says")
