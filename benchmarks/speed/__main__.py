import argparse
import asyncio
import logging
import os
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import mean, median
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

Row = tuple[str, ...]
HEADINGS = ("Faulty", "Runs", "Side", "Compliant", "Wall s", "Round trips", "Calls", "Tokens")
# Runs start this far apart, so that they overlap while they wait but seldom for the processor.
SPACING = {"baseline": 0.5, "together": 1.25, "per-position": 3.0}
# The share of faulty bullets at which the targets are set.
TARGET_RATE = 20
# A share of 99% cannot be seen in fewer than a hundred runs.
FEW_RUNS, MANY_RUNS = 20, 100


@dataclass(frozen=True)
class Scene:
    rate: int
    runs: int
    limited: bool = False

    def __str__(self) -> str:
        return f"{self.rate}%" + ", 5 a minute" * self.limited


@dataclass(frozen=True)
class Figures:
    """The wall time and the round trips are medians; calls and tokens are means."""

    side: str
    runs: int
    compliant: float
    seconds: float
    trips: float
    calls: float
    tokens: float

    def cells(self) -> Row:
        counts = f"{self.trips:g}", f"{self.calls:.1f}", f"{self.tokens:,.0f}"
        return str(self.runs), self.side, f"{self.compliant:.0%}", f"{self.seconds:.1f}", *counts

    def over(self, other: "Figures") -> Row:
        names = ("seconds", "trips", "calls", "tokens")
        return "", *(f"{getattr(self, name) / getattr(other, name):.2f}" for name in names)


async def measure(
    side: str, scene: Scene, model: SimulatedGemini, tailor: Callable[[int], Awaitable[bool]]
) -> Figures:
    async def timed(run: int) -> tuple[bool, float]:
        await asyncio.sleep(run * SPACING[side])
        started = time.monotonic()
        return await tailor(run), time.monotonic() - started

    print(f"{scene}: {scene.runs} runs, {side}", file=sys.stderr)
    outcomes = await asyncio.gather(*map(timed, range(scene.runs)))
    bills = [model.bills[run] for run in range(scene.runs)]
    return Figures(
        side=side,
        runs=scene.runs,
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


async def measure_baseline(scene: Scene, seed: int) -> Figures:
    """With a model of its own, so that one scene can wait beside another."""
    model = SimulatedGemini(seed)
    model.begin(scene.rate / 100, scene.limited)
    env = model.server.env
    address = genai.types.HttpOptions(base_url=env["GOOGLE_GEMINI_BASE_URL"])
    baseline = Baseline(genai.Client(api_key=env["GEMINI_API_KEY"], http_options=address))
    threads = ThreadPoolExecutor(scene.runs)

    async def in_a_row(run: int) -> bool:
        return await asyncio.wrap_future(threads.submit(baseline.tailor, brief_for(run)))

    return await measure("baseline", scene, model, in_a_row)


async def measure_ours(
    session: Session, model: SimulatedGemini, scene: Scene, drafting: Drafting
) -> Figures:
    model.begin(scene.rate / 100, scene.limited)
    return await measure(drafting, scene, model, partial(on_temporal, session, drafting))


def rows_of(scene: Scene, theirs: Figures, *ours: Figures) -> Iterator[Row]:
    yield str(scene), *theirs.cells()
    for own in ours:
        yield "", *own.cells()
        yield "", "", "ratio", *own.over(theirs)


async def compare(given: argparse.Namespace) -> list[Row]:
    model = SimulatedGemini(given.seed)
    for name in filter(is_setting, list(os.environ)):
        del os.environ[name]
    os.environ.update(model.server.env)
    # This one spends minutes asleep on 429s, so it does that while the others are measured.
    limited = Scene(TARGET_RATE, given.runs or FEW_RUNS, limited=True)
    waiting = asyncio.create_task(measure_baseline(limited, given.seed))

    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["BULLETPROOF_HOME"] = home
        async with open_session(Settings(home=Path(home), port=0)) as session:
            await session.work("gemini")
            ours = partial(measure_ours, session, model)
            # Runs here share a worker, and one per-position run's 429 would hold back the others.
            within_limit = await ours(limited, "together")
            for rate in given.rates:
                scene = Scene(rate, given.runs or (MANY_RUNS if rate == TARGET_RATE else FEW_RUNS))
                together = await ours(scene, "together")
                fewer = replace(scene, runs=given.per_position_runs or scene.runs)
                per_position = await ours(fewer, "per-position")
                theirs = await measure_baseline(scene, given.seed)
                rows += rows_of(scene, theirs, together, per_position)
    return [*rows, *rows_of(limited, await waiting, within_limit)]


def main() -> None:
    parser = argparse.ArgumentParser(description="In full, it takes about fifteen minutes.")
    parser.add_argument("--rates", type=int, nargs="+", default=[0, 20, 40], metavar="PERCENT")
    parser.add_argument("--runs", type=int, help="for each rate (default: 100 at 20, else 20)")
    parser.add_argument(
        "--per-position-runs", type=int, metavar="RUNS", help="default: as many as the others"
    )
    parser.add_argument("--seed", type=int, default=1)
    logging.disable(logging.ERROR)
    rows = asyncio.run(compare(parser.parse_args()))
    Terminal().table([HEADINGS, *rows], "SIMULATED model; five positions; compliant = no fallback")


if __name__ == "__main__":
    main()
