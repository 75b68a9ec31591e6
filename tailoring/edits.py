"""The ways to change a line: the user's wording, their original words, or a writer's new try."""

from dataclasses import replace

from domain.errors import InputError
from domain.messages.step import Attempts
from domain.messages.tasks import (
    AcceptedBullets,
    AcceptedSummary,
    BulletsTask,
    Introduction,
    SummaryTask,
)
from domain.result import Bullet, Headline, Summary
from domain.revision import HEADLINE, Attestation, Place
from domain.violations import Violation, untruths
from language.safe_edits import mended
from tailoring.drafts import MOST_CHARS, heard, own_bullets
from tailoring.revision import Version
from tailoring.selection import task_for
from tailoring.summaries import summary_ruling
from validators.truth import WORDS_ALONE, Models
from validators.truth.citations import restates
from validators.truth.limitations import limitation_respected


class Unsupported(InputError):
    """The user's wording goes beyond the evidence. They may still attest it."""

    def __init__(self, place: Place, broken: tuple[Violation, ...]) -> None:
        super().__init__(
            f"That wording of {place} says more than your resume shows, so nothing was changed."
            + _lines(broken),
            "\nReword it or, if it is true, add --attest to record it as a fact that you supplied.",
            code="unsupported_wording",
        )
        self.broken = broken


class Denied(InputError):
    """The user's wording contradicts a limitation that they stated. It cannot be attested."""

    def __init__(self, place: Place, broken: tuple[Violation, ...]) -> None:
        super().__init__(
            f"That wording of {place} contradicts what you have said, so nothing was changed."
            + _lines(broken),
            "\nIf that has changed, correct your resume or its answers file and tailor again.",
        )
        self.broken = broken


def reworded(
    version: Version, place: Place, typed: str, attest: bool = False, models: Models = WORDS_ALONE
) -> Version:
    resume = version.brief.resume
    own = [resume.headline, resume.summary, *(position.evidence for position in resume.positions)]
    text = mended(typed.encode(errors="replace").decode(), own)
    if not any(map(str.isalnum, text)) or len(text) > MOST_CHARS:
        cause = f"The new text has {len(text)} characters." if text else "The new text is empty."
        raise InputError(cause, "Give the whole line as it should stand on the resume.")
    if place.position:
        return _reworded_bullet(version, place, text, attest, models)
    if place == HEADLINE:
        as_typed = text if typed.rstrip().endswith(".") else text.removesuffix(".")
        return _reworded_headline(version, as_typed, attest)
    # A sentence that the user left alone keeps the appeal that it won.
    won = version.result.summary.appeals if version.result.summary else ()
    appeals = (*won, *summary_ruling(text, version.summary_task, models).appeals)
    kept = tuple(appeal for appeal in dict.fromkeys(appeals) if appeal.text in text)
    summary = Summary(text=text, origin="user", appeals=kept)
    untrue = version.untrue_sentences(summary)
    _require_attestation(place, sum(untrue.values(), ()), attest)
    attested = tuple(Attestation(place=place, text=sentence) for sentence in untrue)
    return _attesting(version, *attested).with_summary(summary)


def _reworded_headline(version: Version, text: str, attest: bool) -> Version:
    if broken := version.untrue_in_headline(text):
        _require_attestation(HEADLINE, broken, attest)
        version = _attesting(version, Attestation(place=HEADLINE, text=text))
    return version.with_headline(Headline(text=text, origin="user"))


def _reworded_bullet(
    version: Version, place: Place, text: str, attest: bool, models: Models
) -> Version:
    position, old = version.position_at(place), place.bullet_in(version.result)
    if text == old.text and old.appeals:
        return version
    cited = tuple(fact for fact in position.facts if fact.text in old.evidence)
    facts = cited if restates(text, cited) else ()
    bullet = heard(text, facts, position, version.brief, "user", models)
    if broken := untruths(bullet.violations):
        _require_attestation(place, broken, attest)
        replaced = _original_facts(version, place)
        version = _attesting(version, Attestation(place=place, text=text, replaced=replaced))
        bullet = bullet.replace(evidence=(text,))
    return version.with_bullet(place, bullet)


def _require_attestation(place: Place, broken: tuple[Violation, ...], attest: bool) -> None:
    if denied := tuple(v for v in broken if v.rule == limitation_respected.name):
        raise Denied(place, denied)
    if broken and not attest:
        raise Unsupported(place, broken)


def _attesting(version: Version, *attested: Attestation) -> Version:
    return replace(version, attested=(*version.attested, *attested))


def _original_facts(version: Version, place: Place) -> tuple[str, ...]:
    """The resume's own facts behind a bullet, looking through what was attested in their place."""
    behind = {a.text: a.replaced for a in version.attested if a.place.position == place.position}
    evidence = place.bullet_in(version.result).evidence
    return tuple(dict.fromkeys(fact for text in evidence for fact in behind.get(text, (text,))))


def reverted(version: Version, place: Place) -> Version:
    """Back to the user's own words."""
    if place == HEADLINE:
        own_headline = Headline(text=version.given.resume.headline, origin="original")
        return version.with_headline(own_headline)
    if not place.position:
        return version.with_own_summary()
    facts, own = _original_facts(version, place), own_bullets_at(version, place)
    # Two facts that a model joined may be too long to join in the user's own words.
    for wanted in (facts, facts[::-1], *((fact,) for fact in facts)):
        if bullet := next((b for b in own if b.evidence == wanted), None):
            if len(wanted) < len(facts):
                version = version.remarking("Only one of its facts fits in your own words.")
            return version.with_bullet(place, bullet)
    raise InputError(f"Your own words for {place} break a truth rule.", "Reword it with --text.")


def redo_task(
    version: Version, place: Place, hint: str
) -> tuple[BulletsTask | SummaryTask, Attempts]:
    """What to ask a model for, and the trail that holds the bullets which stay."""
    now = place.text_in(version.result)
    wish = f'Write another in place of "{now}" {hint}'.strip() if now else hint
    brief = version.brief.replace(rewording=True)
    if not place.position:
        asks: Introduction = "headline" if place == HEADLINE else "summary"
        return version.summary_task.replace(brief=brief, asks=(asks,), hint=wish), Attempts()
    task, old = _task_at(version, place), place.bullet_in(version.result)
    kept = place.bullets_beside(version.result)
    numbers = tuple(n for n, f in enumerate(task.position.facts, 1) if f.text in old.evidence)
    # A miss that the position already has is not this bullet's to mend.
    words = old.words + sum(bullet.words for bullet in kept)
    task = task.replace(
        brief=brief,
        row=task.row.replace(bullets=len(kept) + 1, words=words, facts=(numbers,)),
        min_words=min(task.min_words, words - old.words // 4),
        max_words=max(task.max_words, words),
        hint=wish,
    )
    return task, Attempts(accepted=AcceptedBullets(bullets=kept, pool=kept))


def redone(version: Version, place: Place, accepted: object) -> Version | None:
    """With the best of what passed the validators, if any of it is new."""
    if place.position:
        return _best(version, place, AcceptedBullets.model_validate(accepted).pool)
    new = AcceptedSummary.model_validate(accepted)
    if place == HEADLINE:
        if not new.headline or new.headline == place.text_in(version.result):
            return None
        return version.with_headline(Headline(text=new.headline))
    is_new = new.text not in ("", place.text_in(version.result))
    return version.with_summary(Summary(text=new.text, appeals=new.appeals)) if is_new else None


def redone_offline(version: Version, place: Place) -> Version | None:
    """The offline writer cannot reword, so it offers the best fact that was left out."""
    if not place.position:
        own = reverted(version, place)
        return own if place.text_in(own.result) not in ("", place.text_in(version.result)) else None
    used = set(place.bullet_in(version.result).evidence)
    spares = (b for b in own_bullets_at(version, place) if used.isdisjoint(b.evidence))
    return _best(version, place, tuple(spares))


def _best(version: Version, place: Place, offered: tuple[Bullet, ...]) -> Version | None:
    taken = {fact for bullet in place.bullets_beside(version.result) for fact in bullet.evidence}
    old = place.text_in(version.result)
    usable = [b for b in offered if b.text != old and taken.isdisjoint(b.evidence)]
    trials = (version.with_bullet(place, bullet) for bullet in usable)
    return min(trials, key=lambda trial: len(trial.misses()), default=None)


def own_bullets_at(version: Version, place: Place) -> list[Bullet]:
    """What the facts of its position can become in the user's own words."""
    return own_bullets(_task_at(version, place))


def _task_at(version: Version, place: Place) -> BulletsTask:
    result = version.result
    assert result.plan is not None, "a run with bullets has a plan"
    row = next(row for row in result.plan.rows if row.id == place.position)
    others = [b for p in result.positions if p.id != row.id for b in p.bullets]
    return task_for(version.brief, row, sum(b.words for b in others), [b.text for b in others])


def _lines(violations: tuple[Violation, ...]) -> str:
    return "".join(f"\n  {violation}" for violation in violations)
