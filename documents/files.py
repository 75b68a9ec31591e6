"""From a path to bytes, and from bytes to text. A format is recognised by content, not by name."""

import re
import stat
import unicodedata
from pathlib import Path

import chardet
from chardet.registry import lookup_encoding

from documents.formats.blocks import Document
from documents.formats.limits import MAX_BYTES, MB, SAVE_AS, check_length, encrypted, too_large
from documents.formats.plain import looks_like_markdown, read_text
from domain.errors import InputError

_OLE = b"\xd0\xcf\x11\xe0"
_IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*")
# A page of English would outvote the one name that tells code pages apart, so the detector is shown
# only the start of each run of ASCII lines. With less of it, Western names are misread instead.
# Of a file that is all ASCII it is shown nothing, which saves loading its language models.
_ASCII_LINES = re.compile(
    rb"^(?=.*[ -~]{4})(?:\A[\0-\x7f]*+\Z|(?=([ -~\s]{0,120}))[\0-\x7f]*(?:\n|\Z))", re.M
)
# Servers say these whatever they send.
_USUAL_CLAIMS = ("utf-8", "iso-8859-1", "latin-1", "us-ascii")
_LATEX = re.compile(r"^[ \t]*\\(?:documentclass|usepackage|begin|(?:cv)?section)\*?[\[{]", re.M)


def read_bytes(path: Path) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise InputError(f"{path} is a folder.", "Name a file in it.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist.", "Check the path.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            f"{path} cannot be read: {reason}.", "Check the path and its permissions."
        ) from None
    if len(data) > MAX_BYTES:
        raise too_large(str(path), f"it is over {MAX_BYTES // MB} MB")
    if not data.strip():
        raise _empty(str(path))
    return data


def decode(data: bytes, name: str, declared: str | None = None) -> str:
    """The text of a file, with composed accents and `\\n` line ends.

    `declared` is the encoding that a web server or a saved page names.
    """
    _refuse_known_binary(data, name)
    named = lookup_encoding(declared) if declared and declared not in _USUAL_CLAIMS else None
    encoding = chardet.detect(
        _ASCII_LINES.sub(rb"\1", data),
        encoding_era=chardet.EncodingEra.ALL if named else chardet.EncodingEra.MODERN_WEB,
        include_encodings=("utf-8", named) if named else None,
        prefer_superset=True,
    )["encoding"]
    if encoding is None:
        raise InputError(f"{name} is a binary file, not text.", SAVE_AS)
    if not (text := data.decode(encoding, "replace").strip("\ufeff\x00\x1a")).strip():
        raise _empty(name)
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def refuse_latex(text: str, name: str) -> None:
    if _LATEX.search(text):
        raise InputError(f"{name} is LaTeX source.", "Give the PDF that it compiles to.")


def is_pdf(data: bytes) -> bool:
    return re.search(rb"(?:^|[\r\n\xbf])\s{0,9}%PDF-", data[:1024]) is not None


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_document(data: bytes, name: str) -> Document:
    """A PDF, DOCX, Markdown or text file."""
    if is_pdf(data):
        from documents.formats.pdf.document import read_pdf

        return read_pdf(data, name)
    if is_zip(data):
        from documents.formats.docx.document import read_docx

        return read_docx(data, name)
    text = decode(data, name)
    check_length(name, len(text), text.count("\n"))
    named_so = name.lower().endswith((".md", ".markdown"))
    return read_text(text, markdown=named_so or looks_like_markdown(text))


def document_text(data: bytes, name: str) -> str:
    """A text file as it is; a PDF or DOCX with one paragraph a line and `- ` before list items."""
    if not is_pdf(data) and not is_zip(data):
        return decode(data, name)
    return read_document(data, name).text


def _empty(name: str) -> InputError:
    return InputError(f"{name} is empty.", "Check that it was saved.")


def _refuse_known_binary(data: bytes, name: str) -> None:
    if data.startswith(_OLE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise encrypted(name)
    if data.startswith(_OLE):
        raise InputError(f"{name} is in the old Word .doc format.", SAVE_AS)
    if data.startswith(b"{\\rtf"):
        raise InputError(f"{name} is in Rich Text Format.", SAVE_AS)
    if data.startswith(b"bplist"):
        raise InputError(f"{name} is a Safari web archive.", "Save the page as PDF or page source.")
    if data.startswith(_IMAGES):
        raise InputError(f"{name} is an image, not text.", "Use the original, or save it as PDF.")
