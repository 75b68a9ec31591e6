"""Runs that an earlier release left waiting finish on today's worker."""

import json
import tarfile

import pytest

from tests.durability.histories import RELEASES
from tests.shell import Shell


@pytest.fixture(
    scope="module", params=sorted(RELEASES.glob("*/waiting.tar.xz")), ids=lambda p: p.parent.name
)
def upgraded(request, tmp_path_factory, gemini_server):
    """The recorded home folder, under today's worker."""
    with Shell(tmp_path_factory.mktemp("waiting")) as shell:
        with tarfile.open(request.param) as tar:
            tar.extractall(shell.folder, filter="data")
        shell.runs = json.loads((shell.folder / "scenes.json").read_text())
        gemini_server.reset()
        shell.worker(**gemini_server.env)
        yield shell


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
def test_a_run_goes_on_from_where_it_stopped(upgraded, scene, drafts, summary_drafts, calls):
    result = finish(upgraded, "attach", scene)

    assert (result["status"], origins(result)) == ("compliant", {"model"})
    assert [position["drafts"] for position in result["positions"]] == drafts
    assert (result["summary"]["origin"], result["summary"]["drafts"]) == ("model", summary_drafts)
    assert result["usage"]["model_calls"] == calls
    written = (upgraded.folder / "out" / result["run_id"] / "resume.md").read_text()
    assert result["positions"][0]["bullets"][0]["text"] in written


@pytest.mark.parametrize("scene", ["deadlock", "deadlock-offline"])
def test_a_deadlock_ends_with_the_alternative_that_it_showed(upgraded, scene):
    options = upgraded("status", upgraded.runs[scene], "--json").json["deadlock"]["options"]
    [shown] = (option for option in options if option["recommended"])

    result = finish(upgraded, "approve", scene)

    assert result["deadlock"]["options"] == options
    assert result["limits"] == shown["limits"]
    assert [len(p["bullets"]) for p in result["positions"]] == [
        row["bullets"] for row in shown["plan"]["rows"]
    ]


def test_a_plan_under_review_is_carried_out(upgraded):
    assert origins(finish(upgraded, "approve", "review")) == {"model"}


def test_a_batch_finishes_its_members(upgraded):
    batch = finish(upgraded, "approve", "batch")

    assert [each["status"] for each in batch["applications"]] == ["compliant"] * 2
