"""The grade of a licence or certificate that is asked for, against the grade that is held."""

import re
from collections.abc import Callable
from dataclasses import replace

from matching.fit.cues import says
from matching.fit.finding import Finding

_ROMAN = ("I", "II", "III", "IV", "V")
_NUMBER = r"\b(?:\d|I{1,3}|I?V)\b"


def held_to_grade(text: str, found: Finding) -> Finding:
    """The first scale on which both have a grade decides."""
    if not found.quotes:
        return found
    wanted, has = _classes(text), _classes(" ".join(found.quotes))
    if found.status == "MATCHED" and wanted and has and wanted.isdisjoint(has):
        # Class I is the highest in some places and the lowest in others.
        return Finding("PARTIAL", "another class is held: check that it serves", found.quotes)
    graded = [(scale(text), scale(" ".join(found.quotes))) for scale in _SCALES]
    for asked, held in graded:
        if asked and held:
            is_lower = max(held) < min(asked)
            lower = Finding("MISSING", f'a lower grade is held: "{found.quotes[0]}"')
            return lower if is_lower else found
    if found.status == "MATCHED" and any(min(asked, default=0) > 1 for asked, _ in graded):
        return replace(found, status="PARTIAL", reason=f"{found.reason}, with no grade stated")
    return found


def _numbered(text: str) -> list[int]:
    return _numbers_after("level|grade", text)


def _classes(text: str) -> set[int]:
    return set(_numbers_after("class|type|category", text))


def _numbers_after(words: str, text: str) -> list[int]:
    """`Class II or III` gives both."""
    runs = re.findall(rf"\b(?i:{words}) ({_NUMBER}(?:(?:,? or |,? and |, |/){_NUMBER})*)", text)
    numbers = (number for run in runs for number in re.findall(_NUMBER, run))
    return [int(number) if number.isdigit() else _ROMAN.index(number) + 1 for number in numbers]


def _named(text: str) -> list[int]:
    return [grade for grade in range(1, 5) if says(text, f"grade: {grade}")]


def _paper(text: str) -> list[int]:
    papers = enumerate(("award", "certificate", "diploma"))
    return [rank for rank, paper in papers if paper in text.lower()]


_SCALES: tuple[Callable[[str], list[int]], ...] = (_numbered, _named, _paper)
