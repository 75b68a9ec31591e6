"""A phrase about the employer that trails a claim, as ", all useful for your night shift" does."""

import re
from collections.abc import Iterator

from language.verbs import is_past_action
from language.word_lists import has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import MONTHS, WORDS, either, one_of

_DATE = re.compile(rf"\b({'|'.join(MONTHS[1:])})\b(?: \d\d?\b,?)?(?: (\d{{4}}))?")
_OPENS = either(
    rf", (?:{one_of('small')} )*(?:is |are |would be )?(?:\w+ly |very )?{one_of('of use')} "
    r"(?:for|in|to|when|on|at|with|across) ",
    r",? (?:which is )?(?:well |just )?(?P<sooner>ahead of|before|in (?:good )?time for) ",
    r"(?<=licen[cs]e|... car),? (?:for|to) (?!your?\b)",
    r", so (?P<so>)",
)
"""A bare preposition after a deed is none of these: it tells where or for whom that was done."""
_ENDS = re.compile(r",? (?:and|but|so) (?:I|am)\b|, with\b|\.?$")
_BUILDS_ON = either(
    r" (?:would|will) (?:build|draw|follow) on (?:the )?(?:work|what|skills|experience) "
    r"I (?:already )?(?:know|do|have)(?: well| now)?$"
)
_TURNS_BACK = either(r"\b(?:I|me|my|mine|we|our|it|them|too|same|which|who|as (?!your\b))\b")


def asides(sentence: str, grounds: Grounds) -> Iterator[tuple[str, str]]:
    """Each way to part the sentence into what is the person's, and a phrase that is theirs."""
    for opening in _OPENS.finditer(sentence):
        claim = sentence[: opening.start()]
        end = next(_ENDS.finditer(sentence, opening.end())).start()
        aside, is_tied = _BUILDS_ON.subn("", sentence[opening.end() : end])
        if opening["so"] is not None and not is_tied:
            continue
        if opening["sooner"] and not _is_due_before(claim, aside, grounds):
            continue
        if re.search(r"\bI\b", claim) and _is_theirs(aside, grounds):
            yield claim + sentence[end:], aside


def _is_theirs(phrase: str, grounds: Grounds) -> bool:
    is_named = re.search(r"\byour\b", phrase) or grounds.names_the_employer(phrase)
    tells_more = any(has_entry(WORDS, phrase, name) for name in ("knowing", "holdings"))
    is_past = any(map(is_past_action, phrase.split()))
    return bool(is_named) and not (tells_more or is_past or _TURNS_BACK.search(phrase))


def _is_due_before(claim: str, aside: str, grounds: Grounds) -> bool:
    """Whether the claim's last date is in an earlier month than the posting's."""
    own, theirs = _DATE.findall(claim), _DATE.search(aside)
    if not (own and theirs):
        return False
    month, year = own[-1]
    year = year or max((y for m, y in _DATE.findall(grounds.own.text) if m == month), default="")
    years = [int(y) for m, y in _DATE.findall(grounds.posting.text) if y and m == theirs[1]]
    is_next_year = MONTHS.index(theirs[1]) < grounds.today.month
    start = min(years, default=grounds.today.year + is_next_year), MONTHS.index(theirs[1])
    return bool(year) and (int(year), MONTHS.index(month)) < start
