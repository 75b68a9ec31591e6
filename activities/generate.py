"""Ask a writer for one draft."""

import asyncio
import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from importlib import import_module

from temporalio import activity
from temporalio.exceptions import ApplicationError

from domain.messages.step import Reply, Turn
from domain.result import Usage
from domain.writers import PROFILES, Provider
from tasks.prompts import prompt_for
from tasks.registry import write_offline
from writers.hosting import is_hosted
from writers.throttle import HEAD_START_SECONDS, Hold, Throttle
from writers.writer import ModelSettings, ServiceFault, Writer

PAUSE = "Pause"
"""The type of the error that pauses a run. Its details are the seconds to wait, or None, and then
the number of requests that failed, if any did."""
TRANSIENT, HELD = "Transient", "Held"
"""The types of the errors that Temporal retries. A held call has sent nothing."""

# However short the patience is set, a run that paused itself stays paused for a while.
OUTAGE_PAUSE_SECONDS = (600, 1200, 2400, 3600)
# History takes no payload over 2 MiB, and an agent's turn carries up to nine earlier replies.
MOST_REPLY_BYTES = 150_000


@dataclass
class FailedRequests:
    """One call's requests that brought no reply. Heartbeats carry the count across retries."""

    failed: int
    patience_seconds: float

    def record(self, more: int = 0) -> None:
        self.failed += more
        activity.heartbeat(self.failed)

    def can_wait(self, seconds: float) -> bool:
        waited = (datetime.now(UTC) - activity.info().scheduled_time).total_seconds()
        return waited + seconds < self.patience_seconds

    def pause(self, reason: str, seconds: float | None) -> ApplicationError:
        return ApplicationError(reason, seconds, self.failed, type=PAUSE, non_retryable=True)


class Generation:
    """One provider's `generate` activity. Its key and its settings never leave this process."""

    def __init__(self, provider: Provider, settings: ModelSettings) -> None:
        self._profile, self._settings = PROFILES[provider], settings
        self._writer: Writer | None = None
        self.hosted = is_hosted(provider, settings.base_url)
        head_start = 0 if settings.calls_at_once else HEAD_START_SECONDS
        self._throttle = Throttle(settings.outage_waits, head_start)

    def writer(self) -> Writer:
        """Made on first use, so that a run with no model imports no SDK."""
        if self._writer is None:
            module, name = self._profile.client.split(":")
            self._writer = getattr(import_module(module), name)(self._settings)
        return self._writer

    @activity.defn
    async def generate(self, turn: Turn) -> Reply:
        tries = FailedRequests(
            sum(activity.info().heartbeat_details), turn.step.writing.patience_seconds
        )
        call = asyncio.ensure_future(self._write(turn, tries))
        try:
            # Heartbeats let Temporal notice a dead worker long before a slow model would time out.
            while not (await asyncio.wait([call], timeout=1))[0]:
                tries.record()
            return call.result()
        except ServiceFault as fault:
            raise tries.pause(str(fault), fault.wait_seconds) from None
        except ApplicationError:
            raise
        except Exception as error:
            # Transport retries have no cap, so a fault of our own must not be taken for one.
            raise ApplicationError(type(error).__name__, str(error), non_retryable=True) from None
        finally:
            call.cancel()

    async def _write(self, turn: Turn, tries: FailedRequests) -> Reply:
        if not self._profile.uses_model:
            return await asyncio.to_thread(write_offline, turn.step.task)
        writer = self._writer or await asyncio.to_thread(self.writer)
        prompt = prompt_for(turn, self.hosted)
        if self.hosted:
            await self._take_turn(tries)
        sent = self._throttle.send()
        tries.record(1)  # beforehand, so that a request that dies with its worker is counted
        try:
            reply = await writer.write(prompt)
        except ServiceFault as fault:
            tries.record(fault.requests - 1)
            if fault.kind != "transient":
                raise
            raise self._after_failure(sent, fault, tries) from None
        finally:
            self._throttle.ended(sent)
        self._throttle.answered(sent)
        return _storable(reply.replace(usage=reply.usage + Usage(failed_requests=tries.failed - 1)))

    async def _take_turn(self, tries: FailedRequests) -> None:
        """A long wait is left to Temporal, so that it outlasts this worker and never delays it."""
        while not (hold := self._throttle.hold()) and self._throttle.crowded():
            await asyncio.sleep(0.02)
            if activity.is_worker_shutdown():
                raise ApplicationError("The worker stopped before its turn.", type=HELD)
        if hold:
            raise self._while_held(hold, tries)

    def _while_held(self, hold: Hold, tries: FailedRequests) -> ApplicationError:
        """A first attempt always waits, or `attach` could pause again without having tried."""
        given_up = self._throttle.failures_past_waits or not tries.can_wait(hold.seconds)
        if hold.failing and given_up and activity.info().attempt > 1:
            return tries.pause(hold.reason, self._pause_seconds())
        return _retry(HELD, hold.reason, hold.seconds)

    def _after_failure(
        self, sent: float, fault: ServiceFault, tries: FailedRequests
    ) -> ApplicationError:
        wait = fault.wait_seconds
        if self.hosted:
            wait = self._throttle.failed(sent, fault, tries.failed)
        if self._throttle.failures_past_waits:
            return tries.pause(str(fault), max(wait or 0, self._pause_seconds()))
        if tries.failed == fault.requests or tries.can_wait(wait or 0):
            return _retry(TRANSIENT, str(fault), wait)
        return tries.pause(str(fault), fault.wait_seconds or self._pause_seconds())

    def _pause_seconds(self) -> float:
        """Longer each time, or a long outage would use up a day's quota."""
        return OUTAGE_PAUSE_SECONDS[: self._throttle.failures_past_waits or 1][-1]


def _retry(kind: str, reason: str, seconds: float | None) -> ApplicationError:
    delay = timedelta(seconds=seconds) if seconds else None
    return ApplicationError(reason, type=kind, next_retry_delay=delay)


def _storable(reply: Reply) -> Reply:
    """Without half surrogate pairs, which UTF-8 cannot hold. A runaway reply counts as cut off."""
    data = json.dumps(reply.model_dump(), ensure_ascii=False).encode(errors="replace")
    if len(data) > MOST_REPLY_BYTES:
        return Reply(model=reply.model, usage=reply.usage, cut_off=True)
    return Reply.model_validate_json(data)
