"""What an OpenAI-compatible server's errors mean. An error's own words are never passed on."""

import re
from typing import Any

import httpx2

from writers.writer import ServiceFault

UNKNOWN_MODEL = re.compile(
    r"model_not_found|(unknown|invalid|no such) model|not a valid model|no models? loaded"
    r"|\bmodel\b[^{}]{0,200}\b(not found|not exist)|pinned to",
    re.IGNORECASE,
)
TOO_LONG = re.compile(r"context.(length|size|window)|max.model.len|too long", re.IGNORECASE)
BAD_KEY = re.compile(
    r"(invalid|incorrect|valid).api.key|api.key.(not valid|invalid)", re.IGNORECASE
)
NO_TOOLS = re.compile(r"no endpoints found that support tool", re.IGNORECASE)
_NO_CREDIT = re.compile(r"insufficient.(quota|credit|balance)", re.IGNORECASE)
_DAILY = re.compile(r"per.day|daily", re.IGNORECASE)
# From the message, since one service's headers count by the minute and another's by the day.
_REQUEST_LIMIT = re.compile(r"\(RPM\): Limit (\d+)")
_CHECK_URL = "Check BULLETPROOF_BASE_URL; it usually ends in /v1."
QUOTA_PAUSE_SECONDS = 3600


def fault_of(response: httpx2.Response, model: str) -> ServiceFault:
    code, complaint, wait = response.status_code, response.text, _retry_after(response)
    if code in (401, 403) or BAD_KEY.search(complaint):
        remedy = "Set BULLETPROOF_API_KEY to a key that it accepts."
        return ServiceFault("setup", f"The model server refused the API key. {remedy}")
    if code == 402 or (code == 429 and _NO_CREDIT.search(complaint)):
        remedy = "Add credit, or use another writer."
        return ServiceFault("setup", f"The account at the model server has no credit. {remedy}")
    if code == 429 and _DAILY.search(complaint):
        cause = "Today's quota at the model server is used up. Wait for it to reset, or pay."
        return ServiceFault("quota", cause, wait or QUOTA_PAUSE_SECONDS)
    if code == 429:
        cause = "The server's rate limit was reached. Lower requests_per_minute if this goes on."
        limit = _REQUEST_LIMIT.search(complaint)
        return ServiceFault("transient", cause, wait, int(limit[1]) if limit else None)
    if UNKNOWN_MODEL.search(complaint):
        remedy = "Set BULLETPROOF_MODEL to a model that it has, or download this one."
        return ServiceFault("setup", f'The server does not know the model "{model}". {remedy}')
    if code == 413 or TOO_LONG.search(complaint):
        remedy = "Raise the context length on the server, or choose another model."
        return ServiceFault("setup", f"The prompt does not fit the model's context. {remedy}")
    if code >= 500 or code in (408, 409):
        cause = f"The model server is unavailable (HTTP {code}). Its log may say why."
        return ServiceFault("transient", cause, wait)
    if code < 400 or code in (404, 405):
        return ServiceFault("setup", f"No chat API is at that address (HTTP {code}). {_CHECK_URL}")
    remedy = "Check the model settings and the server's log."
    return ServiceFault("setup", f"The model server refused the request (HTTP {code}). {remedy}")


def check_prompt_was_read(messages: list[dict[str, Any]], tokens: int) -> None:
    """Ollama drops the front of a prompt that does not fit, and only its token count tells.

    Text has about four characters a token. No context is under 512 tokens, so a lower count is
    not the whole prompt's.
    """
    characters = sum(len(" ".join(message["content"].split())) for message in messages)
    fills_a_context = tokens >= 2047 and 1 in (tokens.bit_count(), (tokens + 1).bit_count())
    if tokens >= 512 and characters / tokens > (3.5 if fills_a_context else 6.5):
        remedy = "Raise its context length; for Ollama, start it with OLLAMA_CONTEXT_LENGTH=16384."
        raise ServiceFault("setup", f"The server cut the prompt to {tokens:,} tokens. {remedy}")


def timed_out(seconds: float) -> ServiceFault:
    remedy = "Raise timeout_seconds, or choose a smaller model."
    return ServiceFault("transient", f"The model did not answer within {seconds:g} s. {remedy}")


def unreachable() -> ServiceFault:
    remedy = "Start it, or check BULLETPROOF_BASE_URL."
    return ServiceFault("transient", f"The model server cannot be reached. {remedy}")


def junk() -> ServiceFault:
    return ServiceFault("transient", f"The reply did not come from a chat API. {_CHECK_URL}")


def _retry_after(response: httpx2.Response) -> float | None:
    given = response.headers.get("retry-after", "")
    return float(given) if re.fullmatch(r"\d{1,6}(\.\d+)?", given) else None
