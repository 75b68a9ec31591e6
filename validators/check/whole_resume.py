"""Audits a tailored resume against its original: positions, bullets, summary and the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from domain.frozen import Frozen
from domain.posting import Posting
from domain.result import Bullet, Origin, Summary, TailoredPosition
from domain.resume import Entry, Fact, Line, Position, Resume, Section, lines_of
from domain.violations import Violation, untruths
from language.counting import sentences
from validators.check.headers import counterparts, position_held
from validators.check.sections import Original, entry_evidenced
from validators.truth import check_bullet, check_summary, find_evidence


class SecondOpinion(Protocol):
    """Asked only about text that the rules passed, so it can only reject."""

    def unsupported(
        self, text: str, cited: Sequence[Fact], position: Position
    ) -> list[Violation]: ...

    def unsupported_in_summary(self, text: str, resume: Resume) -> list[Violation]: ...


class Checked(Frozen):
    schema_version: int = 1
    positions: tuple[TailoredPosition, ...]
    """In the tailored resume's order, under the original's ids."""
    summary: Summary | None = None
    violations: tuple[Violation, ...] = ()
    """Those of the headline and the other sections."""
    notes: tuple[str, ...] = ()

    def untruths(self) -> tuple[Violation, ...]:
        found = [*self.violations, *(self.summary.violations if self.summary else ())]
        for position in self.positions:
            found += position.violations
            found += (violation for bullet in position.bullets for violation in bullet.violations)
        return untruths(found)


def audit(
    tailored: Resume,
    original: Resume,
    today: date,
    posting: Posting | None = None,
    second: SecondOpinion | None = None,
) -> Checked:
    history = original.history
    originals = counterparts(tailored.positions, history)
    kept = {position.id for position in originals if position}
    auditor, whole = _Auditor(original, today, posting, second), Original(original)
    sections = (_listed("Headline", [tailored.headline]), *tailored.sections)
    return Checked(
        positions=tuple(map(auditor.position, tailored.positions, originals)),
        summary=auditor.summary(tailored.summary) if tailored.summary else None,
        violations=tuple(v for section in sections for v in entry_evidenced(section, whole)),
        notes=tuple(f"{p.name} is left out." for p in history if p.id not in kept),
    )


@dataclass(frozen=True)
class _Auditor:
    original: Resume
    today: date
    posting: Posting | None
    second: SecondOpinion | None

    def position(self, ours: Position, original: Position | None) -> TailoredPosition:
        theirs = original or Position(id="new", title=ours.title, company=ours.company)
        bullets = tuple(self._bullet(text, theirs) for text in lines_of(ours.facts))
        used = {text for bullet in bullets for text in bullet.evidence}
        own = Original(Resume(positions=(theirs,)))
        context = entry_evidenced(_listed("Context", ours.context), own)
        return TailoredPosition(
            id=theirs.id,
            title=ours.title,
            company=ours.company,
            dates=ours.period.label,
            bullets=bullets,
            violations=(*position_held(ours, original), *context),
            left_out=tuple(fact.text for fact in theirs.facts if fact.text not in used),
        )

    def _bullet(self, text: str, position: Position) -> Bullet:
        if text in position.context:
            return Bullet(text=text, evidence=(text,), origin="original")
        cited = find_evidence(text, position)
        violations = check_bullet(text, cited, position, self.original, self.posting)
        if self.second and not untruths(violations):
            violations += self.second.unsupported(text, cited, position)
        return Bullet(
            text=text,
            evidence=tuple(fact.text for fact in cited),
            origin="original" if text in lines_of(cited) else "model",
            violations=tuple(violations),
        )

    def summary(self, text: str) -> Summary:
        original = self.original
        before = sentences(" ".join(original.summary.split()))
        new = " ".join(each for each in sentences(" ".join(text.split())) if each not in before)
        # The original's own headline, summary and skills are evidence too, like one more position.
        profile = Position(
            title=original.headline,
            facts=tuple(Fact(text=each) for each in before),
            context=original.texts_of("skills", "other"),
        )
        resume = original.replace(positions=(*original.positions, profile))
        found = check_summary(new, resume, self.today, None, self.posting)
        if self.second and new and not found:
            found = self.second.unsupported_in_summary(new, resume)
        origin: Origin = "model" if new else "original"
        return Summary(text=text, origin=origin, violations=tuple(found), previous=original.summary)


def _listed(title: str, lines: Sequence[str]) -> Section:
    entry = Entry(lines=tuple(Line(text=line) for line in lines))
    return Section(title=title, kind="skills", entries=(entry,))
