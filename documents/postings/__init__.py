"""Read a job posting from a file, standard input or a URL."""

import re
import sys
from pathlib import Path

from documents.files import decode, document_text, read_bytes
from documents.postings.markdown import front_matter, without_markup
from domain.errors import InputError
from domain.posting import Posting

MAX_CHARACTERS = 60_000
MAX_PIPED_BYTES = 10_000_000
PASTE_IT = "Copy the posting's text from your browser into a .txt file and pass that."

_URL = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")
_BLOCK_TAG = re.compile(r"<(?:!doctype html|html|body|div|p|ul|li|h[1-6]|br|script)\b", re.I)
_SCRIPT_WALL = re.compile(
    r"(?:enable|turn on|(?:site|page|app|application) (?:requires|needs))\s+javascript\b"
    r"|javascript\s+(?:is\s+|must be\s+)?(?:required to|disabled|enabled|not (?:enabled|avail))"
    r"|verify(?:ing)? (?:that )?you are (?:a )?human|checking your browser|^\W*access denied",
    re.IGNORECASE,
)
_WALL_WORDS = 80
"""A page with more words than this has content beside its notice."""


def read_posting(source: str) -> Posting:
    """The posting's text, and whatever its markup states."""
    if _URL.match(source):
        from documents.postings.fetch import fetch

        data, charset = fetch(source)
        return _from_bytes(data, source, source, charset)
    if source == "-":
        return _from_bytes(_piped(), source, "Standard input")
    return _from_bytes(read_bytes(Path(source)), source, source)


def posting_from_text(text: str, source: str, name: str = "The posting") -> Posting:
    """A posting that is already text: plain, Markdown, HTML or schema.org JSON."""
    title, body = front_matter(_CONTROLS.sub("", re.sub(r"\r\n?|\f", "\n", text)))
    posting = _marked_up(body, source) or Posting(text=without_markup(body).strip())
    _check(posting.text, name, has_script="<script" in body.lower())
    if title and title not in posting.text[: len(title) + 10]:
        posting = posting.but(text=f"# {title}\n\n{posting.text}")
    return posting.but(source=source)


def _piped() -> bytes:
    data = sys.stdin.buffer.read(MAX_PIPED_BYTES + 1)
    if len(data) > MAX_PIPED_BYTES:
        raise InputError("Standard input holds more than 10 MB.", "Pass one posting at a time.")
    return data


def _from_bytes(data: bytes, source: str, name: str, charset: str | None = None) -> Posting:
    if not data.strip():
        raise InputError(f"{name} is empty.", PASTE_IT)
    if charset and not data.startswith((b"%PDF", b"PK")):
        text = _declared(data, charset) or decode(data, name)
    else:
        text = document_text(data, name)
    return posting_from_text(text, source, name)


def _declared(data: bytes, charset: str) -> str | None:
    """Servers often say Latin-1 whatever they send, so that claim is not believed."""
    if charset.lower() in {"iso-8859-1", "latin-1", "us-ascii", "utf-8"}:
        return None
    try:
        return data.decode(charset)
    except (LookupError, ValueError):
        return None


def _marked_up(text: str, source: str) -> Posting | None:
    start = text.lstrip()[:4]
    if start.startswith(("{", "[")) and "JobPosting" in text:
        from documents.postings.schema_org import from_json

        return from_json(text)
    named_html = source.lower().endswith((".html", ".htm", ".xhtml"))
    if _BLOCK_TAG.search(text) and (start.startswith("<") or named_html):
        from documents.postings.page import from_html

        return from_html(text)
    return None


def _check(text: str, name: str, has_script: bool) -> None:
    words = len(text.split())
    if (words < _WALL_WORDS and _SCRIPT_WALL.search(text)) or (has_script and words < 15):
        cause = f"{name} holds no posting: the page needs JavaScript or a browser to show it."
        raise InputError(cause, PASTE_IT)
    if not re.search(r"[^\W\d_]", text):
        raise InputError(f"{name} holds no text.", PASTE_IT)
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"{name} is too long for a posting: {len(text):,} characters, "
            f"and the limit is {MAX_CHARACTERS:,}.",
            "Keep one job's description and requirements, and remove the rest.",
        )
