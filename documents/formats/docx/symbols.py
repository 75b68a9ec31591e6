"""Characters that Word stores as something else: symbols in special fonts, and equations."""

import re

from lxml.etree import _Element as Element

from documents.formats.docx.styles import attribute, tag_of
from documents.formats.styled_runs import raised
from documents.formats.symbol_font import PRIVATE_USE, from_symbol_font


def symbol(element: Element) -> str:
    """A `w:sym`. In any font but Symbol it is an ornament."""
    code = attribute(element, "char")
    if attribute(element, "font") != "Symbol" or not re.fullmatch(r"[0-9a-fA-F]{2,4}", code):
        return "•"
    return from_symbol_font(chr(int(code, 16) | PRIVATE_USE))


def equation(element: Element) -> str:
    """On one line: `1/3`, `10⁶`, `√(x+1)`."""
    written = [(tag_of(child), equation(child)) for child in element if tag_of(child) != "del"]
    parts = dict(written)
    base = parts.get("e", "")
    match tag_of(element):
        case "t":
            return element.text or ""
        case "f":
            return f"{_grouped(parts.get('num', ''))}/{_grouped(parts.get('den', ''))}"
        case "sSup":
            power = parts.get("sup", "")
            return base + (raised(power) if raised(power) != power else f"^{_grouped(power)}")
        case "sSub":
            return f"{base}_{_grouped(parts.get('sub', ''))}"
        case "rad":
            return f"{raised(parts.get('deg', ''))}√{_grouped(base)}"
        case "d":
            return f"({base})"
    return "".join(text for _, text in written)


def _grouped(text: str) -> str:
    return text if text.isalnum() else f"({text})"
