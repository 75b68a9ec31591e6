"""A grade stays with its subject."""

import re
from collections import defaultdict
from collections.abc import Iterator

from domain.resume import Resume
from validators.truth.claim import quoted

_MARK = r"(?<![\w.:])(?:[1-9]|[A-E]\*?)(?!(?!s\b)[\w%*]|[.:]\d|[ -][Ll]evel)"
_SUBJECT = r"[A-Z][a-z]+(?: (?:and )?[A-Z][a-z]+)*"
_EXAMS = re.compile(r"(?i)GCSE|\bA[ -]level|\bHighers?\b|\bgrades?\b")
_LISTED = re.compile(rf"({_SUBJECT}):? \(?(?:grade )?({_MARK}(?:-\d)?)(?=[,;).]| and |$)")
_AFTER = re.compile(
    rf"(?:(?:,| and) {_SUBJECT})* (?:at|with|got)(?: an?| grades?)+ "
    rf"(?P<each>{_MARK}(?:(?:,| and) {_MARK})*)(?! in )"
    rf"|(?: [A-Z][a-z]+)* \(?(?:grade )?(?P<one>{_MARK})"
)
_BEFORE = re.compile(
    rf"(?:(?i:grades?|an?|got) )(?P<each>{_MARK}(?:(?:-|,? and |, ){_MARK})*)"
    r"s?(?P<floor> or (?:above|better|higher))? (?:in|for) "
    r"(?:(?:both|and|A level|[A-Z][A-Za-z]+),? )*$"
)
_LEVELS = frozenset({"Level", "Year", "Grade", "Stage", "National"})
_WORST_FIRST = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "E", "D", "C", "B", "A", "A*")


def grade_faults(sentence: str, resume: Resume) -> Iterator[str]:
    for subject, held in _grades(resume).items():
        for named in re.finditer(rf"(?i)\b{subject}\b", sentence):
            said = _marks_given(sentence[: named.start()], sentence[named.end() :])
            if said and said.isdisjoint(held):
                yield f"the resume gives {quoted(subject)} grade {' and '.join(sorted(held))}"


def _grades(resume: Resume) -> dict[str, set[str]]:
    """By each word of a subject's name, since "Science" may stand for "Combined Science"."""
    grades = defaultdict(set)
    for line in filter(_EXAMS.search, resume.texts_of("education", "certificates")):
        for subject, marks in _LISTED.findall(line):
            for word in filter(str.istitle, subject.split()):
                grades[word].update(marks.split("-"))
    return {word: marks for word, marks in grades.items() if word not in _LEVELS}


def _marks_given(before: str, after: str) -> set[str]:
    """Those that a subject between these two texts may have, if the sentence is true."""
    if said := _AFTER.match(after):
        return set(re.findall(_MARK, said["each"] or said["one"]))
    if not (said := _BEFORE.search(before)):
        return set()
    marks = re.findall(_MARK, said["each"])
    return set(_WORST_FIRST[_WORST_FIRST.index(marks[0]) :] if said["floor"] else marks)
