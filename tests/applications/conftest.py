import pytest

from activities.tailoring import assemble, merge_positions
from activities.validate import validate
from domain.fit import Preferences
from domain.messages.activity_io import DraftedPositions, ResumeParts
from domain.messages.step import Attempts, Submission
from domain.messages.tasks import SummaryTask
from domain.result import TailorResult
from tailoring.planning.feasibility import feasible_plan
from tailoring.revision import Version
from tailoring.selection import tasks_of
from tasks.registry import write_offline
from tests.samples import example


def written(task):
    return Attempts().judged(validate(Submission(task=task, text=write_offline(task).text)))


@pytest.fixture(scope="package")
def version():
    """The example as an offline run delivers it."""
    brief = example()
    plan = feasible_plan(brief)
    trails = {task.row.id: written(task) for task in tasks_of(brief, plan)}
    drafted = DraftedPositions(brief=brief, plan=plan, trails=trails)
    merge = merge_positions(drafted)
    result = assemble(
        ResumeParts(
            **dict(drafted),
            merge=merge,
            planning=Attempts(),
            summary=written(SummaryTask(brief=brief, bullets=merge.texts)),
            preferences=Preferences(),
            result=TailorResult(
                run_id="tailor-1", status="running", writer="offline", limits=brief.limits
            ),
        )
    )
    return Version(result, brief)
