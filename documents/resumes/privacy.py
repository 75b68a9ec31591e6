"""Keeping contact details out of what goes to a model."""

import re

from documents.resumes.contact import EMAIL
from domain.resume import Contact

MASK = "[private]"


def masked(text: str, contact: Contact) -> str:
    for private in filter(None, (contact.name, contact.phone, *contact.links, *contact.other)):
        text = re.sub(rf"(?<!\w){re.escape(private)}(?!\w)", MASK, text, flags=re.IGNORECASE)
    return EMAIL.sub(MASK, text)
