"""The job's terms, which the person says that they understand or agree to.

Those words are the employer's, so they are traced to the posting, and the user confirms them.
"""

import re

from language.word_lists import has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import JOB, WORDS, either, one_of, telling_words
from validators.truth.parsed_text import parse
from validators.truth.source import source

TERMS = rf"\b(?:{one_of('hours')}|{one_of('terms')})\b"
ENTAILS = (
    rf"(?:{JOB}|the (?:\w+ )?{TERMS}) (?:also |will |would )?(?:{one_of('entails')}|is|are|be) "
)
IS_AGREED = (
    rf" (?:(?:is|are|would be|will be) (?:\w+ly |both |all )?{one_of('agreeable')}"
    rf"(?: (?:with|by|for|to) me)?|(?:do|does|would|will) not {one_of('deterring')}|suits? me)$"
)
_ACKNOWLEDGES = either(
    rf"(?:I )?{one_of('accepting')}(?: that)? (?={ENTAILS}"
    r"(?!.*\b(?:(?:and|but) (?:have|had|hold|am|do|did|can|know|use|meet|\w+ed|\w+ly)"
    r"|already|it|them|so|both|too|which|familiar)\b|.*[$£€]))"
)
_AGREES = either(IS_AGREED, rf"^(?:I )?{one_of('agreeing')} ")


def acknowledged(clause: str) -> str:
    known = _ACKNOWLEDGES.match(clause)
    return clause[known.end() :] if known else ""


def agreed_to(clause: str, grounds: Grounds) -> str:
    """Only when and where the work is done: to be fine with a tool is to know it."""
    terms = _AGREES.sub("", clause)
    if terms == clause or not re.search(f"(?i){TERMS}", terms):
        return ""
    if has_entry(WORDS, terms, "start dates") or has_entry(WORDS, terms, "not terms"):
        return ""
    if any(each not in grounds.posting.text for each in re.findall(r"every \w+", terms)):
        return ""
    text = parse(terms)
    lines = (line for line in grounds.their_lines if has_entry(WORDS, line, "hours"))
    timed = source(*lines).spells(text) - set(grounds.qualifications_in(text))
    others = (w for w in telling_words(text, "hours", "terms", "places") if w not in timed)
    return (
        terms if all(w.text.istitle() and grounds.is_the_workplace(w.text) for w in others) else ""
    )
