"""The resumes and postings that a user keeps in the home folder, reached by id and never by path.

library/RESUME/entry.json       whose it is, and what its file was called
library/RESUME/resume           the file, with its answers and its correction beside it
library/RESUME/jobs/JOB.json    a posting
library/RESUME/checks/ID/       another tool's version, to be checked against it
library/RESUME/runs/NAME/       a run's files
"""

import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pydantic import Field

from domain.errors import InputError
from domain.posting import Posting
from runtime.storage.versioned import Versioned, load


class StoredResume(Versioned):
    id: str
    name: str
    """What the file was called."""
    owner: str
    contacts: tuple[str, ...] = ()
    """The owner's e-mail address and phone number."""
    file: str
    """What it is called here."""
    added: datetime = Field(default_factory=lambda: datetime.now(UTC))


class StoredJob(Versioned):
    id: str
    posting: Posting
    added: datetime = Field(default_factory=lambda: datetime.now(UTC))


class Library:
    def __init__(self, home: Path) -> None:
        self.root = home / "library"

    def prepare(self) -> None:
        for folder in (self.root.parent, self.root):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def folder(self, resume_id: str) -> Path:
        return self.root / checked_id(resume_id)

    def path_of(self, resume: StoredResume) -> Path:
        return self.folder(resume.id) / resume.file

    def resume(self, resume_id: str) -> StoredResume | None:
        return load(StoredResume, self.folder(resume_id) / "entry.json")

    def resumes(self) -> list[StoredResume]:
        """The readable ones, the newest first."""
        found = []
        for path in self.root.glob("*/entry.json"):
            with suppress(InputError):
                found.append(load(StoredResume, path))
        return sorted(filter(None, found), key=lambda each: each.added, reverse=True)

    def save(self, resume: StoredResume) -> None:
        resume.save(self.folder(resume.id) / "entry.json")

    def remove(self, resume_id: str) -> None:
        self.remove_inside(self.folder(resume_id))

    def remove_inside(self, folder: Path) -> None:
        """A folder anywhere else is the user's, and stays."""
        if self.root.resolve() in folder.resolve().parents:
            with suppress(FileNotFoundError):
                shutil.rmtree(folder)

    def job_path(self, resume_id: str, job_id: str) -> Path:
        return self.folder(resume_id) / "jobs" / f"{checked_id(job_id)}.json"

    def jobs(self, resume_id: str) -> list[StoredJob]:
        """The readable ones, the newest first."""
        found = []
        for path in self.folder(resume_id).glob("jobs/*.json"):
            with suppress(InputError):
                found.append(load(StoredJob, path))
        return sorted(filter(None, found), key=lambda each: each.added, reverse=True)


def checked_id(given: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]{1,64}", given):
        raise not_in_library()
    return given


def not_in_library() -> InputError:
    return InputError("That is not here.", "It may have been deleted.", "not_in_library")
