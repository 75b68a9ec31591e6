"""Dates as resumes spell them, at the precision given."""

import re
from calendar import monthrange
from functools import lru_cache
from typing import NamedTuple

from documents.resumes.layout.vocabulary import known
from domain.dates import MONTHS, PartialDate, Period

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])_*\.?"
)
_IN_ENGLISH = {name: month for month in MONTHS for name in known(f"month-{month.lower()}")}
_RECURRING = r"(?<![^\W\d] )(?:seasons|winters|weekends|evenings|holidays)"  # Not `Four Seasons`.
_SEASON = (
    rf"(?:spring|summers?|fall|autumn|winter|easter|michaelmas|q[1-4]|early|mid|late|{_RECURRING})"
)
_YEAR = r"(?:19[4-9]\d|20[0-6]\d)"
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
_MM = r"(?:0?[1-9]|1[0-2])"
_DATE = (
    rf"(?:{_MONTH} {_DAY},? {_YEAR}|{_DAY}[ -]{_MONTH},?[ -]{_YEAR}"
    rf"|(?:{_MONTH}|{_SEASON})(?:,? ?(?:of )?|[-/]){_YEAR}|(?:{_MONTH}|{_SEASON}) ?['’‘-]\d\d"
    rf"|{_YEAR}[-/.]{_MM}[-/.][0-3]?\d(?![\d/])|{_YEAR}(?:-(?:0[1-9]|1[0-2])|[/.]{_MM})(?![\d/])"
    rf"|[0-3]?\d[/.-][0-3]?\d[/.-]{_YEAR}|{_MM} ?[/.] ?{_YEAR}|{_MM}-{_YEAR}"
    rf"|{_YEAR} {_MONTH}(?! ?\d)|{_YEAR})(?!\d)"
)
# Alone, these could be a day or a score, so they count only as one end of a range.
_SHORT = rf"(?:[0-3]?\d/[0-3]?\d/\d\d|{_MM}/\d\d|{_MONTH} \d\d|['’]\d\d)(?!\d)"
# The end of `2015-16`. In `2023-07` it is a month.
_SHORT_YEAR = (
    r"(?:(?<=\d{4}.)(?!(?<=-)(?:0[1-9]|1[0-2]))\d\d(?![\d/])|(?<=\d{4} . )\d\d(?=$|[\t)]))"
)
_NOW = (
    r"(?:(?:the )?pr[eé]sente?(?: day)?|current(?:ly)?|now|today|ongoing|(?:to |till )?date"
    r"|heute|aktuell|aujourd['’]hui|actualidad|heden|oggi)\b"
)
_TO = r"\s?(?:[-–—−‐‑‒~→]{1,3}|\b(?:(?:up )?to|(?:up )?until|till|through|thru)\b:?)\s?"
_FROM_AND_TO_CELLS = r"(?<=\d)\t"
_INTO_NEXT_YEAR = r"/(?:1[3-9]|[2-6]\d)\b"  # 2021/22
_GRADUATION = r"(?:expected|anticipated|graduated|graduation|class of)"
_ONE_END = r"(?:from|to|until)"
_PERIOD = re.compile(
    rf"(?<![\w$#/.])(?:(?:from:? )?(?P<start>{_DATE}|{_SHORT}|{_MONTH}|{_SEASON})"
    rf"(?:{_TO}|{_FROM_AND_TO_CELLS})"
    rf"(?:(?P<now>{_NOW})|(?P<end>(?:expected )?(?:{_DATE}|{_SHORT})|{_SHORT_YEAR}))"
    rf"(?:(?:, {_DATE}){{0,4}},?(?: & | and ){_DATE}(?!{_TO}))?"  # `2019 – 2021 and summer 2023`
    rf"|(?:also )?since (?P<since>{_DATE})"
    rf"|(?P<only>(?:{_GRADUATION}:? |(?<=\(){_ONE_END} |(?<=, )from ){{0,2}}"
    rf"{_DATE}(?:{_INTO_NEXT_YEAR})?(?:(?:, | & | and ){_DATE}(?:{_INTO_NEXT_YEAR})?){{0,4}})"
    rf"(?P<open> ?[-–—](?=$|\t|\))| onwards?| on(?=$|[\t,)])| {_NOW})?)(?![\w%+])"
    rf"(?: \((?:expected|anticipated)(?: {_MONTH})?\))?",
    re.I,
)
_NEEDS_ITS_WORDS = re.compile(
    rf"\b{_SEASON}\b|also|expected|anticipated|graduat|class|\d{{4}}(?:,| &| and) "
    rf"|^{_ONE_END} {_DATE}$|\d{{4}}{_INTO_NEXT_YEAR}",
    re.I,
)
_NUMERIC = re.compile(r"(?<!\d)(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
_BLANK_YEAR = re.compile(r"\b(?:20XX|YYYY)\b", re.I)  # As templates leave it.
_LONGEST_DATED_LINE = 260
SEARCHED_CHARS = 200
"""How far into a paragraph the dates of a header may stand."""
YEAR = re.compile(rf"(?<![\w$£€#]){_YEAR}\b")


class DatedLine(NamedTuple):
    period: Period
    before: str
    after: str
    is_range: bool


@lru_cache(maxsize=2048)
def find_period(text: str) -> DatedLine | None:
    """The first range of dates in a line, or else one in its first cell, or else its last."""
    if len(text) > _LONGEST_DATED_LINE or not re.search(r"\d\d|YYYY", text):
        return None
    found = None
    for match in _PERIOD.finditer(_BLANK_YEAR.sub("2000", _with_english_months(text))):
        if period := _period(match):
            if _BLANK_YEAR.search(written := text[match.start() : match.end()]):
                period = Period(current=period.current, written=written)
            elif period.written:
                period = period.replace(written=written)
            is_range = not match["only"] or period.current
            if is_range or not (found and not found.before and found.after[:1] == "\t"):
                found = DatedLine(period, text[: match.start()], text[match.end() :], is_range)
            if is_range:
                break
    return found


def parse_period(text: str) -> Period:
    """A field that holds only dates. What cannot be understood is kept as written."""
    found = find_period(text)
    if found is None:
        return Period(current=True) if re.fullmatch(_NOW, text, re.I) else Period(written=text)
    return found.period.replace(written=text) if found.before or found.after else found.period


def period_between(start: str, end: str) -> Period:
    """Separate start and end fields. A start with no end is a current position."""
    start, end = (re.sub(r"(?<=\d)[T ]\d\d:\d\d.*", "", field) for field in (start, end))
    if not start:
        period = parse_period(end)
        return period.replace(start=None) if period.start == period.end else period
    return parse_period(f"{start} – {end or 'Present'}")


def has_ambiguous_day(period: Period) -> bool:
    """`03/04/2021` is March in one country and April in the next."""
    dates = _NUMERIC.findall(period.written)
    return bool(dates) and all(int(a) <= 12 and int(b) <= 12 for a, _, b, _ in dates)


def puts_day_first(text: str) -> bool | None:
    """What the dates that can be read only one way show. None if there are none, or they differ."""
    pairs = [(int(a), int(b)) for a, _, b, _ in _NUMERIC.findall(text)]
    shown = {a > 12 for a, b in pairs if 0 < min(a, b) <= 12 < max(a, b) <= 31}
    return shown.pop() if len(shown) == 1 else None


def with_day_settled(period: Period, day_first: bool) -> Period:
    match = _PERIOD.fullmatch(period.written) if has_ambiguous_day(period) else None
    settled = _period(match, day_first) if match else None
    return settled.replace(written="") if settled else period


def _with_english_months(text: str) -> str:
    """Each is padded with `_`, so that everything stays where it stood."""
    return re.sub(
        r"\b[^\W\d_]{3,10}\b",
        lambda word: _IN_ENGLISH.get(word[0].lower(), word[0]).ljust(len(word[0]), "_"),
        text,
    )


def _period(match: re.Match[str], day_first: bool | None = None) -> Period | None:
    if day_first is None:
        numeric = _NUMERIC.findall(match[0])
        day_first = any(int(a) > 12 or (mark == "." and int(b) <= 12) for a, mark, b, _ in numeric)
    first = match["start"] or match["since"] or match["only"]
    current = bool(match["now"] or match["since"] or match["open"])
    several = re.findall(_DATE, first, re.I) if match["only"] else []
    end = None if current else _date(match["end"] or several[-1], day_first)
    start = _date(several[0] if several else first, day_first, end)
    if start is None or (end is None and not current):
        return None
    period = Period(start=start, end=end, current=current, written=match[0])
    school_year = match[0] == f"{start.year}-{(start.year + 1) % 100:02}"  # `2008-09` may be one.
    keep = (
        _NEEDS_ITS_WORDS.search(match[0])
        or has_ambiguous_day(period)
        or (school_year and start == end)
    )
    return period if keep else period.replace(written="")


def _date(text: str, day_first: bool, end: PartialDate | None = None) -> PartialDate | None:
    if numeric := _NUMERIC.search(text):
        month, day = (numeric[3], numeric[1]) if day_first else (numeric[1], numeric[3])
        return _checked(_year(numeric[4]), int(month), int(day))
    name = re.search(rf"(?<![a-z]){_MONTH}", text, re.I)
    named = [MONTHS.index(name[0][:3].title()) + 1] if name else []
    numbers = re.findall(r"\d+", re.sub(r"q\d", "", text, flags=re.I))
    if not numbers:  # `Jun – Aug 2022` borrows its year.
        wraps = bool(end and named and end.month and named[0] > end.month)
        return _checked(end.year - wraps, *named) if end else None
    year = max(reversed(numbers), key=len)
    numbers.remove(year)
    return _checked(_year(year), *[*named, *map(int, numbers)][:2])


def _year(digits: str) -> int:
    year = int(digits)
    return year if year > 99 else year + (2000 if year < 50 else 1900)


def _checked(year: int, month: int | None = None, day: int | None = None) -> PartialDate | None:
    if month is not None and not 1 <= month <= 12:
        return None
    real_day = month and day and day <= monthrange(year, month)[1]
    return PartialDate(year=year, month=month, day=day if real_day else None)
