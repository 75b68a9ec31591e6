"""A cover letter, the answer to an application's question, or a supporting statement."""

import re
from functools import partial

from documents.resumes.written_page import answer_lines, numbered_lines
from domain.letter import TOWN, AcceptedLetter
from domain.messages.step import Verdict
from domain.messages.tasks import LetterTask
from domain.replies import DROP, LetterReply
from tailoring.letters import judge_letter, judge_mends, without_tailored_bullets
from tailoring.page.own_page import own_page
from tailoring.posting_lines import posting_lines
from tasks.kind import ProseKind
from validators.letter.private import town_of
from validators.replies.json_reply import parsed
from writers.local_models import for_letters, models_for


class LetterKind(ProseKind[LetterTask, AcceptedLetter]):
    reply = LetterReply
    shape = '{"paragraphs": [""]}'
    correction = "letter_correction.j2"

    def prompt_values(self, earlier: AcceptedLetter) -> dict[str, object]:
        brief = self.task.brief
        town = town_of(brief.resume)
        return {
            "order": self.task.order,
            "resume": own_page(without_tailored_bullets(brief.resume)),
            "posting_lines": posting_lines(brief.posting).values(),
            "criteria": self.task.order.criteria(brief.posting),
            "town": TOWN if town else "",
            "hide_town": partial(re.sub, rf"\b{re.escape(town)}\b", TOWN) if town else str,
            "drop": DROP,
        }

    def reply_of(self, prose: str) -> LetterReply:
        return LetterReply(paragraphs=("\n".join(answer_lines(prose)),))

    def judge(self, text: str, earlier: AcceptedLetter) -> Verdict[AcceptedLetter]:
        """A model that answers a correction with a whole letter is taken at its word."""
        reply, models = parsed(text, LetterReply), for_letters(models_for(self.task.brief))
        if earlier.draft and (answers := numbered_lines("\n".join(reply.paragraphs))):
            return judge_mends(self.task, answers, earlier, models)
        return judge_letter(self.task, reply, earlier, models)
