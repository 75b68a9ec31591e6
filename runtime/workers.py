"""Assembling a process's workers: one for the workflows, and one for each model it can call."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from functools import partial
from importlib.util import find_spec
from typing import Any

from temporalio.client import Client
from temporalio.worker import Interceptor, Worker
from temporalio.worker.workflow_sandbox import SandboxedWorkflowRunner, SandboxRestrictions

from activities import batching, comparison, extraction, matching, tailoring
from activities.generate import Generation
from activities.paste import render_prompt
from activities.validate import validate
from domain.messages.step import ENTAILMENT_QUEUE, QUEUE, queue_of
from domain.writers import Provider
from runtime.background_tasks import Refusal
from runtime.metrics import MetricsInterceptor
from runtime.peers import ON_REQUEST
from runtime.rate_limit import limit_queue
from runtime.settings import Settings
from workflows.analyze import AnalyzeResume
from workflows.batch import TailorBatch
from workflows.compare import Compare
from workflows.extract import Extract
from workflows.fit import AssessFit
from workflows.follow_ups import RedoText, WriteLetter
from workflows.self_correct import SelfCorrect
from workflows.tailor import TailorResume
from writers.writer import ServiceFault

WORKFLOWS: list[type] = [
    *(TailorResume, AssessFit, AnalyzeResume, Extract, Compare, TailorBatch, RedoText),
    *(WriteLetter, SelfCorrect),
]
ACTIVITIES: list[Callable[..., Any]] = [
    validate,
    render_prompt,
    *tailoring.ACTIVITIES,
    *matching.ACTIVITIES,
    *extraction.ACTIVITIES,
    *comparison.ACTIVITIES,
    *batching.ACTIVITIES,
]
THREADS = 8


def sandbox() -> SandboxedWorkflowRunner:
    """Workflow code is loaded afresh for each run. What it imports from below is shared."""
    shared = ("activities", "domain", "language", "pydantic_core", "annotated_types")
    return SandboxedWorkflowRunner(
        restrictions=SandboxRestrictions.default.with_passthrough_modules(*shared)
    )


async def workers_for(
    client: Client,
    settings: Settings,
    providers: tuple[Provider, ...],
    served: set[str],
    refusal: Refusal | None = None,
    admission: Sequence[Interceptor] = (),
) -> AsyncIterator[Worker]:
    """Those not yet running. Stopped in reverse order, model calls in flight are finished first."""
    # With no build id the SDK makes one by hashing every loaded module, a fifth of a short command.
    worker = partial(
        Worker,
        client,
        build_id=QUEUE,
        interceptors=[MetricsInterceptor()],
        on_fatal_error=refusal,
        # The SDK would hold heartbeats back for 80% of their time-out, leaving little for a stall.
        max_heartbeat_throttle_interval=timedelta(seconds=3),
    )
    if QUEUE not in served:
        yield worker(
            task_queue=QUEUE,
            workflows=WORKFLOWS,
            activities=[*ACTIVITIES, Generation("offline", settings).generate],
            activity_executor=ThreadPoolExecutor(2 * THREADS),
            workflow_runner=sandbox(),
            max_cached_workflows=200,
            max_concurrent_activities=THREADS,
            max_concurrent_local_activities=THREADS,
            sticky_queue_schedule_to_start_timeout=timedelta(seconds=3),
            graceful_shutdown_timeout=timedelta(seconds=30),
        )
    if ENTAILMENT_QUEUE not in served and find_spec("transformers") and find_spec("torch"):
        yield worker(
            task_queue=ENTAILMENT_QUEUE,
            activities=[validate, matching.score_confirmed_fit],
            activity_executor=ThreadPoolExecutor(1),
            max_concurrent_activities=1,
            graceful_shutdown_timeout=timedelta(minutes=5),
        )
    for provider in providers:
        if queue_of(provider) not in served:
            identity = client.identity + ON_REQUEST * (provider not in settings.providers)
            own = partial(
                worker, identity=identity, interceptors=[*admission, MetricsInterceptor()]
            )
            yield await _model_worker(client, own, settings, provider)


async def _model_worker(
    client: Client, worker: Callable[..., Worker], settings: Settings, provider: Provider
) -> Worker:
    generation = Generation(provider, settings)
    with suppress(ServiceFault):  # the first task reports it, to the run that it concerns
        await asyncio.to_thread(generation.writer)
    per_second = settings.requests_per_minute and settings.requests_per_minute / 60
    await limit_queue(client, queue_of(provider), per_second)
    return worker(
        task_queue=queue_of(provider),
        activities=[generation.generate],
        # Tells a worker that starts without a rate that the queue's is still wanted.
        max_task_queue_activities_per_second=per_second,
        # A local server answers one request at a time, and the others would only time out.
        max_concurrent_activities=settings.calls_at_once or (100 if generation.hosted else 1),
        graceful_shutdown_timeout=timedelta(seconds=settings.writing(provider).timeout_seconds + 5),
    )
