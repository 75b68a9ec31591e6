"""A line less what it says of other people, and of things that are not so."""

import re
from functools import lru_cache

from language.terms import mentions

_NAME = r"[\w+#./-]+"
_NOT_SO = re.compile(r"\bnon-\w+|\b(?:but not|not yet|rather than|instead of) [^,;.()]+")
_OTHERS = re.compile(
    rf"\b(?:to|with|from|by|alongside) (?:the|our|an?) (?:[A-Z]{_NAME} ){{1,2}}"
    r"(?=(?:team|department|group|vendor|admin\w*|consultant|specialist)s?\b)"
    r"|(?i:\b(?:(?:^report|reported|reporting) to|shadowed|who use[sd]?|under (?:the )?supervision)"
    r"(?:(?! and )[^,;.\n])*|\bmy (?:supervisor|manager)\b)"
    r"|(?i:\b(?:hired|recruited|trained|mentored|coached|supervised)(?= (?:as|by|to)\b))"
    r"|\b[a-z]+[eo]r['’]s\b(?! licen| permit| degree| comp)"
)
_PASSED_ON = re.compile(
    r"\b(?i:(?P<how>book|schedul|refer|sen[dt]|transport|escort|forward|escalat)\w*) "
    r"(?:[\w-]+ ){1,4}?(?:for|to) (?P<what>(?:(?!(?:and|in|by|with|using)\b)[a-z-]+ ?){1,4})"
)
_COLLEAGUES = re.compile(
    r"\b(?:with|alongside|among|between) (?:the |our )?"
    r"(?P<what>(?:[a-z-]+,? (?:and )?){1,4})(?P<how>team|department)s?\b(?! of)"
)


@lru_cache(maxsize=4096)
def own_words(line: str) -> str:
    """`Handed releases to the Kubernetes team` shows no Kubernetes, nor `non-profit` profit."""
    return _OTHERS.sub("; ", _NOT_SO.sub(lambda found: _as_one_word(found[0]), line))


def is_others_work(skill: str, line: str, asked: str) -> bool:
    """`Booked patients for surgery` shows no surgery, nor `met with the sales team` sales.

    They do show the booking and the meeting, if that is what is asked.
    """
    for found in (_PASSED_ON.search(line), _COLLEAGUES.search(line)):
        if found and found["how"].lower() not in asked.lower():
            rest = line[: found.start("what")] + "; " + line[found.end("what") :]
            if mentions(found["what"], skill) and not mentions(rest, skill):
                return True
    return False


def _as_one_word(denied: str) -> str:
    return denied.replace("-", "") if denied.startswith("non-") else ";"
