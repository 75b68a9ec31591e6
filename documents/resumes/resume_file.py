"""Reading a resume file, whatever its format."""

import re
from pathlib import Path

from documents.files import decode, is_pdf, is_zip, read_bytes, read_document, refuse_latex
from documents.formats.blocks import Document
from documents.formats.limits import check_length
from documents.formats.web_pages import is_html, is_mhtml
from documents.resumes.corrections.file import (
    CorrectionFile,
    correction_path,
    is_correction,
    read_correction,
)
from documents.resumes.layout.conservation import about_remainder
from documents.resumes.layout.doubts import with_doubts
from documents.resumes.layout.parser import from_document
from domain.errors import InputError
from domain.resume import Resume

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{])')
_RENDERCV = re.compile(r"^cv:[ \t]*(?:#.*|&\w+|\{.*)?$", re.M)
_FENCE = re.compile(r"\s*```\w*\n")


def read_resume(path: Path) -> Resume:
    """The resume in the user's own words, as they have corrected it, with any doubts."""
    return with_doubts(correction_file(path).resume())


def correction_file(path: Path) -> CorrectionFile:
    data = read_bytes(path)
    return CorrectionFile(path, data, lambda: _as_read(data, str(path)))


def laid_out_document(path: Path) -> Document | None:
    """The file's paragraphs, unless it names its own fields or the user has corrected it.

    A corrected resume needs no second reader, and its file still holds the private lines.
    """
    data = read_bytes(path)
    if correction_path(path).exists() or _structured(data, str(path)):
        return None
    return read_document(data, str(path))


def resume_from(data: bytes, name: str) -> Resume:
    return with_doubts(_as_read(data, name))


def _as_read(data: bytes, name: str) -> Resume:
    resume = _structured(data, name) or from_document(read_document(data, name))
    return resume.replace(doubts=(*resume.doubts, *about_remainder(resume.left_out)))


def _structured(data: bytes, name: str) -> Resume | None:
    """The resume, if the file is in a format that names its own fields."""
    if is_pdf(data) or is_zip(data):
        return None
    suffix = Path(name).suffix.lower()
    text = decode(data, name)
    check_length(name, len(text), text.count("\n"))
    if is_correction(text):
        return read_correction(text, name)
    if fence := _FENCE.match(text):  # As a chat assistant hands it over.
        text = text[fence.end() :].rstrip().removesuffix("```")
    if suffix == ".json" or _JSON.match(text):
        from documents.resumes.json_resume.reader import from_json

        return from_json(text, name)
    if suffix in (".yaml", ".yml") or _RENDERCV.search(text):
        from documents.resumes.json_resume.yaml_file import from_yaml

        return from_yaml(text, name)
    refuse_latex(text, name)
    if is_html(text) or is_mhtml(data):
        raise InputError(
            f"{name} is a web page, not a resume.",
            "Give the resume first and the posting second; print a resume page to PDF.",
        )
    from documents.resumes.job_history.reader import from_history

    return from_history(text, name)
