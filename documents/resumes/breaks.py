"""Whether a title tells of a career break."""

import re
from pathlib import Path

from domain.resume import Position
from language.word_lists import any_of, word_lists

_WORDS = word_lists(Path(__file__).with_name("breaks.txt"))


def _naming(name: str) -> re.Pattern[str]:
    """The phrase as a whole title, with or without a reason: `Career break to care for family`."""
    return re.compile(
        rf"(?:{any_of(_WORDS['kinds'])} )*{any_of(_WORDS[name])}s?"
        r"(?:\s*[,:(/|–—].*| - .*| (?:for|to|in|due to|and|&) .*| abroad| overseas|\.)?",
        re.IGNORECASE,
    )


_BREAK, _BREAK_IF_UNPAID = _naming("breaks"), _naming("breaks, with no employer")
_AT_HOME = re.compile(
    r"(?:at home (?:with|caring for|looking after)|(?:at home )?(?:raising|bringing up)) "
    r"(?:\w+ ){0,3}"
    r"(?:child|children|kids|family|sons?|daughters?|twins|mother|father|parents?)\b.*",
    re.IGNORECASE,
)
_NO_EMPLOYER = re.compile(rf"(?:{any_of(_WORDS['no employer'])})?", re.IGNORECASE)


def is_break(title: str, employer: str = "") -> bool:
    is_unpaid = _NO_EMPLOYER.fullmatch(employer) or _BREAK_IF_UNPAID.fullmatch(employer)
    is_at_home = _BREAK_IF_UNPAID.fullmatch(title) or _AT_HOME.fullmatch(title)
    if _BREAK.fullmatch(title) or (is_unpaid and is_at_home):
        return True
    # `Teacher, Maternity Leave` is a job that covered someone else's.
    return bool(_BREAK.fullmatch(employer)) and (not title or "leave" not in employer.lower())


def tells_of_a_break(position: Position) -> bool:
    """Below dates alone, the first sentence says what the time was."""
    opening = "".join(fact.text for fact in position.facts[:1] if position.period.start)
    return is_break(position.title or opening, position.company) or is_break(position.heading)
