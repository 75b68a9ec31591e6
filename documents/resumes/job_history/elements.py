"""Text and dates out of the elements of a job-history file."""

import re
from collections.abc import Iterator

from documents.formats.blocks import Block, one_line
from documents.formats.plain import text_blocks
from documents.resumes.job_history.tags import Element, unescape
from documents.resumes.layout.periods import parse_period, period_between
from domain.dates import Period
from domain.resume import Link

METADATA = ("metadata", "job_metadata")
SUMMARIES = ("summary", "professional_summary", "master_summary")
DATES = ("dates", "date", "year", "graduation_date", "graduation_year")
LINKED = "linked"
_PLACEHOLDER = r"not (?:specified|provided|applicable|available)|n/a|none(?: specified)?|tbd"
_NOTHING = re.compile(rf"\[?(?:{_PLACEHOLDER})\.?\]?|={{4}}.*", re.I)
_BANNER = re.compile(r"^[ \t]*={4}.*", re.M)


def lines_of(source: str) -> Iterator[Block]:
    for block in text_blocks(_BANNER.sub("", source)):
        if not _NOTHING.fullmatch(block.text):
            yield Block(unescape(block.plain), block.bullet, block.indent)


def texts_of(element: Element) -> tuple[str, ...]:
    """Every line in the element, at any depth."""
    texts: list[str] = []
    for part in element.content:
        texts += [line.text for line in lines_of(part)] if isinstance(part, str) else texts_of(part)
    return tuple(texts)


def value_of(element: Element) -> str:
    text = unescape(one_line(" ".join(element.text.split())))
    return "" if _NOTHING.fullmatch(text) else text


def field_of(element: Element, *names: str) -> str:
    return next(filter(None, map(value_of, element.find(*names))), "")


def links_of(element: Element) -> tuple[Link, ...]:
    linked = (child for child in element.children if child.name == LINKED)
    return tuple(Link(text=value_of(each), url=each.attributes.get("url", "")) for each in linked)


def period_of(element: Element) -> Period:
    start, end = field_of(element, "start", "start_date"), field_of(element, "end", "end_date")
    period = (
        period_between(start, end or start)
        if start or end
        else parse_period(field_of(element, *DATES))
    )
    spellings = (dates.attributes.get("written") for dates in element.find("dates"))
    return period.replace(written=next(filter(None, spellings), period.written))
