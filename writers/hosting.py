"""Where a writer's model is.

A user's own server is taken to be small, slow and free. A hosted service is none of these.
"""

from collections.abc import Mapping
from importlib import import_module
from ipaddress import ip_address
from typing import Protocol, cast
from urllib.parse import urlsplit

from domain.writers import PROFILES, Provider

PRIVATE_DOMAINS = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


class Service(Protocol):
    """What a writer's package says without importing its SDK."""

    def is_set_up(self, base_url: str | None, on_request: bool) -> bool:
        """`on_request` also counts what may be there for another program."""

    def address(self, environment: Mapping[str, str], base_url: str | None) -> str:
        """Where prompts are sent."""


SERVICES = {
    name: cast(Service, import_module(profile.client.rpartition(".")[0]))
    for name, profile in PROFILES.items()
    if profile.client
}


def is_hosted(provider: Provider, base_url: str | None) -> bool:
    """Judged by the address alone. A name without a dot is a machine or a container nearby."""
    if not (profile := PROFILES[provider]).may_be_local:
        return bool(profile.client)
    try:
        host = (urlsplit((base_url or "").strip()).hostname or "").rstrip(".")
    except ValueError:
        return False
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(PRIVATE_DOMAINS)
