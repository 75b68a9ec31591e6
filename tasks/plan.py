"""Stage 1: read the posting, and choose and order what the resume will hold. All by line id."""

from typing import Any

from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedPlan, PlanTask
from domain.replies import PlanReply, ProposedRow, ReadingReply
from language.counting import word_count
from tailoring.line_ids import shown_lines
from tailoring.plan_replies import judge_plan
from tailoring.planning.bullet_sets import reach_of
from tailoring.planning.choices import essential_facts, ids_of, may_pair
from tailoring.posting_lines import posting_lines
from tasks.kind import TaskKind
from tasks.schemas import schema_of
from validators.replies.json_reply import parsed

_POSTING = (
    '"posting": {"requirements": [{"line": "J1", "priority": "required", "evidence": ["P1.1"]}], '
    '"keywords": [""]}'
)


class PlanKind(TaskKind[PlanTask, AcceptedPlan]):
    reply = PlanReply
    shape = (
        f"{{{_POSTING}, "
        '"positions": [{"id": "P1", "relevance": 0, "bullets": ["P1.2", "P1.1"]}], '
        '"skill_groups": [{"label": "", "skills": ["K1"]}], "order": ["S1"], "leave_out": []}'
    )

    def prompt_values(self, earlier: AcceptedPlan) -> dict[str, object]:
        """Code's own choice would sway the model, so it is shown only where the limits bind."""
        brief, rows = self.task.brief, self.task.plan.rows
        words = sum(word_count(f.text) for p in brief.resume.positions for f in p.facts)
        limits = brief.limits
        binding = not limits.natural or limits.word_floor > 0 or words > limits.max_words
        counts_words = binding and not self.task.reads_only
        return {
            "shape": f"{{{_POSTING}}}" if self.task.reads_only else self.shape,
            "posting_lines": posting_lines(brief.posting),
            "resume_lines": list(shown_lines(brief.resume, counting_words=counts_words)),
            "reach": reach_of(brief),
            "own_choice": {row.id: ids_of(row) for row in rows if binding},
            "essential": {
                row.id: [f"{row.id}.{number}" for number in essential_facts(brief, row)]
                for row in rows
            },
            "may_pair": may_pair(self.task),
        }

    def judge(self, text: str, earlier: AcceptedPlan) -> Verdict[AcceptedPlan]:
        if self.task.reads_only:
            reply = PlanReply(posting=parsed(text, ReadingReply).posting, positions=())
            return judge_plan(self.task, reply, earlier)
        return judge_plan(self.task, parsed(text, PlanReply), earlier)

    def schema(self, bounded: bool = False) -> dict[str, Any]:
        return schema_of(ReadingReply if self.task.reads_only else PlanReply, bounded)

    def offline_answer(self) -> PlanReply:
        rows = (
            ProposedRow(id=row.id, relevance=row.relevance, bullets=ids_of(row))
            for row in self.task.plan.rows
        )
        return PlanReply(positions=tuple(rows))
