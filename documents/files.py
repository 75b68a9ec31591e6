"""From a path to bytes, and from bytes to text. A format is recognised by content, not by name."""

import codecs
import re
import stat
from pathlib import Path

from documents.formats.blocks import Block, Document
from documents.formats.limits import MAX_BYTES, MB, check_length, too_large
from documents.formats.plain import looks_like_markdown, text_blocks
from domain.errors import InputError

_SAVE_AS = "Save it as DOCX, PDF or plain text."
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OLE = b"\xd0\xcf\x11\xe0"
_IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_FOREIGN_RUN = re.compile(r"[^\x00-\x7f]{4}")
_SAMPLE = 20_000
_LEGACY = [f"cp{page}" for page in (*range(1250, 1259), 932, 949, 950)] + ["gb18030"]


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


def decode(data: bytes, name: str) -> str:
    """The text of a file in any ordinary encoding, with `\\n` line ends."""
    _refuse_known_binary(data, name)
    text = _decoded(data).lstrip("\ufeff").rstrip("\x00\x1a")
    sample = text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) + sample.count("\ufffd") // 4 > len(sample) // 100:
        raise InputError(f"{name} is a binary file, not text.", _SAVE_AS)
    if not text.strip():
        raise _empty(name)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_pdf(data: bytes) -> bool:
    return re.search(rb"(?:^|[\r\n\xbf])\s{0,9}%PDF-", data[:1024]) is not None


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_document(data: bytes, name: str) -> Document:
    """A PDF, DOCX, Markdown or text file."""
    if is_pdf(data):
        from documents.formats.pdf import read_pdf

        return read_pdf(data, name)
    if is_zip(data):
        from documents.formats.word import word_blocks

        return Document(word_blocks(data, name))
    text = decode(data, name)
    check_length(name, len(text), text.count("\n"))
    named_so = name.lower().endswith((".md", ".markdown"))
    return Document(text_blocks(text, markdown=named_so or looks_like_markdown(text)))


def document_blocks(data: bytes, name: str) -> list[Block]:
    return read_document(data, name).blocks


def document_text(data: bytes, name: str) -> str:
    """A text file as it is; a PDF or DOCX with one paragraph a line and `- ` before list items."""
    if not is_pdf(data) and not is_zip(data):
        return decode(data, name)
    return "\n".join("- " * block.bullet + block.plain for block in document_blocks(data, name))


def _empty(name: str) -> InputError:
    return InputError(f"{name} is empty.", "Check that it was saved.")


def _refuse_known_binary(data: bytes, name: str) -> None:
    if data.startswith(_OLE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(f"{name} is encrypted with a password.", "Save a copy without one.")
    if data.startswith(_OLE):
        raise InputError(f"{name} is in the old Word .doc format.", _SAVE_AS)
    if data.startswith(b"{\\rtf"):
        raise InputError(f"{name} is in Rich Text Format.", _SAVE_AS)
    if data.startswith(_IMAGES):
        raise InputError(f"{name} is an image, not text.", "Use the original document, or run OCR.")


def _decoded(data: bytes) -> str:
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    head = data[:400]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > 0.7 * len(high_bytes):
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _legacy(data)


def _legacy(data: bytes) -> str:
    """Windows-1252 unless that gives nonsense: guessing first garbles short Western text."""
    western = data.decode("cp1252", "replace")
    sample = western[:_SAMPLE]
    if "\ufffd" not in sample and len(_FOREIGN_RUN.findall(sample)) < 3:
        return western
    from charset_normalizer import from_bytes

    guess = from_bytes(data[:_SAMPLE], cp_isolation=_LEGACY).best()
    return data.decode(guess.encoding, "replace") if guess else western
