"""A schema.org JobPosting, which most job boards embed for search engines."""

import html
import json
from collections.abc import Iterator
from typing import Any

from documents.postings.html_text import parse, text_of
from domain.posting import Posting

_SECTIONS = {
    "responsibilities": "Responsibilities",
    "qualifications": "Qualifications",
    "skills": "Skills",
    "educationRequirements": "Education",
    "experienceRequirements": "Experience",
}


def from_json(source: str) -> Posting | None:
    try:
        job = next(_job_postings(json.loads(source, strict=False)), None)
        return _posting(job) if job else None
    except (ValueError, RecursionError):
        return None


def _job_postings(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        if "JobPosting" in str(value.get("@type")):
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for member in value:
            yield from _job_postings(member)


def _posting(job: dict[str, Any]) -> Posting:
    stated = Posting(
        title=_named(job.get("title") or job.get("name")),
        company=_named(job.get("hiringOrganization")),
        location="; ".join(filter(None, map(_place, _each(job.get("jobLocation"))))) or None,
        remote="remote" if "TELECOMMUTE" in str(job.get("jobLocationType")).upper() else None,
        employment_type=(_named(job.get("employmentType")) or "").lower().replace("_", "-") or None,
        salary=_salary(job.get("baseSalary")),
    )
    # The terms go into the text too, so that a saved copy of the text reads the same.
    terms = {
        "Company": stated.company,
        "Location": stated.location,
        "Workplace": stated.remote,
        "Employment type": stated.employment_type,
        "Salary": stated.salary,
    }
    description = _prose(job.get("description"))
    parts = (
        f"# {stated.title}" if stated.title else "",
        "\n".join(f"{label}: {value}" for label, value in terms.items() if value),
        description,
        *_further_sections(job, description),
    )
    return stated.replace(text="\n\n".join(filter(None, parts)))


def _further_sections(job: dict[str, Any], description: str) -> Iterator[str]:
    for key, heading in _SECTIONS.items():
        items = [text for text in map(_prose, _each(job.get(key))) if text not in description]
        # A word or two here is a board's category, such as "Mid Level".
        if len(" ".join(items).split()) > 2:
            yield "\n\n".join((f"## {heading}", *items))


def _each(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _named(value: object) -> str | None:
    names = (each.get("name") if isinstance(each, dict) else each for each in _each(value))
    return ", ".join(html.unescape(n).strip() for n in names if isinstance(n, str)) or None


def _prose(value: object) -> str:
    if not isinstance(value, str):
        return ""
    markup = html.unescape(value) if "&lt;" in value and "<" not in value else value
    return text_of(parse(markup)) if "</" in markup or "<br" in markup else html.unescape(markup)


def _place(place: object) -> str | None:
    address = place.get("address", place) if isinstance(place, dict) else place
    if not isinstance(address, dict):
        return _named(address)
    parts = (_named(address.get(f"address{part}")) for part in ("Locality", "Region", "Country"))
    return ", ".join(filter(None, parts)) or _named(address)


def _salary(salary: object) -> str | None:
    if not isinstance(salary, dict):
        return str(salary) if salary else None
    value = salary.get("value")
    amount = value if isinstance(value, dict) else salary
    figures = [str(amount[key]) for key in ("minValue", "maxValue", "value") if amount.get(key)]
    if not figures:
        return None
    unit = f"per {amount['unitText']}".lower() if amount.get("unitText") else ""
    return f"{salary.get('currency') or ''} {'-'.join(figures[:2])} {unit}".strip()
