"""What Gemini's errors mean, and their remedies. An error's own words are never passed on."""

import json
import os
import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from writers.writer import ServiceFault

QUOTA_ZONE = "America/Los_Angeles"
VERTEX_LOCATIONS = ("global", "us", "eu")

_NO_CREDIT = re.compile(r"credits are depleted|spending cap", re.IGNORECASE)
_DAILY = re.compile(r"per.?day", re.IGNORECASE)
# In a violation or in the message. A limit on tokens comes in the same forms.
_REQUEST_LIMIT = re.compile(
    r'RequestsPerMinute[^{}]*(?:\{[^{}]*\}[^{}]*)?"quotaValue": "(\d+)"|_requests, limit: (\d+)'
)


def fault_of(code: int, body: object, model: str, vertex: bool = False) -> ServiceFault:
    text = json.dumps(body, default=str)
    from_google = isinstance(body, dict) and isinstance(body.get("error"), dict)
    if code == 402 or (code == 429 and _NO_CREDIT.search(text)):
        remedy = "Add credit or raise the spending cap in Google AI Studio, or use another writer."
        return ServiceFault("setup", f"The Gemini account has no credit left. {remedy}")
    if code == 429:
        return _quota_fault(text, model)
    if code >= 500 or code in (408, 499) or not from_google:
        return ServiceFault("transient", f"Gemini is unavailable (HTTP {code}). Try again later.")
    if vertex and code in (401, 403):
        remedy = "Check GOOGLE_CLOUD_PROJECT, that its Vertex AI API is on, and the account's role."
        return ServiceFault("setup", f"Vertex refused the credentials. {remedy}")
    if code in (401, 403) or re.search("API.KEY", text, re.IGNORECASE):
        remedy = "Set GEMINI_API_KEY to a valid key from Google AI Studio."
        return ServiceFault("setup", f"Gemini refused the API key. {remedy}")
    location = os.environ.get("GOOGLE_CLOUD_LOCATION") or "global"
    if code == 404 and vertex and location not in VERTEX_LOCATIONS:
        remedy = "Set GOOGLE_CLOUD_LOCATION to global, us or eu, or check BULLETPROOF_MODEL."
        return ServiceFault("setup", f'Vertex does not serve "{model}" from {location}. {remedy}')
    if code == 404:
        remedy = "Set BULLETPROOF_MODEL to a model that your key can use."
        return ServiceFault("setup", f'Gemini does not know the model "{model}". {remedy}')
    if "FAILED_PRECONDITION" in text:
        remedy = "Turn on billing for the key's project, or use another writer."
        return ServiceFault("setup", f"Gemini does not serve this account or region. {remedy}")
    remedy = 'Check the model settings; older models need thinking_level = "default".'
    return ServiceFault("setup", f"Gemini refused the request (HTTP {code}). {remedy}")


def _quota_fault(text: str, model: str) -> ServiceFault:
    if re.search(r'limit: 0\b|"(?:quota_limit_value|quotaValue)": "0"', text):
        remedy = "Set BULLETPROOF_MODEL to another model, or turn on billing."
        return ServiceFault("setup", f'This key has no quota for "{model}". {remedy}')
    if _DAILY.search(text):
        remedy = "It resets at midnight Pacific time; a paid key has more."
        wait = seconds_to_reset(datetime.now(UTC))
        return ServiceFault("quota", f"Today's Gemini quota is used up. {remedy}", wait)
    delay = re.search(r'"retryDelay": "(\d+(?:\.\d+)?)s"', text)
    limit = _REQUEST_LIMIT.search(text)
    remedy = "Lower requests_per_minute if this goes on."
    return ServiceFault(
        "transient",
        f"Gemini's per-minute limit was reached. {remedy}",
        float(delay[1]) if delay else None,
        int(limit[1] or limit[2]) if limit else None,
    )


def seconds_to_reset(now: datetime) -> float:
    """Until a minute after the next midnight in the quota's time zone."""
    zone = ZoneInfo(QUOTA_ZONE)
    tomorrow = now.astimezone(zone).date() + timedelta(days=1)
    return datetime.combine(tomorrow, time(0, 1), zone).timestamp() - now.timestamp()
