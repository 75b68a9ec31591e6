"""Files as a user sees and takes them: pages as images, and downloads with names fit to send."""

import io
import re
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from documents.files import document_text, is_pdf, read_bytes
from documents.formats.pdf import PDFIUM_LOCK
from runtime.settings import Settings
from runtime.storage.digests import digest_of
from runtime.storage.library import not_in_library
from runtime.storage.store import RunRecord, RunStore

PAGE_PIXELS = 1600
"""Of the longer side."""
KINDS = {
    "resume": "Resume",
    "resume-your-layout": "Resume",
    "letter": "Cover letter",
    "report": "Report",
}
"""What can be downloaded, by the stem of its file, and what it is then called."""


@dataclass(frozen=True)
class Preview:
    pages: int = 0
    version: str = ""
    """Changes with the file, so that a browser asks for the images again."""
    text: str = ""
    """Of a file that is not a PDF."""


def preview_of(path: Path) -> Preview:
    import pypdfium2

    if not path.is_file():
        return Preview()
    if not is_pdf(data := read_bytes(path)):
        return Preview(text=document_text(data, path.name))
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(data)) as document:
        return Preview(len(document), digest_of(data))


def page_image(path: Path, number: int) -> bytes:
    """A PNG of a PDF's page, counted from 1."""
    if not 1 <= number <= preview_of(path).pages:
        raise not_in_library()
    return _drawn(read_bytes(path), number)


@lru_cache(maxsize=8)
def _drawn(pdf: bytes, number: int) -> bytes:
    import pypdfium2

    png = io.BytesIO()
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[number - 1]
        with closing(page.render(scale=PAGE_PIXELS / max(page.get_size()))) as bitmap:
            image = bitmap.to_pil().copy()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()


def files_of(folder: Path) -> dict[str, Path]:
    """What can be downloaded, by its name in the folder."""
    paths = (path for stem in KINDS for path in sorted(folder.glob(f"{stem}.*")))
    return {path.name: path for path in paths if path.is_file() and not path.is_symlink()}


def file_of(settings: Settings, record: RunRecord, name: str, sent: bool = False) -> Path:
    """`sent` asks for the copy that was kept when the application was sent."""
    folder = RunStore(settings.home).folder(record.run_id) / "sent" if sent else record.out
    if (path := files_of(folder).get(name)) is None:
        raise not_in_library()
    return path


def download_name(record: RunRecord, path: Path) -> str:
    """`Maya Okafor - Resume - Northgate Outfitters.pdf`."""
    kind = KINDS.get(path.stem, path.stem)
    parts = (record.owner, kind, record.company or record.title)
    # Windows refuses these in a name, and an invisible character could disguise its ending.
    shown = ("".join(filter(str.isprintable, re.sub(r'[\s<>:"/\\|?*]+', " ", p))) for p in parts)
    return " - ".join(filter(None, (part[:60].strip(" .") for part in shown))) + path.suffix
