"""A finished resume with one line changed. Every rule is measured again on the whole of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from domain.messages.tasks import RunContext, SummaryTask
from domain.plan import Plan
from domain.result import Bullet, Headline, Summary, TailorResult
from domain.resume import Position
from domain.revision import HEADLINE, SUMMARY, Attestation, Place, places_in, with_attested
from domain.violations import Violation, blocking, untruths
from language.counting import sentences
from tailoring.audit import audited, summary_task, with_verdict
from tailoring.introduction import check_headline
from tailoring.summaries import own_summary
from tailoring.written_sections import with_own_sections
from validators.form.summary import summary_truth


@dataclass(frozen=True)
class Version:
    """A finished resume as it stands between two edits."""

    result: TailorResult
    given: RunContext
    """What the run worked from, before anything was attested."""
    attested: tuple[Attestation, ...] = ()
    remarks: tuple[str, ...] = ()
    """What the last change did beyond what was asked."""

    @cached_property
    def brief(self) -> RunContext:
        return self.given.replace(resume=with_attested(self.given.resume, self.attested))

    @property
    def summary_task(self) -> SummaryTask:
        return summary_task(self.result, self.brief)

    def position_at(self, place: Place) -> Position:
        return self.brief.resume.position(place.position)

    def untruths(self) -> list[tuple[str, Violation]]:
        return [(place, v) for place, v in self.result.misses() if untruths([v])]

    def untruths_since(self, before: "Version") -> list[tuple[str, Violation]]:
        """Those that a change brought in. A rule newer than the run may flag any stored line."""
        if not (broken := self.untruths()):
            return []
        flagged = {violation for _, violation in before._measured().untruths()}
        return [(place, violation) for place, violation in broken if violation not in flagged]

    def misses(self) -> list[tuple[str, Violation]]:
        return [(place, v) for place, v in self.result.misses() if blocking([v])]

    def untrue_sentences(self, summary: Summary) -> dict[str, tuple[Violation, ...]]:
        """Those of a summary that break a truth rule and that the user has not attested."""
        vouched = {each.text for each in self.attested if each.place == SUMMARY}
        vouched.update(sentences(self.given.resume.summary))
        checked = (
            (sentence, untruths(summary_truth(sentence, self.summary_task, summary.appeals)))
            for sentence in sentences(summary.text)
            if sentence not in vouched
        )
        return {sentence: broken for sentence, broken in checked if broken}

    def with_bullet(self, place: Place, bullet: Bullet) -> "Version":
        bullets = list(place.bullets_in(self.result))
        bullets[place.number - 1] = bullet.in_place_of(bullets[place.number - 1])
        return self.with_bullets(place.position, bullets)

    def with_bullets(self, position: str, bullets: Sequence[Bullet]) -> "Version":
        positions = tuple(
            p.replace(bullets=tuple(bullets)) if p.id == position else p
            for p in self.result.positions
        )
        result = self.result.replace(positions=positions, plan=self._plan_for(position, bullets))
        return self._with(result)._with_true_summary(self)._with_true_headline(self)._measured()

    def with_headline(self, headline: Headline) -> "Version":
        previous = self.given.resume.headline
        kept = headline.replace(previous=previous) if headline.text or previous else None
        return self._with(self.result.replace(headline=kept))._measured()

    def with_own_sections(self) -> "Version":
        return self._with(with_own_sections(self.result, self.given.resume))._measured()

    def untrue_in_headline(self, text: str) -> tuple[Violation, ...]:
        if any(each.place == HEADLINE and each.text == text for each in self.attested):
            return ()
        return untruths(check_headline(text, self.summary_task))

    def with_summary(self, summary: Summary | None) -> "Version":
        summary = summary and summary.replace(previous=self.given.resume.summary)
        return self._with(self.result.replace(summary=summary))._measured()

    def with_own_summary(self) -> "Version":
        return self.with_summary(own_summary(self.summary_task))

    def remarking(self, remark: str) -> "Version":
        return replace(self, remarks=(*self.remarks, remark))

    def _plan_for(self, position: str, bullets: Sequence[Bullet]) -> Plan | None:
        """A user who adds or drops a bullet changes the plan, and does not fall short of it."""
        plan = self.result.plan
        before = next(p.bullets for p in self.result.positions if p.id == position)
        if plan is None or len(bullets) == len(before):
            return plan
        numbers = {f.text: n for n, f in enumerate(self.brief.resume.position(position).facts, 1)}
        facts = tuple(tuple(numbers[f] for f in b.evidence if f in numbers) for b in bullets)
        count, words = len(bullets), sum(bullet.words for bullet in bullets)
        rows = tuple(
            row.replace(bullets=count, words=words, facts=facts) if row.id == position else row
            for row in plan.rows
        )
        return plan.replace(rows=rows, origin="user")

    def _with(self, result: TailorResult) -> "Version":
        """An attestation moves with its line. With the line gone, it cannot back a later edit."""
        resting = {
            (place.position or str(place), text): place
            for place in places_in(result)
            for text in _rests_on(place, result)
        }
        attested = tuple(
            each.replace(place=place)
            for each in self.attested
            if (place := resting.get((each.place.position or str(each.place), each.text)))
        )
        return replace(self, result=result, attested=attested)

    def _with_true_headline(self, before: "Version") -> "Version":
        """The headline may have had a word from the bullet that has just gone."""
        text = self.result.headline.text if self.result.headline else ""
        if before.untrue_in_headline(text) or not (untrue := self.untrue_in_headline(text)):
            return self
        own = Headline(text=self.given.resume.headline, origin="original")
        outcome = "your own stands in" if own.text else "it was taken out"
        remark = f"The headline no longer held ({untrue[0].message}), so {outcome}."
        return self.with_headline(own).remarking(remark)

    def _with_true_summary(self, before: "Version") -> "Version":
        """The summary may have rested on the bullet that has just gone."""
        summary = self.result.summary
        if summary is None:
            return self
        flagged = before.untrue_sentences(summary)
        untrue = {s: v for s, v in self.untrue_sentences(summary).items() if v != flagged.get(s)}
        if not untrue:
            return self
        why = f"The summary no longer held ({next(iter(untrue.values()))[0].message})"
        rest = " ".join(each for each in sentences(summary.text) if each not in untrue)
        if summary.origin == "user" and rest:
            remark = f"{why}, so this was taken out: {' '.join(untrue)}"
            return self.with_summary(summary.replace(text=rest)).remarking(remark)
        outcome = "your own stands in" if self.given.resume.summary else "it was taken out"
        return self.with_own_summary().remarking(f"{why}, so {outcome}.")

    def _measured(self) -> "Version":
        result = audited(self.result, self.brief)
        if self.attested:
            # An attested fact stands in for another, so the totals are judged without it.
            result = result.replace(audit=audited(self.result, self.given).audit)
        if summary := result.summary:
            # An attested sentence belongs to no position, so it cannot be a fact of the resume.
            left = sum(self.untrue_sentences(summary).values(), ())
            kept = tuple(v for v in summary.violations if v.family != "truth" or v in left)
            dropped = summary.origin == "user" and not summary.text
            result = result.replace(summary=summary.replace(violations=() if dropped else kept))
        if headline := result.headline:
            form = (v for v in headline.violations if v.family != "truth")
            found = (*self.untrue_in_headline(headline.text), *form)
            result = result.replace(headline=headline.replace(violations=found))
        return replace(self, result=with_verdict(result, self.summary_task))


def _rests_on(place: Place, result: TailorResult) -> Sequence[str]:
    if place.position:
        return place.bullet_in(result).evidence
    return [place.text_in(result)] if place == HEADLINE else sentences(place.text_in(result))
