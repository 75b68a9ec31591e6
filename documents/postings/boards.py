"""Job boards whose pages hide the posting behind a script, and the JSON that each one serves."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from documents.postings.schema_org import from_fields
from domain.posting import Posting

Json = dict[str, Any]


@dataclass(frozen=True)
class Board:
    link: str
    """A pattern for a job's page, whose named groups fill `address`."""
    address: str
    fields: Callable[[Json, dict[str, str]], Json | None]
    """The board's answer as a schema.org JobPosting, or None if the job is not open."""


@dataclass(frozen=True)
class Listing:
    """One job on one board."""

    board: Board
    names: dict[str, str]

    @property
    def address(self) -> str:
        return self.board.address.format(**self.names)

    def posting(self, answer: bytes) -> Posting | None:
        """None for a closed job. Raises ValueError for an answer of another shape."""
        try:
            fields = self.board.fields(json.loads(answer), self.names)
        except (LookupError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError("not the board's JSON") from error
        return from_fields(fields) if fields else None


def listing_at(link: str) -> Listing | None:
    found = ((board, re.match(rf"https?://{board.link}", link, re.I)) for board in BOARDS)
    return next((Listing(board, match.groupdict("")) for board, match in found if match), None)


def _greenhouse(job: Json, _: dict[str, str]) -> Json:
    return {
        "title": job["title"],
        "hiringOrganization": job.get("company_name"),
        "jobLocation": job.get("location"),
        "description": job["content"],
    }


def _lever(job: Json, _: dict[str, str]) -> Json:
    lists = (f"<h2>{part['text']}</h2><ul>{part['content']}</ul>" for part in job.get("lists", ()))
    closing = f"<h2>Other information</h2>{job['additional']}" if job.get("additional") else ""
    categories = job.get("categories") or {}
    return {
        "title": job["text"],
        "jobLocation": categories.get("location"),
        "jobLocationType": job.get("workplaceType"),
        "employmentType": categories.get("commitment"),
        "description": f"<div>{job['description']}</div>{''.join(lists)}{closing}",
    }


def _ashby(board: Json, names: dict[str, str]) -> Json | None:
    """The answer holds all of an employer's open jobs."""
    job = next((j for j in board["jobs"] if names["job"].lower() in j["jobUrl"].lower()), None)
    return job and {
        "title": job["title"],
        "jobLocation": job.get("location"),
        "jobLocationType": job.get("workplaceType") or ("remote" if job.get("isRemote") else None),
        "description": job["descriptionHtml"],
    }


def _workday(page: Json, _: dict[str, str]) -> Json | None:
    job = page["jobPostingInfo"]
    if job.get("canApply") is False or job.get("posted") is False:
        return None
    return {
        "title": job["title"],
        "jobLocation": job.get("location"),
        "jobLocationType": job.get("remoteType"),
        "employmentType": job.get("timeType"),
        "description": job["jobDescription"],
    }


_GREENHOUSE = r"(?:job-)?boards(?:\.eu)?\.greenhouse\.io/"
_GREENHOUSE_JOB = "https://boards-api.greenhouse.io/v1/boards/{site}/jobs/{job}"
_SITE_AND_JOB = r"(?P<site>\w[\w.%-]*)/(?P<job>[\da-f-]{36})"

BOARDS = (
    Board(rf"{_GREENHOUSE}(?P<site>[\w-]+)/jobs/(?P<job>\d+)", _GREENHOUSE_JOB, _greenhouse),
    Board(
        rf"{_GREENHOUSE}(?=.*[?&]for=(?P<site>[\w-]+))(?=.*[?&]token=(?P<job>\d+))",
        _GREENHOUSE_JOB,
        _greenhouse,
    ),
    Board(
        rf"jobs\.(?P<region>eu\.)?lever\.co/{_SITE_AND_JOB}",
        "https://api.{region}lever.co/v0/postings/{site}/{job}",
        _lever,
    ),
    Board(
        rf"jobs\.ashbyhq\.com/{_SITE_AND_JOB}",
        "https://api.ashbyhq.com/posting-api/job-board/{site}",
        _ashby,
    ),
    Board(
        r"(?P<host>(?P<tenant>[\w-]+)\.wd\d+\.myworkdayjobs\.com)/(?:[a-z]{2}-[a-z]{2}/)?"
        r"(?P<site>[\w-]+)/(?:job|details)/(?P<job>[^?#]+?)(?:/apply\b[^?#]*)?/?(?:[?#]|$)",
        "https://{host}/wday/cxs/{tenant}/{site}/job/{job}",
        _workday,
    ),
)
