"""The last check of the sections, and of the headings that a model wrote."""

from collections.abc import Iterator

from domain.changes import lines_in
from domain.messages.tasks import RunContext
from domain.result import TailoredPosition, TailorResult
from domain.resume import LIST_KINDS, PageShape, Resume
from domain.violations import Rejection, Violation
from tailoring.line_ids import has_header
from tailoring.open_sections import as_open, closed_sections
from validators.truth.application_line import is_application
from validators.truth.claim import quoted
from validators.truth.labels import claims_in
from validators.truth.other_lines import OtherLines
from validators.truth.own_lines import lines_from_source, papers_left_out
from validators.truth.section_lines import SectionLines


def check_sections(result: TailorResult, brief: RunContext) -> list[Violation]:
    """Under the natural rules each line is heard again. Otherwise it must be the user's own."""
    faults = list(_subheadings(result, brief))
    if result.job_headings or result.skill_lines or result.rewordings:
        faults += _written(result, brief)
    elif result.sections is not None:
        return lines_from_source(result.sections, brief.resume)
    return [lines_from_source.violation(fault) for fault in dict.fromkeys(faults)]


def with_true_sections(result: TailorResult, brief: RunContext) -> TailorResult:
    """If the check objects, the user's own sections stand in, and the report says why."""
    if not (faults := check_sections(result, brief)):
        return result
    if any(_subheadings(result, brief)):
        result = result.replace(positions=tuple(map(_without_subheadings, result.positions)))
    if check_sections(result, brief):
        result = with_own_sections(result, brief.resume)
    rejection = Rejection(text="The sections and headings as written", violations=tuple(faults))
    return result.replace(sections_rejected=(*result.sections_rejected, rejection))


def with_own_sections(result: TailorResult, resume: Resume) -> TailorResult:
    """With the user's own headings, order and job titles too."""
    return result.replace(
        sections=None,
        skill_lines=(),
        rewordings=(),
        order=(),
        headings={},
        left_out=(),
        job_headings={},
        break_headings=(),
        shape=None,
        positions=tuple(_with_own_names(each, resume) for each in result.positions),
    )


def _with_own_names(written: TailoredPosition, resume: Resume) -> TailoredPosition:
    own = resume.position(written.id)
    return written.replace(title=own.title, company=own.company)


def _without_subheadings(written: TailoredPosition) -> TailoredPosition:
    return written.replace(bullets=tuple(each.replace(under="") for each in written.bullets))


def _subheadings(result: TailorResult, brief: RunContext) -> Iterator[str]:
    for position in result.positions:
        own = brief.resume.position(position.id)
        for label in filter(None, (bullet.under for bullet in position.bullets)):
            if any(claims_in(label, own.evidence.splitlines(), brief.posting)):
                yield f"the sub-heading {quoted(label)} claims what {own.name} does not show"


def _written(result: TailorResult, brief: RunContext) -> Iterator[str]:
    sections, resume = result.sections or (), brief.resume
    # A skill outlasts the bullet that showed it, since the facts behind that still stand.
    showing = tuple(skill.evidence for line in result.skill_lines for skill in line.skills)
    appeals = [appeal for each in result.rewordings for appeal in each.appeals]
    appeals += [appeal for each in result.skill_lines for appeal in each.appeals]
    others = OtherLines(as_open(resume), brief.posting, appeals=tuple(appeals), today=brief.today)
    judge = SectionLines(others, showing)
    own = {text for section in closed_sections(resume) for text in lines_in(section)}
    lists = {line.text for line in result.skill_lines}
    own_titles = {title.casefold() for title in resume.headings}
    shape = result.shape or PageShape()
    if shape.application and not is_application(shape.application, brief.posting):
        yield f"{quoted(shape.application)} is not the posting's name for the job"
    titles = (shape.summary_heading, *result.job_headings.values(), *(s.title for s in sections))
    for title in filter(None, titles):
        if title.casefold() not in own_titles and not others.is_plain(title):
            yield f"the heading {quoted(title)} claims what the resume does not show"
    for section in sections:
        for entry in section.entries:
            header = entry.texts[0] if has_header(entry) else ""
            is_label = section.kind in LIST_KINDS and others.is_plain(header)
            above = "" if is_label else header
            lines = [(above, ""), *((line.text, above) for line in entry.lines)]
            for text, under in lines:
                if (
                    text
                    and text not in own
                    and not judge.holds(text, "skills" if text in lists else section.kind, under)
                ):
                    yield f"{quoted(text)} says more than the resume does"
    for line in papers_left_out(resume, sections):
        yield f"{quoted(line)} is left out; every degree and licence stays"
