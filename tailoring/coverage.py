"""The fit of the resume that is delivered, beside that of the resume as it came."""

from collections.abc import Iterable

from domain.fit import CREDIT, Fit, Match, Preferences
from domain.messages.tasks import RunContext
from domain.posting_reading import Proposal, Reading
from domain.result import Coverage, TailoredPosition, TailorResult
from language.meaning import Closeness
from language.words import is_quoted
from matching.fit import assess


def fitted(
    result: TailorResult,
    brief: RunContext,
    preferences: Preferences,
    reading: Reading | None,
    closeness: Closeness | None = None,
) -> TailorResult:
    original = assess(brief.resume, brief.posting, brief.today, preferences, reading, closeness)
    coverage = tuple(map(_in_original, original.requirements))
    measured = result.replace(original_score=original.score, coverage=coverage)
    read = measured.replace(positions=tuple(map(_without_added_stops, result.positions)))
    confirmed = _confirmed(each.replace(evidence=_as_delivered(each, read)) for each in coverage)
    # What the user has denied still counts against a requirement, though it is not printed.
    resume = read.applied_to(brief.resume).replace(limitations=brief.resume.limitations)
    fit = assess(resume, original.posting, brief.today, preferences, confirmed, closeness)
    return measured.replace(fit=fit, coverage=tuple(_in(fit, each) for each in coverage))


def fitted_again(
    result: TailorResult,
    brief: RunContext,
    preferences: Preferences,
    closeness: Closeness | None = None,
) -> TailorResult:
    """After a revision. The original is measured again too, since matching may have changed."""
    return fitted(result, brief, preferences, _confirmed(result.coverage), closeness)


def _confirmed(coverage: Iterable[Coverage]) -> Reading:
    """What the original meets, as a reading that code checks against the text once more."""
    met = (each for each in coverage if each.credit == CREDIT["MATCHED"])
    proposals = (Proposal(text=c.text, priority=c.priority, evidence=c.evidence) for c in met)
    return Reading(requirements=tuple(proposals))


def _without_added_stops(position: TailoredPosition) -> TailoredPosition:
    """A full stop moves a line's embedding, and must not cost the user's own line its match."""
    bullets = (
        b.replace(text=b.evidence[0]) if b.evidence == (b.text.removesuffix("."),) else b
        for b in position.bullets
    )
    return position.replace(bullets=tuple(bullets))


def _in_original(match: Match) -> Coverage:
    return Coverage(
        text=match.text,
        priority=match.priority,
        in_resume=match.status != "MISSING",
        delivered=False,
        credit=CREDIT[match.status],
        evidence=match.evidence,
    )


def _as_delivered(coverage: Coverage, result: TailorResult) -> tuple[str, ...]:
    """Each line of evidence, or the bullet that it has become."""
    bullets = [bullet for position in result.positions for bullet in position.bullets]
    return tuple(
        next((b.text for b in bullets if any(is_quoted(line, f) for f in b.evidence)), line)
        for line in coverage.evidence
    )


def _in(fit: Fit, coverage: Coverage) -> Coverage:
    credit = next((CREDIT[m.status] for m in fit.requirements if m.text == coverage.text), 0)
    shown = credit > 0 and credit >= coverage.credit
    return coverage.replace(in_resume=coverage.in_resume or shown, delivered=shown)
