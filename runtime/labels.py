"""The captions on the Web UI's timeline. They name steps and never quote a resume."""

from collections.abc import Sequence
from typing import Any

from temporalio import client, worker, workflow
from temporalio.api.common.v1 import Payload
from temporalio.contrib.pydantic import PydanticPayloadConverter

LABEL = "label"


class Label(str):
    """Text whose payload is marked, so that the codec can leave it readable."""


class LabelConverter(PydanticPayloadConverter):
    def to_payloads(self, values: Sequence[Any]) -> list[Payload]:
        payloads = super().to_payloads(values)
        for value, payload in zip(values, payloads, strict=True):
            if isinstance(value, Label):
                payload.metadata[LABEL] = b""
        return payloads


class Labels(client.Interceptor, worker.Interceptor):
    """Makes a label of every `summary` and `static_details`."""

    def intercept_client(self, next: client.OutboundInterceptor) -> client.OutboundInterceptor:
        return _FromClient(next)

    def workflow_interceptor_class(
        self, input: worker.WorkflowInterceptorClassInput
    ) -> type[worker.WorkflowInboundInterceptor]:
        return _InWorkflow


def _label(text: str | None) -> str | None:
    return text and Label(text)


class _FromClient(client.OutboundInterceptor):
    async def start_workflow(
        self, input: client.StartWorkflowInput
    ) -> client.WorkflowHandle[Any, Any]:
        input.static_summary = _label(input.static_summary)
        input.static_details = _label(input.static_details)
        return await super().start_workflow(input)


class _InWorkflow(worker.WorkflowInboundInterceptor):
    def init(self, outbound: worker.WorkflowOutboundInterceptor) -> None:
        super().init(_FromWorkflow(outbound))


class _FromWorkflow(worker.WorkflowOutboundInterceptor):
    def start_activity(self, input: worker.StartActivityInput) -> workflow.ActivityHandle[Any]:
        input.summary = _label(input.summary)
        return super().start_activity(input)

    def start_local_activity(
        self, input: worker.StartLocalActivityInput
    ) -> workflow.ActivityHandle[Any]:
        input.summary = _label(input.summary)
        return super().start_local_activity(input)

    async def start_child_workflow(
        self, input: worker.StartChildWorkflowInput
    ) -> workflow.ChildWorkflowHandle[Any, Any]:
        input.static_summary = _label(input.static_summary)
        return await super().start_child_workflow(input)
