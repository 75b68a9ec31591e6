"""Where a resume is sent, and which of those addresses the user has to confirm.

A folder can come from anyone, so a `bulletproof.toml` or `.env` in it may not by itself send the
resume, or the user's key, off this machine.
"""

import ipaddress
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path

from documents.atomic import write_files
from domain.errors import InputError
from domain.writers import Provider
from runtime.environment import own_environment, temporal_address
from runtime.settings import FILE, Settings, read_settings_file
from writers.hosting import SERVICES

Service = Provider | Literal["temporal"]
CONFIRMED = "confirmed-addresses.txt"
VERSION = 1
PROXY_VARIABLES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY")
_STAMP = re.compile(r"^version: +(\d{1,9}) *$", re.MULTILINE)


class UnconfirmedAddress(InputError):
    """A front end can put `cause` to the user, `confirm` the hosts and try again."""

    def __init__(self, service: Service, hosts: list[str]) -> None:
        files = " or ".join(name for name in (FILE, ".env") if Path(name).exists())
        flag = f"start a run with --writer {service}, " * (service != "temporal")
        super().__init__(
            f"{files} in {Path.cwd()} would send your resume and any key to {', '.join(hosts)}.",
            f"Nothing was sent. If you trust that address, {flag}confirm it at a terminal, "
            "or set it in your own environment.",
            code="unconfirmed_address",
        )
        self.hosts = hosts


def require_confirmed(settings: Settings, service: Service) -> None:
    if hosts := unconfirmed_hosts(settings, service):
        raise UnconfirmedAddress(service, hosts)


def unconfirmed_hosts(settings: Settings, service: Service) -> list[str]:
    """The hosts off this machine that would not be used without the current folder's files."""
    own = {name.upper(): value for name, value in own_environment().items()}
    own_url = own.get("BULLETPROOF_BASE_URL") or read_settings_file(_own_home()).get("base_url")
    added = _hosts(service, os.environ, settings.base_url) - _hosts(service, own, own_url)
    elsewhere = {host for host in added if host and not is_this_machine(host)}
    return sorted(elsewhere - _confirmed()) if elsewhere else []


def confirm(hosts: list[str]) -> None:
    if hosts:
        _own_home().mkdir(mode=0o700, parents=True, exist_ok=True)
        lines = (f"version: {VERSION}", *sorted(_confirmed().union(hosts)))
        write_files({_own_home() / CONFIRMED: "".join(f"{line}\n" for line in lines).encode()})


def model_host(provider: Provider, environment: Mapping[str, str], base_url: str | None) -> str:
    """Where prompts are sent."""
    service = SERVICES.get(provider)
    return host_of(service.address(environment, base_url)) if service else ""


def host_of(address: str) -> str:
    """The host and port of a URL or of `HOST:PORT`, without any password."""
    address = address.strip()
    try:
        return urlsplit(address if "://" in address else f"//{address}").netloc.rpartition("@")[2]
    except ValueError:
        return "an unreadable address"


def is_this_machine(host: str) -> bool:
    """Loopback only. A server elsewhere on the user's network still has to be confirmed."""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        return name in ("localhost", "0.0.0.0") or ipaddress.ip_address(name).is_loopback
    return False


def _hosts(service: Service, environment: Mapping[str, str], base_url: str | None) -> set[str]:
    if service == "temporal":
        return {host_of(temporal_address(environment) or "")}
    if not (host := model_host(service, environment, base_url)):
        return set()
    proxies = (value for name, value in environment.items() if name.upper() in PROXY_VARIABLES)
    return {host, *map(host_of, proxies)}


def _confirmed() -> set[str]:
    path = _own_home() / CONFIRMED
    text = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
    stamp = _STAMP.search(text)
    if stamp and int(stamp[1]) > VERSION:
        raise InputError(f"{path} was written by a newer release.", "Upgrade Bulletproof.")
    return set(filter(None, map(str.strip, _STAMP.sub("", text).splitlines())))


def _own_home() -> Path:
    """The home folder as it would be without the current folder's files, which could move it."""
    own = own_environment()
    if named := own.get("BULLETPROOF_HOME"):
        return Path(named).expanduser()
    # platformdirs obeys these variables.
    moved = any(name not in own and name.startswith(("XDG_", "WIN_PD_")) for name in os.environ)
    return Path.home() / ".bulletproof" if moved else user_data_path("bulletproof")
