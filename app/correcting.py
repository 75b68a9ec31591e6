"""Correcting how a kept resume was read."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from app.library import KeptResume
from app.read import Row, correction_path, correction_rows, discard_correction, save_correction
from documents.answers import AnswersFile, contacts_of, owner_of, same_person
from documents.resumes import read_resume
from domain.errors import InputError
from runtime.storage.digests import digest_of

OPENERS = ("section", "job", "entry")


def rows_in_groups(resume: KeptResume) -> list[list[Row]]:
    """The top of the page, then each heading, job and entry. The doubts end with a correction."""
    groups: list[list[Row]] = [[]]
    for row in correction_rows(resume.path):
        if row.name in OPENERS:
            groups.append([])
        if row.name != "check":
            groups[-1].append(row)
    return groups


def is_corrected(resume: KeptResume) -> bool:
    return correction_path(resume.path).exists()


def stamp_of(resume: KeptResume) -> str:
    return digest_of(repr(correction_rows(resume.path)))


def correct(resume: KeptResume, rows: Sequence[Row], stamp: str) -> None:
    """`stamp` is that of the reading on the page: an old page could unmark a private line."""
    if stamp != stamp_of(resume):
        cause = "This resume has been corrected since this page was loaded."
        raise InputError(cause, "Reload the page, and try again.", "changed_elsewhere")
    with _following_the_name(resume):
        save_correction(resume.path, rows)


def read_afresh(resume: KeptResume) -> None:
    with _following_the_name(resume):
        discard_correction(resume.path)


@contextmanager
def _following_the_name(resume: KeptResume) -> Iterator[None]:
    """A corrected name is still the same person, who keeps their answers."""
    yield
    contact = read_resume(resume.path).contact
    before, now = resume.entry.owner, owner_of(contact)
    if not same_person(before, now):
        old, new = AnswersFile(resume.path, before), AnswersFile(resume.path, now)
        for answer in old.load().answers:
            new.add(answer)
            old.remove(answer.skill)
    resume.library.save(resume.entry.replace(owner=now, contacts=contacts_of(contact)))
