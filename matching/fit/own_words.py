"""A line less what it says of other people, and of things that are not so."""

import re
from functools import lru_cache

_NAME = r"[\w+#./-]+"
_NOT_SO = re.compile(r"\bnon-\w+|\b(?:but not|not yet|rather than|instead of) [^,;.()]+")
_OTHERS = re.compile(
    rf"\b(?:to|with|from|by|alongside) (?:the|our|an?) (?:[A-Z]{_NAME} ){{1,2}}"
    r"(?=(?:team|department|group|vendor|admin\w*|consultant|specialist)s?\b)"
    r"|(?i:\b(?:(?:^report|reported|reporting) to|shadowed|who use[sd]?|under (?:the )?supervision)"
    r"(?:(?! and )[^,;.\n])*|\bmy (?:supervisor|manager)\b)"
    r"|\b[a-z]+[eo]r['’]s\b(?! licen| permit| degree| comp)"
)


@lru_cache(maxsize=4096)
def own_words(line: str) -> str:
    """`Handed releases to the Kubernetes team` shows no Kubernetes, nor `non-profit` profit."""
    return _OTHERS.sub("; ", _NOT_SO.sub(lambda found: _as_one_word(found[0]), line))


def _as_one_word(denied: str) -> str:
    return denied.replace("-", "") if denied.startswith("non-") else ";"
