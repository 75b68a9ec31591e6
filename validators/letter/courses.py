"""Courses that the person has yet to finish, which a letter may name but not claim."""

import re

from domain.demands import degree_levels
from language.word_lists import has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import WORDS, telling_words
from validators.truth.parsed_text import is_name, parse
from validators.truth.source import source

STUDYING = re.compile(
    r"\bI am (?:also |currently |now )*(?:studying for|enrolled (?:in|on)|working towards?) "
    r"(?P<course>.+?)(?:,? and (?:I )?expect to (?:graduate|finish) in (?P<due>\w* ?\d{4}))?"
    r"(?=, |\.?$)"
)


def is_a_course_under_way(sentence: str, grounds: Grounds) -> bool:
    """Whether what it says that the person is studying for is a course they have yet to finish."""
    if not (studying := STUDYING.search(sentence)):
        return False
    if has_entry(WORDS, STUDYING.sub("", sentence, count=1), "studying"):
        return False
    course = parse(studying["course"])
    lines = (text for entry in grounds.resume.entries for text in entry.texts)
    named = set(telling_words(course, "neutral"))
    return bool(named) and any(
        has_entry(WORDS, line, "under way") and named <= source(line, "degree").names(course)
        for line in lines
    )


def is_a_student(claim: str, grounds: Grounds) -> bool:
    """Whether it tells of being at a school that they have yet to leave, and of no award."""
    is_said = claim.startswith("I am ") and has_entry(WORDS, claim.partition(" at ")[0], "student")
    is_held = any(has_entry(WORDS, claim, name) for name in ("holdings", "entitled"))
    if not (is_said or claim.startswith("I study ")) or is_held or degree_levels(claim):
        return False
    text, lines = parse(claim), grounds.resume.texts_of("education")
    names = set(filter(is_name, text.words))
    return "graduat" not in claim.replace("undergraduat", "") and any(
        has_entry(WORDS, line, "under way") and names & source(line).spells(text) for line in lines
    )


def claims_a_degree_early(claim: str, grounds: Grounds) -> bool:
    claim = re.sub(r"^I expect to graduate [^;]*?\bwith an?\b", "", claim)
    if not has_entry(WORDS, claim, "finished") or has_entry(WORDS, claim, "under way"):
        return False
    levels: dict[bool, set[int]] = {True: set(), False: set()}
    for line in grounds.resume.texts_of("education"):
        levels[has_entry(WORDS, line, "under way")].update(degree_levels(line))
    return not (levels[True] - levels[False]).isdisjoint(degree_levels(claim))
