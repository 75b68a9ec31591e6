"""The lines of a correction file, and which of them are private."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from documents.formats.blocks import one_line, split_bullet
from domain.errors import InputError

MARK = "[private]"
# However the mark is typed, a line that has it must not be printed.
_PRIVATE = re.compile(
    r"[\[({<] ?private ?[\])}>]:? ?|^\s*private\b:? ?(?=-|\w+:)|^\s*private: ?", re.I
)
_FIELD = re.compile(r"([A-Za-z]+) ?:(.*)")
_SHARED = ("kind", "dates", "place")
"""Other jobs and entries may well say the same."""
_ALIKE = 0.75
_RANKS = {"section": 0, "job": 1, "entry": 1, "under": 2, "-": 3, "text": 3, "paragraph": 3}


class Row(NamedTuple):
    number: int
    name: str
    """`-` for a bullet, and `--` for one under it."""
    value: str
    is_private: bool


def rows_of(text: str, file: str) -> Iterator[Row]:
    """What stands under a private section, job, entry or bullet is private too."""
    hidden_rank: int | None = None
    for number, raw in enumerate(text.splitlines(), 1):
        line, marks = _PRIVATE.subn("", raw)
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        line = re.sub(r"(?i)(?<=[\[({<])\\(?= ?private)", "", line)
        name, value = _split(line, number, file)
        rank = _RANKS.get(name, 4 if name == "--" else 2)
        if hidden_rank is not None and rank <= hidden_rank:
            hidden_rank = None
        if marks and hidden_rank is None and name in _RANKS:
            hidden_rank = rank
        yield Row(number, name, value, bool(marks) or hidden_rank is not None)


def escaped(line: str) -> str:
    """The resume's own "Tutor (private)" is written `(\\private)`, so that it is no mark."""
    return re.sub(r"(?i)(?<=[\[({<])(?= ?private ?[\])}>])", r"\\", line)


def text_of(rows: Iterable[Row]) -> str:
    openings = {"-": "-", "--": "  -"}
    lines = (
        ("\n" if row.name in ("section", "job", "entry") else "")
        + " ".join([openings.get(row.name, f"{row.name}:"), *escaped(row.value).split()])
        + f" {MARK}" * row.is_private
        for row in rows
    )
    return "".join(f"{line}\n" for line in lines)


def bad_line(row_number: int, file: str, problem: str) -> InputError:
    return InputError(
        f"Line {row_number} of {file} {problem}.",
        'Start it with "- " or with a word and a colon, like the lines around it.',
    )


def with_marks(text: str, private: Sequence[Row], file: str) -> str:
    """The text with each line marked that is, or is much like, one that was private before."""
    from difflib import get_close_matches

    lines = text.splitlines()
    values = [row.value for row in private if row.name not in _SHARED and row.value]
    names = {row.name for row in private} & {"name", "email", "phone", "location"}
    for row in rows_of(text, file):
        is_alike = get_close_matches(row.value, values, 1, _ALIKE) or any(
            len(value) > 8 and value in row.value for value in values
        )
        if row.value and not row.is_private and (is_alike or row.name in names):
            lines[row.number - 1] = f"{lines[row.number - 1]} {MARK}"
    return "".join(f"{line}\n" for line in lines)


def _split(line: str, number: int, file: str) -> tuple[str, str]:
    text = one_line(line)
    is_bullet, rest = (True, "") if text == "-" else split_bullet(text)
    if is_bullet:
        return "--" if line.startswith(("  ", "\t")) else "-", rest
    if field := _FIELD.fullmatch(text):
        return field[1].lower(), field[2].strip()
    raise bad_line(number, file, "is neither a bullet nor a named line")
