"""Runs that an earlier release left waiting finish on today's worker."""

import json
import tarfile

import pytest

from tests.durability.histories import RELEASES
from tests.shell import Shell


def under_todays_worker(release, tmp_path_factory, gemini_server):
    with Shell(tmp_path_factory.mktemp("waiting")) as shell:
        with tarfile.open(RELEASES / release / "waiting.tar.xz") as tar:
            tar.extractall(shell.folder, filter="data")
        shell.runs = json.loads((shell.folder / "scenes.json").read_text())
        gemini_server.reset()
        shell.worker(**gemini_server.env)
        yield shell


@pytest.fixture(scope="module")
def left_by_0_1(tmp_path_factory, gemini_server):
    yield from under_todays_worker("0.1.0", tmp_path_factory, gemini_server)


@pytest.fixture(scope="module")
def left_by_0_2(tmp_path_factory, gemini_server):
    yield from under_todays_worker("0.2.0", tmp_path_factory, gemini_server)


def finish(shell, command, scene, *more):
    done = shell(command, shell.runs[scene], *more, "--json")
    assert done.code == 0, done.said
    return done.json


def origins(result):
    return {bullet["origin"] for p in result["positions"] for bullet in p["bullets"]}


@pytest.mark.parametrize(
    ("scene", "drafts", "summary_drafts", "calls"),
    [
        ("stage-2-killed", [1, 1, 1, 1], 1, 6),
        ("stage-1", [1, 1, 1, 1], 1, 7),
        ("stage-2", [1, 2, 1, 1], 1, 7),
        ("stage-2-agent", [2, 1, 1, 1], 1, 7),  # its recorded tool call was rejected
        ("stage-3", [1, 1, 1, 1], 2, 7),
    ],
)
def test_a_run_goes_on_from_where_it_stopped(left_by_0_1, scene, drafts, summary_drafts, calls):
    result = finish(left_by_0_1, "attach", scene)

    assert (result["status"], origins(result)) == ("compliant", {"model"})
    assert [position["drafts"] for position in result["positions"]] == drafts
    assert (result["summary"]["origin"], result["summary"]["drafts"]) == ("model", summary_drafts)
    assert result["usage"]["model_calls"] == calls
    written = (left_by_0_1.folder / "out" / result["run_id"] / "resume.md").read_text()
    assert result["positions"][0]["bullets"][0]["text"] in written


@pytest.mark.parametrize("scene", ["deadlock", "deadlock-offline"])
def test_a_deadlock_ends_with_the_alternative_that_it_showed(left_by_0_1, scene):
    options = left_by_0_1("status", left_by_0_1.runs[scene], "--json").json["deadlock"]["options"]
    [shown] = (option for option in options if option["recommended"])

    result = finish(left_by_0_1, "approve", scene)

    assert result["deadlock"]["options"] == options
    assert result["limits"] == shown["limits"]
    assert [len(p["bullets"]) for p in result["positions"]] == [
        row["bullets"] for row in shown["plan"]["rows"]
    ]


def test_a_plan_under_review_is_carried_out(left_by_0_1):
    assert origins(finish(left_by_0_1, "approve", "review")) == {"model"}


def test_a_batch_finishes_its_members(left_by_0_1):
    batch = finish(left_by_0_1, "approve", "batch")

    assert [each["status"] for each in batch["applications"]] == ["compliant"] * 2


def test_a_draft_that_was_killed_in_a_correction_keeps_the_parts_that_passed(left_by_0_2):
    result = finish(left_by_0_2, "attach", "killed")

    assert (result["status"], origins(result)) == ("compliant", {"model"})
    assert [position["drafts"] for position in result["positions"]] == [1, 2, 1, 1]
    assert result["usage"]["model_calls"] == 3


@pytest.mark.parametrize(
    "command", [("approve", "review"), ("reply", "paste", "answer.json")], ids=lambda c: c[1]
)
def test_a_run_that_waits_for_its_user_is_drafted_in_one_reply(left_by_0_2, command):
    result = finish(left_by_0_2, *command)

    assert (result["status"], origins(result)) == ("compliant", {"model"})
    assert result["usage"]["model_calls"] == 2
