"""Whether the resume holds a degree of the level and subject that a posting asks for."""

import re

from domain.demands import DEGREES, degree_levels
from language.terms import mentions
from matching.fit.cues import related_subjects, says
from matching.fit.finding import Finding, best_of
from matching.fit.passages import Evidence, Passage
from matching.postings.phrases import content_words

_SUBJECTS = re.compile(
    r"\b(?:degree|diploma|bachelor|master|associate|doctorate|ph\.?d|[BM]\.?[AS]c?)[^,;]{0,25}?"
    r"\bin (.+?)(?:[;(]|\b(?:with|and \d|plus|from|required|preferred)\b|$)",
    re.IGNORECASE,
)
_SUBJECT_IN_LETTERS = re.compile(r"\b(?:[ABM]SN|ADN|[BM]SW|MBA|MPH|DNP|JD|PharmD)\b")
_EXPERIENCE_WILL_DO = re.compile(r"\bor\b.{0,30}\b(?:equivalent|experience)", re.IGNORECASE)
_NO_SUBJECT = {"field", "discipline", "study", "area", "subject"}


def find_degree(text: str, evidence: Evidence) -> Finding:
    asked = degree_levels(text)[0]
    held = evidence.of("education", "credential")
    findings = [_degree(text, p) for p in held if max(degree_levels(p.text), default=-1) >= asked]
    findings.append(Finding("MISSING", f"no {DEGREES[asked]} listed"))
    if not asked and (schooling := evidence.of("education")):
        findings.append(
            Finding("PARTIAL", "schooling is listed, but no diploma", (schooling[0].text,))
        )
    if _EXPERIENCE_WILL_DO.search(text) and evidence.history:
        latest = evidence.history[0].title
        findings.append(Finding("PARTIAL", "no such degree, but experience may do", (latest,)))
    return best_of(findings)


def _degree(text: str, held: Passage) -> Finding:
    subjects = _subjects(text)
    if says(text, "any field"):
        subjects += [other for subject in subjects for other in related_subjects(subject)]
    if not subjects or any(mentions(held.text, subject) for subject in subjects):
        if says(held.text, "unfinished") and not says(text, "studying"):
            return Finding("PARTIAL", "the degree is not finished", (held.text,))
        return Finding("MATCHED", "holds the degree", (held.text,))
    if says(text, "any field"):
        return Finding("PARTIAL", "a degree in another subject, which may count", (held.text,))
    return Finding("MISSING", "a degree, but in another subject")


def _subjects(text: str) -> list[str]:
    named = _SUBJECTS.search(text)
    options = re.split(r",|/|\bor\b", named[1]) if named else []
    phrases = (" ".join(w for w in content_words(each) if w not in _NO_SUBJECT) for each in options)
    subjects = list(filter(None, phrases))
    letters = _SUBJECT_IN_LETTERS.findall(text)
    # `Bachelor's or MBA` takes any subject, and `BSN` only one.
    if letters and not subjects and re.search(r"(?i)\b(?:bachelor|master)\S* (?:degree )?or", text):
        return []
    return subjects + letters + [other for each in letters for other in related_subjects(each)[:1]]
