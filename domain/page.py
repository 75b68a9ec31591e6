"""A whole resume as a model writes it in a chat, and what code makes of that page."""

from typing import Literal

from domain.frozen import Frozen
from domain.result import Bullet
from domain.resume import PageShape, Section, SectionKind
from domain.violations import Appeal, Violation
from domain.written_lines import Rewording, SkillLine

PartKind = SectionKind | Literal["top", "summary", "experience"]


class PageLine(Frozen):
    number: int
    text: str
    style: Literal["entry", "bold", "bullet", "plain"] = "plain"
    """`entry` is a heading below a section's, and `bold` a line that opens in bold or is a lesser
    heading still."""
    lead: str = ""
    """Its opening words, if they are in bold."""


class PagePart(Frozen):
    """A section. The first, of the kind `top`, is what stands under the name."""

    title: str
    kind: PartKind
    lines: tuple[PageLine, ...] = ()


Page = tuple[PagePart, ...]


class FailedLine(Frozen):
    """A line of the page, or a sentence or an item of one, that a correction asks for."""

    place: str
    """`P1`, `headline`, `summary`, or a section's title."""
    line: int
    text: str
    violations: tuple[Violation, ...]


class PageJob(Frozen):
    heading: str = ""
    header: str = ""
    """As the model wrote it."""
    notes: tuple[str, ...] = ()
    """Those of the user's own notes on the position that the page kept."""
    bullets: tuple[Bullet, ...] = ()


class PageSections(Frozen):
    sections: tuple[Section, ...] = ()
    skill_lines: tuple[SkillLine, ...] = ()
    rewordings: tuple[Rewording, ...] = ()
    left_out: tuple[str, ...] = ()


class AcceptedPage(Frozen):
    """It can always be delivered: where a line failed, the user's own words stand already."""

    draft: Page = ()
    """As the model wrote and corrected it. Empty until a reply could be read."""
    failed: tuple[FailedLine, ...] = ()
    headline: str = ""
    summary: str = ""
    appeals: tuple[Appeal, ...] = ()
    """The summary's."""
    jobs: dict[str, PageJob] = {}  # noqa: RUF012 (pydantic copies defaults)
    rest: PageSections = PageSections()
    order: tuple[str, ...] = ()
    shape: PageShape = PageShape()
