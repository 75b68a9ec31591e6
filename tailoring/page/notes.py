"""The user's notes on a position, such as its hours."""

import re
from collections.abc import Iterator, Sequence

from domain.result import Bullet
from domain.resume import Position
from language.words import is_quoted
from validators.truth.job_names import HOURS, wordings_of
from validators.truth.resume_lines import share_told

SAME_LINE = 0.6


def notes_in(text: str, position: Position) -> Iterator[str]:
    """Those that the text tells, less any that would only repeat what is printed. Whatever it says
    of the hours, the user's note on them is printed.
    """
    for note in position.notes:
        printed = [position.name, position.period.label, *({*position.notes} - {note})]
        if is_quoted(position.company, note) or share_told(note, printed) == 1:
            continue
        if share_told(note, [text]) >= SAME_LINE or (HOURS.search(note) and HOURS.search(text)):
            yield note


def not_retold(notes: Sequence[str], bullets: Sequence[Bullet]) -> list[str]:
    """Each once, less those that a scope line rewords."""
    scope = [each for each in bullets if each.is_scope]
    reworded = {fact for each in scope for fact in each.evidence}
    text = " ".join(each.text for each in scope)
    return [n for n in dict.fromkeys(notes) if n not in reworded and not is_retold(n, text)]


def is_retold(note: str, text: str) -> bool:
    """Whether the text has each item of the note word for word, as a title and its dates."""
    items = note.partition(": ")[2] or note
    return all(_plain(each) in _plain(text) for each in items.split("; "))


def _plain(text: str) -> str:
    return re.sub(r"\W+", " ", f" {text.lower()} ").replace(" hrs ", " hours ")


def as_told(note: str, text: str) -> str:
    """Its opening alone, where the text tells that and no more."""
    *shorter, whole = wordings_of(note)[1:]
    for opening in shorter:
        rest = whole.removeprefix(opening)
        if share_told(opening, [text]) == 1 and share_told(rest, [text]) < SAME_LINE:
            return opening
    return whole
