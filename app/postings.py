"""Reading job postings, however the user gives them."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from documents.formats.web_pages import is_html
from documents.postings import posting_from_bytes, posting_from_text, read_posting, without_password
from domain.errors import InputError
from domain.posting import Posting
from matching.postings import understand

MOST_BYTES = 10_000_000


@dataclass(frozen=True)
class Upload:
    """A file that comes as a stream. `source` stands for it in results, and `name` in errors."""

    stream: BinaryIO
    source: str
    name: str


Job = str | Upload | Posting
"""A string is a path or a URL."""


def posting_from(job: Job) -> Posting:
    if isinstance(job, Posting):
        return job
    if isinstance(job, str):
        return understand(read_posting(job))
    if len(data := job.stream.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise InputError(f"{job.name} holds more than 10 MB.", "Pass one posting at a time.")
    return understand(posting_from_bytes(data, job.source, job.name))


def pasted_posting(text: str) -> Posting:
    posting = posting_from_text(text, "the pasted posting")
    if not is_html(text):  # What was typed is kept as it was typed.
        posting = posting.replace(text=unicodedata.normalize("NFC", text))
    return understand(posting)


def postings_from(jobs: Sequence[Job]) -> tuple[list[Posting], dict[str, InputError]]:
    """A folder stands for its files. One unreadable posting holds up no other."""
    postings, unreadable = [], {}
    for job in (each for given in jobs for each in _files_in(given) or [given]):
        try:
            postings.append(posting_from(job))
        except InputError as error:
            unreadable[without_password(job) if isinstance(job, str) else job.source] = error
    if not postings:
        raise next(iter(unreadable.values()), InputError("No posting was given."))
    return postings, unreadable


def _files_in(job: Job) -> list[Job]:
    if not isinstance(job, str) or not os.path.isdir(job):  # noqa: PTH112 (a URL may be too long for Path)
        return []
    return [str(file) for file in sorted(Path(job).glob("[!.]*")) if file.is_file()]
