"""What a worker logs and counts, beside the SDK's own Prometheus metrics."""

import logging
import time
from typing import Any

from temporalio import activity
from temporalio.exceptions import ApplicationError
from temporalio.worker import ActivityInboundInterceptor, ExecuteActivityInput, Interceptor

from activities.generate import HELD, PAUSE, TRANSIENT
from domain.messages.step import Reply
from runtime.logs import error_fields, event

OUTCOMES = {TRANSIENT: "retried", HELD: "held", PAUSE: "paused"}


class MetricsInterceptor(Interceptor):
    """Logs and counts each model call, and logs each activity that fails."""

    def intercept_activity(self, next: ActivityInboundInterceptor) -> ActivityInboundInterceptor:
        return _MeasuredActivity(next)


class _MeasuredActivity(ActivityInboundInterceptor):
    async def execute_activity(self, input: ExecuteActivityInput) -> Any:
        started = time.monotonic()
        try:
            result = await super().execute_activity(input)
        except Exception as error:
            if isinstance(error, ApplicationError) and error.type in OUTCOMES:
                _model_call(OUTCOMES[error.type], started, logging.WARNING, reason=error.message)
            else:
                name = activity.info().activity_type
                fields = {**_place(), "activity": name, **error_fields(error)}
                event("activity failed", logging.ERROR, **fields)
            raise
        if isinstance(result, Reply) and result.usage.model_calls:
            _answered(result, started)
        return result


def _answered(reply: Reply, started: float) -> None:
    tokens = {"input_tokens": reply.usage.input_tokens, "output_tokens": reply.usage.output_tokens}
    for name, count in tokens.items():
        activity.metric_meter().create_counter(f"bulletproof_{name}").add(count)
    outcome = "blocked" if reply.blocked else "cut_off" if reply.cut_off else "answered"
    _model_call(outcome, started, logging.INFO, model=reply.model, **tokens)


def _model_call(outcome: str, started: float, level: int, **fields: object) -> None:
    activity.metric_meter().create_counter("bulletproof_model_calls").add(1, {"outcome": outcome})
    seconds = round(time.monotonic() - started, 2)
    event("model call", level, **_place(), outcome=outcome, seconds=seconds, **fields)


def _place() -> dict[str, object]:
    info = activity.info()
    run, _, step = (info.workflow_id or "").partition("/")
    return {"run": run, "step": step, "attempt": info.attempt}
