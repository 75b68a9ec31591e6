"""A seeded, simulated Gemini. It answers from the request alone, so it cannot tell who is asking.

A reply takes 1 s plus its tokens at 150 a second, a token being four characters. It has as many
bullets as were asked for, spares included, and each is faulty with the given probability.
"""

import json
import random
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from itertools import cycle, islice

from tests.fakes.gemini import Call, FakeGemini, Raw, candidate, faithful

FIRST_TOKEN_SECONDS, TOKENS_A_SECOND, CHARS_A_TOKEN = 1.0, 150, 4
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
        self.seed, self.fault_rate = seed, 0.0
        self.bills: dict[int, list[Billed]] = defaultdict(list)
        self._turns: dict[tuple[int, str], int] = defaultdict(int)
        self.server = FakeGemini()
        self.server.script = self._answer

    def begin(self, fault_rate: float) -> None:
        self.fault_rate = fault_rate
        self.bills.clear()
        self._turns.clear()
        self.server.calls.clear()

    def _answer(self, call: Call) -> Raw:
        run = int(re.findall(r"\(req (\d+)\)", call.prompt)[0])
        self._turns[run, call.step] += 1
        dice = random.Random(f"{self.seed} {run} {call.step} {self._turns[run, call.step]}")
        answer = faithful(call)
        if call.stage == "bullets":
            count, *spares = map(int, re.findall(r"(?:Write|Then add) (\d+) ", call.prompt))
            bullets = islice(cycle(answer["bullets"][:count]), count + sum(spares))
            answer = {"bullets": [self._written(bullet, dice) for bullet in bullets]}
        elif call.stage == "summary":
            answer = {"summary": SUMMARY}
        text = json.dumps(answer)
        said = [part.get("text", "") for turn in call.body["contents"] for part in turn["parts"]]
        sent, written = len(call.system + "".join(said)), len(text)
        time.sleep(FIRST_TOKEN_SECONDS + written / CHARS_A_TOKEN / TOKENS_A_SECOND)
        tokens = (sent + written) // CHARS_A_TOKEN
        self.bills[run].append(Billed(call.started, time.monotonic(), tokens))
        return candidate({"text": text})

    def _written(self, bullet: dict[str, object], dice: random.Random) -> dict[str, object]:
        text = str(bullet["text"])
        faults = (
            text[:80].rsplit(" ", 1)[0],
            f"Was responsible for work that {text[0].lower()}{text[1:]}",
            f"{text}, saving $777K",
        )
        fault = dice.choice(faults)
        return bullet | {"text": fault if dice.random() < self.fault_rate else text}


def round_trips(bills: list[Billed]) -> int:
    """The longest chain of calls in which each began after the one before it had ended."""
    trips, free = 0, 0.0
    for bill in sorted(bills, key=lambda bill: bill.ended):
        if bill.started >= free:
            trips, free = trips + 1, bill.ended
    return trips
