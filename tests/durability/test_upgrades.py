"""What earlier releases left behind still works. docs/durability.md says what to do if not."""

import shutil

import pytest
from temporalio import workflow
from temporalio.worker import Replayer

from documents.answers import AnswersFile
from runtime.codec import data_converter
from runtime.workers import WORKFLOWS, sandbox
from tests.durability.histories import RELEASES, SUFFIX, load, started

HISTORIES = sorted(RELEASES.glob(f"*/histories/*{SUFFIX}"))


@workflow.defn(name="AnalyzeResume", sandboxed=False)
class ChangedCarelessly:
    @workflow.run
    async def run(self, _: object) -> None:
        await workflow.sleep(1)


def replayer(*workflows):
    return Replayer(
        workflows=workflows, workflow_runner=sandbox(), data_converter=data_converter(None)
    )


async def test_every_recorded_history_replays():
    async def histories():
        for path in HISTORIES:
            yield load(path)

    replayed = await replayer(*WORKFLOWS).replay_workflows(
        histories(), raise_on_replay_failure=False
    )

    names = {load(path).run_id: str(path.relative_to(RELEASES)) for path in HISTORIES}
    assert {names[run]: error for run, error in replayed.replay_failures.items()} == {}


def test_every_workflow_has_a_recorded_history():
    recorded = {started(load(path)).workflow_type.name for path in HISTORIES}

    assert {defined.__name__ for defined in WORKFLOWS} - recorded == set()


async def test_a_careless_change_does_not_replay():
    history = load(next(path for path in HISTORIES if path.name.startswith("AnalyzeResume")))

    with pytest.raises(workflow.NondeterminismError):
        await replayer(ChangedCarelessly).replay_workflow(history)


@pytest.mark.parametrize("stored", sorted(RELEASES.glob("*/stored")), ids=lambda p: p.parent.name)
def test_a_stored_run_opens_with_no_history_behind_it(shell, stored):
    shutil.copytree(stored, shell.folder, dirs_exist_ok=True)
    [run] = (folder.name for folder in (shell.home / "runs").iterdir())

    result = shell("status", run, "--json").json
    first = result["positions"][0]["bullets"][0]["text"]
    assert (result["status"], result["limits"]["min_words"]) == ("compliant", 340)

    assert shell("attach", run, "--out", "again").code == 0
    assert first in (shell.folder / "again" / "resume.md").read_text()

    reworded = first.replace(" a day", " each day")
    revised = shell("revise", run, "P1-B1", "--text", reworded)
    assert reworded != first
    assert revised.code == 0, revised.said
    assert reworded in (shell.folder / "again" / "resume.md").read_text()
    assert [
        answer.used for answer in AnswersFile(shell.folder / "resume.md", "").load().answers
    ] == [
        True,
        False,
    ]
