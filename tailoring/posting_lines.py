"""The posting as a model is shown it: whole, or else without what asks nothing of anyone."""

from functools import lru_cache

from domain.posting import Posting
from language.counting import sentences
from language.words import is_quoted

MOST_CHARS = 30_000
# A paragraph is split into sentences, so that a requirement in it has an id of its own.
LONG_LINE = 250


@lru_cache(maxsize=8)
def posting_lines(posting: Posting) -> dict[str, str]:
    """By id. Past the limit, the lines that hold a requirement or a duty are the last to go."""
    paragraphs = (" ".join(line.split()) for line in posting.text.splitlines())
    split = (sentences(each) if len(each) > LONG_LINE else [each] for each in paragraphs)
    lines = list(
        dict.fromkeys(line for each in split for line in each if any(map(str.isalpha, line)))
    )
    if sum(map(len, lines)) > MOST_CHARS:
        lines = _within_limit(lines, posting)
    return {f"J{number}": line for number, line in enumerate(lines, 1)}


def _within_limit(lines: list[str], posting: Posting) -> list[str]:
    def holds(line: str, texts: tuple[str, ...]) -> bool:
        return any(is_quoted(text, line) or is_quoted(line, text) for text in texts)

    required = tuple(requirement.text for requirement in posting.requirements)
    ranked = sorted(
        lines, key=lambda line: (holds(line, required), holds(line, posting.duties)), reverse=True
    )
    kept, room = {}, MOST_CHARS
    for line in ranked:
        kept[line] = line[:room]
        room -= len(kept[line])
    return [kept[line] for line in lines if kept[line]]
