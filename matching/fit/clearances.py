"""Whether the resume shows a current security clearance of the level asked."""

from domain.demands import Clearance, clearance_in
from matching.fit.cues import says
from matching.fit.finding import Finding
from matching.fit.passages import Evidence


def find_clearance(asked: Clearance, evidence: Evidence) -> Finding:
    named = ((clearance_in(_labelled(p.text)), p.text) for p in evidence.passages)
    enough = [
        text
        for held, text in named
        if held and asked.country in (None, held.country) and held.level >= asked.level
    ]
    current = [text for text in enough if not says(text, "lapsed") and not says(text, "not held")]
    if current:
        return Finding("MATCHED", "holds the clearance", (current[0],))
    if enough:
        return Finding("PARTIAL", "the clearance is not current", (enough[0],))
    return Finding("MISSING", "the resume shows no clearance that high")


def _labelled(text: str) -> str:
    """Under a heading, a resume may say only `Secret` or `SC`."""
    return f"{text} clearance" if len(text.split()) <= 2 else text
