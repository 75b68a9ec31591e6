"""Judging a reply that holds many positions: each in turn, against what the others have settled."""

from dataclasses import dataclass, field

from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedDraft, BulletsTask, DraftTask, PartState, SummaryTask
from domain.plan import PlanRow
from domain.replies import BulletsReply, DraftReply, SummaryReply
from domain.violations import Rejection, Violation
from language.counting import word_count
from tailoring.drafts import judge_bullets
from tailoring.introduction import judge_introduction
from tailoring.selection import task_for
from validators.truth import WORDS_ALONE, Models


@dataclass
class Group:
    """The accumulated state of a draft's parts."""

    task: DraftTask
    accepted: AcceptedDraft
    rejected: list[Rejection] = field(default_factory=list)
    violations: list[Violation] = field(default_factory=list)

    @property
    def open_rows(self) -> list[PlanRow]:
        return [row for row in self.task.rows if not self._passed(row.id)]

    @property
    def wants_introduction(self) -> bool:
        is_open = not self._passed("summary") or self.accepted.introduction.stand_ins
        return bool(self.task.asks and is_open)

    def position_task(self, row: PlanRow) -> BulletsTask:
        """A position that has not passed yet counts as its planned words."""
        task, beside = self.task, [other for other in self.task.rows if other.id != row.id]
        kept = {other.id: self.accepted.bullets_of(other.id).bullets for other in beside}
        words = sum(map(word_count, task.others)) + sum(
            sum(bullet.words for bullet in kept[each.id]) if self._passed(each.id) else each.words
            for each in beside
        )
        texts = (*task.others, *(bullet.text for own in kept.values() for bullet in own))
        avoided = task.avoid_categories.get(row.id, ())
        return task_for(task.brief, row, words, texts).replace(avoid_categories=avoided)

    def summary_task(self) -> SummaryTask:
        """A bullet that is still to come counts as its fact, so it does not fail the summary."""
        bullets = {}
        for row in self.task.rows:
            kept = self.accepted.bullets_of(row.id).bullets
            facts = self.task.brief.resume.position(row.id).facts
            used = {fact for bullet in kept for fact in bullet.evidence}
            planned = (facts[number - 1].text for numbers in row.facts for number in numbers)
            to_come = () if self._passed(row.id) else (f for f in planned if f not in used)
            bullets[row.id] = (*(bullet.text for bullet in kept), *to_come)
        return SummaryTask(brief=self.task.brief, bullets=bullets, asks=self.task.asks)

    def judge_position(self, row: PlanRow, reply: DraftReply, models: Models) -> None:
        own = (each for each in reply.positions if each.id.strip().upper() == row.id)
        offered = BulletsReply(bullets=tuple(bullet for each in own for bullet in each.bullets))
        earlier = self.accepted.bullets_of(row.id)
        verdict = judge_bullets(self.position_task(row), offered, earlier, models)
        positions = self.accepted.positions | {row.id: verdict.accepted}
        self._record(row.id, verdict, self.accepted.replace(positions=positions))
        self.rejected += [each.replace(place=row.id) for each in verdict.rejected]
        self.violations += [v.replace(message=f"{row.id}: {v.message}") for v in verdict.violations]

    def judge_introduction(self, reply: DraftReply, models: Models) -> None:
        offered = SummaryReply.model_validate(reply, from_attributes=True)
        earlier = self.accepted.introduction
        verdict = judge_introduction(self.summary_task(), offered, earlier, models)
        self._record("summary", verdict, self.accepted.replace(introduction=verdict.accepted))
        self.rejected += verdict.rejected
        self.violations += verdict.violations

    def _record(self, part: str, verdict: Verdict, accepted: AcceptedDraft) -> None:
        state = PartState(drafts=accepted.state_of(part).drafts + 1, violations=verdict.violations)
        self.accepted = accepted.replace(parts=accepted.parts | {part: state})

    def _passed(self, part: str) -> bool:
        return self.accepted.state_of(part).passed


def judge_draft(
    task: DraftTask,
    reply: DraftReply,
    earlier: AcceptedDraft,
    models: Models = WORDS_ALONE,
) -> Verdict[AcceptedDraft]:
    """A part that has passed stands, whatever a later reply says of it."""
    group = Group(task, earlier)
    for row in group.open_rows:
        group.judge_position(row, reply, models)
    if group.wants_introduction:
        group.judge_introduction(reply, models)
    return Verdict(
        accepted=group.accepted, violations=tuple(group.violations), rejected=tuple(group.rejected)
    )
