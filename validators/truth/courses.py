"""A course is no certificate, so it cannot stand under a heading that promises only those."""

import re
from collections.abc import Iterable

from validators.truth.resume_lines import OwnLine

_PAPER = re.compile(r"certif|licen[cs]|credential|registrat|designation", re.I)
_COURSE = re.compile(
    r"\b(?:course|class(?:es)?\b(?! \w{1,3}\b)|training|workshop|seminar|webinar|module|bootcamp"
    r"|refresher|CPD|continuing|professional development)",
    re.I,
)
_WIDER = re.compile(
    r"education|development|learning|qualification|skill|additional|other|apprentice", re.I
)


def passes_for_a_paper(sources: Iterable[OwnLine], heading: str) -> bool:
    """Whether the heading calls one of these lines a certificate, where the user gave a course."""
    if not _PAPER.search(heading) or _COURSE.search(heading) or _WIDER.search(heading):
        return False
    return any(is_a_course(own) for own in sources if own.kind not in ("job", "summary"))


def names_a_course(text: str) -> bool:
    return bool(_COURSE.search(text))


def is_a_course(own: OwnLine) -> bool:
    above = " ".join(own.setting)
    if _PAPER.search(own.text):
        return False
    if _PAPER.search(above):
        return bool(_COURSE.search(own.text) and (_COURSE.search(above) or _WIDER.search(above)))
    return bool(_COURSE.search(f"{above} {own.text}"))
