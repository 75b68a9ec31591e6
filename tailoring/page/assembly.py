"""A judged page as the run's result."""

from collections.abc import Iterable, Mapping

from domain.messages.activity_io import WrittenPage
from domain.messages.step import Attempts
from domain.messages.tasks import AcceptedSummary, RunContext, SummaryTask
from domain.page import AcceptedPage, PageJob
from domain.plan import Plan, PlanRow
from domain.result import Headline, Origin, TailoredPosition, TailorResult
from domain.resume import Resume
from domain.violations import Rejection
from tailoring.audit import as_written
from tailoring.drafts import own_bullets
from tailoring.page.headers import names_in
from tailoring.page.layout import break_heading
from tailoring.selection import task_for
from tailoring.summaries import summary_of


def page_result(written: WrittenPage) -> TailorResult:
    """Not yet audited. Its plan is what the page turned out to hold."""
    brief, trail, rows = written.brief, written.page, written.plan.rows
    page = trail.accepted if trail.accepted.draft else _in_own_words(brief, written.plan)
    positions = tuple(_position(row, page.jobs[row.id], trail, brief.resume) for row in rows)
    rows = tuple(as_written(row, p, brief) for row, p in zip(rows, positions, strict=True))
    bullets = {p.id: tuple(bullet.text for bullet in p.bullets) for p in positions}
    summary = Attempts[AcceptedSummary](
        drafts=_drafts(trail, "summary"),
        accepted=AcceptedSummary(text=page.summary, appeals=page.appeals),
        rejected=_rejected(trail, "summary"),
    )
    elsewhere = {"", "headline", "summary", *page.jobs}
    result = written.result.replace(
        plan=written.plan.replace(rows=rows, origin="model" if page.draft else "code"),
        plan_rejected=written.planning.rejected,
        positions=positions,
        sections_rejected=tuple(
            dict.fromkeys(r for r in trail.rejected if r.place not in elsewhere)
        ),
        headline=_headline(page.headline, brief.resume.headline, trail),
        summary=summary_of(SummaryTask(brief=brief, bullets=bullets), summary),
    )
    return _laid_out(result, page, brief) if page.draft else result


def _laid_out(result: TailorResult, page: AcceptedPage, brief: RunContext) -> TailorResult:
    resume, rest = brief.resume, page.rest
    headings = {id_: job.heading for id_, job in page.jobs.items()}
    breaks = tuple(break_heading(pause, headings, resume) for pause in resume.breaks)
    used = {*headings.values(), *(section.title for section in rest.sections)}
    return result.replace(
        sections=rest.sections,
        skill_lines=rest.skill_lines,
        rewordings=rest.rewordings,
        left_out=rest.left_out,
        job_headings=headings,
        break_headings=breaks,
        shape=page.shape,
        order=_order([title for title in page.order if title in used], headings, breaks),
    )


def _order(
    titles: list[str], headings: Mapping[str, str], breaks: Iterable[str]
) -> tuple[str, ...]:
    """A heading that code adds follows the last that has positions."""
    place = max((n for n, title in enumerate(titles, 1) if title in headings.values()), default=0)
    titles[place:place] = [each for each in (*headings.values(), *breaks) if each not in titles]
    return tuple(dict.fromkeys(titles))


def _in_own_words(brief: RunContext, plan: Plan) -> AcceptedPage:
    """No reply could be read, so code's own plan stands."""
    jobs = {
        row.id: PageJob(bullets=tuple(own_bullets(task_for(brief, row))[: row.bullets]))
        for row in plan.rows
    }
    return AcceptedPage(headline=brief.resume.headline, jobs=jobs)


def _position(
    row: PlanRow, job: PageJob, trail: Attempts[AcceptedPage], resume: Resume
) -> TailoredPosition:
    title, company = names_in(job.header, resume.position(row.id), resume, trail.accepted.draft)
    return TailoredPosition(
        id=row.id,
        title=title,
        company=company,
        dates=row.dates,
        bullets=job.bullets,
        context=job.notes if trail.accepted.draft else None,
        drafts=_drafts(trail, row.id),
        rejected=_rejected(trail, row.id),
    )


def _headline(text: str, own: str, trail: Attempts[AcceptedPage]) -> Headline | None:
    if not text and not own:
        return None
    rejected = _rejected(trail, "headline")
    origin: Origin = "original" if text == own else "model"
    return Headline(text=text, previous=own, origin=origin, rejected=rejected)


def _rejected(trail: Attempts[AcceptedPage], place: str) -> tuple[Rejection, ...]:
    return tuple(each for each in trail.rejected if each.place == place)


def _drafts(trail: Attempts[AcceptedPage], place: str) -> int:
    last = max((each.draft for each in trail.rejected if each.place in (place, "")), default=0)
    return min(last + 1, trail.drafts)
