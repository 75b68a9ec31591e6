"""The writer for OpenAI-compatible servers."""

from collections.abc import Mapping


def is_set_up(base_url: str | None, on_request: bool) -> bool:
    return bool(base_url)


def address(environment: Mapping[str, str], base_url: str | None) -> str:
    return base_url or ""
