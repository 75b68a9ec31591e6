"""What an engineer would write instead: the same stages in a row, with `instructor`'s retries.

It has prompts of its own, our validators, our starting plan and three retries. A reply that breaks
any rule is sent back whole, with the violations. It waits out a 429.
"""

import time
from collections.abc import Callable
from typing import Any, TypeVar

import instructor
from google import genai
from google.genai.errors import ClientError
from instructor.core import InstructorRetryException
from pydantic import BaseModel, create_model, model_validator

from benchmarks.speed.baseline_prompts import BaselineTask, messages_for
from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedBullets, AcceptedPlan, PlanTask, RunContext, SummaryTask
from domain.posting_reading import Reading
from domain.replies import BulletsReply, SummaryReply
from domain.result import Bullet
from tailoring.drafts import judge_bullets, own_bullets
from tailoring.planning.bullet_sets import reach_of
from tailoring.planning.feasibility import feasible_plan
from tailoring.selection import task_for
from tailoring.summaries import judge_summary
from validators.form.plan import Allocation, check_plan
from writers.gemini.writer import DEFAULT_MODEL

Shape = TypeVar("Shape", bound=BaseModel)
RETRIES = 3


class Row(BaseModel):
    id: str
    relevance: int
    bullets: int
    words: int


class PlanReply(BaseModel):
    rows: list[Row]
    posting: Reading = Reading()


def judge_plan(task: PlanTask, reply: PlanReply) -> Verdict[AcceptedPlan]:
    own = {row.id: row for row in task.plan.rows}
    rows = tuple(own[r.id].replace(bullets=r.bullets, words=r.words) for r in reply.rows)
    violations = check_plan(Allocation(rows, task.brief, reach_of(task.brief)))
    accepted = AcceptedPlan(plan=task.plan.replace(rows=rows))
    return Verdict(accepted=accepted, violations=tuple(violations))


def waiting_out_429(generate: Callable[..., Any]) -> Callable[..., Any]:
    def patient(*arguments: Any, **options: Any) -> Any:
        while True:
            try:
                return generate(*arguments, **options)
            except ClientError as refusal:
                if refusal.code != 429:
                    raise
                time.sleep(float(refusal.details["error"]["details"][-1]["retryDelay"][:-1]))

    return patient


class Baseline:
    def __init__(self, client: genai.Client) -> None:
        vars(client.models)["generate_content"] = waiting_out_429(client.models.generate_content)
        self._client = instructor.from_genai(client, mode=instructor.Mode.JSON)

    def tailor(self, brief: RunContext) -> bool:
        """Whether every stage passed with no fallback."""
        plan = feasible_plan(brief)
        assert plan is not None
        planning = PlanTask(brief=brief, plan=plan)
        planned = self._ask(planning, PlanReply, lambda r: judge_plan(planning, r))
        plan, passed = planned.plan or plan, planned.plan is not None

        settled: dict[str, tuple[Bullet, ...]] = {}
        for index, row in enumerate(plan.rows):
            before = [bullet for bullets in settled.values() for bullet in bullets]
            elsewhere = sum(b.words for b in before) + sum(r.words for r in plan.rows[index + 1 :])
            task = task_for(brief, row, elsewhere, [bullet.text for bullet in before])
            drafted = self._ask(
                task, BulletsReply, lambda r, t=task: judge_bullets(t, r, AcceptedBullets())
            )
            settled[row.id] = drafted.bullets or tuple(own_bullets(task)[: row.bullets])
            passed = passed and bool(drafted.bullets)

        texts = {id_: tuple(bullet.text for bullet in own) for id_, own in settled.items()}
        summing = SummaryTask(brief=brief, bullets=texts)
        summary = self._ask(summing, SummaryReply, lambda reply: judge_summary(summing, reply))
        return passed and bool(summary.text)

    def _ask(
        self, task: BaselineTask, shape: type[Shape], judge: Callable[[Shape], Verdict]
    ) -> Any:
        def obeys_the_rules(reply: Shape) -> Shape:
            verdict = judge(reply)
            if verdict.violations:
                own = [f"{r.text[:40]}: {v}" for r in verdict.rejected for v in r.violations]
                raise ValueError("\n".join(own or map(str, verdict.violations)))
            return reply

        validators = {"rules": model_validator(mode="after")(obeys_the_rules)}
        checked = create_model(shape.__name__, __base__=shape, __validators__=validators)
        messages: Any = messages_for(task)
        try:
            reply = self._client.create(
                model=DEFAULT_MODEL, messages=messages, response_model=checked, max_retries=RETRIES
            )
        except InstructorRetryException:
            return task.result()
        return judge(reply).accepted
