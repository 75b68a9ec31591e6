"""What contact details look like."""

import re

EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")
PHONE = re.compile(
    r"(?<![\w/$.,-])(?:\+\d{1,3}[ .-]?)?(?:\(\+?\d{1,5}\)[ .-]?)?\d(?:[ .‑–-]?\d){5,12}(?![\w/%])"
)
LINK = re.compile(
    r"(?:https?://|www\.)[^\s|<>]+|(?<![\w@.-])(?!(?:asp|vb|ado)\.net\b)(?:[\w-]{1,63}\.){1,4}"
    r"(?:com|org|net|io|dev|me|co|edu|ai|app|info|uk|ca|de|design|art|example|xyz|tech|fr|nl|ch|eu|au|nz|ie|gov)\b(?:/[^\s|<>]*)?",
    re.I,
)
STREET = re.compile(
    r"\b\d{1,6}[a-z]? (?:[\w.'-]+ ){1,4}(?:st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive"
    r"|ln|lane|way|ct|court|pl|place|close|terrace|crescent|parkway|circle)\b\.?"
    r"|\bp\.?o\.? box \d+",
    re.I,
)
_HOUSE_OR_POSTCODE = re.compile(
    r"^\d{1,6}[a-z]?,? (?!(?i:years?|yrs|months?)\b)[^\W\d]|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"
    r"|\b[A-Z]{2},? \d{5}\b|, \d{4,5} [A-ZÀ-Þ]"
)
_NOT_A_PHONE = re.compile(
    r"(?:(?:19|20)\d\d[ .–-]?){2,3}|\d{5}-\d{4}|\d{4}-\d\d-\d\d|\d\d[.-]\d\d[.-](?:19|20)\d\d"
)
LONGEST_CONTACT_LINE = 300


def phone_in(text: str) -> str:
    """The first run of digits that is a phone number and not a range of years or a postcode."""
    numbers = (match[0] for match in PHONE.finditer(text) if not _NOT_A_PHONE.fullmatch(match[0]))
    return next((number for number in numbers if sum(map(str.isdigit, number)) >= 7), "")


def is_postal(text: str) -> bool:
    """It opens with a house number or holds a postcode, and is too short to be anything else."""
    is_brief = all(len(part.split()) <= 4 for part in text.split(","))
    return is_brief and bool(_HOUSE_OR_POSTCODE.search(text))


def has_details(text: str) -> bool:
    if len(text) > LONGEST_CONTACT_LINE:
        return False
    return bool(EMAIL.search(text) or LINK.search(text) or phone_in(text))
