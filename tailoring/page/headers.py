"""The positions' headers: what is kept of the model's wording of them, and of their order."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import combinations

from domain.dates import YEAR
from domain.page import Page, PageLine
from domain.resume import Fact, Position, Resume
from tailoring.page.trimming import TOLD
from validators.truth.job_names import is_same_employer, is_same_title
from validators.truth.resume_lines import share_told

_BETWEEN_FIELDS = re.compile(r"\n| [|·•–—-] |[,;.]? (?=\()|[,;.:] | at |(?<=\)) ")
_BETWEEN_ASIDES = re.compile(r" [|·•] |[()]|(?:(?<=\d{4})|(?<=Present)), (?=[a-z])")
_MOST_FIELDS = 12
_SHARED_BY_CHANCE = 0.25
"""`Sole dietitian for two care homes` has a word of the title, and is no wording of it."""


def names_in(header: str, position: Position, resume: Resume, page: Page) -> tuple[str, str]:
    """The title and the employer, in the header's words where those say no more than the user's.
    The page may name the employer once, above several titles.
    """
    entries = (line.text for part in page for line in part.lines if line.style in ("entry", "bold"))
    headers = [_with_name_recased(each, resume, position) for each in (header, *entries)]
    own = position.company
    employers = (_longest(h, own, lambda text: is_same_employer(text, position)) for h in headers)
    title = _longest(headers[0], position.title, lambda text: is_same_title(text, position, resume))
    return (
        title.capitalize() if title.islower() else title,
        next((each for each in employers if each != own), own),
    )


def facts_in(header: str, position: Position) -> Iterator[Fact]:
    """Those that it tells beside its names and dates, such as a second post."""
    for fact in position.facts:
        if share_told(fact.text, [header]) >= TOLD > share_told(fact.text, _printed(position)):
            yield fact


def asides_in(header: Sequence[PageLine], position: Position) -> Iterator[PageLine]:
    """What a header says beside its names and dates: `Three weekend shifts a month`."""
    for line in header:
        first, *rest = _BETWEEN_ASIDES.split(line.text)
        is_remark = line is not header[0] and any(map(str.islower, first.split()[-1:]))
        for text in filter(None, map(str.strip, [first] * is_remark + rest)):
            is_apart = share_told(text, _printed(position)) <= _SHARED_BY_CHANCE
            if is_apart and text[0] not in ",;" and not YEAR.search(text):
                yield line.replace(text=text[0].upper() + text[1:], style="plain")


def job_order(written: Sequence[str], resume: Resume, today: date) -> tuple[str, ...]:
    """The ids in the page's order. A job goes above a newer one only if it was held beside it,
    or another job with the same employer was.
    """

    def may_pass(position: Position, above: Position) -> bool:
        is_apart = position.company not in ("", above.company)
        kin = [each for each in resume.history if is_apart and each.company == position.company]
        return any(_overlap(above, each, today) for each in kin or [position])

    order = list(resume.history)
    for n, position in enumerate(map(resume.position, written)):
        place, later = order.index(position), written[n + 1 :]
        while place and order[place - 1].id in later and may_pass(position, order[place - 1]):
            order[place - 1 : place + 1] = position, order[place - 1]
            place -= 1
    return tuple(each.id for each in order) if tuple(order) != resume.history else ()


def _printed(position: Position) -> list[str]:
    return [position.name, position.location, position.period.label]


def _overlap(one: Position, other: Position, today: date) -> bool:
    """By more than the month, or the bare year, in which one followed the other."""
    ours, theirs = one.period.months(today), other.period.months(today)
    both = {*ours} & {*theirs}
    return len(both) > 1 or any(
        each[0] < month < each[-1] for month in both for each in (ours, theirs)
    )


def _with_name_recased(header: str, resume: Resume, position: Position) -> str:
    """The model saw a mask for the user's name, which came back as `HUTCHENS Farm`. Letters after
    the name that are in the job's title too, such as `RVN`, keep their capitals.
    """
    name = re.findall(r"\w{3,}", resume.contact.name.partition(",")[0])
    shouted = {word for word in name if word.isupper()} - {*re.findall(r"\w+", position.title)}
    if header.isupper():
        return header
    return re.sub(r"\w+", lambda word: word[0].title() if word[0] in shouted else word[0], header)


def _longest(header: str, own: str, is_same: Callable[[str], bool]) -> str:
    """A header that is all in capitals does not say where they belong."""
    found = (text for text in _spans(header) if is_same(text) and not text.isupper())
    text = max(found, key=len, default=own) if own else own
    return own if text == own.removesuffix(".") else text


def _spans(header: str) -> Iterator[str]:
    """Each run of whole fields on one line."""
    marks = list(_BETWEEN_FIELDS.finditer(header))[:_MOST_FIELDS]
    edges = zip((0, *(m.end() for m in marks)), (*(m.start() for m in marks), None), strict=True)
    fields = list(edges)
    for (start, _), (_, end) in (*zip(fields, fields, strict=True), *combinations(fields, 2)):
        text = header[start:end]
        is_whole = text[:1].isalnum() and text.count("(") == text.count(")")
        if is_whole and re.fullmatch(
            r"[\w .,&/()'’+#:→–-]*(?:[\w)+#]|\b(?:Co|Inc|Ltd|Corp)\.)", text
        ):
            yield text
