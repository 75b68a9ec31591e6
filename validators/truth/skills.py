"""Whether some lines of a resume show a skill that they do not name."""

from collections.abc import Sequence

from language.meaning import Closeness
from language.terms import aliases, is_everyday_name
from language.trade_terms import terms_ending_on, terms_in
from validators.truth.parsed_text import Word, is_name, parse
from validators.truth.source import source

_SAME_WORK = 0.5
"""Below this, a trade's other skills are as close to a line as its own are."""


def shows_skill(skill: str, lines: Sequence[str], closeness: Closeness | None = None) -> bool:
    """By its words, by the trade's name for what a line tells, or by being very close to one.
    Closeness never shows a tool, a number, a rank or a credential.
    """
    text, evidence = parse(skill), source(*lines)
    named, backed = evidence.names(text), evidence.backs(text)
    words = [word for word in text.words if word.is_content or word.quantity]
    words = [word for word in words if word.lower != "work"] or words
    if not words or any(_needs_naming(word, skill) and word not in named for word in words):
        return False
    # Plain words come free only beside one that is spelt: nursing implies patients, and no more.
    telling = [word for word in words if word.role != "plain"] if evidence.spells(text) else []
    if all(word in backed for word in telling or words):
        return True
    if any(term.is_told_in(line) for term in terms_ending_on(skill) for line in lines):
        return True
    return closeness is not None and any(closeness(skill, line) >= _SAME_WORK for line in lines)


def _needs_naming(word: Word, skill: str) -> bool:
    # A skill may be set in title case, so only another spelling marks a name.
    is_marked = is_name(word) and not (word.text.istitle() and skill.istitle())
    is_standing = word.written_in("ranks", "commanding") or word.stem_in("credentials")
    return bool(word.quantity) or is_marked or is_standing or is_tool(word)


def is_tool(word: Word) -> bool:
    is_listed = any(word.text in found.term.names for found in terms_in(word.text))
    is_proper = is_listed and word.text.istitle()
    has_alias = any(each[0].isupper() for each in aliases(word.text))
    return is_everyday_name(word.text) or is_proper or has_alias
