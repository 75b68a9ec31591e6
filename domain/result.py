"""What a tailoring run delivers, with every measurement. result.json holds it."""

from collections.abc import Sequence
from typing import Literal

from domain.cuts import Cut
from domain.fit import Fit
from domain.frozen import Frozen
from domain.limits import Limits
from domain.markup import Markup
from domain.plan import Deadlock, Plan
from domain.posting import Priority
from domain.resume import LEADS_IN, Fact, PageShape, Position, Resume, Section
from domain.violations import Appeal, AuditRow, Rejection, Violation
from domain.written_lines import Rewording, SkillLine
from language.counting import word_count

Origin = Literal["model", "original", "user"]
Status = Literal[
    "running", "awaiting_decision", "awaiting_reply", "paused",
    "compliant", "needs_review", "failed", "cancelled",
]  # fmt: skip


class Usage(Frozen):
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    """Thinking tokens included."""
    failed_requests: int = 0
    """Those that brought no reply. A service may count them against its quota."""

    @property
    def requests(self) -> int:
        return self.model_calls + self.failed_requests

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})

    def __sub__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count - getattr(other, name) for name, count in self})


class Bullet(Frozen):
    text: str
    evidence: tuple[str, ...] = ()
    """The `Fact.text` of each fact it rests on."""
    origin: Origin = "model"
    violations: tuple[Violation, ...] = ()
    appeals: tuple[Appeal, ...] = ()
    category: str | None = None
    gates: tuple[AuditRow, ...] = ()
    under: str | None = None
    """The sub-heading that a model's page put it under, or empty. None for that of its facts."""
    is_scope: bool = False
    """It is printed as a line of prose above the bullets."""

    def in_place_of(self, other: "Bullet") -> "Bullet":
        return self.replace(under=other.under, is_scope=other.is_scope)

    @property
    def words(self) -> int:
        return word_count(self.text)


class TailoredPosition(Frozen):
    id: str
    title: str
    company: str = ""
    dates: str = ""
    bullets: tuple[Bullet, ...] = ()
    violations: tuple[Violation, ...] = ()
    """Misses of the position as a whole."""
    drafts: int = 0
    rejected: tuple[Rejection, ...] = ()
    left_out: tuple[str, ...] = ()
    """The user's facts that no bullet uses."""
    notes: tuple[str, ...] = ()
    context: tuple[str, ...] | None = None
    """Of the user's notes on the position, those that a model's page kept. None without a page."""

    @property
    def words(self) -> int:
        return sum(bullet.words for bullet in self.bullets)


class Summary(Frozen):
    text: str
    origin: Origin = "model"
    """`original` is the user's own summary, or no text at all when the resume has none."""
    violations: tuple[Violation, ...] = ()
    appeals: tuple[Appeal, ...] = ()
    previous: str = ""
    """The summary that the resume came with."""
    drafts: int = 0
    rejected: tuple[Rejection, ...] = ()


class Headline(Frozen):
    text: str
    previous: str = ""
    """The headline that the resume came with."""
    origin: Origin = "model"
    violations: tuple[Violation, ...] = ()
    rejected: tuple[Rejection, ...] = ()


class Coverage(Frozen):
    """Whether the delivered resume shows a requirement as well as the original could."""

    text: str
    priority: Priority = "required"
    in_resume: bool
    delivered: bool
    credit: float = 0
    """What the original earned for it: 1, or 0.5 for a partial match."""
    evidence: tuple[str, ...] = ()
    """The original's lines that show it."""


class Audit(Frozen):
    gates: tuple[AuditRow, ...] = ()
    """Every rule, measured on the assembled text."""
    violations: tuple[Violation, ...] = ()
    """What only the totals show."""
    verb_counts: dict[str, int] = {}  # noqa: RUF012 (pydantic copies defaults)
    keywords_used: tuple[str, ...] = ()
    keywords_missing: tuple[str, ...] = ()


class TailorResult(Frozen):
    schema_version: int = 1
    run_id: str
    status: Status
    writer: str
    model: str | None = None
    limits: Limits
    deadlock: Deadlock | None = None
    plan: Plan | None = None
    plan_rejected: tuple[Rejection, ...] = ()
    positions: tuple[TailoredPosition, ...] = ()
    headline: Headline | None = None
    summary: Summary | None = None
    sections: tuple[Section, ...] | None = None
    """The skills and the other sections as delivered. None when they are as the resume had them."""
    skill_lines: tuple[SkillLine, ...] = ()
    """The skills in `sections`, when a model wrote them, each with the line that shows it."""
    rewordings: tuple[Rewording, ...] = ()
    """The other lines of `sections` that a model wrote."""
    sections_rejected: tuple[Rejection, ...] = ()
    """The skills and the other lines of a model's that were refused."""
    order: tuple[str, ...] = ()
    """The headings from top to bottom, when a model has moved one."""
    headings: dict[str, str] = {}  # noqa: RUF012 (pydantic copies defaults)
    """In a result of 0.2.0, what is printed in place of one of the user's headings."""
    job_headings: dict[str, str] = {}  # noqa: RUF012
    """By position id, the heading that a model's page put it under."""
    break_headings: tuple[str, ...] = ()
    """With those, the heading of each career break."""
    shape: PageShape | None = None
    left_out: tuple[str, ...] = ()
    """The skills and the items of other sections that were not delivered."""
    cuts: tuple[Cut, ...] = ()
    """Lines above that are not printed, to meet a page target. A higher one brings them back."""
    audit: Audit = Audit()
    fit: Fit | None = None
    """Of the delivered resume."""
    original_score: int | None = None
    """The fit of the resume as it came."""
    coverage: tuple[Coverage, ...] = ()
    markup: Markup | None = None
    """The positions that a model marked out, when code found none."""
    usage: Usage = Usage()
    notes: tuple[str, ...] = ()
    """What the user should know about the run: fallbacks, repairs, decisions."""

    def misses(self) -> list[tuple[str, Violation]]:
        """Every violation, advice included, with its place: `P1-B2`, `P1`, `summary`, `totals`."""
        found: list[tuple[str, Violation]] = []
        for position in self.positions:
            for number, bullet in enumerate(position.bullets, 1):
                found += [(f"{position.id}-B{number}", v) for v in bullet.violations]
            found += [(position.id, v) for v in position.violations]
        found += [("headline", v) for v in (self.headline.violations if self.headline else ())]
        found += [("summary", v) for v in (self.summary.violations if self.summary else ())]
        return found + [("totals", v) for v in self.audit.violations]

    def applied_to(self, resume: Resume) -> Resume:
        """The resume to send, with nothing that was private evidence."""
        written = {position.id: position for position in self.positions}
        placed = self.shape.job_order if self.shape else resume.own_order * self.limits.natural
        ids = placed or [p.id for p in resume.history]
        positions = tuple(
            self._as_sent(p, written[p.id], resume).replace(
                heading=self.job_headings.get(p.id, p.heading)
            )
            for p in map(resume.position, ids)
        )
        moved = dict(zip(resume.breaks, self.break_headings, strict=False))
        breaks = (pause.replace(heading=moved.get(pause, pause.heading)) for pause in resume.breaks)
        contact, summary = resume.contact, self.summary.text if self.summary else ""
        return resume.replace(
            contact=contact.replace(name=contact.plain_name) if self.shape else contact,
            shape=self.shape,
            headline=self.headline.text if self.headline else resume.headline,
            summary=summary,
            summary_heading=resume.summary_heading if summary == resume.summary else "",
            positions=positions,
            sections=resume.sections if self.sections is None else self.sections,
            breaks=tuple(_without_private_lines(pause, resume) for pause in breaks),
            order=self.order or resume.order,
            limitations=(),
            doubts=(),
        )

    def _as_sent(self, position: Position, written: TailoredPosition, resume: Resume) -> Position:
        """Under the natural rules, a line that was left alone keeps its form and its sub-points."""
        position, bullets = _without_private_lines(position, resume), written.bullets
        if written.context is not None:
            position = position.replace(title=written.title, company=written.company)
            return _as_on_the_page(position, bullets, written.context)
        keeps_form = _keeps_its_form(position, bullets, resume)
        own = {
            fact.text.rstrip("."): fact if keeps_form else fact.replace(kind="bullet", paragraph=0)
            for fact in position.facts
            if self.limits.natural and fact.kind != "answer"
        }
        facts = [
            own.get(bullet.text.rstrip("."), Fact(text="")).replace(
                text=bullet.text, under=_subheading_of(bullet, position)
            )
            for bullet in bullets
        ]
        order = ("", *position.subheadings)
        sent = position.replace(facts=tuple(sorted(facts, key=lambda f: order.index(f.under))))
        is_header_only = position.facts and not bullets
        return sent.replace(context=() if is_header_only else (*position.notes, *sent.subheadings))


def _keeps_its_form(position: Position, bullets: Sequence[Bullet], resume: Resume) -> bool:
    """A lone paragraph of duties becomes a list. Those who write in paragraphs keep them."""
    if any(fact.kind == "bullet" for fact in position.facts):
        return True
    said = iter(fact.text.rstrip(".") for fact in position.facts)
    is_as_typed = all(bullet.text.rstrip(".") in said for bullet in bullets)
    return is_as_typed and any(fact.paragraph for job in resume.positions for fact in job.facts)


def _as_on_the_page(position: Position, bullets: Sequence[Bullet], kept: Sequence[str]) -> Position:
    """A bullet that was added later stands under the sub-heading of the one above it."""
    facts, under = [], ""
    for bullet in bullets:
        under = under if bullet.under is None else bullet.under
        facts.append(
            Fact(text=bullet.text, kind="prose" if bullet.is_scope else "bullet", under=under)
        )
    sent = position.replace(facts=tuple(facts))
    return sent.replace(context=(*filter(position.has_note, kept), *sent.subheadings))


def _subheading_of(bullet: Bullet, position: Position) -> str:
    """That of its facts. A bullet that draws on several stands above them all."""
    sources = bullet.evidence or (bullet.text,)
    found = {fact.under for fact in position.facts if fact.text in sources}
    return found.pop() if len(found) == 1 else ""


def _without_private_lines(position: Position, resume: Resume) -> Position:
    if not resume.prints_context:
        facts = tuple(fact.replace(details=(), under="") for fact in position.facts)
        return position.replace(facts=facts, context=(), limitations=())
    # `Responsible for:` led into bullets that may have moved.
    notes = (line for line in position.notes if not (line.endswith(":") and LEADS_IN.search(line)))
    return position.replace(context=(*notes, *position.subheadings), limitations=())
