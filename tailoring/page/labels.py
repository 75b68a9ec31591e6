"""What is left of a heading or a label when a part of it claims something."""

import re
from collections.abc import Callable

_BETWEEN_PARTS = re.compile(r",? (?:and|&) |, | / ", re.I)


def true_part(label: str, is_true: Callable[[str], bool]) -> str:
    """`Analytics and ecommerce`, of `Analytics, ecommerce and CRM`. Empty if no part is true."""
    if is_true(label):
        return label
    parts = [part for part in _BETWEEN_PARTS.split(label) if is_true(part)] or [""]
    *first, last = parts
    link = " & " if "&" in label else " AND " if label.isupper() else " and "
    text = link.join(filter(None, (", ".join(first), last)))
    text = text if is_true(text) else parts[0]
    return text[:1].upper() + text[1:]
