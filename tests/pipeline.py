"""An offline run without Temporal, for tests that need thousands of them or none of its history."""

from activities import tailoring
from activities.validate import validate
from domain.fit import Preferences
from domain.messages.activity_io import DraftedPositions, ResumeParts
from domain.messages.step import Attempts, Submission
from domain.messages.tasks import SummaryTask
from domain.result import TailorResult
from tailoring.selection import tasks_of
from tasks.registry import write_offline


def trail_of(task):
    return Attempts().judged(validate(Submission(task=task, text=write_offline(task).text)))


def tailored_offline(brief, plan):
    trails = {task.row.id: trail_of(task) for task in tasks_of(brief, plan)}
    merge = tailoring.merge_positions(DraftedPositions(brief=brief, plan=plan, trails=trails))
    written = ResumeParts(
        brief=brief,
        plan=plan,
        trails=trails,
        merge=merge,
        planning=Attempts(),
        summary=trail_of(SummaryTask(brief=brief, bullets=merge.texts)),
        preferences=Preferences(),
        result=TailorResult(run_id="test", status="running", writer="offline", limits=brief.limits),
    )
    return tailoring.assemble(written)
