"""The sections with what a model wrote for them, and the last check of those lines."""

from collections.abc import Sequence

from domain.messages.tasks import RunContext
from domain.result import TailorResult
from domain.resume import Entry, Line, Resume, Section
from domain.violations import Violation
from domain.written_lines import Rewording, SkillLine
from tailoring import rewordings, skills_block
from tailoring.list_splits import is_split
from validators.truth.own_lines import lines_from_source


def with_rewordings(resume: Resume, reworded: Sequence[Rewording]) -> Resume:
    """A section that loses its last line goes too."""
    pairs = ((own, rewordings.reworded(own, reworded)) for own in resume.sections)
    return resume.replace(sections=tuple(new for own, new in pairs if new.entries or new == own))


def with_skills(resume: Resume, skills: Sequence[SkillLine]) -> Resume:
    """A new section follows the positions. Any goes above them where a career break leads."""
    if not skills:
        return resume
    own = next((section for section in resume.sections if section.kind == "skills"), None)
    headings = [position.heading for position in resume.timeline]
    title = own.title if own else "SKILLS" if any(map(str.isupper, headings)) else "Skills"
    entry = Entry(lines=tuple(Line(text=line.text, bullet=True) for line in skills))
    block = Section(title=title, kind="skills", entries=(entry,))
    sections = [block if s is own else s for s in resume.sections if s is own or s.kind != "skills"]
    opens_on_break = resume.timeline[0] in resume.breaks
    if own and not opens_on_break:
        return resume.replace(sections=tuple(sections))
    order = [heading for heading in resume.headings if heading != title]
    places = [order.index(heading) for heading in headings if heading != title] or [0]
    order.insert(min(places) if opens_on_break else max(places) + 1, title)
    return resume.replace(sections=(*sections, *([] if own else [block])), order=tuple(order))


def check_sections(result: TailorResult, brief: RunContext) -> list[Violation]:
    """Each written line is measured against its evidence again. Any other is the user's own."""
    if result.sections is None:
        return []
    shown = {line.text for line in result.skill_lines if skills_block.is_true(line, brief)}
    for each in result.rewordings:
        shown.update(each.lines if rewordings.is_true(each, brief) else ())
    split = {
        each.source: each.lines for each in result.rewordings if is_split(each.lines, each.source)
    }
    return lines_from_source(result.sections, brief.resume, shown, split)
