"""A whole resume from one prompt: the unchecked side of `compare`."""

from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedResume, SinglePromptTask
from domain.replies import ResumeReply
from tailoring.posting_lines import posting_lines
from tasks.bullets import BULLETS
from tasks.kind import TaskKind
from validators.replies.json_reply import parsed


class SinglePromptKind(TaskKind[SinglePromptTask, AcceptedResume]):
    reply = ResumeReply
    shape = f'{{"positions": [{{"id": "P1", {BULLETS}}}], "summary": ""}}'

    def prompt_values(self, earlier: AcceptedResume) -> dict[str, object]:
        rows = {row.id: row for row in self.task.plan.rows}
        return {"rows": rows, "posting_lines": posting_lines(self.task.brief.posting)}

    def judge(self, text: str, earlier: AcceptedResume) -> Verdict[AcceptedResume]:
        """Only reads the reply. It is measured afterwards, and never delivered."""
        return Verdict(accepted=AcceptedResume(text=parsed(text, ResumeReply).model_dump_json()))
