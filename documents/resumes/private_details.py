"""What a private detail looks like in running text.

A masked detail comes back whole, so masking a figure by mistake costs little, and these patterns
lean that way. Dates, round figures and the names of standards are left for the model to read.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from documents.resumes.layout.contact_details import EMAIL, LINK
from documents.resumes.layout.name_letters import are_listed_letters
from documents.resumes.layout.vocabulary import known
from domain.dates import MONTHS
from language.words import fold


class Detail(NamedTuple):
    kind: str
    pattern: re.Pattern[str]
    is_private: Callable[[str], bool] = bool
    """A second look at the text that the pattern matched."""


_DOT = r"(?:\.| ?[\[(]dot[\])] ?| dot )"
_SPELT_OUT_EMAIL = re.compile(
    rf"(?<![\w.+-])[\w.+-]{{1,64}}(?:(?: ?[\[(]at[\])] ?| @ )"
    rf"[\w-]{{1,63}}(?:{_DOT}\w{{2,63}}){{1,4}}"
    rf"|(?: dot \w{{1,63}})? at [\w-]{{1,63}} dot \w{{2,4}}\b)",
    re.I,
)
_WEB_ADDRESS = re.compile(rf"(?:{LINK.pattern})(?<![.,;:)\"'])", re.I)
_LABELLED_NUMBER = re.compile(
    r"(?P<label>(?:(?:\b(?:licen[cs]e|lic|registration|reg|no|nr|number|id|pin|npi|dea|passport|ssn"
    r"|sin|nmc|gmc|badge|permit|credential)\b\.?|#)[ :#]{0,3}){1,3})"
    r"(?:(?-i:[A-Z]{1,4}) )?[a-z\d]{1,24}(?:[./-][a-z\d]{1,12}| \d{2,8}\b){0,5}(?![\w%]|,\d)",
    re.I,
)
_BIRTHDAY = re.compile(
    r"(?P<label>\b(?:born|birth|birthday|dob|d\.o\.b)\b[.: ]{1,3})[\w ,./-]{0,20}?(?:19|20)\d\d",
    re.I,
)
_STANDARDS = ("ISO", "IEC", "IATF", "EN", "DIN", "BS", "ASTM", "OHSAS", "FSSC", "IEEE")
_AFTER_NO_STANDARD = "".join(rf"(?<!\b{name}[ -])" for name in _STANDARDS)
_DIGITS = re.compile(
    rf"(?<![\w$£€.,/-]){_AFTER_NO_STANDARD}(?:\+ ?)?(?:\(\+?\d{{1,5}}\)[ .-]?)?"
    r"\d(?:(?:[ \xa0./‑–-]| ?\(\d{1,4}\)[ -]?)?\d){4,17}(?![\w%]|[.,]\d)"
)
_CODE = re.compile(
    rf"(?<![\w$£€.,-])(?!(?:{'|'.join(_STANDARDS)})-?\d)"
    r"(?:[A-Z]{2} ?\d\d \d\d \d\d ?[A-D]|[A-Z]{1,5}[.-]\d{5,12}[A-Z]?"
    r"|(?=(?:[A-Z]{0,9}\d){4})(?=\d{0,20}[A-Z])[A-Z\d]{7,24})\b"
)
_GRADES = ("Year", "Grade", "Band", "Level", "Tier", "Stage", "Class", "Ward", "Phase")
_AFTER_NO_GRADE = "".join(rf"(?<!\b{name} )" for name in _GRADES)  # Year 3, Marsh Lane School
# In a sentence, only capitals tell `14 Mill Lane` from `14 orders on the way`.
_STREET = re.compile(
    rf"\b(?:{_AFTER_NO_GRADE}(?<!\d and )(?<!\d & )|(?!\d\d?,))"
    r"\d{1,6}[A-Za-z]?,? (?:(?:[A-Z]|\d+[a-z]{2})[\w.'’-]* ){1,4}(?i:st|street|ave|avenue|rd|road"
    r"|blvd|boulevard|dr|drive|ln|lane|way|ct|court|pl|place|close|terrace|crescent|parkway|pkwy"
    r"|circle|square|highway|hwy|trail|gardens|grove|mews|row|walk|loop|plaza)\b"
    r"(?:,? (?:Apt|Apartment|Suite|Unit|Flat)\.? ?#?\w{1,5})?"
    r"|(?i:\bp\.? ?o\.? box \d+)"
    r"|\b[A-ZÀ-Þ][\w-]{2,30}(?: ?[Ss]tra(?:ß|ss)e|str\.|weg|gasse|allee|platz|straat|laan"
    r"|gatan|vej) \d{1,4}[a-z]?\b"
    r"|\b\d{1,4},? (?i:rue|avenue|boulevard|chemin|allée) (?:[a-z]{1,3}[ '’]){0,2}[A-ZÀ-Þ][\w-]+"
    r"(?: [A-ZÀ-Þ][\w-]+)?"
    r"|\b(?:Calle|Avenida|Rua|Via|Viale|Piazza|ul\.) (?:[\w'’-]+,? ){1,3}\d{1,4}\b"
)
_UK_POSTCODE = re.compile(r"\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b")
_YEAR = re.compile(r"(?:19|20)\d\d")
_DOTTED = re.compile(r"\b(?:[A-Z][a-z]{0,4}\.){1,4}[A-Z][a-z]{0,4}\b")
_BEFORE_A_DATE = re.compile(rf"(?:{'|'.join(MONTHS)})[a-z]{{0,6}}", re.I)


def _is_date(digits: str) -> bool:
    groups = re.findall(r"\d+", digits)
    years = [group for group in groups if _YEAR.fullmatch(group)]
    return bool(years) and all(group in years or len(group) <= 2 for group in groups)


def _is_figure(digits: str) -> bool:
    """`1 200 000`, `500-1000` or `99.995`."""
    if re.fullmatch(r"[1-9]\d{0,5}\.\d{1,3}|[1-9]\d{0,2}(?:[ \xa0.]\d{3}){1,2}", digits):
        return digits.endswith("00") or len(digits) < 11
    return bool(re.fullmatch(r"[1-9]\d{0,6}000?|[1-9]\d{0,5}0[-–][1-9]\d{0,5}0", digits))


def _digit_count(text: str) -> int:
    return sum(map(str.isdigit, text))


def _is_phone(digits: str) -> bool:
    return _digit_count(digits) >= 7 and not _is_date(digits) and not _is_figure(digits)


def _is_serial(digits: str) -> bool:
    return digits.isdigit() and not _is_figure(digits)


ANYONES_DETAILS = (
    Detail("EMAIL", EMAIL),
    Detail("EMAIL", _SPELT_OUT_EMAIL),
    # `socket.io` and `Booking.com` have no path, and are a tool and an employer.
    Detail("LINK", _WEB_ADDRESS, lambda link: "/" in link or link.lower().startswith("www.")),
    Detail("ADDRESS", _STREET),
    Detail("ADDRESS", _UK_POSTCODE),
    Detail("DATE", _BIRTHDAY),
    Detail("ID", _LABELLED_NUMBER, lambda code: _digit_count(code) >= 4 and not _is_date(code)),
    Detail("ID", _CODE),
    Detail("PHONE", _DIGITS, _is_phone),
    Detail("ID", _DIGITS, _is_serial),
)


def name_details(name: str, trades: set[str], ordinary: set[str]) -> Iterator[Detail]:
    """Every form of a name: whole, reversed, with initials, each part alone, and in a handle.

    A part that is also one of the person's `trades` (Ann Baker, Head Baker) is a name only beside
    another part or after a title. So is, in lower case, a part that is an `ordinary` word.
    """
    parts = name_parts(name)
    if not parts:
        return
    part = "|".join(map(re.escape, sorted(parts, key=len, reverse=True)))
    initial = r"(?-i:[A-ZÀ-Þ])\."
    inside = "|".join(re.escape(each) for each in parts if len(each) > 3) or "(?!)"

    def is_handle(word: str) -> bool:
        named = sum(each in word.lower() for each in parts)
        return named > 1 or bool(re.search(r"[\d_@]|\.[a-z]{2}", word))

    def is_name(text: str) -> bool:
        return text.lower() not in trades and not (text.islower() and text in ordinary)

    handle = rf"(?<![\w.@\[-])@?(?=[\w.]{{0,40}}?(?:{inside})|(?:{part})[._]?(?:{part}))\w[\w.]*\w"
    yield Detail("NAME", re.compile(handle, re.I), is_handle)
    # Scripts without letter case, such as Chinese, put no space around a name.
    start, end = (r"(?<!\w)", r"(?!\w|-\d+\])") if name.lower() != name.upper() else ("", "")
    months = "|".join(filter(_BEFORE_A_DATE.fullmatch, parts)) or "(?!)"
    forms = (
        rf"{start}(?!(?:{months}),? ['’]?\d)"
        rf"(?:(?:mrs?|ms|mx|miss|dr|prof)\.? |(?:{initial} ?){{1,3}})?"
        rf"(?:{part})(?:(?:[ ,-]{{1,2}}|\ [A-Z]\.?\ )(?:{part})){{0,5}}{end}(?:,? {initial})?"
    )
    yield Detail("NAME", re.compile(forms, re.I), is_name)


def name_parts(name: str) -> list[str]:
    """In lower case, with and without accents, and without `Dr`, `van` or `RN`."""
    before, _, after = _DOTTED.sub(_undotted, name).replace("(Hons)", "").partition(",")
    written = re.findall(r"[^\W\d_]{2,}", before if " " in before.strip() else f"{before} {after}")
    named = [w for w in written if w.lower() not in known("name-particles") or len(written) <= 2]
    parts = [w.lower() for n, w in enumerate(named) if n < 2 or not are_listed_letters(w)]
    return list(dict.fromkeys((*parts, *map(fold, parts))))


def _undotted(dotted: re.Match[str]) -> str:
    """`M.Eng` is letters, and `J.Lee` a name."""
    joined = dotted[0].replace(".", "")
    return joined if are_listed_letters(joined) else dotted[0]
