"""What a requirement asks for besides skills: years, a degree, a licence."""

import re

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = rf"\d{{1,2}}(?:\.\d)?|{'|'.join(_NUMBERS)}"
_SPAN = re.compile(
    rf"(?<![\w.$])({_NUMBER})(?:\s*\(\d+\))?(?:\s*(?:-|–|—|to)\s*(?:{_NUMBER})(?:\s*\(\d+\))?)?"
    r"\s*(?:\+|plus|or more)?\s*(years?|yrs?|months?)\b"
    r"(?!\s+(?:of age|old|degree|college|program))",
    re.IGNORECASE,
)
_DEADLINE = re.compile(r"\b(?:within|last|past|first|every|up to|after)\s+(?:the\s+)?$", re.I)

DEGREES = (
    "high school diploma",
    "associate's degree",
    "bachelor's degree",
    "master's degree",
    "doctorate",
)
_LEVELS = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?i:high school (?:diploma|degree|graduat|or|education|equiv)"
        r"|\bHS diploma|secondary school)"
        r"|\bGED\b|\bGCSEs\b|High School\b(?! (?:stud|teach))",
        r"(?i:associate(?:['’]?s)? (?:degree|of|or|in)\b|associate['’]s|\b(?:two|2)-year degree)"
        r"|\b(?:A\.?A\.?S|ADN|ASN|HND)\b|\bA\.[AS]\.",
        r"(?i:bachelor|baccalaureate|undergraduate degree|\b(?:four|4)-year (?:college )?degree)"
        r"|\bB\.?(?:A|S|Sc|SN|BA|FA|SW|Eng|Ed|Tech|Com|E)\b",
        r"(?i:master['’]?s\b|master (?:of|in)\b|(?<!under)graduate degree|advanced degree)"
        r"|\bM\.?(?:Sc|SN|BA|FA|SW|PH|PA|Eng|Ed|Tech)\b|\bM\.[AS]\b"
        r"|(?<!, )\bM[AS](?= in\b|/|,| or\b| degree)",
        r"(?i:doctora(?:te|l)|\bph\.? ?d\b|doctor of|juris doctor)|\b(?:J\.?D|DNP|PharmD|Ed\.?D)\b",
    )
)
_ANY_DEGREE = re.compile(r"(?<!high )\bdegree\b(?! of)", re.IGNORECASE)
_LICENCE = re.compile(
    r"\blicen[sc](?:e|ed|ure)\b|\bCDL\b|\b(?:admitted to|member of) the .*bar\b", re.I
)
_CERTIFICATE = re.compile(
    r"\bcertifi(?:ed|cates?|cations?)\b|\bcredential\b|\bendorsement\b|(?<!credit)(?<!debit) card$",
    re.I,
)


def years_asked(text: str) -> float | None:
    """The least experience that the text asks for: 3 for `3-5 years`."""
    for span in _SPAN.finditer(text):
        if not _DEADLINE.search(text[max(0, span.start() - 20) : span.start()]):
            number = span[1].lower()
            amount = _NUMBERS.index(number) + 1.0 if number in _NUMBERS else float(number)
            return amount / 12 if span[2].lower().startswith("m") else amount
    return None


def degree_levels(text: str) -> list[int]:
    """Indices into DEGREES, lowest first. A plain `degree` is a bachelor's."""
    levels = [level for level, pattern in enumerate(_LEVELS) if pattern.search(text)]
    return levels or ([2] if _ANY_DEGREE.search(text) else [])


def names_licence(text: str) -> bool:
    return _LICENCE.search(text) is not None


def names_credential(text: str) -> bool:
    return names_licence(text) or _CERTIFICATE.search(text) is not None
