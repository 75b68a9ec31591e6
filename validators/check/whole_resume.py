"""Audits a tailored resume against its original: positions, bullets, summary and the rest."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Protocol

from domain.frozen import Frozen
from domain.posting import Posting
from domain.result import Bullet, Summary, TailoredPosition
from domain.resume import Entry, Fact, Line, Position, Resume, Section
from domain.violations import Violation, untruths
from language.counting import sentences
from validators.check.headers import Pair, paired, position_held
from validators.check.sections import Listing, Original, entry_evidenced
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
    pairs = paired(tailored.positions, history)
    kept = {pair.original.id for pair in pairs if pair.original}
    whole = Original(original)
    return Checked(
        positions=tuple(_position(pair, original, posting, second) for pair in pairs),
        summary=_summary(tailored.summary, original, today, posting, second),
        violations=tuple(
            v for s in _sections(tailored) for v in entry_evidenced(Listing(s, whole))
        ),
        notes=tuple(f"{p.name} is left out." for p in history if p.id not in kept),
    )


def _position(
    pair: Pair, original: Resume, posting: Posting | None, second: SecondOpinion | None
) -> TailoredPosition:
    ours = pair.tailored
    theirs = pair.original or Position(id="new", title=ours.title, company=ours.company)
    texts = (text for fact in ours.facts for text in (fact.text, *fact.details))
    bullets = tuple(_bullet(text, theirs, original, posting, second) for text in texts)
    used = {text for bullet in bullets for text in bullet.evidence}
    context = _listed("Context", ours.context)
    own = Original(Resume(positions=(theirs,)))
    return TailoredPosition(
        id=theirs.id,
        title=ours.title,
        company=ours.company,
        dates=ours.period.label,
        bullets=bullets,
        violations=(*position_held(pair), *entry_evidenced(Listing(context, own))),
        left_out=tuple(fact.text for fact in theirs.facts if fact.text not in used),
    )


def _bullet(
    text: str,
    position: Position,
    original: Resume,
    posting: Posting | None,
    second: SecondOpinion | None,
) -> Bullet:
    if text in position.context:
        return Bullet(text=text, evidence=(text,), origin="original")
    cited = find_evidence(text, position)
    violations = check_bullet(text, cited, position, original, posting)
    if second and not untruths(violations):
        violations += second.unsupported(text, cited, position)
    unchanged = any(text in (fact.text, *fact.details) for fact in cited)
    return Bullet(
        text=text,
        evidence=tuple(fact.text for fact in cited),
        origin="original" if unchanged else "model",
        violations=tuple(violations),
    )


def _summary(
    text: str, original: Resume, today: date, posting: Posting | None, second: SecondOpinion | None
) -> Summary | None:
    if not text:
        return None
    before = sentences(" ".join(original.summary.split()))
    new = " ".join(each for each in sentences(" ".join(text.split())) if each not in before)
    # What the original says of its owner is as much their word as what it says of their jobs.
    profile = Position(
        title=original.headline,
        facts=tuple(Fact(text=each) for each in before),
        context=original.texts_of("skills", "other"),
    )
    resume = original.replace(positions=(*original.positions, profile))
    violations = check_summary(new, resume, today, None, posting)
    if second and new and not violations:
        violations = second.unsupported_in_summary(new, resume)
    origin = "model" if new else "original"
    return Summary(
        text=text, origin=origin, violations=tuple(violations), previous=original.summary
    )


def _sections(resume: Resume) -> Iterator[Section]:
    yield _listed("Headline", [resume.headline])
    yield from resume.sections


def _listed(title: str, lines: Sequence[str]) -> Section:
    entry = Entry(lines=tuple(Line(text=line) for line in lines))
    return Section(title=title, kind="skills", entries=(entry,))
