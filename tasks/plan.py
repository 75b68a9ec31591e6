"""Stage 1: share the bullets and words among the positions, and read the posting."""

from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedPlan, PlanTask
from domain.replies import PlanReply, ProposedRow
from tailoring.planning.bullet_sets import reach_of
from tailoring.planning.proposals import judge_plan
from tasks.kind import TaskKind
from tasks.posting_reading import FINDINGS
from validators.replies.json_reply import parsed

_ROW = '{"id": "P1", "relevance": 0, "bullets": 0, "words": 0}'


class PlanKind(TaskKind[PlanTask, AcceptedPlan]):
    reply = PlanReply
    shape = f'{{"rows": [{_ROW}], "posting": {{{FINDINGS}}}}}'

    def prompt_values(self, earlier: AcceptedPlan) -> dict[str, object]:
        return {"reach": reach_of(self.task.brief)}

    def judge(self, text: str, earlier: AcceptedPlan) -> Verdict[AcceptedPlan]:
        return judge_plan(self.task, parsed(text, PlanReply), earlier)

    def offline_answer(self) -> PlanReply:
        rows = (ProposedRow.model_validate(row.model_dump()) for row in self.task.plan.rows)
        return PlanReply(rows=tuple(rows))
