"""Commands are interrupted, lose their server, and share one."""

import signal
import threading
import time
from contextlib import suppress

import psutil

from tests.fakes.gemini import UNAVAILABLE, first
from tests.samples import JOB, RESUME
from tests.shell import until


def held_until(release, step):
    """A script that keeps one step's calls in flight."""

    def script(call):
        if call.step == step:
            release.wait(120)

    return script


def servers_of(shell):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            found += [process.pid for word in process.cmdline() if str(shell.home) in word]
    return found


def test_ctrl_c_finishes_the_call_in_flight_and_leaves_a_run_that_attach_finishes(shell, gemini):
    gemini.script = held_until(release := threading.Event(), "plan")
    command = shell.start("tailor", RESUME, JOB, **gemini.env)
    until(lambda: gemini.calls)
    command.send_signal(signal.SIGINT)
    way_on = next(line for line in command.stdout if line.startswith("To finish it"))
    release.set()

    assert shell.finish(command).code == 130
    assert not servers_of(shell)
    done = shell("attach", way_on.split()[-1], "--json", **gemini.env)
    assert (done.code, len(gemini.calls_of("plan")), len(gemini.calls)) == (0, 1, 2)


def test_a_second_ctrl_c_does_not_wait_for_the_model_and_leaves_no_server(shell, gemini):
    gemini.script = held_until(release := threading.Event(), "plan")
    command = shell.start("tailor", RESUME, JOB, **gemini.env)
    until(lambda: gemini.calls)
    command.send_signal(signal.SIGINT)
    assert any("Ctrl-C stops at once" in line for line in command.stdout)
    command.send_signal(signal.SIGINT)

    assert shell.finish(command).code == 130
    assert gemini.calls[0].ended is None
    assert not servers_of(shell)
    release.set()


def test_a_command_outlasts_its_server_and_a_503_with_nothing_on_stderr(shell, gemini):
    def kill_the_server(_):
        shell.server.server.alive().kill()
        return UNAVAILABLE

    gemini.script = first("draft", kill_the_server, UNAVAILABLE)
    done = shell.cold("tailor", RESUME, JOB, **gemini.env)

    assert (done.code, done.stderr) == (0, "")
    assert len(gemini.calls) == 2 + 2
    assert not servers_of(shell)


def test_a_stall_of_the_machine_does_not_repeat_the_call_in_flight(shell, gemini):
    def stall(_):
        process = psutil.Process(command.pid)
        process.suspend()
        time.sleep(6)
        process.resume()

    gemini.script = first("plan", stall)
    command = shell.start("tailor", RESUME, JOB, **gemini.env)

    assert (shell.finish(command).code, len(gemini.calls)) == (0, 2)


def test_ten_commands_share_one_server_and_those_that_end_first_harm_no_other(shell, gemini):
    gemini.script = held_until(release := threading.Event(), "draft")
    patient = {**gemini.env, "BULLETPROOF_TIMEOUT_SECONDS": "300"}
    slow = shell.start("tailor", RESUME, JOB, **patient)
    quick = [shell.start("tailor", RESUME, JOB) for _ in range(2)]
    quick += [shell.start("list") for _ in range(7)]
    until(lambda: gemini.calls, 180)
    [server] = servers_of(shell)

    assert [shell.finish(command).code for command in quick] == [0] * 9
    assert servers_of(shell) == [server]
    release.set()
    assert shell.finish(slow).code == 0
    assert not servers_of(shell)
