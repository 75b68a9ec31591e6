"""Judging a model's page line by line."""

from collections.abc import Mapping, Sequence, Set

from domain.messages.step import Verdict
from domain.messages.tasks import RunContext, SummaryTask
from domain.page import AcceptedPage, FailedLine, Page, PageJob, PageLine
from domain.resume import PageShape, Position, Resume
from domain.violations import Rejection
from tailoring.open_sections import as_open
from tailoring.page.budget import within_limits
from tailoring.page.headers import job_order, names_in
from tailoring.page.introduction import IntroductionReader
from tailoring.page.jobs import JobReader
from tailoring.page.layout import (
    ToldPart,
    below_what_they_mean,
    job_heading,
    sections_of,
    set_apart,
    summary_heading,
    told_part,
    with_papers,
    with_skills,
    with_strays,
)
from tailoring.page.outline import Outline, outline_of
from tailoring.page.sections import SectionReader, without_repeats
from validators.truth import WORDS_ALONE, Models
from validators.truth.other_lines import LABEL, OtherLines
from validators.truth.section_lines import SectionLines


def judge_page(
    page: Page, brief: RunContext, earlier: AcceptedPage, models: Models = WORDS_ALONE
) -> Verdict[AcceptedPage]:
    """A section calls for one correction at most, and only where a rough line would stand in."""
    resume, outline = brief.resume, outline_of(page, brief.resume)
    others = OtherLines(as_open(resume), brief.posting, models, today=brief.today)
    of_sections = SectionReader(SectionLines(others))
    jobs, of_jobs = _jobs(outline, brief, earlier, of_sections)
    texts = {id_: tuple(bullet.text for bullet in job.bullets) for id_, job in jobs.items()}
    bullets = sum(texts.values(), ())

    introduction = IntroductionReader(SummaryTask(brief=brief, bullets=texts), models)
    headline, (summary, appeals) = introduction.headline(page), introduction.summary(outline.rest)

    reader = SectionReader(SectionLines(others, bullets), strays=of_sections.strays)
    parts = _parts(outline, reader, bullets)
    placed = {id_: parts[block.part].title for id_, block in outline.jobs.items()}
    jobs = _with_headings(jobs, placed, resume, page)
    _arrange(parts, page, {job.heading for job in jobs.values()}, others)
    with_skills(parts, reader.judge, page, (headline, summary, *bullets))

    failed = (*introduction.failed, *of_jobs)
    urgent = (*failed, *reader.failed) if reader.is_rough and not earlier.draft else failed
    accepted = AcceptedPage(
        draft=page,
        failed=(*failed, *introduction.too_long, *reader.failed),
        headline=headline,
        summary=summary,
        appeals=appeals,
        jobs=jobs,
        rest=sections_of(parts, resume, bullets),
        order=_order(parts, {jobs[id_].heading: title for id_, title in placed.items()}),
        shape=PageShape(
            summary_heading=summary_heading(page, others),
            application=introduction.application(page),
            job_order=job_order(list(outline.jobs), resume, brief.today),
            leads=_leads(page),
        ),
    )
    return Verdict(
        accepted=accepted,
        violations=tuple(dict.fromkeys(v for each in urgent for v in each.violations)),
        rejected=tuple(
            Rejection(place=each.place, text=each.text, violations=each.violations)
            for each in (*accepted.failed, *reader.settled)
        ),
    )


def _parts(outline: Outline, reader: SectionReader, bullets: Sequence[str]) -> list[ToldPart]:
    """One for each part of the page, in its place, and then any that a stray line needs."""
    opening = [0, *[n for n, part in enumerate(outline.rest) if part.kind == "summary"][:1]]
    parts = [
        told_part(part, [] if n in opening else reader.entries(part), reader.others)
        for n, part in enumerate(outline.rest)
    ]
    without_repeats([entry for part in parts for entry in part.entries], bullets)
    with_strays(parts, reader.strays)
    return parts


def _with_headings(
    jobs: Mapping[str, PageJob], placed: Mapping[str, str], resume: Resume, page: Page
) -> dict[str, PageJob]:
    def heading(position: Position) -> str:
        title, _ = names_in(jobs[position.id].header, position, resume, page)
        return job_heading(position.replace(title=title), placed, resume)

    return {each.id: jobs[each.id].replace(heading=heading(each)) for each in resume.history}


def _arrange(parts: list[ToldPart], page: Page, with_jobs: Set[str], others: OtherLines) -> None:
    of_work = {parts[n].title for n, part in enumerate(page) if part.kind == "experience"}
    set_apart(parts, of_work, with_jobs)
    with_papers(parts, others)
    below_what_they_mean(parts, others)


def _order(parts: Sequence[ToldPart], written: Mapping[str, str]) -> tuple[str, ...]:
    """A heading of jobs that code chose stands where the one `written` for them did."""
    titles = [part.title for part in parts]
    for heading, old in written.items():
        if heading not in titles:
            titles.insert(titles.index(old) + 1, heading)
    return tuple(titles)


def _leads(page: Page) -> tuple[str, ...]:
    lines = (line for part in page if part.kind not in ("top", "summary") for line in part.lines)
    return tuple(dict.fromkeys(_lead(line) for line in lines if line.lead))


def _lead(line: PageLine) -> str:
    """A correction may have changed the label."""
    label = LABEL.fullmatch(line.text)
    return f"{label[1]}:" if label and line.lead.endswith(":") else line.lead


def _jobs(
    outline: Outline, brief: RunContext, earlier: AcceptedPage, sections: SectionReader
) -> tuple[dict[str, PageJob], list[FailedLine]]:
    jobs: dict[str, PageJob] = {}
    failed = []
    for position in brief.resume.history:
        passed = earlier.jobs.get(position.id, PageJob()).bullets
        reader = JobReader(position, brief, sections.others.models, sections.takes_back, passed)
        block = outline.jobs.get(position.id)
        job = reader.job(block.header, block.lines) if block else PageJob()
        # Two jobs with one employer need its description once.
        above = {bullet.text for each in jobs.values() for bullet in each.bullets}
        new = (each for each in job.bullets if not (each.is_scope and each.text in above))
        jobs[position.id] = job.replace(bullets=tuple(new))
        failed += reader.failed
    return within_limits(jobs, brief), failed
