"""Putting a run's parts together as its result."""

from domain.messages.activity_io import ResumeParts
from domain.messages.step import Attempts
from domain.messages.tasks import SummaryTask
from domain.plan import PlanRow
from domain.result import TailoredPosition, TailorResult
from language.counting import counted
from tailoring.introduction import headline_of
from tailoring.planning.candidates import own_candidates
from tailoring.sections import arranged, left_out
from tailoring.summaries import summary_of


def assembled(written: ResumeParts) -> TailorResult:
    """Not yet audited."""
    brief, introduction = written.brief, written.summary
    resume, laid_out = brief.resume, arranged(brief)
    of_summary = tuple(each for each in introduction.rejected if each.place != "headline")
    task = SummaryTask(brief=brief, bullets=written.merge.texts)
    return written.result.replace(
        plan=written.plan,
        plan_rejected=written.planning.rejected,
        positions=tuple(_position(row, written) for row in written.plan.rows),
        headline=headline_of(resume, introduction),
        summary=summary_of(task, introduction.replace(rejected=of_summary)),
        sections=None if laid_out.sections == resume.sections else laid_out.sections,
        order=() if laid_out.order == resume.order else laid_out.order,
        left_out=left_out(resume, laid_out),
    )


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
