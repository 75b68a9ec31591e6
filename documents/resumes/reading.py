"""Reading a resume file, whatever its format."""

import re
from collections.abc import Iterator
from pathlib import Path

from documents.files import decode, document_blocks, is_pdf, is_zip, read_bytes
from documents.formats.limits import check_length
from documents.resumes.layout import from_blocks
from documents.resumes.periods import has_ambiguous_day
from domain.errors import InputError
from domain.resume import Position, Resume

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{])')
_RENDERCV = re.compile(r"^cv:[ \t]*(?:#.*|&\w+|\{.*)?$", re.M)
_FENCE = re.compile(r"\s*```\w*\n")
_HTML = re.compile(r"\s*<(?:!doctype html|html)\b", re.I)


def read_resume(path: Path) -> Resume:
    """The resume in the user's own words, with whatever was doubtful in `doubts`."""
    data = read_bytes(path)
    resume = _structured(data, path) or from_blocks(document_blocks(data, str(path)))
    doubts = [*resume.doubts, *(doubt for p in resume.positions for doubt in _doubts_about(p))]
    if not resume.contact.name:
        doubts.append("No name was found.")
    return resume.but(doubts=tuple(dict.fromkeys(doubts)))


def _structured(data: bytes, path: Path) -> Resume | None:
    """The resume, if the file is in a format that names its own fields."""
    if is_pdf(data) or is_zip(data):
        return None
    name, suffix = str(path), path.suffix.lower()
    text = decode(data, name)
    check_length(name, len(text), text.count("\n"))
    if fence := _FENCE.match(text):  # As a chat assistant hands it over.
        text = text[fence.end() :].rstrip().removesuffix("```")
    if suffix == ".json" or _JSON.match(text):
        from documents.resumes.json_in import from_json

        return from_json(text, name)
    if suffix in (".yaml", ".yml") or _RENDERCV.search(text):
        from documents.resumes.rendercv import from_yaml

        return from_yaml(text, name)
    if _HTML.match(text):
        raise InputError(
            f"{name} is a web page, not a resume.",
            "Give the resume first and the posting second; print a resume page to PDF.",
        )
    from documents.resumes.history_in import from_history

    return from_history(text, name)


def _doubts_about(position: Position) -> Iterator[str]:
    period, name = position.period, f'"{position.name}"'
    if not position.title:
        yield f"No title was found for the position dated {period.label or 'nowhere'}."
    elif not position.company:
        yield f"No company was found for {name}."
    if not (period.start or period.end):
        yield f"No dates were understood for {name}."
    elif period.start and period.end and period.start.iso[: len(period.end.iso)] > period.end.iso:
        yield f"{name} ends before it starts."
    if has_ambiguous_day(period):
        yield f'In "{period.written}", the day and the month may be the other way round.'
    if not position.facts:
        yield f"No bullets or description were found for {name}."
