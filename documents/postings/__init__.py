"""Read a job posting from a file, a URL, bytes or text."""

import re
import unicodedata
from pathlib import Path

from documents.files import decode, document_text, is_pdf, is_zip, read_bytes, refuse_latex
from documents.formats.web_pages import is_html, is_mhtml, page_in_mhtml
from documents.postings.markdown import front_matter, without_markup
from documents.postings.refusals import PASTE_IT, require_posting
from domain.errors import InputError
from domain.posting import Posting

_URL = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")
_BLOCK_TAG = re.compile(r"<(?:!doctype html|html|body|div|p|ul|li|h[1-6]|br|script)\b", re.I)
# JSON that was copied from a chat or exported by a script may open with a fence or a comment.
_BEFORE_JSON = re.compile(r"\s*(?:(?:```|//).*\n\s*)*+(?=[{\[])")
_JOB_POSTING = re.compile(r'"@type"[^{}]{0,200}JobPosting', re.I)
_SECRETS = re.compile(
    r"(?<=://)(?:[^/:]*:(?!\d+/).*|[^/]*)@"
    r"|(?<=[?&;#])[\w-]{0,20}(?:password|passwd|passcode|pwd|secret|api_?key)=[^&#]*&?"
    # Greenhouse's `token` is the job's number.
    r"|(?<=[?&;#])(?:pass=|[\w-]{0,20}token=(?!\d+(?:&|$)))[^&#]*&?",
    re.IGNORECASE,
)


def read_posting(source: str) -> Posting:
    """The posting's text, and whatever its markup states."""
    if _URL.match(source):
        from documents.postings.links import follow_link

        link = without_password(source)
        found = follow_link(source, link)
        if isinstance(found, Posting):
            return found.replace(text=posting_from_text(found.text, link, link).text, source=link)
        return posting_from_bytes(found[0], link, link, found[1])
    return posting_from_bytes(read_bytes(Path(source)), source, source)


def without_password(source: str) -> str:
    """A link as it may be shown and stored. Anything else is returned as it is."""
    return _SECRETS.sub("", source).rstrip("?&") if _URL.match(source) else source


def posting_from_text(text: str, source: str, name: str = "The posting") -> Posting:
    """A posting that is already text: plain, Markdown, HTML or schema.org JSON."""
    refuse_latex(text, name)
    title, body = front_matter(_CONTROLS.sub("", re.sub(r"\r\n?|\f", "\n", text)))
    posting = _marked_up(body, source, name) or Posting(text=without_markup(body))
    require_posting(posting.text, name, has_script="<script" in body.lower())
    if title and title not in posting.text[: len(title) + 10]:
        posting = posting.replace(text=f"# {title}\n\n{posting.text}")
    # Pasted text, HTML entities and JSON escapes have not been through `decode`.
    texts = {field: value for field, value in posting if isinstance(value, str)}
    composed = {field: unicodedata.normalize("NFC", value) for field, value in texts.items()}
    return posting.model_copy(update=composed | {"source": source})


def posting_from_bytes(data: bytes, source: str, name: str, charset: str | None = None) -> Posting:
    if is_mhtml(data):
        data, charset = page_in_mhtml(data)
    if not data.strip():
        raise InputError(f"{name} is empty.", PASTE_IT)
    is_document = is_pdf(data) or is_zip(data)
    text = document_text(data, name) if is_document else decode(data, name, charset)
    return posting_from_text(text, source, name)


def _marked_up(text: str, source: str, name: str) -> Posting | None:
    start = text.lstrip()[:4]
    if (before := _BEFORE_JSON.match(text)) and _JOB_POSTING.search(text):
        from documents.postings.schema_org import from_json

        if posting := from_json(text[before.end() :].rstrip().removesuffix("```")):
            return posting
        raise InputError(f"{name} looks like a posting in JSON, but is not valid.", PASTE_IT)
    named_html = source.lower().endswith((".html", ".htm", ".xhtml"))
    if is_html(text) or (_BLOCK_TAG.search(text) and (start.startswith("<") or named_html)):
        from documents.postings.page import from_html

        return from_html(text)
    return None
