"""Counts need many runs, and wall times need a quiet machine, so each has its own pass."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from statistics import mean, median

import psutil

from benchmarks.speed.simulation import SimulatedGemini, round_trips

COUNTED_AT_ONCE = 4
BUSIEST = 0.3
"""The share of one core that timed runs may use together. Python gives a process only one."""


@dataclass(frozen=True)
class Side:
    name: str
    model: SimulatedGemini
    tailor: Callable[[int], Awaitable[bool]]
    """Given the run's number. Says whether the result was compliant."""


@dataclass(frozen=True)
class Counts:
    """Means for one run."""

    runs: int
    compliant: float
    calls: float
    tokens: float
    processor_seconds: float
    """Of this process, which holds the simulated model but not the Temporal server."""


@dataclass(frozen=True)
class Times:
    """Medians."""

    runs: int
    seconds: float
    trips: float
    busy: float
    """The share of all the machine's cores that was in use, by anything."""


async def count(side: Side, fault_rate: float, runs: int) -> Counts:
    """Replies come at once. One run goes first, uncounted, and loads what the others need."""
    print(f"{fault_rate:.0%}: counting {runs} runs, {side.name}", file=sys.stderr)
    side.model.begin(fault_rate, instant=True)
    await side.tailor(runs)
    turns, started = asyncio.Semaphore(COUNTED_AT_ONCE), time.process_time()

    async def in_turn(run: int) -> bool:
        async with turns:
            return await side.tailor(run)

    passed = await asyncio.gather(*map(in_turn, range(runs)))
    bills = [side.model.bills[run] for run in range(runs)]
    return Counts(
        runs=runs,
        compliant=mean(passed),
        calls=mean(map(len, bills)),
        tokens=mean(sum(bill.tokens for bill in own) for own in bills),
        processor_seconds=(time.process_time() - started) / runs,
    )


async def time_runs(
    side: Side, fault_rate: float, runs: int, counts: Counts, limited: bool = False
) -> Times:
    """Runs start so far apart that they overlap while they wait, but seldom for the processor."""
    print(f"{fault_rate:.0%}: timing {runs} runs, {side.name}", file=sys.stderr)
    side.model.begin(fault_rate, limited)

    async def timed(run: int) -> float:
        await asyncio.sleep(run * counts.processor_seconds / BUSIEST)
        started = time.monotonic()
        await side.tailor(run)
        return time.monotonic() - started

    before = psutil.cpu_times()
    seconds = await asyncio.gather(*map(timed, range(runs)))
    after = psutil.cpu_times()
    return Times(
        runs=runs,
        seconds=median(seconds),
        trips=median(round_trips(side.model.bills[run]) for run in range(runs)),
        busy=1 - (after.idle - before.idle) / (sum(after) - sum(before)),
    )
