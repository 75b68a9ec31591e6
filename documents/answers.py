"""The user's answers about gaps, in a TOML file beside the resume."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import tomlkit
from filelock import SoftFileLock
from pydantic import ValidationError
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array

from documents.atomic import write_files
from documents.files import decode
from domain.answers import Answer, Answers
from domain.errors import InputError
from domain.resume import Contact
from language.words import folded_words

VERSION = 1

_HEADER = f"""\
# Your answers about gaps in this resume. Edit them freely; delete one to be asked again.
# used = true counts as evidence in the job named by title, company and start.
# used = false is a limitation: no tailored resume will claim that skill.
# An answer counts only for the resume of its owner.
version = {VERSION}
"""
_REMEDY = "Correct the file, or delete it to be asked again."
_LOCK_SECONDS = 30


def answers_path(resume_path: Path | str) -> Path:
    return Path(f"{resume_path}.answers.toml")


def owner_of(contact: Contact) -> str:
    return contact.name or contact.email or contact.phone


def contacts_of(contact: Contact) -> tuple[str, ...]:
    """What tells two people with one name apart."""
    return tuple(filter(None, (contact.email, contact.phone)))


def same_person(one: str, other: str) -> bool:
    """Letter case, accents, word order and initials aside."""
    return _name_words(one) == _name_words(other)


@dataclass(frozen=True)
class AnswersFile:
    """One person's answers. A file name can be reused, so the file may hold other people's too."""

    resume_path: Path
    owner: str
    first_owner: str | None = None
    """Whose the answers are that name no owner, if another resume stood at this path before."""

    @property
    def path(self) -> Path:
        return answers_path(self.resume_path)

    def load(self) -> Answers:
        return Answers(answers=tuple(a for a in self._all() if same_person(a.owner, self.owner)))

    def others(self) -> int:
        """How many answers are someone else's."""
        return sum(not same_person(answer.owner, self.owner) for answer in self._all())

    def add(self, answer: Answer) -> None:
        """The rest of the file stays as it is now, comments included."""
        with self._locked():
            document = self._document()
            known = self._answers_in(document)
            entries = document.setdefault("answer", tomlkit.aot())
            for entry, earlier in zip(entries, known, strict=True):
                entry.setdefault("owner", earlier.owner)
            table = tomlkit.inline_table() if isinstance(entries, Array) else tomlkit.table()
            table.update(answer.model_dump(exclude_defaults=True) | {"owner": self.owner})
            entries.append(table)
            write_files({self.path.resolve(): document.as_string().encode(errors="replace")})

    def remove(self, skill: str) -> None:
        """This owner's answers about it, so that they are asked again."""
        with self._locked():
            document = self._document()
            for index, answer in reversed(list(enumerate(self._answers_in(document)))):
                if answer.skill == skill and same_person(answer.owner, self.owner):
                    del document.setdefault("answer", tomlkit.aot())[index]
            write_files({self.path.resolve(): document.as_string().encode(errors="replace")})

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # A soft lock leaves no file beside the user's resume.
        lock = SoftFileLock(f"{self.path.resolve()}.lock", timeout=_LOCK_SECONDS)
        try:
            with lock:
                yield
        except OSError as error:
            remedy = f"Check that its folder is writable, and delete any {lock.lock_file}."
            raise InputError(f"Could not save to {self.path}.", remedy) from error

    def _all(self) -> list[Answer]:
        return self._answers_in(self._document())

    def _document(self) -> tomlkit.TOMLDocument:
        try:
            data = self.path.read_bytes() if self.path.exists() else b""
            return tomlkit.parse(decode(data, str(self.path)) if data.strip() else _HEADER)
        except (OSError, TOMLKitError, RecursionError) as error:
            raise InputError(f"Could not read {self.path}: {error}.", _REMEDY) from error

    def _answers_in(self, document: tomlkit.TOMLDocument) -> list[Answer]:
        stored, path = document.unwrap(), self.path
        if (version := stored.get("version", VERSION)) != VERSION:
            cause = f"{path} has version {version!r}; this release reads version {VERSION}."
            raise InputError(cause, "Upgrade Bulletproof, or correct that line.")
        entries = stored.get("answer", [])
        if stored.keys() - {"version", "answer"} or not isinstance(entries, list):
            raise InputError(f"{path} has an entry that does not start with [[answer]].", _REMEDY)
        unnamed = self.owner if self.first_owner is None else self.first_owner
        return [_answer(entry, n, path, unnamed) for n, entry in enumerate(entries, 1)]


def _name_words(name: str) -> set[str]:
    words = set(folded_words(re.sub(r"[.'’]", " ", name.casefold())))
    spelled_out = {word for word in words if len(word) > 1}
    return spelled_out if len(spelled_out) > 1 else words


def _answer(entry: object, number: int, path: Path, owner: str) -> Answer:
    where = f"Answer {number} in {path}"
    if isinstance(entry, dict):
        if unknown := entry.keys() - Answer.model_fields.keys():
            known = ", ".join(Answer.model_fields)
            raise InputError(f'{where} has the unknown key "{min(unknown)}".', f"Use {known}.")
        # `start = 2021` and `start = 2021-03-01` are a number and a date in TOML.
        entry = {"owner": owner, **entry, "start": str(entry.get("start", ""))}
    try:
        answer = Answer.model_validate(entry)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = f"{where}: {' '.join(map(str, fault['loc']))}: {fault['msg'].lower()}."
        raise InputError(cause, "Correct it, or delete it to be asked again.") from error
    if not answer.skill.strip() or (answer.used and not answer.did.strip()):
        raise InputError(
            f"{where} is incomplete.", 'Give its "skill", and for a yes what you "did".'
        )
    return answer
