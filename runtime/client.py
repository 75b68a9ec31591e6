"""Connecting to Temporal."""

import asyncio
import logging
import os
import re
import socket
import time
from datetime import timedelta
from typing import Any

from temporalio.api.namespace.v1 import NamespaceConfig
from temporalio.api.workflowservice.v1 import (
    DescribeNamespaceRequest,
    UpdateNamespaceRequest,
)
from temporalio.client import Client
from temporalio.envconfig import ClientConfig
from temporalio.runtime import (
    LogForwardingConfig,
    LoggingConfig,
    PrometheusConfig,
    Runtime,
    TelemetryConfig,
)
from temporalio.service import RPCError

from domain.errors import InputError
from runtime.codec import data_converter, encryption_for, key_ids
from runtime.labels import Labels
from runtime.peers import Identity
from runtime.server.embedded import EmbeddedServer
from runtime.server.processes import ServerRecord
from runtime.settings import Settings

RETENTION = timedelta(days=30)
CONNECT_SECONDS = 10
REASONS = {
    "No such file|cannot find the file": "a certificate or key file that is named does not exist",
    "InvalidCertificate|invalid peer certificate": "its certificate is not trusted for this name",
    "CertificateRequired|BadCertificate|UnknownCA": "it wants a client certificate that it trusts",
    "InvalidContentType|corrupt message": "it does not speak TLS",
    "unauthenticated|permission.?denied|unauthorized": "it refused the API key or certificate",
}


def sdk_runtime(metrics_address: str | None) -> Runtime:
    """Left alone, the SDK's core prints to the terminal. Here it goes through `logging`."""
    forwarding = LogForwardingConfig(
        logging.getLogger("temporalio"),
        append_target_to_name=False,
        prepend_target_on_message=False,
        append_log_fields_to_message=False,  # they can hold whole payloads
    )
    logs = LoggingConfig(LoggingConfig.default.filter, forwarding)
    metrics = PrometheusConfig(metrics_address) if metrics_address else None
    try:
        return Runtime(telemetry=TelemetryConfig(logging=logs, metrics=metrics))
    except (ValueError, RuntimeError) as error:
        raise InputError(
            f"Metrics cannot be served on {metrics_address}: {str(error).splitlines()[0]}.",
            "Give a free IP:PORT, such as 127.0.0.1:9464.",
        ) from None


async def _connect(settings: Settings, runtime: Runtime, **config: Any) -> Client:
    converter = data_converter(encryption_for(settings))
    identity = str(Identity(str(os.getpid()), socket.gethostname(), key_ids(converter)))
    return await Client.connect(
        **config,
        data_converter=converter,
        identity=identity,
        interceptors=[Labels()],
        runtime=runtime,
    )


async def connect_external(settings: Settings, runtime: Runtime) -> Client:
    """Address, namespace, TLS and API key come from the SDK's own environment configuration."""
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            client = await _connect(settings, runtime, **ClientConfig.load_client_connect_config())
            await _namespace(client)
            return client
    except (RuntimeError, RPCError, TimeoutError, ValueError, OSError) as error:
        raise InputError(
            f"Cannot use the Temporal server at {settings.address}: {_reason(error)}.",
            "Start it, check TEMPORAL_ADDRESS and its TLS, API key and namespace variables, "
            "or unset TEMPORAL_ADDRESS to use the embedded server.",
        ) from None


def _reason(error: Exception) -> str:
    """In our own words where we can: a refusal may echo the credentials."""
    said = f"{error.status.name if isinstance(error, RPCError) else ''} {error}"
    for sign, reason in REASONS.items():
        if re.search(sign, said, re.IGNORECASE):
            return reason
    return error.message.rstrip(".") if isinstance(error, RPCError) else "it is unreachable"


async def connect_embedded(
    settings: Settings, runtime: Runtime, server: EmbeddedServer, record: ServerRecord
) -> tuple[Client, ServerRecord]:
    """A client, and the server that answered it.

    The port opens a moment before the server answers on it. The server can die in that moment,
    because it picks further ports of its own and another program may take one first.
    """
    deadline = time.monotonic() + 3 * CONNECT_SECONDS
    while True:
        try:
            client = await _connect(settings, runtime, target_host=record.address)
            await _keep_closed_runs(client)
            return client, record
        except (RuntimeError, RPCError):
            if time.monotonic() > deadline:
                raise InputError(
                    "The embedded Temporal server does not answer.", f"See {server.log}."
                ) from None
            await asyncio.sleep(0.05)
            running = await asyncio.to_thread(server.revive)
            record = running or record


async def _namespace(client: Client) -> NamespaceConfig:
    request = DescribeNamespaceRequest(namespace=client.namespace)
    return (await client.workflow_service.describe_namespace(request)).config


async def _keep_closed_runs(client: Client) -> None:
    if (await _namespace(client)).workflow_execution_retention_ttl.ToTimedelta() < RETENTION:
        config = NamespaceConfig()
        config.workflow_execution_retention_ttl.FromTimedelta(RETENTION)
        request = UpdateNamespaceRequest(namespace=client.namespace, config=config)
        await client.workflow_service.update_namespace(request)
