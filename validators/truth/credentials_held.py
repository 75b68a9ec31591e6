"""What a person may call themselves on the strength of a credential that they hold."""

import re
from collections.abc import Iterator

from domain.resume import Resume
from validators.truth.caveats import caveat_in
from validators.truth.vocabulary import pattern

_KINDS = ("certificates", "education", "other")
_AFTER_NAME = re.compile(r"[,;:(|]| [-–—] ")
_NOT_IN_HAND = re.compile(r"\b(?:course|prep\w*|exam|attend\w+|planned|goals?|former\w*)\b", re.I)
_AWARD = re.compile(r"\b(?:certificate|diploma) in (?:workplace |executive )?(\w+)", re.I)
_PRACTITIONERS = {"coaching": "coach", "mediation": "mediator", "mentoring": "mentor"}
"""Where a certificate is enough to qualify. One in accounting makes no accountant."""
_EARNED = re.compile(r"\b(?:certificate|certification|diploma|qualification)\b", re.I)
_BY_STAGES = {"AAT", "ACA", "ACCA", "CFA", "CIMA", "CIPFA", "CPA", "ICAEW", "RICS"}
"""To be qualified with one of these is to have passed every stage."""
_NEXT_PAPER = re.compile(
    r"(.+[.;]) ((?i:(?:currently |now )?(?:studying for|preparing for|working towards?))"
    r" (?:the |my )?[A-Z][^.;]*\.?)"
)
_A_STAGE = re.compile(r"\b(?:part|level|stage|module|unit|paper|exam|section|pass)", re.I)


def parted_from_the_next(line: str) -> tuple[str, ...]:
    """`ASE A4, A5. Studying for A8.` tells of papers in hand and of another, unless all are stages
    of one.
    """
    found = _NEXT_PAPER.fullmatch(line)
    is_staged = _A_STAGE.search(line) or not _BY_STAGES.isdisjoint(re.findall(r"\w+", line))
    return found.groups() if found and not is_staged else (line,)


def is_qualified_by(body: str, resume: Resume) -> bool:
    """Whether a certificate in hand opens on its name, as "NEBOSH General Certificate" does."""
    papers = filter(_EARNED.search, _lines_in_hand(resume))
    return body not in _BY_STAGES and any(line.startswith(f"{body} ") for line in papers)


def credentials_held(resume: Resume) -> Iterator[str]:
    """In lower case."""
    for line in _lines_in_hand(resume):
        name = _AFTER_NAME.split(line)[0].strip().lower()
        if pattern("earned").match(name):
            yield name
        if (award := _AWARD.search(name)) and award[1] in _PRACTITIONERS:
            yield f"qualified {_PRACTITIONERS[award[1]]}"


def _lines_in_hand(resume: Resume) -> Iterator[str]:
    for section in (each for each in resume.sections if each.kind in _KINDS):
        for entry in section.entries:
            for line in entry.texts:
                setting = " ".join((section.title, *(entry.texts if entry.title else [line])))
                if not caveat_in(setting) and not _NOT_IN_HAND.search(setting):
                    yield line
