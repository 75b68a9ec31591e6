"""Audits a tailored resume against its original: positions, bullets, summary and the rest."""

import re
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
from validators.truth.job_facts import with_all_facts
from validators.truth.job_names import is_same_employer, is_same_title, wordings_of
from validators.truth.labels import claims_in
from validators.truth.other_lines import OtherLines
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
    pairs = zip(tailored.positions, originals, strict=True)
    positions = tuple(
        auditor.position(ours, theirs)
        for ours, theirs in pairs
        if theirs or not auditor.is_entry(ours)
    )
    # A bullet that failed backs nothing, but the facts behind it do.
    bullets = (bullet for position in positions for bullet in position.bullets)
    delivered = tuple(
        t for b in bullets for t in (b.evidence if untruths(b.violations) else [b.text])
    )
    whole = Original(original, delivered, models, posting, today)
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

    def is_entry(self, ours: Position) -> bool:
        """A project or a voluntary role of the original's, which is now set out as a job is."""
        others = OtherLines(self.original, posting=self.posting, models=self.models)
        trace = others.line(ours.name)
        said = " ".join(text for each in trace.sources for text in (each.text, *each.setting))
        has_dates = all(year in said for year in re.findall(r"\d{4}", ours.period.label))
        lines = [others.line(line) for line in (*lines_of(ours.facts), *ours.context)]
        # A job's facts cannot move to an entry, unless its header stood among them.
        owners = {each.owner for each in trace.sources}
        stay = all(s.kind != "job" or s.owner in owners for line in lines for s in line.sources)
        is_own = any(each.kind != "summary" for each in trace.sources)
        return is_own and has_dates and stay and not any(t.violations for t in (trace, *lines))

    def position(self, ours: Position, original: Position | None) -> TailoredPosition:
        theirs = original or Position(id="new", title=ours.title, company=ours.company)
        scope = {fact.text for fact in ours.facts[:1] if fact.kind == "prose"}
        bullets = tuple(self._bullet(each, theirs, each in scope) for each in lines_of(ours.facts))
        used = {text for bullet in bullets for text in bullet.evidence}
        own = Original(Resume(positions=(theirs,)))
        evidence = theirs.evidence.splitlines()
        claiming = (
            each for each in ours.subheadings if any(claims_in(each, evidence, self.posting))
        )
        notes = (each for each in ours.notes if self._bullet(each, theirs, True).violations)
        context = entry_evidenced(_listed("Context", (*notes, *claiming)), own)
        return TailoredPosition(
            id=theirs.id,
            title=ours.title,
            company=ours.company,
            dates=ours.period.label,
            bullets=bullets,
            violations=(*position_held(self._untidied(ours, theirs), original), *context),
            left_out=tuple(fact.text for fact in theirs.facts if fact.text not in used),
        )

    def _untidied(self, ours: Position, theirs: Position) -> Position:
        """With the original's names, where they were only tidied as `tailor` may tidy them."""
        if not theirs.company and is_same_title(ours.name, theirs, self.original):
            return ours.replace(title=theirs.title, company="")
        if is_same_title(ours.title, theirs, self.original):
            ours = ours.replace(title=theirs.title)
        return (
            ours.replace(company=theirs.company) if is_same_employer(ours.company, theirs) else ours
        )

    def _bullet(self, text: str, position: Position, is_scope: bool) -> Bullet:
        if any(text in wordings_of(note) for note in position.context):
            return Bullet(text=text, evidence=(text,), origin="original")
        position = with_all_facts(position, self.original, is_scope)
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
