"""Years of experience, counted from the dates of the positions that show the skill."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from domain.dates import years_of_experience
from domain.resume import Position
from planning.fit.choices import Choice, is_named
from planning.fit.evidence import Evidence, telling_words
from planning.fit.finding import MAX_QUOTES, Finding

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
    counted = _counted(asked, positions, today)
    if counted.status == "MISSING":
        return replace(counted, gaps=skills.gaps)
    status = min(counted, skills, key=lambda finding: finding.credit).status
    shown = (*counted.quotes[:2], *skills.quotes[:2])
    return Finding(status, f"{counted.reason}; {skills.reason}", shown, skills.gaps)


def find_years_in_trade(asked: float, title: str, evidence: Evidence, today: date) -> Finding:
    """`3 years of relevant experience` means work like the posting's title."""
    words = telling_words(title.lower()) or title.lower().split()[-1:]
    positions = _positions([tuple(words)], evidence) if words else list(evidence.resume.history)
    if not positions:
        return Finding("MISSING", "no job like this one")
    return _counted(asked, positions, today)


def _positions(wanted: Sequence[Choice], evidence: Evidence) -> list[Position]:
    """Years with one tool are not years with another, so named tools narrow the count."""
    keywords = [k for choice in list(filter(is_named, wanted)) or wanted for k in choice]
    passages = [p for keyword in keywords for p in evidence.showing(keyword)]
    if not any(map(is_named, wanted)) or not passages:
        passages += [p for keyword in keywords for p in evidence.related(keyword)]
    ids = {passage.position.id for passage in passages if passage.position}
    return [position for position in evidence.resume.history if position.id in ids]


def _counted(asked: float, positions: Sequence[Position], today: date) -> Finding:
    years = years_of_experience((position.period for position in positions), today)
    reason = f"{int(years * 10) / 10:g} years against {round(asked, 1):g} asked"
    if years < asked - NEAR_ENOUGH or not years:
        return Finding("MISSING", reason)
    titles = tuple(dict.fromkeys(position.title for position in positions))[:MAX_QUOTES]
    return Finding("MATCHED" if years >= asked else "PARTIAL", reason, titles)
