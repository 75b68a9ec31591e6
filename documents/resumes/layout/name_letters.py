"""The letters after a name: degrees, memberships and honours."""

import re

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
        stands_out = not text.isupper() and sum(map(str.isupper, found[at])) > 1
        opens = stands_out or are_listed_letters(found[at].replace(".", ""))
        if opens and all(map(_SHAPED_AS_LETTERS.fullmatch, found[at:])):
            return " ".join(found[:at])
    return " ".join(found)
