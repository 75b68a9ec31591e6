"""The writer that needs no model. It selects the user's own facts and makes only safe edits."""

from domain.messages.step import Reply
from domain.messages.tasks import BulletsTask, PlanTask, SummaryTask, Task
from domain.posting_reading import Reading
from domain.replies import BulletsReply, PlanReply, ProposedRow, SummaryReply
from tailoring.drafts import own_words
from tailoring.summary_template import template_summary


def write_offline(task: Task) -> Reply:
    """Answers in a model's JSON, so that it meets the same validators."""
    answer: PlanReply | BulletsReply | SummaryReply | Reading
    match task:
        case PlanTask():
            rows = (ProposedRow.model_validate(row.model_dump()) for row in task.plan.rows)
            answer = PlanReply(rows=tuple(rows))
        case BulletsTask():
            answer = BulletsReply(bullets=tuple(own_words(task)[: task.row.bullets]))
        case SummaryTask():
            answer = SummaryReply(summary=template_summary(task))
        case _:
            answer = Reading()
    return Reply(text=answer.model_dump_json())
