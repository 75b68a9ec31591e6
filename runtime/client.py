"""Connecting to Temporal, and asking it which workers there are."""

import asyncio
import socket
import time
from datetime import timedelta

import psutil
from temporalio.api.enums.v1 import TaskQueueType
from temporalio.api.namespace.v1 import NamespaceConfig
from temporalio.api.taskqueue.v1 import TaskQueue
from temporalio.api.workflowservice.v1 import (
    DescribeNamespaceRequest,
    DescribeTaskQueueRequest,
    UpdateNamespaceRequest,
)
from temporalio.client import Client
from temporalio.contrib.pydantic import pydantic_data_converter
from temporalio.envconfig import ClientConfig
from temporalio.service import RPCError

from domain.errors import InputError
from runtime.settings import Settings

RETENTION = timedelta(days=30)
CONNECT_SECONDS = 10
# A live worker renews its long poll every minute.
POLLER_SECONDS = 75


async def connect_external(settings: Settings) -> Client:
    """Address, namespace, TLS and API key come from the SDK's own environment configuration."""
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            config = ClientConfig.load_client_connect_config()
            client = await Client.connect(**config, data_converter=pydantic_data_converter)
            await _namespace(client)
            return client
    except (RuntimeError, RPCError, TimeoutError, ValueError, OSError) as error:
        reason = error.message if isinstance(error, RPCError) else "it is unreachable or refused us"
        raise InputError(
            f"Cannot use the Temporal server at {settings.address}: {reason}.",
            "Start it, check TEMPORAL_ADDRESS and its TLS, API key and namespace variables, "
            "or unset TEMPORAL_ADDRESS to use the embedded server.",
        ) from None


async def connect_embedded(settings: Settings, address: str) -> Client:
    """The port opens a moment before the server answers on it."""
    deadline = time.monotonic() + 3 * CONNECT_SECONDS
    while True:
        try:
            client = await Client.connect(address, data_converter=pydantic_data_converter)
            await _keep_closed_runs(client)
            return client
        except (RuntimeError, RPCError):
            if time.monotonic() > deadline:
                log = settings.home / "server" / "server.log"
                raise InputError(
                    "The embedded Temporal server does not answer.", f"See {log}."
                ) from None
            await asyncio.sleep(0.05)


async def _namespace(client: Client) -> NamespaceConfig:
    request = DescribeNamespaceRequest(namespace=client.namespace)
    return (await client.workflow_service.describe_namespace(request)).config


async def _keep_closed_runs(client: Client) -> None:
    if (await _namespace(client)).workflow_execution_retention_ttl.ToTimedelta() < RETENTION:
        config = NamespaceConfig()
        config.workflow_execution_retention_ttl.FromTimedelta(RETENTION)
        request = UpdateNamespaceRequest(namespace=client.namespace, config=config)
        await client.workflow_service.update_namespace(request)


async def has_other_worker(client: Client, queue: str) -> bool:
    """Whether another process takes this queue's tasks."""
    request = DescribeTaskQueueRequest(
        namespace=client.namespace,
        task_queue=TaskQueue(name=queue),
        task_queue_type=TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY,
    )
    pollers = (await client.workflow_service.describe_task_queue(request)).pollers
    return any(
        poller.identity != client.identity
        and time.time() - poller.last_access_time.ToSeconds() < POLLER_SECONDS
        and not _ended(poller.identity)
        for poller in pollers
    )


def _ended(identity: str) -> bool:
    """The server lists a worker for minutes after its end. On this machine we can know better."""
    pid, _, host = identity.partition("@")
    return host == socket.gethostname() and pid.isdigit() and not psutil.pid_exists(int(pid))
