"""Audits a tailored resume against its original: positions, bullets, summary and the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from domain.frozen import Frozen
from domain.posting import Posting
from domain.result import Bullet, Summary, TailoredPosition
from domain.resume import Entry, Line, Position, Resume, Section, lines_of
from domain.violations import Violation, untruths
from validators.check.headers import counterparts, position_held
from validators.check.sections import Original, entry_evidenced
from validators.truth import WORDS_ALONE, Models, hear_bullet, hear_summary
from validators.truth.headline import headline_held
from validators.truth.summary import own_sentences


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
    models: Models = WORDS_ALONE,
) -> Checked:
    history = original.history
    originals = counterparts(tailored.positions, history)
    kept = {position.id for position in originals if position}
    auditor = _Auditor(original, today, posting, models)
    positions = tuple(map(auditor.position, tailored.positions, originals))
    # A bullet that failed backs nothing, but the facts behind it do.
    bullets = (bullet for position in positions for bullet in position.bullets)
    delivered = tuple(
        t for b in bullets for t in (b.evidence if untruths(b.violations) else [b.text])
    )
    whole = Original(original, delivered, models)
    return Checked(
        positions=positions,
        summary=auditor.summary(tailored, delivered) if tailored.summary else None,
        violations=(
            *headline_held(tailored.headline, original, today, posting, delivered),
            *(v for section in tailored.sections for v in entry_evidenced(section, whole)),
        ),
        notes=tuple(f"{p.name} is left out." for p in history if p.id not in kept),
    )


@dataclass(frozen=True)
class _Auditor:
    original: Resume
    today: date
    posting: Posting | None
    models: Models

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
        ruling = hear_bullet(text, (), position, self.original, self.posting, self.models)
        return Bullet(
            text=text,
            evidence=tuple(fact.text for fact in ruling.facts),
            origin="original" if text in lines_of(ruling.facts) else "model",
            violations=ruling.violations,
            appeals=ruling.appeals,
        )

    def summary(self, tailored: Resume, delivered: Sequence[str]) -> Summary:
        text, original = tailored.summary, self.original
        ruling = hear_summary(
            text, original, self.today, delivered or None, self.posting, self.models
        )
        is_own = set(own_sentences(tailored)) <= set(own_sentences(original))
        return Summary(
            text=text,
            origin="original" if is_own else "model",
            violations=ruling.violations,
            appeals=ruling.appeals,
            previous=original.summary,
        )


def _listed(title: str, lines: Sequence[str]) -> Section:
    entry = Entry(lines=tuple(Line(text=line) for line in lines))
    return Section(title=title, kind="skills", entries=(entry,))
