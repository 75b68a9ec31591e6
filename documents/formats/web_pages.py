"""Recognising a web page, however it was saved."""

import re

from documents.formats.plain import looks_like_markdown

_OPENING = re.compile(r"<(?:!doctype html|html|head|body)\b", re.I)
_BLOCK_END = re.compile(r"</(?:li|p|div|td|h[1-6])>", re.I)
_MHTML = re.compile(rb"^Content-Type:\s*multipart/related", re.I | re.M)
_FEWEST_TAGS = 4


def is_html(text: str) -> bool:
    """A whole page or a piece of one. Markdown with a few tags in it is neither."""
    if _OPENING.search(text[:2000]) and text.lstrip().startswith("<"):
        return True
    return len(_BLOCK_END.findall(text)) >= _FEWEST_TAGS and not looks_like_markdown(text)


def is_mhtml(data: bytes) -> bool:
    """A browser's "Webpage, single file"."""
    return bool(_MHTML.search(data[:4000]))


def page_in_mhtml(data: bytes) -> tuple[bytes, str | None]:
    """The page, and the character set that the file names for it."""
    from email import message_from_bytes

    for part in message_from_bytes(data).walk():
        page = part.get_payload(decode=True)
        if part.get_content_type() == "text/html" and isinstance(page, bytes):
            return page, part.get_content_charset()
    return b"", None
