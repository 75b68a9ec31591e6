"""A header stays as it was typed where cutting it would be a guess, or would read wrongly."""

import re
from collections.abc import Sequence
from itertools import permutations

from documents.formats.blocks import Block
from documents.resumes.layout.header import without_dates
from documents.resumes.layout.lines import header_dates, tells_of_promotion, title_score
from documents.resumes.layout.periods import find_period
from documents.resumes.layout.title_and_company import FOR_SOMEONE
from domain.resume import Position

# What a name does not hold: its teller, a start in mid-sentence, or half a pair of brackets.
_FRAGMENT = re.compile(
    r"\bI (?:was|am|have|had|did)\b|^(?:and|then|but|from|to|until)(?: |$)"
    r"|^[a-z]+ing (?:an?|the|my) |^[^(]*\)|\([^)]*$"
)
_ENDS_MID_REMARK = re.compile(r"\([^()]*[a-z] $")  # (100 days, began June 2026, 28 done)


def whole_unless_clear(position: Position, header: Sequence[Block], sure: bool) -> Position:
    """The position, with its header's words as its title if its parts are in doubt."""
    if any(map(_is_fragment, (position.title, position.company, position.location))):
        lines = filter(None, map(_undated, header))
        title = re.sub(r" ?\t", ", ", ", ".join(lines))
        context = tuple(note for note in position.context if note not in title)
        return position.replace(title=title, company="", location="", context=context)
    names = (position.title, position.company)
    typed = next(filter(None, (_span_of(names, line.text) for line in header)), "")
    # `Family farm, growing up` and `Caregiver for an elderly lady` name no company.
    is_remark = typed[:1].isupper() and any(name[:1].islower() or name.islower() for name in names)
    # `QuickClip, Gastonia` may be an employer and its town, whatever order the other headers have.
    may_be_town = typed.endswith(f", {position.title}") and not position.location
    is_open = (
        is_remark
        or " / " in typed
        or not sure
        or (may_be_town and title_score(position.title) == 0)
    )
    is_guess = is_open and not any(map(_is_plainly_one, names))
    is_whole = typed and (is_guess or FOR_SOMEONE.search(typed, len(position.title)))
    return position.replace(title=typed, company="") if is_whole else position


def _is_plainly_one(name: str) -> bool:
    """A title or an employer. In lower case, `data centre` only describes one."""
    score = title_score(name)
    return score >= 2 or (score <= -3 and not name.islower())


def _is_fragment(name: str) -> bool:
    dated = None if tells_of_promotion(name) else find_period(name)
    return bool(_FRAGMENT.search(name) or (dated and dated.is_range and "(" not in dated.before))


def _undated(line: Block) -> str:
    dated = header_dates(line)
    if dated is None or (_ENDS_MID_REMARK.search(dated.before) and dated.after[:1] != ")"):
        return line.text
    return without_dates(dated.before, dated.after)


def _span_of(names: Sequence[str], line: str) -> str:
    """Both names, if only a comma, a slash, a word or the gap before a remark is between them."""
    for first, second in permutations(map(re.escape, names)) if all(names) else ():
        if found := re.search(rf"{first}(?:(?:,| /| [a-z]+) |\t(?=[a-z\d])){second}", line):
            return found[0].replace("\t", ", ")
    return ""
