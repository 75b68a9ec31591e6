"""The user's answers about gaps, in a TOML file beside the resume."""

import json
import tomllib
from pathlib import Path

from pydantic import ValidationError

from documents.atomic import write_files
from documents.files import decode
from domain.answers import Answer, Answers
from domain.errors import InputError

VERSION = 1

_HEADER = f"""\
# Your answers about gaps in this resume. Edit them freely; delete one to be asked again.
# used = true counts as evidence in the job named by title, company and start.
# used = false is a limitation: no tailored resume will claim that skill.
version = {VERSION}
"""


def answers_path(resume_path: Path | str) -> Path:
    return Path(f"{resume_path}.answers.toml")


def load_answers(resume_path: Path | str) -> Answers:
    path = answers_path(resume_path)
    remedy = "Correct the file, or delete it to be asked again."
    try:
        data = path.read_bytes()
        stored = tomllib.loads(decode(data, str(path))) if data.strip() else {}
    except FileNotFoundError:
        return Answers()
    except (OSError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"Could not read {path}: {error}.", remedy) from error
    if stored.get("version", VERSION) != VERSION:
        cause = f"{path} has version {stored['version']!r}; this release reads version {VERSION}."
        raise InputError(cause, "Upgrade Bulletproof, or correct that line.")
    entries = stored.get("answer", [])
    if stored.keys() - {"version", "answer"} or not isinstance(entries, list):
        raise InputError(f"{path} has an entry that does not start with [[answer]].", remedy)
    return Answers(answers=tuple(_answer(entry, n, path) for n, entry in enumerate(entries, 1)))


def save_answers(resume_path: Path | str, answers: Answers) -> None:
    text = "\n".join((_HEADER, *map(_table, answers.answers)))
    write_files({answers_path(resume_path): text.encode(errors="replace")})


def _answer(entry: object, number: int, path: Path) -> Answer:
    where = f"Answer {number} in {path}"
    if isinstance(entry, dict):
        if unknown := entry.keys() - Answer.model_fields.keys():
            known = ", ".join(Answer.model_fields)
            raise InputError(f'{where} has the unknown key "{min(unknown)}".', f"Use {known}.")
        # `start = 2021` and `start = 2021-03-01` are a number and a date in TOML.
        entry = {**entry, "start": str(entry.get("start", ""))}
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


def _table(answer: Answer) -> str:
    # TOML's strings and booleans are JSON's, except that DEL must be escaped.
    values = answer.model_dump(exclude_defaults=True).items()
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values)
    return "[[answer]]\n" + "".join(lines).replace("\x7f", "\\u007f")
