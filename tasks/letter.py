"""A cover letter, the answer to an application's question, or a supporting statement."""

from domain.dates import years_of_experience
from domain.letter import LetterBody
from domain.messages.step import Verdict
from domain.messages.tasks import LetterTask
from domain.replies import LetterReply
from tailoring.letters import judge_letter
from tailoring.posting_lines import posting_lines
from tasks.kind import TaskKind
from tasks.summary import background_of
from validators.letter.grounds import RETURNING, is_returning
from validators.replies.json_reply import parsed
from writers.local_models import models_for

STATEMENT = '{"paragraphs": [""], "criteria": [{"id": "C1", "text": ""}]}'


class LetterKind(TaskKind[LetterTask, LetterBody]):
    reply = LetterReply
    shape = '{"paragraphs": [""]}'

    def prompt_values(self, earlier: LetterBody) -> dict[str, object]:
        brief, history = self.task.brief, self.task.brief.resume.history
        return {
            "shape": STATEMENT if self.task.order.form == "statement" else self.shape,
            "order": self.task.order,
            "criteria": self.task.order.criteria(brief.posting),
            "posting_lines": posting_lines(brief.posting),
            "years": {p.id: years_of_experience([p.period], brief.today) for p in history},
            "returning": RETURNING if is_returning(brief.resume) else "",
            "background": list(background_of(brief.resume)),
        }

    def judge(self, text: str, earlier: LetterBody) -> Verdict[LetterBody]:
        models = models_for(self.task.brief)
        return judge_letter(self.task, parsed(text, LetterReply), earlier, models)
