"""Whose the stored resumes and runs are. People who share only a name are kept apart."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from app.library import KeptResume
from documents.answers import same_person
from domain.errors import InputError
from language.counting import listed
from runtime.settings import Settings
from runtime.storage.digests import digest_of
from runtime.storage.library import Library, not_in_library
from runtime.storage.store import RunStore, RunSummary

PHONE_DIGITS = 8
"""The last ones, which a country code or a leading zero does not change."""


@dataclass(frozen=True, eq=False)
class Person:
    name: str
    """Empty for a resume with no name, e-mail or phone on it, which is a person by itself."""
    contacts: tuple[str, ...]
    resumes: list[KeptResume] = field(default_factory=list)
    runs: list[RunSummary] = field(default_factory=list)

    @staticmethod
    def of_one(resume: KeptResume) -> "Person":
        """What goes if this resume is deleted."""
        return Person(resume.entry.owner, resume.entry.contacts, [resume], resume.runs())

    @property
    def id(self) -> str:
        """It changes with their resumes, so an old page cannot delete one that it did not list."""
        return digest_of(repr((self.name, self.contacts, [each.id for each in self.resumes])))

    def is_reached_at(self, contacts: Iterable[str]) -> bool:
        return not {*map(_comparable, self.contacts)}.isdisjoint(map(_comparable, contacts))


def people(settings: Settings) -> list[Person]:
    """In order of name."""
    found: list[Person] = []
    for part in sorted(_parts(settings), key=lambda each: not each.contacts):
        namesakes = [each for each in found if part.name and same_person(each.name, part.name)]
        same = _same_as(part, namesakes)
        found = [*(each for each in found if each not in same), _joined([*same, part])]
    return sorted(found, key=lambda each: each.name.casefold())


def person_with_id(settings: Settings, person_id: str) -> Person:
    if (found := next((each for each in people(settings) if each.id == person_id), None)) is None:
        raise not_in_library()
    return found


def person_named(settings: Settings, name: str) -> Person:
    """By the whole name (letter case, accents and word order aside), or an e-mail or phone."""
    known = people(settings) if name.strip() else []
    found = [each for each in known if same_person(each.name, name) or each.is_reached_at([name])]
    if not found:
        remedy = "Give the whole name, as `list` shows it."
        raise InputError(f'Nothing is stored for "{name}".', remedy, "no_such_person")
    if len(found) > 1:
        each_one = [f"{p.name} ({', '.join(p.contacts) or 'no e-mail or phone'})" for p in found]
        cause = f'"{name}" could be {listed(each_one, "or")}.'
        raise InputError(cause, "Give a name, e-mail address or phone number that only one has.")
    return found[0]


def _parts(settings: Settings) -> list[Person]:
    """Each kept resume with its runs, then the runs of other files by who is named in them."""
    library = Library(settings.home)
    kept: dict[Path | None, Person] = {
        library.path_of(entry): Person(entry.owner, entry.contacts, [KeptResume(library, entry)])
        for entry in library.resumes()
    }
    others: dict[tuple[str, tuple[str, ...]], Person] = {}
    for run in RunStore(settings.home).summaries():
        if run.resume_path in kept:
            kept[run.resume_path].runs.append(run)
        elif run.owner:
            who = (run.owner, run.contacts)
            others.setdefault(who, Person(*who)).runs.append(run)
    return [*kept.values(), *others.values()]


def _same_as(part: Person, namesakes: list[Person]) -> list[Person]:
    """With no e-mail or phone to go by, the name decides only if one person has it."""
    if part.contacts:
        return [each for each in namesakes if each.is_reached_at(part.contacts)]
    return namesakes if len(namesakes) == 1 else [each for each in namesakes if not each.contacts]


def _joined(parts: Sequence[Person]) -> Person:
    contacts = {_comparable(contact): contact for part in parts for contact in part.contacts}
    resumes = [resume for part in parts for resume in part.resumes]
    runs = [run for part in parts for run in part.runs]
    return Person(parts[0].name, tuple(contacts.values()), resumes, runs)


def _comparable(contact: str) -> str:
    digits = "" if "@" in contact else re.sub(r"\D", "", contact)
    return digits[-PHONE_DIGITS:] or contact.strip().casefold()
