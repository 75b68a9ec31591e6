"""A user's own server is taken to be small, slow and free. A hosted service is none of these."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from domain.writers import PROFILES, Provider

PRIVATE_DOMAINS = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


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
