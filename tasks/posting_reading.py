"""Read what a posting asks for, and which lines of the resume show it."""

from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedReading, ReadingTask
from domain.posting_reading import Reading
from tailoring.posting_lines import posting_lines
from tasks.kind import TaskKind
from validators.replies.json_reply import parsed
from validators.replies.posting_reading import check_reading

FINDINGS = (
    '"keywords": [""], "requirements": [{"text": "", "priority": "required", "evidence": [""]}]'
)


class ReadingKind(TaskKind[ReadingTask, AcceptedReading]):
    reply = Reading
    shape = f'{{"title": "", "company": "", {FINDINGS}}}'

    def prompt_values(self, earlier: AcceptedReading) -> dict[str, object]:
        return {"posting_lines": posting_lines(self.task.brief.posting)}

    def judge(self, text: str, earlier: AcceptedReading) -> Verdict[AcceptedReading]:
        reading, context = parsed(text, Reading), self.task.brief
        if violations := check_reading(reading, context.posting, context.resume):
            return Verdict.rejecting(text, violations, earlier)
        return Verdict(accepted=AcceptedReading(reading=reading))
