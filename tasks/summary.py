"""The headline and summary of a tailored resume, or the Master Summary of a whole career."""

import json
from collections.abc import Iterator

from domain.dates import years_of_experience
from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedSummary, SummaryTask
from domain.replies import SummaryReply
from domain.resume import Resume
from matching.relevance import shown_keywords
from tailoring.introduction import judge_introduction, still_asked
from tailoring.line_ids import headings_of
from tailoring.sections import arranged
from tasks.kind import TaskKind
from validators.form.summary import length_for
from validators.replies.json_reply import parsed
from writers.local_models import models_for

KEYWORDS_SHOWN = 15


class SummaryKind(TaskKind[SummaryTask, AcceptedSummary]):
    reply = SummaryReply

    def prompt_values(self, earlier: AcceptedSummary) -> dict[str, object]:
        return introduction_values(self.task, earlier, spare=False)

    def judge(self, text: str, earlier: AcceptedSummary) -> Verdict[AcceptedSummary]:
        models = models_for(self.task.brief)
        return judge_introduction(self.task, parsed(text, SummaryReply), earlier, models)

    def offline_answer(self) -> SummaryReply:
        return SummaryReply(summary=self.task.brief.resume.summary)


def introduction_values(
    task: SummaryTask, earlier: AcceptedSummary, spare: bool
) -> dict[str, object]:
    brief, asks = task.brief, still_asked(task, earlier)
    background = list(background_of(arranged(brief)))
    spares = [f"spare_{part}" for part in asks if spare and part not in earlier.stand_ins]
    shown = "\n".join((*sum(task.sources.values(), ()), *background))
    return {
        "asks": asks,
        "settled": {*task.asks} - {*asks},
        "shape": json.dumps(dict.fromkeys((*asks, *spares), "")),
        "years": {p.id: years_of_experience([p.period], brief.today) for p in brief.resume.history},
        "spare": bool(spares),
        "sources": task.sources,
        "background": background,
        "length": length_for(task),
        "keywords": shown_keywords(shown, task.brief.posting)[:KEYWORDS_SHOWN],
    }


def background_of(resume: Resume) -> Iterator[str]:
    if resume.headline:
        yield f"Their own headline: {resume.headline}"
    if resume.summary:
        yield f"Their own summary: {resume.summary}"
    for heading in headings_of(resume):
        texts = (text for item in heading.items.values() for text in item.texts)
        if lines := [f"- {text}" for text in texts if heading.shows(text)]:
            yield from (heading.title, *lines)
