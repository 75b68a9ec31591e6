"""The environment variables, and which of them came from the current folder's `.env`."""

import os
from collections.abc import Mapping

from dotenv import load_dotenv

from domain.errors import InputError

_from_dotenv: dict[str, str] = {}


def read_dotenv() -> None:
    """Adds `.env` to the environment, where the SDKs read their own variables."""
    before = set(os.environ)
    load_dotenv(".env", encoding="utf-8-sig")
    _from_dotenv.update({name: os.environ[name] for name in set(os.environ) - before})
    for name, value in list(os.environ.items()):
        # The SDK would take a blank TEMPORAL_API_KEY or TEMPORAL_TLS as a request for TLS.
        if name.startswith("TEMPORAL_") and not value.strip():
            del os.environ[name]


def own_environment() -> dict[str, str]:
    """The variables that the user has set, without those from `.env`."""
    return {name: value for name, value in os.environ.items() if _from_dotenv.get(name) != value}


def temporal_address(environment: Mapping[str, str]) -> str | None:
    """The external server that these variables name, directly or through a Temporal profile."""
    address, profile = environment.get("TEMPORAL_ADDRESS"), environment.get("TEMPORAL_PROFILE")
    if address or not profile:
        return address or None
    from temporalio.envconfig import ClientConfig

    try:
        config = ClientConfig.load_client_connect_config(override_env_vars=dict(environment))
    except (RuntimeError, ValueError):
        cause = f'TEMPORAL_PROFILE names "{profile}", which cannot be read.'
        raise InputError(cause, "Check Temporal's settings file, or unset the variable.") from None
    return config.get("target_host") or None
