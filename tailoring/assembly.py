"""Putting a run's parts together as its result."""

from domain.messages.activity_io import ResumeParts
from domain.messages.step import Attempts
from domain.messages.tasks import SummaryTask
from domain.plan import PlanRow
from domain.result import TailoredPosition, TailorResult
from language.counting import counted
from matching.fit import assess
from tailoring.audit import audited
from tailoring.planning.candidates import own_candidates
from tailoring.summaries import summary_of


def assembled(written: ResumeParts) -> TailorResult:
    brief = written.brief
    reading = written.planning.accepted.reading
    result = written.result.replace(
        plan=written.plan,
        plan_rejected=written.planning.rejected,
        positions=tuple(_position(row, written) for row in written.plan.rows),
        summary=summary_of(SummaryTask(brief=brief, bullets=written.merge.texts), written.summary),
        fit=assess(brief.resume, brief.posting, brief.today, written.preferences, reading),
    )
    return audited(result, brief)


def _position(row: PlanRow, written: ResumeParts) -> TailoredPosition:
    trail = written.trails.get(row.id, Attempts())
    return TailoredPosition(
        id=row.id,
        title=row.title,
        company=row.company,
        dates=row.dates,
        bullets=written.merge.bullets.get(row.id, ()),
        drafts=trail.drafts,
        rejected=trail.rejected if written.brief.rewording else (),
        notes=tuple(filter(None, (row.note, _unusable(row, written)))),
    )


def _unusable(row: PlanRow, written: ResumeParts) -> str:
    brief = written.brief
    position = brief.resume.position(row.id)
    flawed = sum(slot.flaws > 0 for slot in own_candidates(position, brief.posting, brief.limits))
    if brief.rewording or not flawed or not row.bullets:
        return ""
    return (
        f"The offline writer cannot reword {counted(flawed, 'fact')} here. To make one usable, "
        f"open it with a verb and keep it within {brief.limits.max_chars} characters."
    )
