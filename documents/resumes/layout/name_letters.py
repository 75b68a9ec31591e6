"""The letters after a name: degrees, memberships and honours."""

import re

from documents.resumes.layout.lines import title_score
from documents.resumes.layout.vocabulary import known

_MEMBER = re.compile(r"(?:assoc|grad|tech|[mfa])(\w+)")
_ENGINEERS = ("BEng", "CEng", "IEng", "MEng")  # MENG is a surname.
_SHAPED_AS_LETTERS = re.compile(r"[A-Z][a-z]{0,5}\.?[A-Z]\S*|\(\S+|\S+\)|[A-Z][a-z]{1,3}\.?|[&/]")


def are_listed_letters(word: str) -> bool:
    """Capitals alone do not tell `MCIPS` from `DUPONT` or `KRC`, so only listed letters count."""
    if word.istitle() or word.islower():
        return False
    member = _MEMBER.fullmatch(word.lower())
    is_member = member is not None and member[1] in known("institutes")
    return is_member or word.lower() in known("name-letters") or word in _ENGINEERS


def without_letters(text: str) -> str:
    """`Ann Lee`, of `Ann Lee M.Eng. (Hons) MICE`. It may cut too much, so it decides no mask."""
    found = text.partition(",")[0].split()
    for at in range(2, len(found)):
        if _are_letters(found[at], text) and all(map(_SHAPED_AS_LETTERS.fullmatch, found[at:])):
            return " ".join(found[:at])
    return " ".join(found)


def without_trade(text: str) -> str:
    """`Ann Lee CEng`, of `Ann Lee CEng Civil Engineer`."""
    found = text.split(" ")
    ends = (at for at in range(len(found) - 1, 2, -1) if _are_letters(found[at - 1], text))
    end = next(ends, 0)
    has_trade = end and title_score(" ".join(found[end:])) >= 3
    is_trade = has_trade and not _are_letters(found[-1], text)  # `RN` is a job title too.
    return " ".join(found[:end]).rstrip(",") if is_trade else text


def _are_letters(word: str, line: str) -> bool:
    stands_out = not line.isupper() and sum(map(str.isupper, word)) > 1
    return stands_out or are_listed_letters(word.replace(".", "").rstrip(","))
