"""What a model may write outside the positions, under the natural rules. Each has its evidence."""

from domain.frozen import Frozen
from domain.violations import Appeal


class NamedSkill(Frozen):
    text: str
    evidence: str
    """The line that shows it: one of the resume's, or a bullet that passed the rules."""


class SkillLine(Frozen):
    label: str = ""
    skills: tuple[NamedSkill, ...]

    @property
    def text(self) -> str:
        return f"{self.label}: " * bool(self.label) + ", ".join(each.text for each in self.skills)


class Rewording(Frozen):
    """A line of a project, of volunteering or the like, as better lines, or as none."""

    section: str
    source: str
    lines: tuple[str, ...]
    appeals: tuple[Appeal, ...] = ()
