"""First drafts that were refused only for words that the resume lacks.

The rules compare words, so they can refuse a wording that is true. Only its owner can tell.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from domain.result import TailoredPosition, TailorResult
from domain.revision import SUMMARY, Place
from domain.violations import Rejection
from language.words import folded_words

ABOUT_WORDS = ("claim-supported", "term-evidenced")
LEAST_LIKENESS = 0.4
"""Below it, a draft and a line are about different things."""
_UNFOUND = re.compile(r'"(.+?)" (?!is a placeholder)')


@dataclass(frozen=True)
class FirstDraft:
    text: str
    unfound: tuple[str, ...]
    """The words of it that the resume does not show."""


def first_draft(result: TailorResult, place: Place) -> FirstDraft | None:
    first = next(iter(_refused_for(result, place)), None)
    if first is None or first.text == place.text_in(result):
        return None
    named = [v.rule in ABOUT_WORDS and _UNFOUND.match(v.message) for v in first.violations]
    if not all(named):
        return None
    return FirstDraft(first.text, tuple(dict.fromkeys(each[1] for each in named if each)))


def _refused_for(result: TailorResult, place: Place) -> Sequence[Rejection]:
    if place == SUMMARY and result.summary:
        return [each for each in result.summary.rejected if each.place != "headline"]
    return [
        each
        for position in result.positions
        if position.id == place.position
        for each in position.rejected
        if _line_of(each, position) == place.number
    ]


def _line_of(draft: Rejection, position: TailoredPosition) -> int | None:
    """The number of the bullet that it is most like, unless a left-out fact is more so."""
    lines = [(_likeness(draft, fact), 0) for fact in position.left_out]
    for number, bullet in enumerate(position.bullets, 1):
        lines += [(_likeness(draft, text), number) for text in (bullet.text, *bullet.evidence)]
    likeness, number = max(lines, default=(0, 0))
    return number if number and likeness >= LEAST_LIKENESS else None


def _likeness(draft: Rejection, line: str) -> float:
    """The share of their words that they have in common.

    A bold rewording has few, so it counts too that the refusal quotes the line as its source.
    """
    ours, theirs = ({w for w in folded_words(text) if len(w) > 3} for text in (draft.text, line))
    shared = 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)
    is_source = any(f'says "{line[:40]}' in each.message for each in draft.violations)
    return shared + LEAST_LIKENESS * is_source
