"""The Gemini writer."""

import os
import re
from collections.abc import Mapping

from writers.writer import uses_vertex


def is_set_up(base_url: str | None, on_request: bool) -> bool:
    """GOOGLE_API_KEY may be there for another program, so it serves only a run that asks."""
    key = os.environ.get("GEMINI_API_KEY") or (on_request and os.environ.get("GOOGLE_API_KEY"))
    return bool(key) or uses_vertex()


def address(environment: Mapping[str, str], base_url: str | None) -> str:
    if not uses_vertex():
        return environment.get("GOOGLE_GEMINI_BASE_URL") or "generativelanguage.googleapis.com"
    # The SDK puts the region in front of Google's host, so an odd one can name another host.
    region = environment.get("GOOGLE_CLOUD_LOCATION", "")
    usual = "aiplatform.googleapis.com" if re.fullmatch(r"[\w-]*", region) else region
    return environment.get("GOOGLE_VERTEX_BASE_URL") or usual
