"""Whether the resume holds a degree of the level and subject that a posting asks for."""

import re
from collections.abc import Sequence

from domain.demands import DEGREES, degree_levels, named_degrees
from domain.resume import Position
from language.terms import mentions
from matching.fit.cues import related_subjects, says, subjects_within
from matching.fit.finding import Finding, best_of
from matching.fit.passages import Evidence, Passage, specific_words
from matching.postings.phrases import content_words

_SUBJECTS = re.compile(
    r"\b(?:2:[12]|degree|diploma|bachelor|master|associate|doctorate|ph\.?d|[BM]\.?[AS]c?)[^;]{0,28}?"
    r"\b(?:in|from an?) (.+?)"
    r"(?:[;(]|\b(?:with|and \d|plus|from|by|required|preferred|completed|earned)\b|$)",
    re.IGNORECASE,
)
_SUBJECT_FIRST = re.compile(
    r"An? ((?!associate|bachelor|master|doctor|\w*graduate|first|good|tertiary)[a-z ]+) degree\b"
)
_PROGRAMME = re.compile(
    r"(?i)(?:graduat\w+|completion) (?:of|from) an? (?:\S*(?:accredited|approved) )?"
    r"(.+?) (?:program|course|school)"
)
_APPRENTICESHIP = re.compile(r"(?i)(\w*) ?apprenticeship(?: (?:in|as) ([^,;]+)|$)")
_SHORTEST_STEM = 5
_SUBJECT_IN_LETTERS = re.compile(r"\b(?:[ABM]SN|ADN|[BM]SW|MBA|MPH|DNP|JD|PharmD)\b")
_EXPERIENCE_WILL_DO = re.compile(r"\bor\b.{0,30}\b(?:equivalent|experience)", re.IGNORECASE)
_CLASSES = tuple(
    re.compile(name, re.IGNORECASE)
    for name in (r"third[- ]class", r"\b2:2|lower second", r"\b2:1|upper second", r"first[- ]class")
)
_MINOR = re.compile(r"(?i)\bminor(?: in|:) [^,;|()]+")
_AKIN = 0.33
"""Below this closeness, another subject is not a related one."""
_NO_SUBJECT = {
    "field",
    "discipline",
    "study",
    "area",
    "subject",
    "program",
    "programme",
    "college",
    "university",
    "institution",
    "school",
}


def find_degree(text: str, evidence: Evidence, trade: Sequence[Position]) -> Finding:
    asked = degree_levels(text)[0]
    held = evidence.of("education", "credential")
    findings = [_degree(text, p, evidence) for p in held if _level_of(p) >= asked]
    if not named_degrees(text):
        lesser = (_degree(text, p, evidence) for p in held if _level_of(p) == asked - 1)
        reason = "a two-year degree, where no level is named"
        findings += [Finding("PARTIAL", reason, f.quotes) for f in lesser if f.status == "MATCHED"]
    findings.append(Finding("MISSING", f"no {DEGREES[asked]} listed"))
    if not asked and (schooling := evidence.of("education")):
        findings.append(
            Finding("PARTIAL", "schooling is listed, but no diploma", (schooling[0].text,))
        )
    if _EXPERIENCE_WILL_DO.search(text) and trade:
        latest = trade[0].title
        findings.append(Finding("PARTIAL", "no such degree, but experience may do", (latest,)))
    return best_of(findings)


def find_programme(text: str, evidence: Evidence) -> Finding | None:
    """`Graduation from an accredited dental hygiene program` asks for a subject, at any level."""
    named = _PROGRAMME.search(text)
    words = specific_words(named[1]) if named else []
    found = [p for p in evidence.with_words(words) if p.kind == "education"] if words else []
    found = found or _apprenticeships(text, evidence)
    if not found:
        return None
    if says(found[0].text, "unfinished"):
        return Finding("PARTIAL", "the course is not finished", (found[0].text,))
    return Finding("MATCHED", "has finished the course", (found[0].text,))


def _apprenticeships(text: str, evidence: Evidence) -> list[Passage]:
    """Those in the trade that is named, in any form: `Butcher` for `butchery`."""
    named = _APPRENTICESHIP.search(text)
    if not named or re.search(r"(?i)experience|year", text):
        return []
    words = specific_words(f"{named[1]} {named[2] or ''}".lower())
    trades = {word[: max(_SHORTEST_STEM, len(word) - len("ing"))] for word in words}
    served = (
        p for p in evidence.of("education", "credential") if "apprenticeship" in p.text.lower()
    )
    return [p for p in served if not trades or any(trade in p.text.lower() for trade in trades)]


def _level_of(held: Passage) -> int:
    """Under Education, `MS Biology` is a degree, as `MS Excel` elsewhere is not."""
    text = re.sub(r"^M([AS]) ", r"M.\1. ", held.text) if held.kind == "education" else held.text
    return max(degree_levels(text), default=-1)


def _degree(text: str, held: Passage, evidence: Evidence) -> Finding:
    subjects = _subjects(text)
    subjects += [member for subject in subjects for member in subjects_within(subject)]
    if says(text, "any field"):
        subjects += [other for subject in subjects for other in related_subjects(subject)]
    if not subjects or any(mentions(_MINOR.sub("", held.text), subject) for subject in subjects):
        if _class_of(held.text, default=len(_CLASSES)) < _class_of(text, default=0):
            return Finding("MISSING", "the degree is of a lower class")
        if says(held.text, "unfinished") and not _takes_a_student(text, held.text):
            return Finding("PARTIAL", "the degree is not finished", (held.text,))
        return Finding("MATCHED", "holds the degree", (held.text,))
    near = evidence.closeness or (lambda one, other: 1.0)
    if says(text, "any field") and any(near(each, held.text) >= _AKIN for each in _subjects(text)):
        return Finding("PARTIAL", "a degree in another subject, which may count", (held.text,))
    return Finding("MISSING", "a degree, but in another subject")


def _takes_a_student(text: str, held: str) -> bool:
    """It asks for one, or for a degree by a year in which this one is due."""
    by, due = re.search(r"\b(?:by|before) (?:\w+ ){0,3}(20\d\d)", text), re.findall(r"20\d\d", held)
    return says(text, "studying") or bool(by and due and max(due) <= by[1])


def _class_of(text: str, default: int) -> int:
    """A British degree's class, 0 for the lowest."""
    return next((n for n, name in enumerate(_CLASSES) if name.search(text)), default)


def _subjects(text: str) -> list[str]:
    named = _SUBJECTS.search(text) or _SUBJECT_FIRST.match(text)
    options = re.split(r",|/|\bor\b", named[1]) if named else []
    phrases = (" ".join(w for w in content_words(each) if w not in _NO_SUBJECT) for each in options)
    subjects = list(filter(None, phrases))
    letters = _SUBJECT_IN_LETTERS.findall(text)
    # `Bachelor's or MBA` takes any subject, and `BSN` only one.
    if letters and not subjects and re.search(r"(?i)\b(?:bachelor|master)\S* (?:degree )?or", text):
        return []
    return subjects + letters + [other for each in letters for other in related_subjects(each)[:1]]
