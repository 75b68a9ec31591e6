import argparse
import asyncio
import logging
import os
import tempfile
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import get_args
from uuid import uuid4

from google import genai

from benchmarks.speed.baseline import Baseline
from benchmarks.speed.simulation import SimulatedGemini, round_trips
from benchmarks.speed.subject import brief_for
from cli.terminal import Terminal
from domain.messages.requests import TailorRequest
from domain.messages.step import QUEUE, Drafting, WriterPolicy
from domain.result import TailorResult
from runtime.session import Session, open_session
from runtime.settings import Settings
from tests.samples import is_setting

HEADINGS = ("Faulty", "Runs", "Side", "Compliant", "Wall s", "Round trips", "Calls", "Tokens")
# Runs start this far apart, so that they overlap while they wait but seldom for the processor.
OUR_SPACING, BASELINE_SPACING = 2.0, 0.5
# The share of faulty bullets at which the targets are set.
TARGET_RATE = 20


@dataclass(frozen=True)
class Figures:
    """The wall time and the round trips are medians; calls and tokens are means."""

    compliant: float
    seconds: float
    trips: float
    calls: float
    tokens: float

    def cells(self) -> tuple[str, ...]:
        counts = f"{self.trips:g}", f"{self.calls:.1f}", f"{self.tokens:,.0f}"
        return f"{self.compliant:.0%}", f"{self.seconds:.1f}", *counts

    def over(self, other: "Figures") -> tuple[str, ...]:
        names = ("seconds", "trips", "calls", "tokens")
        return "", *(f"{getattr(self, name) / getattr(other, name):.2f}" for name in names)


async def measure(
    model: SimulatedGemini, tailor: Callable[[int], Awaitable[bool]], runs: int, spacing: float
) -> Figures:
    async def timed(run: int) -> tuple[bool, float]:
        await asyncio.sleep(run * spacing)
        started = time.monotonic()
        return await tailor(run), time.monotonic() - started

    outcomes = await asyncio.gather(*map(timed, range(runs)))
    bills = [model.bills[run] for run in range(runs)]
    return Figures(
        compliant=mean(passed for passed, _ in outcomes),
        seconds=median(seconds for _, seconds in outcomes),
        trips=median(map(round_trips, bills)),
        calls=mean(map(len, bills)),
        tokens=mean(sum(bill.tokens for bill in own) for own in bills),
    )


async def on_temporal(session: Session, drafting: Drafting, run: int) -> bool:
    writing = WriterPolicy(provider="gemini", drafting=drafting)
    request = TailorRequest(brief=brief_for(run), writing=writing)
    result: TailorResult = await session.client.execute_workflow(
        "TailorResume", request, id=f"bench-{uuid4()}", task_queue=QUEUE, result_type=TailorResult
    )
    bullets = (bullet for position in result.positions for bullet in position.bullets)
    parts = [result.plan, result.headline, result.summary, *bullets]
    return result.status == "compliant" and all(p and p.origin == "model" for p in parts)


async def compare(rates: list[int], runs: int | None, seed: int) -> list[tuple[str, ...]]:
    model = SimulatedGemini(seed)
    for name in filter(is_setting, list(os.environ)):
        del os.environ[name]
    os.environ.update(model.server.env)
    baseline, threads = Baseline(genai.Client()), ThreadPoolExecutor(100)

    async def in_a_row(run: int) -> bool:
        return await asyncio.wrap_future(threads.submit(baseline.tailor, brief_for(run)))

    rows: list[tuple[str, ...]] = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["BULLETPROOF_HOME"] = home
        async with open_session(Settings(home=Path(home), port=0)) as session:
            await session.work("gemini")
            for rate, limited in [*((rate, False) for rate in rates), (TARGET_RATE, True)]:
                # A share of 99% cannot be seen in fewer than a hundred runs.
                count = runs or (100 if (rate, limited) == (TARGET_RATE, False) else 20)
                model.begin(rate / 100, limited)
                theirs = await measure(model, in_a_row, count, BASELINE_SPACING)
                scene = f"{rate}%" + ", 5 a minute" * limited
                rows.append((scene, str(count), "baseline", *theirs.cells()))
                # Runs here share a worker, and one run's 429 would hold back all the others.
                draftings: tuple[Drafting, ...] = ("together",) if limited else get_args(Drafting)
                for drafting in draftings:
                    model.begin(rate / 100, limited)
                    run = partial(on_temporal, session, drafting)
                    ours = await measure(model, run, count, OUR_SPACING)
                    rows += [
                        ("", "", drafting, *ours.cells()),
                        ("", "", "ratio", *ours.over(theirs)),
                    ]
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description="In full, it takes a long time.")
    parser.add_argument("--rates", type=int, nargs="+", default=[0, 20, 40], metavar="PERCENT")
    parser.add_argument("--runs", type=int, help="for each rate (default: 100 at 20, else 20)")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    logging.disable(logging.ERROR)
    rows = asyncio.run(compare(given.rates, given.runs, given.seed))
    Terminal().table([HEADINGS, *rows], "SIMULATED model; five positions; compliant = no fallback")


main()
