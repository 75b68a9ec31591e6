"""Ask a writer for one draft."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from importlib import import_module

from temporalio import activity
from temporalio.exceptions import ApplicationError

from domain.step import Provider, Reply, Turn
from writers.offline import write_offline
from writers.prompts import prompt_for
from writers.writer import ModelSettings, ServiceFault, Writer

PAUSE = "Pause"
"""The type of the error that pauses a run. Its one detail is the seconds to wait, or None."""

WRITERS = {"gemini": "writers.gemini:GeminiWriter", "openai": "writers.openai:OpenAIWriter"}
# However short the patience is set, a run that paused itself stays paused for a while.
OUTAGE_PAUSE_SECONDS = 600
# History takes no payload over 2 MiB, and an agent's turn carries up to nine earlier replies.
MOST_REPLY_BYTES = 150_000


class Generation:
    """One provider's `generate` activity. Its key and its settings never leave this process."""

    def __init__(self, provider: Provider, settings: ModelSettings) -> None:
        self._provider, self._settings = provider, settings
        self._writer: Writer | None = None

    def writer(self) -> Writer:
        """Made on first use, since an SDK takes most of a second to import."""
        if self._writer is None:
            module, name = WRITERS[self._provider].split(":")
            self._writer = getattr(import_module(module), name)(self._settings)
        return self._writer

    @activity.defn
    async def generate(self, turn: Turn) -> Reply:
        call = asyncio.ensure_future(self._write(turn))
        try:
            # Heartbeats let Temporal notice a dead worker long before a slow model would time out.
            while not (await asyncio.wait([call], timeout=1))[0]:
                activity.heartbeat()
            return call.result()
        except ServiceFault as fault:
            raise _error_for(fault, turn.step.writing.patience_seconds) from None
        except Exception as error:
            # Transport retries have no cap, so a fault of our own must not be taken for one.
            raise ApplicationError(type(error).__name__, str(error), non_retryable=True) from None
        finally:
            call.cancel()

    async def _write(self, turn: Turn) -> Reply:
        if self._provider == "offline":
            return await asyncio.to_thread(write_offline, turn.step.task)
        writer = self._writer or await asyncio.to_thread(self.writer)
        return _storable(await writer.write(prompt_for(turn)))


def _storable(reply: Reply) -> Reply:
    """Without half surrogate pairs, which UTF-8 cannot hold. A runaway reply counts as cut off."""
    data = json.dumps(reply.model_dump(), ensure_ascii=False).encode(errors="replace")
    if len(data) > MOST_REPLY_BYTES:
        return Reply(model=reply.model, usage=reply.usage, cut_off=True)
    return Reply.model_validate_json(data)


def _error_for(fault: ServiceFault, patience_seconds: float) -> ApplicationError:
    wait = fault.wait_seconds
    if fault.kind == "transient":
        waited = (datetime.now(UTC) - activity.info().scheduled_time).total_seconds()
        if activity.info().attempt == 1 or waited + (wait or 0) < patience_seconds:
            delay = timedelta(seconds=wait) if wait else None
            return ApplicationError(str(fault), type="Transient", next_retry_delay=delay)
        wait = wait or OUTAGE_PAUSE_SECONDS
    return ApplicationError(str(fault), wait, type=PAUSE, non_retryable=True)
