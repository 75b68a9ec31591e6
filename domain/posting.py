"""A job posting: as it was read, and as it was understood."""

from typing import Literal

from domain.frozen import Frozen

Priority = Literal["required", "preferred", "inferred"]


class Requirement(Frozen):
    text: str
    priority: Priority = "required"
    keywords: tuple[str, ...] = ()


class JobTerms(Frozen):
    """In the posting's own words. None where it does not say."""

    title: str | None = None
    company: str | None = None
    location: str | None = None
    remote: str | None = None
    employment_type: str | None = None
    travel: str | None = None
    clearance: str | None = None
    salary: str | None = None
    education: str | None = None


class Posting(JobTerms):
    """A reader fills `source`, `text` and what markup states; `matching.postings` does the rest."""

    source: str = ""
    """The file, URL or `-`, as the user gave it."""
    text: str = ""
    years: float | None = None
    duties: tuple[str, ...] = ()
    requirements: tuple[Requirement, ...] = ()
    keywords: tuple[str, ...] = ()
    """Skills, tools and credentials in the posting's own spelling, most important first."""
    related_work: tuple[tuple[str, str], ...] = ()
    """In a tailoring run: a requirement, and the line of the resume closest to it in meaning."""
