"""The grade of a licence or certificate that is asked for, against the grade that is held."""

import re
from collections.abc import Callable
from dataclasses import replace

from matching.fit.cues import says
from matching.fit.finding import Finding

_ROMAN = ("I", "II", "III", "IV", "V")


def held_to_grade(text: str, found: Finding) -> Finding:
    """The first scale on which both have a grade decides."""
    if not found.quotes:
        return found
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
    levels = re.findall(r"\b(?i:level|grade) (\d|I{1,3}|I?V)\b", text)
    return [int(level) if level.isdigit() else _ROMAN.index(level) + 1 for level in levels]


def _named(text: str) -> list[int]:
    return [grade for grade in range(1, 5) if says(text, f"grade: {grade}")]


def _paper(text: str) -> list[int]:
    papers = enumerate(("award", "certificate", "diploma"))
    return [rank for rank, paper in papers if paper in text.lower()]


_SCALES: tuple[Callable[[str], list[int]], ...] = (_numbered, _named, _paper)
