"""The fault test, in short. `python -m benchmarks.faults` runs 200 rounds of it."""

import subprocess
import sys

import pytest

from benchmarks.faults import problems_of
from benchmarks.faulty_model import LIE, Served
from domain.limits import Limits
from domain.result import Summary, TailorResult, Usage
from tests.samples import ROOT, clean_environment


def test_no_run_is_lost_when_the_worker_the_server_and_both_are_killed():
    command = [sys.executable, "-m", "benchmarks.faults", "--rounds", "3"]
    done = subprocess.run(
        command, cwd=ROOT, env=clean_environment(), capture_output=True, text=True, timeout=400
    )

    assert done.returncode == 0, done.stdout + done.stderr
    assert "6  ended compliant" in done.stdout


def served(serial, kind, step="summary"):
    return Served(serial, step, kind, prompt=7, arrived=serial)


@pytest.mark.parametrize(
    ("calls", "recorded", "text", "drafts", "problem"),
    [
        ([served(1, "good"), served(2, "503")], {1: 1.5}, "True.", 1, "repeated call 2"),
        ([served(1, "503"), served(2, "good")], {2: 2.5}, "True.", 2, "charged summary with 2"),
        ([served(1, "503", "draft"), served(2, "good", "draft")], {2: 2.5}, "True.", 2, "charged"),
        ([served(1, "cut off", "draft")], {1: 1.5}, "True.", 1, "delivered unvalidated"),
        ([served(1, "good")], {1: 1.5}, f"Saved {LIE}.", 1, "delivered unvalidated"),
        ([served(1, "cut off")], {1: 1.5}, "True.", 1, "delivered unvalidated"),
        ([served(1, "blocked"), served(2, "good")], {1: 1.5, 2: 2.5}, "True.", 1, "exactly once"),
    ],
)
def test_the_fault_test_sees_each_thing_that_it_looks_for(calls, recorded, text, drafts, problem):
    result = TailorResult(
        run_id="run",
        status="compliant",
        writer="gemini",
        limits=Limits(),
        summary=Summary(text=text, drafts=drafts),
        usage=Usage(model_calls=1, input_tokens=max(recorded)),
    )

    [found] = problems_of(result, calls, recorded)
    assert problem in found
