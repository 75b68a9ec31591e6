"""A seeded, simulated Gemini. It answers from the request alone, so it cannot tell who is asking.

A reply takes 1 s plus its tokens at 150 a second, a token being four characters. It has as many
bullets as were asked for, spares included, and each is faulty with the given probability. With a
limit, each run's sixth request in any 60 s is answered 429, as on a free key.
"""

import json
import random
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from itertools import cycle, islice

from tests.fakes.gemini import Asked, Call, FakeGemini, Raw, candidate, faithful, quota

FIRST_TOKEN_SECONDS, TOKENS_A_SECOND, CHARS_A_TOKEN = 1.0, 150, 4
A_MINUTE = 5
HEADLINE = "Distribution Operations Manager: Inventory Accuracy"
SUMMARY = (
    "Distribution Operations Manager with a background in inventory control, logistics analysis "
    "and warehouse operations. Managed a distribution center at Tern Freight, leading supervisors "
    "and associates. Raised inventory accuracy at Halden Home Goods through cycle counting. "
    "Experience covers SQL, Excel and Power BI."
)


@dataclass(frozen=True)
class Billed:
    started: float
    ended: float
    tokens: int


class SimulatedGemini:
    def __init__(self, seed: int) -> None:
        self.seed, self.fault_rate, self.limited, self.instant = seed, 0.0, False, False
        self.bills: dict[int, list[Billed]] = defaultdict(list)
        self._turns: dict[tuple[int, str], int] = defaultdict(int)
        self.server = FakeGemini()
        self.server.script = self._answer

    def begin(self, fault_rate: float, limited: bool = False, instant: bool = False) -> None:
        """`instant` leaves out the wait for a reply, for runs that are counted and not timed."""
        self.fault_rate, self.limited, self.instant = fault_rate, limited, instant
        self.bills.clear()
        self._turns.clear()

    def _answer(self, call: Call) -> Raw:
        self.server.calls.clear()  # or the server reads them all again for each new one
        run = int(re.findall(r"\(req (\d+)\)", call.prompt)[0])
        recent = [bill.started for bill in self.bills[run] if call.started - bill.started < 60]
        if self.limited and len(recent) >= A_MINUTE:
            wait = min(recent) + 60 - call.started
            return quota("GenerateRequestsPerMinutePerProjectPerModel-FreeTier", f"{wait:.3f}s")
        self._turns[run, call.step] += 1
        dice = random.Random(f"{self.seed} {run} {call.step} {self._turns[run, call.step]}")
        text = json.dumps(self._reply(call, dice))
        said = [part.get("text", "") for turn in call.body["contents"] for part in turn["parts"]]
        sent, written = len(call.system + "".join(said)), len(text)
        if not self.instant:
            time.sleep(FIRST_TOKEN_SECONDS + written / CHARS_A_TOKEN / TOKENS_A_SECOND)
        tokens = (sent + written) // CHARS_A_TOKEN
        self.bills[run].append(Billed(call.started, time.monotonic(), tokens))
        return candidate({"text": text})

    def _reply(self, call: Call, dice: random.Random) -> dict[str, object]:
        if call.stage == "plan":
            return _plan(call)
        if call.stage == "bullets":
            return {"bullets": self._bullets(call.positions[0], dice)}
        reply: dict[str, object] = {}
        if call.stage == "draft":
            reply["positions"] = [
                {"id": asked.id, "bullets": self._bullets(asked, dice)} for asked in call.positions
            ]
        if "\nHeadline\n" in call.system:
            reply["headline"] = HEADLINE
        if call.stage == "summary" or "\nSummary\n" in call.system:
            reply["summary"] = SUMMARY
        return reply

    def _bullets(self, asked: Asked, dice: random.Random) -> list[dict[str, object]]:
        spares = sum(map(int, re.findall(r"Then add (\d+) ", asked.text)))
        bullets = islice(cycle(asked.bullets[: asked.count]), asked.count + spares)
        return [self._written(bullet, dice) for bullet in bullets]

    def _written(self, bullet: dict[str, object], dice: random.Random) -> dict[str, object]:
        text = str(bullet["text"])
        faults = (
            text[:80].rsplit(" ", 1)[0],
            f"Was responsible for work that {text[0].lower()}{text[1:]}",
            f"{text}, saving $777K",
        )
        fault = dice.choice(faults)
        return bullet | {"text": fault if dice.random() < self.fault_rate else text}


def _plan(call: Call) -> dict[str, object]:
    """Code's plan, sent back in the shape that was asked for."""
    if rows := re.findall(r"^(P\d+): (\d+) bullets, (\d+) words", call.prompt, re.MULTILINE):
        return {
            "rows": [
                {"id": i, "relevance": 80, "bullets": int(b), "words": int(w)} for i, b, w in rows
            ]
        }
    skills = re.findall(r"\bK\d+\b", call.prompt)
    order = re.findall(r"^(S\d+) ", call.prompt, re.MULTILINE)
    return {**faithful(call), "skill_groups": [{"label": "", "skills": skills}], "order": order}


def round_trips(bills: list[Billed]) -> int:
    """The longest chain of calls in which each began after the one before it had ended."""
    trips, free = 0, 0.0
    for bill in sorted(bills, key=lambda bill: bill.ended):
        if bill.started >= free:
            trips, free = trips + 1, bill.ended
    return trips
