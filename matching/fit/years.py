"""Years of experience, counted from the dates of the positions that show the skill."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from domain.dates import years_of_experience
from domain.resume import Position
from matching.fit.choices import Choice, is_named
from matching.fit.cues import qualities_in
from matching.fit.finding import MAX_QUOTES, Finding
from matching.fit.passages import Evidence

NEAR_ENOUGH = 1.0


def find_years(
    asked: float, wanted: Sequence[Choice], skills: Finding, evidence: Evidence, today: date
) -> Finding:
    """`skills` is what the same requirement comes to when its years are left aside."""
    if skills.status == "MISSING":
        return skills
    positions = _positions(wanted, evidence)
    if not any(position.period.start for position in positions):
        reason = "no dated job shows it" if skills.status == "MATCHED" else skills.reason
        return replace(skills, status="PARTIAL", reason=reason)
    counted = count_years(asked, positions, today)
    if counted.status == "MISSING":
        return replace(counted, gaps=skills.gaps)
    status = min(counted, skills, key=lambda finding: finding.credit).status
    shown = (*skills.quotes[:2], *counted.quotes[:2])
    return Finding(status, f"{counted.reason}; {skills.reason}", shown, skills.gaps)


def count_years(asked: float, positions: Sequence[Position], today: date) -> Finding:
    if not positions:
        return Finding("MISSING", "no job in this line of work")
    years = years_of_experience((position.period for position in positions), today)
    titles = tuple(dict.fromkeys(position.title for position in positions))[:MAX_QUOTES]
    if not years:
        return Finding("PARTIAL", "the jobs that show it have no dates", titles)
    reason = f"{int(years * 10) / 10:g} years against {round(asked, 1):g} asked"
    if years < asked - NEAR_ENOUGH:
        return Finding("MISSING", reason)
    return Finding("MATCHED" if years >= asked else "PARTIAL", reason, titles)


def _positions(wanted: Sequence[Choice], evidence: Evidence) -> list[Position]:
    """Years with one tool are not years with another, so named tools narrow the count."""
    names = list(filter(is_named, wanted))
    keywords = [keyword for choice in names or wanted for keyword in choice]
    passages = [p for keyword in keywords for p in evidence.showing(keyword)]
    for quality in qualities_in(" ".join(keywords)):
        passages += evidence.showing_quality(quality)
    if not passages:
        passages = [p for keyword in keywords for p in evidence.related(keyword)]
    return evidence.positions_of(passages)
