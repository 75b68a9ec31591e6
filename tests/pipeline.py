"""A run without Temporal, for tests that need thousands of them or none of its history."""

import json

from activities import tailoring
from activities.validate import validate
from domain.fit import Preferences
from domain.messages.activity_io import DraftedPositions, PlanOutcome, ResumeParts, SummaryOutcome
from domain.messages.draft_parts import introduction_in, position_in
from domain.messages.step import Attempts, Submission
from domain.messages.tasks import INTRODUCTION, DraftTask, PlanTask, SummaryTask
from domain.result import TailorResult
from tasks.registry import write_offline


def trail_of(task, *replies):
    """After these replies, or else the offline writer's."""
    attempts = Attempts()
    for text in [json.dumps(reply) for reply in replies] or [write_offline(task).text]:
        submission = Submission(task=task, text=text, accepted=attempts.accepted)
        attempts = attempts.judged(validate(submission))
    return attempts.for_task(task)


def tailored_offline(brief, plan):
    return _finished(brief, plan, Attempts().for_task(PlanTask(brief=brief, plan=plan)))


def tailored(brief, plan_reply, *drafts):
    task = PlanTask(brief=brief, plan=tailoring.check_feasibility(brief).plan)
    planning = trail_of(task, plan_reply)
    plan, reading = planning.accepted.plan or task.plan, planning.accepted.reading
    assigned = tailoring.assign_positions(PlanOutcome(brief=brief, plan=plan, reading=reading))
    brief = brief.replace(posting=assigned.posting, arrangement=planning.accepted.arrangement)
    return _finished(brief, plan, planning, *drafts)


def _finished(brief, plan, planning, *drafts):
    rows = tuple(row for row in plan.rows if row.bullets)
    group = trail_of(DraftTask(brief=brief, rows=rows, asks=INTRODUCTION), *drafts)
    trails = {row.id: position_in(group, row.id) for row in rows}
    merge = tailoring.merge_positions(DraftedPositions(brief=brief, plan=plan, trails=trails))
    task = SummaryTask(brief=brief, bullets=merge.texts)
    written = ResumeParts(
        brief=brief,
        plan=plan,
        trails=trails,
        merge=merge,
        planning=planning,
        summary=tailoring.recheck_summary(SummaryOutcome(task=task, trail=introduction_in(group))),
        preferences=Preferences(),
        result=TailorResult(run_id="test", status="running", writer="offline", limits=brief.limits),
    )
    return tailoring.assemble(written)
