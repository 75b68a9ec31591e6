"""Stage 2 under the natural rules: the whole page, asked for as a person would ask a chat."""

from documents.resumes.written_page import numbered_lines, read_page
from domain.messages.step import Verdict
from domain.messages.tasks import PageTask
from domain.page import AcceptedPage
from domain.replies import DROP, PageReply
from language.counting import word_count
from tailoring.page.corrections import judge_answers
from tailoring.page.judging import judge_page
from tailoring.page.outline import outline_of
from tailoring.page.own_page import own_page
from tailoring.posting_lines import posting_lines
from tasks.kind import ProseKind
from validators.replies.json_reply import Unreadable, parsed
from writers.local_models import models_for

# A rewrite is seldom this much longer than the facts, so below it the ceiling goes unsaid.
NEAR_THE_CEILING = 0.85


class PageKind(ProseKind[PageTask, AcceptedPage]):
    reply = PageReply
    shape = '{"text": "the whole answer, with \\n between its lines"}'
    correction = "page_correction.j2"

    def prompt_values(self, earlier: AcceptedPage) -> dict[str, object]:
        brief = self.task.brief
        resume = brief.resume
        words = sum(word_count(fact.text) for p in resume.positions for fact in p.facts)
        return {
            "resume": own_page(resume),
            "posting_lines": posting_lines(brief.posting).values(),
            "near_ceiling": words > NEAR_THE_CEILING * brief.limits.max_words,
            "places": {position.id: position.name for position in resume.history},
            "drop": DROP,
        }

    def reply_of(self, prose: str) -> PageReply:
        return PageReply(text=prose)

    def judge(self, text: str, earlier: AcceptedPage) -> Verdict[AcceptedPage]:
        """A model that answers a correction with a whole page is taken at its word. Lines under
        no heading are no page, even if one of them names a job.
        """
        brief, written = self.task.brief, parsed(text, PageReply).text
        page = read_page(written)
        if not outline_of(page, brief.resume).jobs or (earlier.draft and not page[1:]):
            if not earlier.draft:
                raise Unreadable("It has none of the resume's jobs, under a `##` section.")
            if not (answers := numbered_lines(written)):
                raise Unreadable("It has no numbered lines.")
            return judge_answers(answers, brief, earlier, models_for(brief))
        return judge_page(page, brief, earlier, models_for(brief))
