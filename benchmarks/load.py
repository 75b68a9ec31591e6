"""Many runs at once on several workers: `python -m benchmarks.load`."""

import argparse
import asyncio
import json
import os
import secrets
import statistics
import sys
import time
from collections import Counter

import psutil
from temporalio.client import WorkflowFailureError

from benchmarks.rig import Rig, open_rig
from domain.messages.step import WriterPolicy
from tests.fakes.gemini import Call, faithful

GIVE_UP_SECONDS = 900
CHARS_A_TOKEN, TOKENS_A_SECOND = 4, 150


def at_a_models_pace(call: Call) -> str:
    reply = json.dumps(faithful(call))
    time.sleep(1 + len(reply) / CHARS_A_TOKEN / TOKENS_A_SECOND)
    return reply


async def timed_run(rig: Rig, number: int) -> tuple[str, float]:
    started = time.monotonic()
    run = await rig.start_run(number, WriterPolicy(provider="gemini"))
    try:
        status = (await asyncio.wait_for(run.result(), GIVE_UP_SECONDS)).status
    except (WorkflowFailureError, TimeoutError):
        status = "lost"
    return status, time.monotonic() - started


async def watch_memory(processes: dict[str, psutil.Process], peaks: Counter[str]) -> None:
    while True:
        for name, process in processes.items():
            peaks[name] = max(peaks[name], process.memory_info().rss)
        await asyncio.sleep(0.2)


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


async def measure(rig: Rig, runs: int) -> bool:
    processes = {"server": await rig.server()}
    processes |= {f"worker {number}": worker for number, worker in enumerate(rig.workers, 1)}
    before = {name: cpu_seconds(process) for name, process in processes.items()}
    peaks: Counter[str] = Counter()
    watching = asyncio.create_task(watch_memory(processes, peaks))
    started = time.monotonic()
    outcomes = await asyncio.gather(*(timed_run(rig, number) for number in range(runs)))
    seconds = time.monotonic() - started
    watching.cancel()

    statuses = Counter(status for status, _ in outcomes)
    median = statistics.median(took for _, took in outcomes)
    stored = sum(file.stat().st_size for file in (rig.home / "server").glob("temporal.db*"))
    print(
        f"{runs} runs at once, {len(rig.workers)} workers, {os.cpu_count()} cores, simulated model"
    )
    print(f"{statuses['compliant']} compliant, {statuses['lost']} lost")
    print(f"{seconds:.1f} s, {runs / seconds:.2f} runs a second; median run {median:.1f} s")
    print(
        f"{len(rig.gemini.calls) / runs:.2f} model calls, {stored / runs / 1e6:.2f} MB stored a run"
    )
    for name, process in processes.items():
        cpu = (cpu_seconds(process) - before[name]) / runs
        print(f"{name}: peak {peaks[name] / 1e6:.0f} MB, {cpu:.2f} s of CPU a run")
    return statuses["compliant"] == runs


async def load(runs: int, workers: int, key: str | None) -> bool:
    async with open_rig(key) as rig:
        rig.gemini.script = at_a_models_pace
        for _ in range(workers):
            await rig.start_worker(key)
        return await measure(rig, runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--encrypted", action="store_true")
    arguments = parser.parse_args()
    key = secrets.token_urlsafe(32) if arguments.encrypted else None
    sys.exit(not asyncio.run(load(arguments.runs, arguments.workers, key)))


if __name__ == "__main__":
    main()
