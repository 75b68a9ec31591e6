"""Where to cut a line that holds both a title and a company."""

import re
from dataclasses import dataclass

from documents.resumes.layout.lines import (
    is_description,
    is_legal_form,
    tells_of_promotion,
    title_score,
)
from documents.resumes.layout.vocabulary import key, known, mentions, words

EDGES = " \t,;:|•·–—-/@~"
DASH = r" -{1,3} | ?— ?| [–－] |(?<=\S)[-–] (?!and |or |to )| [-–](?=[A-Z])"
FOR_SOMEONE = re.compile(r" for (?:an?|my) [a-z]")
_NO_EMPLOYER = re.compile(r"my |(?:Home|Work|Sea|Law|Large)(?:$|,)")
_JOINTS = (
    re.compile(r"( at | ?@ ?)", re.I),
    re.compile(f"({DASH})"),
    re.compile(r"(: )"),
    re.compile(r"( / )(?=[^,]*$)"),
    re.compile(r"(, )(?![^()]*\))"),
    re.compile(r"( / | with | for )"),
)
TENURE = r"(?:\d+ (?:years?|yrs?|months?|mos?|weeks?) ?){1,2}|less than a year"
_SHIFT = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|night|evening|weekend|morning|afternoon)s"
SHIFTS = rf"{_SHIFT}(?: (?:and|&) {_SHIFT})?"
_TERMS = (
    r"(?:full|part)[- ]time|contract|permanent|temporary|seasonal|per diem|casual|occasional"
    r"|[\d .–-]{1,9}(?:to \d+ ?)?(?:(?:hours|hrs|days)\.? ?(?:per|a|/) ?(?:week|wk)|hours|hrs)"
    f"|{TENURE}|{SHIFTS}"
    r"|[$£€][\d,.]{1,10}k?(?: ?(?:/|per|an?) ?(?:hour|hr|year|yr|annum|month|week))"
)
NOTE = re.compile(rf"\(?(?:{_TERMS})(?:, (?:{_TERMS})){{0,3}}\)?|(?:https?://|www\.)\S+", re.I)


@dataclass(frozen=True)
class Name:
    """A title or a company, before it is known which."""

    text: str
    line: int
    score: float


def scored(text: str, line: int) -> Name:
    return Name(text.strip(EDGES), line, title_score(text))


def split_name(name: Name) -> list[Name]:
    """`Nurse, ICU, Mercy Hospital` as a title and a company, or whole if it is only one."""
    if tells_of_promotion(name.text):
        return [name]
    for joint in _JOINTS:
        pieces = joint.split(name.text)
        cuts = [i for i in range(1, len(pieces), 2) if _can_cut(pieces, i)]
        if cuts:
            cut = _best_cut(pieces, cuts)
            return [scored("".join(side), name.line) for side in (pieces[:cut], pieces[cut + 1 :])]
    aside = re.fullmatch(r"([^()]+) \(([^()]+)\)", name.text)
    parts = [scored(text, name.line) for text in aside.groups()] if aside else []
    return parts if parts and parts[0].score * parts[1].score < 0 else [name]


def is_department(text: str) -> bool:
    named = set(words(text)) <= known("departments") or key(text) in known("units")
    return named or bool(NOTE.fullmatch(text))


def _can_cut(pieces: list[str], index: int) -> bool:
    left, joint, right = "".join(pieces[:index]), pieces[index], "".join(pieces[index + 1 :])
    if not left or not right or is_legal_form(pieces[index + 1]):
        return False
    if joint == " / " and left[0].isupper() and right[0].islower() and is_description(right):
        return False  # `Bar staff / shift key holder`: an employer's name would have capitals.
    if (word := joint.strip().lower()) in ("at", "with", "for"):
        is_employer = not is_department(right) and not _NO_EMPLOYER.match(right)
        return title_score(left) >= (0 if word == "at" else 2) and is_employer
    if title_score(left) >= 2 and is_department(
        right if joint == ", " else right.partition(", ")[0]
    ):
        return False
    both_titles = title_score(pieces[index - 1]) >= 3 and title_score(pieces[index + 1]) >= 3
    return not both_titles or "@" in joint


def _best_cut(pieces: list[str], cuts: list[int]) -> int:
    """Of several joints, the one that leaves the title its department and the company its name."""
    if title_score(pieces[0]) < 2:
        return next((cut for cut in cuts if title_score(pieces[cut + 1]) >= 2), cuts[0])
    named = (
        cut
        for cut in cuts
        if mentions(pieces[cut + 1], "employers") and not is_department(pieces[cut + 1])
    )
    plain = next((cut for cut in cuts if not is_department(pieces[cut + 1])), cuts[-1])
    first_named = next(named, plain)
    return plain if "&" in pieces[first_named + 1] else first_named
