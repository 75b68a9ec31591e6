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
    written: str = ""
    """The line with the model's own marks between its items."""
    appeals: tuple[Appeal, ...] = ()

    @property
    def text(self) -> str:
        items = ", ".join(each.text for each in self.skills)
        return self.written or f"{self.label}: " * bool(self.label) + items


class Rewording(Frozen):
    """A line of the user's, and what a model made of it in a section of the tailored resume."""

    section: str
    source: str
    lines: tuple[str, ...]
    appeals: tuple[Appeal, ...] = ()
