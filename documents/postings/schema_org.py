"""A schema.org JobPosting, which most job boards embed for search engines."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from documents.postings.html_text import parse, text_of
from domain.posting import Posting
from language.counting import counted

_SECTIONS = {
    "responsibilities": "Responsibilities",
    "qualifications": "Qualifications",
    "skills": "Skills",
    "educationRequirements": "Education",
    "experienceRequirements": "Experience",
    "eligibilityToWorkRequirement": "Other information",
}
_WORKPLACES = {"telecommute": "remote", "hybrid": "hybrid", "remote": "remote", "site": "on-site"}
_CATEGORY = re.compile(
    r"(?i).*\blevel|(?:not|un) ?(?:applicable|specified)|n/?a|none|no requirements"
)


def from_json(source: str) -> Posting | None:
    try:
        data = json.loads(source, strict=False, parse_constant=lambda _: None)  # NaN is no pay
        job = next(_job_postings(data), None)
        return from_fields(job) if job else None
    except (ValueError, RecursionError):
        return None


def _job_postings(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        if "jobposting" in str(value.get("@type")).lower():
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for member in value:
            yield from _job_postings(member)


def from_fields(job: dict[str, Any]) -> Posting:
    workplace = str(job.get("jobLocationType")).lower()
    stated = Posting(
        title=_named(job.get("title") or job.get("name")),
        company=_named(job.get("hiringOrganization")),
        location="; ".join(filter(None, map(_place, _each(job.get("jobLocation"))))) or None,
        remote=next((name for sign, name in _WORKPLACES.items() if sign in workplace), None),
        clearance=_stated(job.get("securityClearanceRequirement")) or None,
        employment_type=(_named(job.get("employmentType")) or "").lower().replace("_", "-") or None,
        salary=_salary(job.get("baseSalary")),
    )
    # The terms go into the text too, so that a saved copy of the text reads the same.
    terms = {
        "Company": stated.company,
        "Location": stated.location,
        "Workplace": stated.remote,
        "Employment type": stated.employment_type,
        "Clearance": stated.clearance,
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
        said = (text for text in map(_stated, _each(job.get(key))) if text not in description)
        items = [text for text in said if len(text.split()) > 3 or not _CATEGORY.fullmatch(text)]
        if items:
            lines = (text if "\n" in text or text[0] in "-#" else f"- {text}" for text in items)
            yield "\n".join((f"## {heading}", *lines))


def _stated(value: object) -> str:
    """A field may hold text, a defined term, a credential or a length of experience."""
    if not isinstance(value, dict):
        return _prose(value)
    if (months := str(value.get("monthsOfExperience"))).replace(".", "", 1).isdecimal():
        years, rest = divmod(float(months), 12)
        length = f"{float(months):g} months" if rest else counted(int(years), "year")
        return f"{length} of relevant experience"
    names = (_named(value.get(key)) for key in ("name", "credentialCategory", "description"))
    return _prose(next(filter(None, names), ""))


def _each(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _named(value: object) -> str | None:
    names = (each.get("name") if isinstance(each, dict) else each for each in _each(value))
    return ", ".join(_prose(n).strip() for n in names if isinstance(n, str)) or None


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
