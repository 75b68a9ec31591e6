"""A skill that a model names, against the one line that is to show it."""

import re
from collections.abc import Iterator

from domain.demands import names_credential
from domain.resume import Resume
from language.terms import mentions
from language.words import is_quoted
from validators.truth.parsed_text import Word, is_name, parse
from validators.truth.source import source
from validators.truth.vocabulary import pattern

MOST_WORDS = 7
_HEDGE = re.compile(
    r"\b(?:basic|beginn|familiar|some\b|learning\b(?! \w)|exposure|novice|working knowledge"
    r"|conversational|elementary|limited|a little|entry.level)",
    re.I,
)
_PRAISE = re.compile(
    r"\b(?:expert|advanced|proficien|fluen|native|bilingual|master|strong|excellent|extensive"
    r"|certifi|licen[cs]|senior|years?\b)",
    re.I,
)
_DOUBT = re.compile(r"\b(?:no|not|never|without|expired|lapsed|hop(?:e|ing)|want|plan to)\b", re.I)
_HELPED = re.compile(r"(?:I )?(?:help|assist|shadow|observ|watch|attend|sat in)", re.I)
_HELPING = re.compile(r"\b(?:help|assist|support)", re.I)
# What makes a deed into the name of a skill, and claims nothing more: `invoice processing`.
_NOMINAL = re.compile(
    r"(?:handling|processing|support|skills?|work|use|checks?|tasks|tools?|software|systems?"
    r"|documentation|records?|reporting|preparation|procedures?|equipment|communication|data|care)",
    re.I,
)


def pieces_of(line: str) -> list[str]:
    """Each item of a list or clause of a sentence. A level before a colon goes with every one."""
    label, colon, rest = line.partition(": ")
    has_level = colon and (_HEDGE.search(label) or _PRAISE.search(label))
    parts = re.split(r"(?:[,;•·|]|\.(?= |$))(?![^()]*\))", rest if colon else line)
    return [
        f"{part.strip()} ({label})" if has_level else part.strip() for part in parts if part.strip()
    ]


def shows_skill(line: str, skill: str, resume: Resume) -> bool:
    """The line has every word of the skill, and the skill claims no more than the line does."""
    text = parse(skill)
    if not text.content or len(skill.split()) > MOST_WORDS or _is_ruled_out(skill, resume):
        return False
    if _HELPED.match(line) and not _HELPING.search(skill):
        return False
    if names_credential(skill) and not _is_among_papers(line, resume):
        return False
    # A level or a denial belongs to its own part of the line.
    is_parted = _PRAISE.search(skill) or _HEDGE.search(skill) or _is_doubtful(line)
    for part in pieces_of(line) if is_parted else [line]:
        known = source(part)
        named, backed = known.names(text), known.backs(text)

        def is_shown(word: Word, named: set[Word] = named, backed: set[Word] = backed) -> bool:
            is_exact = word.quantity or _PRAISE.match(word.text) or (word.index and is_name(word))
            return word in (named if is_exact else backed)

        unshown = [word for word in (*text.content, *text.numbers) if not is_shown(word)]
        is_bare = set(unshown) >= set(text.content)
        keeps_doubt = not _is_doubtful(part) or is_quoted(part, skill)
        if keeps_doubt and not is_bare and all(_NOMINAL.fullmatch(word.text) for word in unshown):
            return True
    return False


def claims_level(label: str) -> bool:
    return bool(_PRAISE.search(label) or _HEDGE.search(label))


def _is_doubtful(text: str) -> bool:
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
    return not _HEDGE.search(skill) and any(mentions(skill, name) for name in _hedged(resume))


def _hedged(resume: Resume) -> Iterator[str]:
    """`Python`, of `Python (basic)` or of `basic Python`."""
    for section in (s for s in resume.sections if s.kind in ("skills", "languages", "other")):
        for entry in section.entries:
            for piece in (piece for line in entry.lines for piece in pieces_of(line.text)):
                if _HEDGE.search(piece) or _HEDGE.search(entry.title):
                    bare = re.sub(
                        rf"\(.*\)|{_HEDGE.pattern}\w*(?: (?:with|of|to|in)\b)?",
                        "",
                        piece,
                        flags=re.I,
                    )
                    yield from filter(None, map(str.strip, re.split(r"/| and ", bare)))
                    yield from bare.split()[-1:]
