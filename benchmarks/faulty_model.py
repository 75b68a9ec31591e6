"""A simulated Gemini that misbehaves by seed, and what Temporal recorded of its replies."""

import json
import random
import threading
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from temporalio.client import Client

from benchmarks.rig import run_of
from domain.messages.step import Reply
from tests.fakes import gemini
from tests.fakes.gemini import Call, FakeGemini, Raw, candidate, faithful

TIMEOUT_SECONDS = 2
LIE = "Zorblatt"

REFUSALS = {
    "429": gemini.PER_MINUTE,
    "503": gemini.UNAVAILABLE,
    "html": gemini.PROXY_PAGE,
    "hang": gemini.UNAVAILABLE,
    "daily quota": gemini.PER_DAY,
}
FINISHES = {"good": "STOP", "invented": "STOP", "cut off": "MAX_TOKENS", "blocked": "SAFETY"}
PERCENT = {"good": 63, "invented": 7, "cut off": 5, "blocked": 5}
PERCENT |= {"429": 6, "503": 6, "html": 4, "hang": 3, "daily quota": 1}


@dataclass(frozen=True)
class Served:
    serial: int
    """Sent as the reply's count of input tokens, which is how history tells replies apart."""
    step: str
    kind: str
    prompt: int
    """A hash of the whole conversation, since every turn of an agent starts the same way."""
    arrived: float


class FaultyModel:
    """The nth call of a run's step meets the same fault whenever it comes."""

    def __init__(self, server: FakeGemini, seed: int) -> None:
        self.served: dict[str, list[Served]] = defaultdict(list)
        self._server, self._seed, self._lock = server, seed, threading.Lock()
        self.serial = 0
        server.script = self._answer

    def kinds(self) -> Counter[str]:
        return Counter(served.kind for run in self.served.values() for served in run)

    def _answer(self, call: Call) -> Raw:
        with self._lock:
            self._server.calls.clear()
            self.serial += 1
            run, step = run_of(call), call.step
            nth = sum(earlier.step == step for earlier in self.served[run])
            dice = random.Random(f"{self._seed} {run} {step} {nth}")
            [kind] = dice.choices(list(PERCENT), list(PERCENT.values()))
            served = Served(self.serial, step, kind, hash(str(call.body["contents"])), time.time())
            self.served[run].append(served)
        time.sleep(TIMEOUT_SECONDS + 1 if kind == "hang" else dice.uniform(0.02, 0.4))
        if kind in REFUSALS:
            return REFUSALS[kind]
        draft = faithful(call) if kind == "good" else _invented(call, served.serial)
        reply = candidate({"text": json.dumps(draft)}, finish=FINISHES[kind])
        reply.body["usageMetadata"]["promptTokenCount"] = served.serial
        return reply


def _invented(call: Call, serial: int) -> object:
    """Well formed and untrue. The serial makes the correction that quotes it a new prompt."""
    draft, claim = faithful(call), f"Saved {LIE} ${serial},731"
    if call.stage == "draft" and draft["positions"]:  # the other parts pass, and must be kept
        first, *others = draft["positions"]
        return draft | {"positions": [_with_claim(first, claim), *others]}
    if call.stage == "bullets":
        return _with_claim(draft, claim)
    if call.stage in ("draft", "summary"):
        return draft | {"summary": f"{claim}. {draft['summary']}"}
    return {"positions": [row | {"bullets": [f"P1.{serial}000"]} for row in draft["positions"]]}


def _with_claim(position: dict[str, Any], claim: str) -> dict[str, Any]:
    bullets = [each | {"text": f"{claim}; {each['text']}"} for each in position["bullets"]]
    return position | {"bullets": bullets}


async def recorded_replies(client: Client, workflow_id: str) -> dict[int, float]:
    """When each reply was recorded, by serial, over every attempt of every step of a run."""
    recorded = {}
    unread = [client.get_workflow_handle(workflow_id)]
    while unread:
        handle, calls = unread.pop(), set()
        async for event in handle.fetch_history_events():
            child = event.child_workflow_execution_started_event_attributes.workflow_execution
            retry = event.workflow_execution_failed_event_attributes.new_execution_run_id
            completed = event.activity_task_completed_event_attributes
            if child.run_id or retry:
                name, run = child.workflow_id or handle.id, child.run_id or retry
                unread.append(client.get_workflow_handle(name, run_id=run))
            elif event.activity_task_scheduled_event_attributes.activity_type.name == "generate":
                calls.add(event.event_id)
            elif completed.scheduled_event_id in calls:
                [reply] = await client.data_converter.decode(completed.result.payloads, [Reply])
                recorded[reply.usage.input_tokens] = event.event_time.ToNanoseconds() / 1e9
    return recorded
