"""Stage 2 in one reply: every position, the headline and the summary."""

from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedDraft, DraftTask
from domain.replies import DraftReply, ProposedPosition
from tailoring.group_drafts import Group, judge_draft
from tailoring.introduction import still_asked
from tailoring.posting_lines import posting_lines
from tailoring.selection import task_for
from tasks.bullets import BULLETS, BulletsKind, bullet_rule_values, position_values
from tasks.kind import TaskKind
from tasks.summary import SummaryKind, introduction_values
from validators.replies.json_reply import finished_positions, parsed
from writers.local_models import models_for

_POSITIONS = f'"positions": [{{"id": "P1", {BULLETS}}}]'


class DraftKind(TaskKind[DraftTask, AcceptedDraft]):
    reply = DraftReply

    def prompt_values(self, earlier: AcceptedDraft) -> dict[str, object]:
        """A correction asks only for the lines that failed, and for a spare of each."""
        group, correcting = Group(self.task, earlier), bool(earlier.parts)
        positions = [
            position_values(group.position_task(row), earlier.bullets_of(row.id), correcting)
            for row in group.open_rows
        ]
        values = introduction_values(group.summary_task(), earlier.introduction, spare=correcting)
        fields = (_POSITIONS * bool(positions), str(values["shape"])[1:-1])
        drafted = {row.id for row in self.task.rows}
        asked = still_asked(group.summary_task(), earlier.introduction)
        return values | {
            "settled": {*drafted, *self.task.asks} - {*(row.id for row in group.open_rows), *asked},
            **bullet_rule_values(self.task.brief, self.task.rows),
            "without_bullets": [p for p in self.task.brief.resume.history if p.id not in drafted],
            "shape": f"{{{', '.join(filter(None, fields))}}}",
            "positions": positions,
            "correcting": correcting,
            "posting_lines": posting_lines(self.task.brief.posting).values(),
        }

    def judge(self, text: str, earlier: AcceptedDraft) -> Verdict[AcceptedDraft]:
        reply = parsed(text, DraftReply)
        return judge_draft(self.task, reply, earlier, models_for(self.task.brief))

    def offline_answer(self) -> DraftReply:
        answers = (
            (row.id, BulletsKind(task_for(self.task.brief, row)).offline_answer())
            for row in self.task.rows
        )
        summary = SummaryKind(Group(self.task, AcceptedDraft()).summary_task()).offline_answer()
        return DraftReply(
            positions=tuple(ProposedPosition(id=id_, bullets=a.bullets) for id_, a in answers),
            summary=summary.summary,
        )

    def finished_part(self, cut_off: str) -> str | None:
        """The next draft is asked only for the rest, so a resume too long for one reply ends."""
        return finished_positions(cut_off)
