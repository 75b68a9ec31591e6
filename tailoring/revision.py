"""A finished resume with one line changed. Every rule is measured again on the whole of it."""

from dataclasses import dataclass, replace
from functools import cached_property

from domain.messages.tasks import RunContext, SummaryTask
from domain.result import Bullet, Summary, TailorResult
from domain.resume import Position
from domain.revision import SUMMARY, Attestation, Place, with_attested
from domain.violations import Violation, blocking, untruths
from language.counting import sentences
from tailoring.audit import audited, summary_task, with_verdict
from tailoring.summaries import own_summary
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

    def misses(self) -> list[tuple[str, Violation]]:
        return [(place, v) for place, v in self.result.misses() if blocking([v])]

    def untrue_sentences(self, text: str) -> dict[str, tuple[Violation, ...]]:
        """Those of a summary that break a truth rule and that the user has not attested."""
        vouched = {each.text for each in self.attested if not each.place.position}
        vouched.update(sentences(self.given.resume.summary))
        checked = (
            (sentence, untruths(summary_truth(sentence, self.summary_task)))
            for sentence in sentences(text)
            if sentence not in vouched
        )
        return {sentence: broken for sentence, broken in checked if broken}

    def with_bullet(self, place: Place, bullet: Bullet) -> "Version":
        bullets = list(place.bullets_in(self.result))
        bullets[place.number - 1] = bullet
        positions = tuple(
            p.replace(bullets=tuple(bullets)) if p.id == place.position else p
            for p in self.result.positions
        )
        return self._with(self.result.replace(positions=positions))._with_true_summary()._measured()

    def with_summary(self, summary: Summary | None) -> "Version":
        summary = summary and summary.replace(previous=self.given.resume.summary)
        return self._with(self.result.replace(summary=summary))._measured()

    def with_own_summary(self) -> "Version":
        return self.with_summary(own_summary(self.summary_task))

    def remarking(self, remark: str) -> "Version":
        return replace(self, remarks=(*self.remarks, remark))

    def _with(self, result: TailorResult) -> "Version":
        """Drops each attestation that no line rests on any more, so it cannot back a later edit."""
        cited = {(p.id, text) for p in result.positions for b in p.bullets for text in b.evidence}
        said = {("", sentence) for sentence in sentences(SUMMARY.text_in(result))}
        attested = tuple(a for a in self.attested if (a.place.position, a.text) in cited | said)
        return replace(self, result=result, attested=attested)

    def _with_true_summary(self) -> "Version":
        """The summary may have rested on the bullet that has just gone."""
        summary = self.result.summary
        if summary is None or not (untrue := self.untrue_sentences(summary.text)):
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
            left = sum(self.untrue_sentences(summary.text).values(), ())
            kept = tuple(v for v in summary.violations if v.family != "truth" or v in left)
            result = result.replace(summary=summary.replace(violations=kept))
        return replace(self, result=with_verdict(result, self.summary_task))
