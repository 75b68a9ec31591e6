"""The summary of a tailored resume, or the Master Summary of a whole career."""

from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedSummary, SummaryTask
from domain.replies import SummaryReply
from matching.relevance import shown_keywords
from tailoring.summaries import judge_summary
from tasks.kind import KEYWORDS_SHOWN, TaskKind
from validators.form.summary import length_for
from validators.replies.json_reply import parsed
from writers import entailment


class SummaryKind(TaskKind[SummaryTask, AcceptedSummary]):
    reply = SummaryReply
    shape = '{"summary": ""}'

    def prompt_values(self, earlier: AcceptedSummary) -> dict[str, object]:
        sources = "\n".join(sum(self.task.sources.values(), ()))
        keywords = shown_keywords(sources, self.task.brief.posting)
        return {"length": length_for(self.task), "keywords": keywords[:KEYWORDS_SHOWN]}

    def judge(self, text: str, earlier: AcceptedSummary) -> Verdict[AcceptedSummary]:
        second_opinion = entailment.unsupported_in_summary if self.task.needs_entailment else None
        return judge_summary(self.task, parsed(text, SummaryReply), second_opinion)

    def offline_answer(self) -> SummaryReply:
        return SummaryReply(summary=self.task.brief.resume.summary)
