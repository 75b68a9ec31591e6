"""Kill the worker, the server or both while runs are in flight: `python -m benchmarks.faults`."""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from temporalio.client import WorkflowFailureError
from temporalio.service import RPCError

from benchmarks.faulty_model import (
    FINISHES,
    LIE,
    TIMEOUT_SECONDS,
    FaultyModel,
    Served,
    recorded_replies,
)
from benchmarks.rig import Rig, Run, open_rig
from domain.messages.step import WriterPolicy
from domain.result import TailorResult
from runtime.logs import keep_quiet
from runtime.runs import status_of

TARGETS = ("worker", "server", "both")
MOST_OPEN = 12
BUSY_SECONDS = 4
SETTLE_SECONDS = 180


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    settled_in: float = 0


class Trial:
    def __init__(self, rig: Rig, seed: int) -> None:
        self.rig, self.dice = rig, random.Random(seed)
        self.model = FaultyModel(rig.gemini, seed)
        self.runs: list[Run] = []
        self.open: list[Run] = []
        self.report = Report()

    async def round(self, target: str) -> None:
        if not self.rig.workers:
            await self.rig.fork_worker()
        await self._attend()
        for _ in range(min(MOST_OPEN - len(self.open), 2)):
            await self._start()
        await self._until_busy()
        server = await self.rig.server()
        if target != "worker":
            server.kill()
        if target != "server":
            self.rig.kill_workers()
        self.report.counts.update({f"kills: {target}": 1, "runs open at a kill": len(self.open)})
        await asyncio.sleep(self.dice.uniform(0.1, 0.5))
        await self.rig.server()

    async def settle(self) -> None:
        started = time.monotonic()
        if not self.rig.workers:
            await self.rig.fork_worker()
        while self.open and time.monotonic() - started < SETTLE_SECONDS:
            await asyncio.sleep(0.5)
            await self._attend()
        self.report.settled_in = time.monotonic() - started

    async def judge(self) -> Report:
        counts = self.report.counts
        counts.update({"runs": len(self.runs)})
        counts.update({f"served: {kind}": n for kind, n in self.model.kinds().items()})
        for run in self.runs:
            found = ["is stuck"] if run in self.open else await self._problems_of(run)
            self.report.problems += [f"{run.id} {problem}" for problem in found]
        return self.report

    async def _until_busy(self) -> None:
        """A few model calls on, so that on any machine a kill meets work and not only waiting."""
        calls = self.model.serial + self.dice.randint(1, 8)
        deadline = time.monotonic() + BUSY_SECONDS
        while self.model.serial < calls and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        await asyncio.sleep(self.dice.uniform(0, 0.6))

    async def _start(self) -> None:
        number = len(self.runs)
        writing = WriterPolicy(
            provider="gemini",
            pattern="agent" if number % 5 == 1 else "loop",
            drafting="per-position" if number % 3 == 2 else "together",
            timeout_seconds=TIMEOUT_SECONDS,
        )
        run = await self.rig.start_run(number, writing, review_plan=number % 5 == 2)
        self.runs.append(run)
        self.open.append(run)

    async def _attend(self) -> None:
        """Do what a user would: approve a plan that waits, and wake a run that has paused."""
        for run in tuple(self.open):
            with suppress(RPCError):  # a run that stays out of reach stays open, and so is stuck
                described = await run.describe()
                status = await status_of(described)
                if described.close_time:
                    self.open.remove(run)
                elif status == "paused":
                    await run.signal("wake")
                elif status == "awaiting_decision":
                    await run.signal("decide", {"revision": 1, "action": "approve"})

    async def _problems_of(self, run: Run) -> list[str]:
        try:
            result = await run.result()
        except (WorkflowFailureError, RPCError) as error:
            return [f"was lost: {error.__cause__ or error}"]
        served = self.model.served[run.id]
        recorded = await recorded_replies(self.rig.session.client, run.id)
        replies = sum(call.kind in FINISHES for call in served)
        self.report.counts.update(
            {
                f"ended {result.status}": 1,
                "replies recorded": len(recorded),
                "replies lost in flight": replies - len(recorded),
            }
        )
        return problems_of(result, served, recorded)


def problems_of(
    result: TailorResult, served: list[Served], recorded: dict[int, float]
) -> list[str]:
    kept = [call for call in served if call.serial in recorded]
    found = [f"repeated call {c.serial}" for c in served if _repeats(c, kept, recorded)]
    if (result.usage.model_calls, result.usage.input_tokens) != (len(recorded), sum(recorded)):
        found.append("did not use each recorded reply exactly once")
    parts = {position.id: position for position in result.positions} | {"summary": result.summary}
    for step, part in parts.items():
        own = [call.kind for call in kept if call.step == step and call.kind != "blocked"]
        shared = [call.kind for call in kept if call.step == "draft" and call.kind != "blocked"]
        # A reply for the whole resume counts only for the parts that had not passed yet.
        if not len(own) <= part.drafts <= len(own) + len(shared):
            found.append(f"charged {step} with {part.drafts} drafts for {len(own) + len(shared)}")
        texts = getattr(part, "bullets", [part])
        good = "good" in own + shared or "invented" in shared  # which is untrue in one part only
        if any(LIE in text.text or (text.origin == "model" and not good) for text in texts):
            found.append(f"delivered unvalidated text in {step}")
    if result.status != "compliant":
        found.append(f"ended {result.status}: {[str(miss) for _, miss in result.misses()]}")
    return found


def _repeats(call: Served, kept: list[Served], recorded: dict[int, float]) -> bool:
    """Whether it asks again for the last recorded reply. Only an empty one may be asked again."""
    before = [k for k in kept if k.step == call.step and recorded[k.serial] < call.arrived]
    last = before[-1] if before else None
    return bool(last and last.prompt == call.prompt and last.kind in ("good", "invented"))


async def trial(rounds: int, seed: int) -> Report:
    keep_quiet()
    async with open_rig() as rig:
        tried = Trial(rig, seed)
        for number in range(rounds):
            if number % len(TARGETS) == 0:
                targets = tried.dice.sample(TARGETS, len(TARGETS))
            await tried.round(target := targets.pop())
            runs = f"{len(tried.open)} of {len(tried.runs)} runs open"
            print(f"{number + 1}: killed {target}, {runs}", file=sys.stderr)
        await tried.settle()
        return await tried.judge()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    report = asyncio.run(trial(arguments.rounds, arguments.seed))
    print(f"{arguments.rounds} rounds, seed {arguments.seed}, simulated model")
    for name, count in sorted(report.counts.items()):
        print(f"{count:7}  {name}")
    print(f"The last run ended {report.settled_in:.0f} s after the last kill.")
    print("\n".join(report.problems) or "None lost, stuck, repeated, overcharged or invalid.")
    sys.exit(bool(report.problems))


if __name__ == "__main__":
    main()
