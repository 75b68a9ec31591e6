import argparse
import asyncio
import logging
import os
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from uuid import uuid4

from google import genai

from benchmarks.speed.baseline import Baseline
from benchmarks.speed.measuring import BUSIEST, Counts, Side, Times, count, time_runs
from benchmarks.speed.simulation import SimulatedGemini
from benchmarks.speed.subject import brief_for
from cli.terminal import Terminal
from domain.messages.requests import TailorRequest
from domain.messages.step import QUEUE, Drafting, WriterPolicy
from domain.result import TailorResult
from runtime.session import Session, open_session
from runtime.settings import Settings
from tests.samples import is_setting

Row = tuple[str, ...]
COUNTED = ("Faulty", "Side", "Runs", "Compliant", "Calls", "Tokens", "Processor s")
TIMED = ("Faulty", "Side", "Runs", "Wall s", "Round trips", "Machine busy")
# The share of faulty bullets at which the targets are set.
TARGET_RATE = 20
# A share of 99% cannot be seen in fewer than a hundred runs.
FEW_RUNS, MANY_RUNS = 20, 100


async def on_temporal(session: Session, drafting: Drafting, run: int) -> bool:
    writing = WriterPolicy(provider="gemini", drafting=drafting)
    request = TailorRequest(brief=brief_for(run), writing=writing)
    result: TailorResult = await session.client.execute_workflow(
        "TailorResume", request, id=f"bench-{uuid4()}", task_queue=QUEUE, result_type=TailorResult
    )
    bullets = (bullet for position in result.positions for bullet in position.bullets)
    parts = [result.plan, result.headline, result.summary, *bullets]
    return result.status == "compliant" and all(p and p.origin == "model" for p in parts)


def baseline_side(seed: int) -> Side:
    """With a model of its own, so that it can wait out its 429s beside another side."""
    model = SimulatedGemini(seed)
    env = model.server.env
    address = genai.types.HttpOptions(base_url=env["GOOGLE_GEMINI_BASE_URL"])
    baseline = Baseline(genai.Client(api_key=env["GEMINI_API_KEY"], http_options=address))
    threads = ThreadPoolExecutor(MANY_RUNS)

    async def in_a_row(run: int) -> bool:
        return await asyncio.wrap_future(threads.submit(baseline.tailor, brief_for(run)))

    return Side("baseline", model, in_a_row)


def counted_rows(scene: str, sides: dict[str, Counts]) -> Iterator[Row]:
    theirs = sides["baseline"]
    for name, own in sides.items():
        calls = f"{own.calls:.1f} ({own.calls / theirs.calls:.2f})"
        tokens = f"{own.tokens:,.0f} ({own.tokens / theirs.tokens:.2f})"
        work = f"{own.processor_seconds:.2f}"
        yield scene, name, str(own.runs), f"{own.compliant:.0%}", calls, tokens, work


def timed_rows(scene: str, sides: dict[str, Times]) -> Iterator[Row]:
    for name, own in sides.items():
        seconds = f"{own.seconds:.1f} ({own.seconds / sides['baseline'].seconds:.2f})"
        yield scene, name, str(own.runs), seconds, f"{own.trips:g}", f"{own.busy:.0%}"


async def measure(sides: list[Side], rate: int, given: argparse.Namespace) -> None:
    """The sides are the baseline, drafting together and drafting per position."""
    baseline, together, per_position = sides
    runs, share = given.runs or (MANY_RUNS if rate == TARGET_RATE else FEW_RUNS), rate / 100
    counts = {
        side.name: await count(side, share, min(runs, FEW_RUNS) if side is per_position else runs)
        for side in sides
    }
    Terminal().table([COUNTED, *counted_rows(f"{rate}%", counts)], "SIMULATED model; means")

    async def timed(side: Side, limited: bool = False) -> Times:
        return await time_runs(side, share, given.timed, counts[side.name], limited)

    times = {side.name: await timed(side) for side in sides}
    rows = list(timed_rows(f"{rate}%", times))
    if rate == TARGET_RATE:
        # Runs here share a worker, and one per-position run's 429 would hold back the others.
        theirs = asyncio.create_task(timed(baseline, limited=True))
        # Ours are timed while the baseline's runs sleep on their first 429.
        await asyncio.sleep(given.timed * counts["baseline"].processor_seconds / BUSIEST)
        ours = await timed(together, limited=True)
        rows += timed_rows(f"{rate}%, 5 a minute", {"baseline": await theirs, "together": ours})
    Terminal().table([TIMED, *rows], "SIMULATED model; medians")


async def compare(given: argparse.Namespace) -> None:
    model = SimulatedGemini(given.seed)
    for name in filter(is_setting, list(os.environ)):
        del os.environ[name]
    os.environ.update(model.server.env)
    with tempfile.TemporaryDirectory() as home:
        os.environ["BULLETPROOF_HOME"] = home
        async with open_session(Settings(home=Path(home), port=0)) as session:
            await session.work("gemini")
            draftings: tuple[Drafting, ...] = ("together", "per-position")
            ours = (Side(each, model, partial(on_temporal, session, each)) for each in draftings)
            sides = [baseline_side(given.seed), *ours]
            for rate in given.rates:
                await measure(sides, rate, given)


def main() -> None:
    parser = argparse.ArgumentParser(description="In full, it takes about twenty minutes.")
    parser.add_argument("--rates", type=int, nargs="+", default=[0, 20, 40], metavar="PERCENT")
    parser.add_argument("--runs", type=int, help="counted (default: 100 at 20%%, else 20)")
    parser.add_argument("--timed", type=int, default=11, help="runs of each side that are timed")
    parser.add_argument("--seed", type=int, default=1)
    logging.disable(logging.ERROR)
    asyncio.run(compare(parser.parse_args()))


if __name__ == "__main__":
    main()
