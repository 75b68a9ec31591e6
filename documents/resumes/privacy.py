"""Keeping contact details out of what goes to a model."""

import re
from functools import lru_cache

from documents.resumes.details import EMAIL, STREET, has_details
from domain.resume import Contact

MASK = "[private]"

# Only shapes that no figure or technology has. `socket.io` and `1 200 000` must get through.
_ANYONES = (
    EMAIL.pattern,
    r"(?<![\w$.,-])(?:\+?1[ .-])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}(?!\d)",
    r"(?<!\w)\+\d{1,3}(?:[ .-]?\(?\d\)?){8,12}(?![\d%])",
    r"(?:https?://)?(?:\w{2,3}\.)?linkedin\.com/in/[\w%-]+",
)


def masked(text: str, contact: Contact) -> str:
    """The text without this person's name, address and links, or anyone's e-mail or phone."""
    return _private(contact).sub(MASK, text)


@lru_cache(maxsize=32)
def _private(contact: Contact) -> re.Pattern[str]:
    name = contact.name.partition(",")[0].split()
    street = STREET.search(contact.location)
    literals = [
        " ".join(name),
        f"{name[0]} {name[-1]}" if len(name) > 2 else "",
        street[0] if street else "",
        *(re.sub(r"^(?:https?://)?(?:www\.)?|/$", "", link) for link in contact.links),
        # `CPA` or `Bilingual` beside the name is no secret; a licence number or a birthday is.
        *(other for other in contact.other if has_details(other) or re.search(r":.*\d", other)),
    ]
    own = [re.escape(text) for text in sorted(filter(None, literals), key=len, reverse=True)]
    digits = re.findall(r"\d", contact.phone)[-10:]
    own += [r"\(?" + r"[ .()‑–-]{0,2}".join(digits)] if len(digits) >= 7 else []
    whole = (rf"(?<!\w)(?:https?://)?(?:www\.)?{pattern}(?!\w)" for pattern in own)
    return re.compile("|".join([*_ANYONES, *whole]), re.IGNORECASE)
