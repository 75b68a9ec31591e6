"""What the words of a heading say."""

import re
from functools import cache

from documents.resumes.layout.vocabulary import key, known, mentions, words

KINDS = (
    "summary", "projects", "volunteer", "experience", "education", "skills", "certificates",
    "publications", "awards", "languages", "interests", "references", "contact", "limitations",
    "other",
)  # fmt: skip
LONGEST_HEADING = 60
_WHOLE_HEADINGS = {"who i am": "summary", "my story": "summary", "schools": "education"}
_UNPAID = {"volunteer", "voluntary", "community", "project", "projects", "extracurricular"}
_NOT_WORK = re.compile(r"^(?:life )?(?:beyond|outside(?: of)?|away from|after) work$")
_MORE_DETAILS = re.compile(r"(?:additional|further|other) details")
_NOT_HOBBIES = re.compile(r"(?:research|teaching|clinical|academic|professional) interests")


def kind_of(title: str) -> str:
    """What a heading stands for, or `other`. Of several kinds, the first in KINDS wins."""
    found = words(title)
    if key(title) in _WHOLE_HEADINGS:
        return _WHOLE_HEADINGS[key(title)]
    if _NOT_WORK.search(key(title)) or _NOT_HOBBIES.fullmatch(key(title)):
        return "other"
    if is_in_own_words(title) and found[-1] in ("at", "know", "use", "offer", "bring"):
        return "skills"
    if mentions(title, "experience") and _is_paid_work(title):
        return "experience"
    if found[:1] == ["language"] and found[-1] == "skills":
        return "languages"
    if found[-1:] == ["highlights"] or _MORE_DETAILS.fullmatch(key(title)):
        return "skills" if mentions(title, "skills") else "other"
    if found[-1:] == ["projects"] and not re.search(r"(?i)[,&/]|\b(?:and|skills)\b", title):
        return "projects"
    kinds = [kind for kind in KINDS if mentions(title, kind)]
    if "skills" in kinds and kinds[0] in ("summary", "projects", "volunteer", "experience"):
        return "skills"
    if kinds[:2] == ["experience", "awards"]:
        return "awards"
    return kinds[0] if kinds else "other"


def is_stock(title: str) -> bool:
    """Made only of words that headings are made of."""
    title = title.partition(" (")[0]  # Work history (most recent first)
    return set(words(title)) <= heading_words() and any(mentions(title, kind) for kind in KINDS)


def is_in_own_words(title: str) -> bool:
    """`What I am good at`."""
    return bool(re.fullmatch(r"(?:who|what|where) i(?:'ve|'m)?(?: [a-z]+){1,3}", key(title)))


def names_only_skills(title: str) -> bool:
    """`Stack`, `Computer Systems`: with any other word beside them, these name something else."""
    return bool(found := words(title)) and known("skills-when-alone").issuperset(found)


def is_unmistakable(title: str) -> bool:
    return key(title) in known("unmistakable-headings")


def ends_as_heading(title: str) -> bool:
    """`Aviation Experience`, `Board Memberships`: its last word ends no employer's name."""
    found = words(title)
    return (
        0 < len(found) <= 5
        and found[-1] in known("heading-endings")
        and not mentions(title, "titles")
    )


def heading_title(text: str) -> str:
    """The heading without icons or numbering, and with letter-spacing closed up."""
    text = re.sub(r"^(?:[IVX]{1,4}[.)] )?[\W\d_]*", "", text).rstrip(" \t:_=*~]—–-")
    tokens = text.split()
    if any(len(token) == 1 and token.isalpha() for token in tokens):
        return _resegmented("".join(tokens)) or text
    return text


def _is_paid_work(title: str) -> bool:
    """`Work and Volunteer Experience` is; `Volunteer Work` and `Career Objective` are not."""
    found = set(words(title))
    if found & _UNPAID:
        joined = "and" in found or bool({"&", "/"} & set(title))
        return joined and bool(found & {"work", "professional", "employment"})
    if mentions(title, "summary"):
        return "employment" in found
    return bool(found & {"experience", "service"}) and "skills" not in found


def _resegmented(letters: str) -> str:
    """`WORKEXPERIENCE` as heading words, or nothing if it is not made of them."""
    readings = {0: ""}
    for end in range(1, min(len(letters), LONGEST_HEADING) + 1):
        for start in [s for s in readings if letters[s:end].lower() in heading_words()][:1]:
            readings[end] = f"{readings[start]} {letters[start:end]}"
    return readings.get(len(letters), "").strip()


@cache
def heading_words() -> frozenset[str]:
    entries = (entry for name in (*KINDS, "heading-fillers") for entry in known(name))
    return frozenset(word for entry in entries for word in entry.split()) | {"&"}
