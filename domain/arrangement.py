"""How a model lays out the skills and the other sections. It is all line ids, but for labels."""

from domain.frozen import Frozen


class SkillGroup(Frozen):
    label: str = ""
    skills: tuple[str, ...] = ()


class Arrangement(Frozen):
    skill_groups: tuple[SkillGroup, ...] = ()
    """A skill that is in none of them is left out. With no groups, code orders the skills."""
    order: tuple[str, ...] = ()
    """Sections, and items within them. What is not named follows, as the user had it."""
    leave_out: tuple[str, ...] = ()
