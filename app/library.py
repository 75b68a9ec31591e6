"""The resumes that are kept here."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from app.postings import Upload
from documents.answers import contacts_of, owner_of
from documents.atomic import write_files
from documents.formats.limits import MAX_BYTES, MB, too_large
from documents.resumes.experience import looks_like_posting
from documents.resumes.resume_file import resume_from
from domain.errors import InputError
from domain.resume import Resume
from runtime.settings import Settings
from runtime.storage.digests import digest_of
from runtime.storage.library import Library, StoredResume, checked_id, not_in_library
from runtime.storage.store import RunRecord, RunStore, RunSummary


@dataclass(frozen=True)
class KeptResume:
    library: Library
    entry: StoredResume

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def path(self) -> Path:
        return self.library.path_of(self.entry)

    @property
    def folder(self) -> Path:
        return self.library.folder(self.id)

    def runs(self) -> list[RunSummary]:
        """The newest first."""
        everyones = RunStore(self.library.root.parent).summaries()
        return [run for run in everyones if run.resume_path == self.path]

    def out(self, name: str) -> Path:
        """Where the files of a run go. Two requests that give one name mean one run."""
        return self.folder / "runs" / checked_id(name)

    def unused_name(self, stem: str) -> str:
        taken = {run.out.name for run in self.runs()}
        return next(name for n in range(1, len(taken) + 2) if (name := f"{stem}-{n}") not in taken)

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        """The user knows the file by its own name, and not by where it is kept."""
        try:
            yield
        except InputError as error:
            cause = error.cause.replace(str(self.path), self.entry.name)
            raise InputError(cause, error.remedy, error.code) from None


def resume_of(settings: Settings, record: RunRecord) -> KeptResume | None:
    """None for a run of a file that is not in the library."""
    library, path = Library(settings.home), record.resume_path
    entry = (
        library.resume(path.parent.name) if path and path.parent.parent == library.root else None
    )
    return KeptResume(library, entry) if entry else None


def kept_resume(settings: Settings, resume_id: str) -> KeptResume:
    library = Library(settings.home)
    if (entry := library.resume(resume_id)) is None:
        raise not_in_library()
    return KeptResume(library, entry)


def add_resume(settings: Settings, upload: Upload) -> KeptResume:
    """A file that is kept already is found again, with its answers and its correction."""
    data, resume = read_upload(upload)
    library = Library(settings.home)
    library.prepare()
    with FileLock(library.root.with_suffix(".lock")):
        if (entry := library.resume(digest_of(data))) is None:
            entry = StoredResume(
                id=digest_of(data),
                name=upload.name,
                owner=owner_of(resume.contact),
                contacts=contacts_of(resume.contact),
                file=f"resume{suffix_of(upload.name)}",
            )
            write_files({library.path_of(entry): data})
            library.save(entry)
    return KeptResume(library, entry)


def read_upload(upload: Upload) -> tuple[bytes, Resume]:
    """A file that is no resume is refused before anything is stored."""
    if len(data := upload.stream.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise too_large(upload.name, f"it is over {MAX_BYTES // MB} MB")
    if not data.strip():
        raise InputError(f"{upload.name} is empty.", "Check that it was saved.")
    if looks_like_posting(resume := resume_from(data, upload.name)):
        cause = f"{upload.name} looks like a job posting, not a resume."
        raise InputError(cause, "Add your resume first; the job comes next.")
    return data, resume


def suffix_of(name: str) -> str:
    """Some readers go by it. Nothing else of a name that a browser sent reaches the disk."""
    found = re.search(r"\.[a-z]{1,8}$", name.lower())
    return found[0] if found else ""
