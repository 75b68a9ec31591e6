"""A skill that a model names, against the one line that is to show it."""

import re
from collections.abc import Iterator

from domain.demands import names_credential
from domain.resume import Resume
from language.terms import mentions
from language.words import is_quoted
from validators.truth.levels import (
    HEDGE,
    HEDGING,
    PRAISE,
    claims_level,
    raises_level,
    without_level,
)
from validators.truth.parsed_text import is_name, parse
from validators.truth.resume_lines import same_words
from validators.truth.skills import shows_skill
from validators.truth.source import source
from validators.truth.vocabulary import pattern

MOST_WORDS = 7
_BETWEEN_PIECES = re.compile(
    rf"(?:(?:, with|,? and) (?={HEDGE.pattern})| with (?={HEDGE.pattern} (?-i:[A-Z]))"
    r"|[,;•·|]|\.(?= |$))(?![^()]*\))",
    re.I,
)
_HEDGED_NAME = re.compile(rf"{HEDGING}([A-Z]\w+)\b(?! [A-Z])")
_DOUBT = re.compile(r"\b(?:no|not|never|without|expired|lapsed|hop(?:e|ing)|want|plan to)\b", re.I)
# In "passed the audit with no findings", only the findings are denied.
_CLEAN_RESULT = re.compile(
    r" (?:with no|without(?: any| an?)?) (?:\w+ )?(?:findings?|errors?|incidents?|accidents?"
    r"|downtime|complaints?|defects?|deficiencies|violations?|injuries|outages?|issues|losses)\b"
)
# The tools of an unfinished project have been used.
_UNDER_WAY = re.compile(r"\(in progress\)(?=.* using )")
_HELPED = re.compile(r"(?:I )?(?:help|assist|shadow|observ|watch|attend|sat in)", re.I)
_IN_CHARGE = re.compile(r"manag|leader|supervis|design|strateg|architect", re.I)
_HELPING = re.compile(r"\b(?:help|assist|support)", re.I)


def pieces_of(line: str) -> list[str]:
    """Each item of a list or clause of a sentence. A level before a colon goes with every one."""
    label, colon, rest = line.partition(": ")
    has_level = colon and claims_level(label)
    parts = _BETWEEN_PIECES.split(rest if colon else line)
    return [
        f"{part.strip()} ({label})" if has_level else part.strip() for part in parts if part.strip()
    ]


def may_list(line: str, skill: str, resume: Resume, is_shown: bool = False) -> bool:
    """The line shows the skill as the person's own, and at no higher level than they gave.
    `is_shown` when a hearing has found that the line tells of it.
    """
    if len(skill.split()) > MOST_WORDS or _is_ruled_out(skill, resume):
        return False
    if _HELPED.match(line) and not _HELPING.search(skill):
        return False
    if names_credential(skill) and not _is_among_papers(line, resume):
        return False
    # A level or a denial belongs to its own part of the line.
    is_parted = claims_level(skill) or is_doubtful(line)
    text = parse(skill)
    in_charge = [word for word in text.words if _IN_CHARGE.match(word.text)]
    levels = [level.lower() for level in PRAISE.findall(skill)]
    return any(
        ((is_shown and not is_parted) or shows_skill(skill, [part]))
        and all(level in part.lower() for level in levels)
        and not (HEDGE.search(skill) and raises_level(skill, part))
        and source(part).backs(text).issuperset(in_charge)
        and (not is_doubtful(part) or is_quoted(part, skill))
        for part in (pieces_of(line) if is_parted else [line])
    )


def is_as_hedged(skill: str, own: str) -> bool:
    """`Beginner R`, for the user's `a little R`."""
    is_hedged = HEDGE.search(own) and not PRAISE.search(skill) and not raises_level(skill, own)
    return bool(is_hedged) and same_words(without_level(skill), without_level(own))


def is_hedged(text: str) -> bool:
    return bool(HEDGE.search(text))


def is_doubtful(text: str) -> bool:
    text = _UNDER_WAY.sub("", _CLEAN_RESULT.sub("", text))
    return bool(_DOUBT.search(text) or pattern("unfinished").search(text))


def _is_among_papers(line: str, resume: Resume) -> bool:
    """`Helped the CPA` makes nobody one."""
    return any(line in text for entry in resume.entries for text in entry.texts)


def _is_ruled_out(skill: str, resume: Resume) -> bool:
    """The user has denied it, or has said that they know only a little of it."""
    words = [word.text for word in parse(skill).content if word.role == "specific" or is_name(word)]
    denied = (*resume.limitations, *(each for p in resume.positions for each in p.limitations))
    if any(mentions(limitation, word) for limitation in denied for word in words):
        return True
    return not HEDGE.search(skill) and any(mentions(skill, name) for name in _hedged(resume))


def _hedged(resume: Resume) -> Iterator[str]:
    """`Python`, of `Python (basic)` or of `basic Python`."""
    yield from _HEDGED_NAME.findall(resume.summary)
    for section in (s for s in resume.sections if s.kind in ("skills", "languages", "other")):
        for entry in section.entries:
            for piece in (piece for line in entry.lines for piece in pieces_of(line.text)):
                if HEDGE.search(piece) or HEDGE.search(entry.title):
                    bare = re.sub(
                        rf"\(.*\)|{HEDGE.pattern}(?: (?:with|of|to|in)\b)?",
                        "",
                        piece,
                        flags=re.I,
                    )
                    yield from filter(None, map(str.strip, re.split(r"/| and ", bare)))
                    yield from bare.split()[-1:]
