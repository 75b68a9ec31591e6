"""What a requirement asks for besides skills: years, a degree, a licence, a clearance."""

import re
from typing import NamedTuple

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = rf"\d{{1,2}}(?:\.\d)?|{'|'.join(_NUMBERS)}"
_SPAN = re.compile(
    rf"(?<![\w.$])({_NUMBER})(?:\s*\(\d+\))?(?:\s*(?:-|–|—|to)\s*(?:{_NUMBER})(?:\s*\(\d+\))?)?"
    r"\s*(?:\+|plus|or more)?\s*(years?|yrs?|months?)\b"
    r"(?!\s+(?:of age|old|degree|college|program))",
    re.IGNORECASE,
)
_A_YEAR = re.compile(r"(?:(?<=least )a|(?<=imum of )a|^A|(?<=have )a) (year|decade)\b")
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
        r"|\bGED\b|\bGCSEs?\b|High School\b(?! (?:stud|teach))",
        r"(?i:associate(?:['’]?s)? (?:degree|of\b|in\b|or (?:bachelor|higher))"
        r"|associate['’]s|\b(?:two|2)-year degree)"
        r"|\b(?:A\.?A\.?S|ADN|ASN|HND)\b|\bA\.[AS]\.",
        r"(?i:bachelor|baccalaureate|undergraduate degree|\b(?:four|4)-year (?:college )?degree)"
        r"|\bB\.?(?:A|S|Sc|SN|BA|FA|SW|Eng|Ed|Tech|Com|E)\b|\bLLB\b",
        r"(?i:master['’]?s\b|master (?:of|in)\b|(?<!under)graduate degree|advanced degree)"
        r"|\bM\.?(?:Sc|SN|BA|FA|SW|PH|PA|Eng|Ed|Tech)\b|\bM\.[AS]\b"
        r"|(?<!, )(?<!-)\bM[AS](?= in\b|/|,| or\b| degree)",
        r"(?i:doctora(?:te|l)|\bph\.? ?d\b|doctor of|juris doctor)|\b(?:J\.?D|DNP|PharmD|Ed\.?D)\b",
    )
)
_ANY_DEGREE = re.compile(r"(?<!high )(?<!no )\bdegree\b(?! of)|^(?:an? )?2:[12]\b", re.IGNORECASE)
_LICENCE = re.compile(
    r"\blicen[sc](?:e|ed|ure)\b|\bCDL\b|\b(?:admitted to|member of) the .*bar\b"
    r"|\bregist(?:ration|ered) (?:with|as)\b|\b(?:professional|current) registration\b"
    r"|(?-i:\b[A-Z]{3,5}[ -](?:[Rr]egist(?:ration|ered)|PIN)\b|\bQTS\b)|qualified teacher status",
    re.I,
)
_CERTIFICATE = re.compile(
    r"\bDBS\b|\bcertifi(?:ed|cates?|cations?)\b|\bcredential\b|\bendorsement\b"
    r"|(?<!lead )(?<!-)\bqualification\b|\b(?:designation|NVQ|BTEC"
    r"|level \d (?:\w+ ){0,2}(?:diploma|award)|chartered status)\b"
    r"|(?<!credit)(?<!debit) card$",
    re.I,
)

# Each country's levels, lowest first. One country's clearance does not serve in another.
_CLEARANCES = {
    "US": (
        r"(?i:public trust)",
        r"(?i:\bsecret(?: \w+)? clearance|clearance\W+(?:\w+ )?secret)"
        r"|\b(?:DoD|[Aa]ctive) Secret",
        r"(?i:top[- ]secret)|\bTS\b(?=/| clearance)",
        r"\bTS/SCI\b|(?i:top[- ]secret).{0,8}\bSCI\b",
    ),
    "UK": (
        r"\bCTC\b.{0,12}(?i:clear)|(?i:counter[- ]terrorist check)",
        r"\bSC\b(?:\)| or DV| level)?[ -](?i:(?:security )?clear)"
        r"|Security Check \(SC|learance \(SC",
        r"\be?DV\b(?:\)| level)?[ -](?i:(?:security )?clear)|(?i:developed vetting)",
    ),
    "Australia": (
        r"(?i:baseline (?:security )?clearance)",
        r"\bNV-?1\b|(?i:negative vetting)",
        r"\bNV-?2\b|(?i:negative vetting (?:level )?2)",
        r"(?i:positive vetting)",
    ),
    "Canada": (r"(?i:reliability status)",),
}
_LEVELS_OF_CLEARANCE = [
    (country, level, re.compile(pattern))
    for country, patterns in _CLEARANCES.items()
    for level, pattern in enumerate(patterns)
]
_ANY_CLEARANCE = re.compile(r"(?i)\b(?:security|dod|government) clear(?:ance|ed)")


class Clearance(NamedTuple):
    country: str | None
    level: int


def clearance_in(text: str) -> Clearance | None:
    """The highest that the text names, or of alternatives the lowest."""
    found = [Clearance(c, level) for c, level, name in _LEVELS_OF_CLEARANCE if name.search(text)]
    if found:
        return (min if " or " in text else max)(found, key=lambda each: each.level)
    return Clearance(None, 0) if _ANY_CLEARANCE.search(text) else None


def years_asked(text: str) -> float | None:
    """The least experience that the text asks for: 3 for `3-5 years`."""
    text = _A_YEAR.sub(lambda found: "1 year" if found[1] == "year" else "10 years", text)
    for span in _SPAN.finditer(text):
        if not _DEADLINE.search(text[max(0, span.start() - 20) : span.start()]):
            number = span[1].lower()
            amount = _NUMBERS.index(number) + 1.0 if number in _NUMBERS else float(number)
            return amount / 12 if span[2].lower().startswith("m") else amount
    return None


def degree_levels(text: str) -> list[int]:
    """Indices into DEGREES, lowest first. A plain `degree` is a bachelor's."""
    return named_degrees(text) or ([2] if _ANY_DEGREE.search(text) else [])


def named_degrees(text: str) -> list[int]:
    return [level for level, pattern in enumerate(_LEVELS) if pattern.search(text)]


def names_licence(text: str) -> bool:
    return _LICENCE.search(text) is not None


def names_credential(text: str) -> bool:
    return names_licence(text) or _CERTIFICATE.search(text) is not None
