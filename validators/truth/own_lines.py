"""The skills and other sections of a tailored resume, against the user's own."""

import re
from collections.abc import Iterator, Sequence

from domain.demands import degree_levels, names_licence
from domain.resume import Entry, Resume, Section
from language.skill_lists import SkillList, skill_list
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.formal_words import in_own_words
from validators.truth.named_skills import pieces_of
from validators.truth.parsed_text import is_name, parse
from validators.truth.source import source
from validators.truth.vocabulary import pattern

_KEPT = 0.6
_LEVEL = re.compile(
    r"\b(?:expert|advanced|proficien|fluen|native|master|strong|certifi|licen[cs]|intermediate"
    r"|basic|beginn|familiar|some|learning$|exposure|novice|working knowledge|years?\b)",
    re.IGNORECASE,
)


@rule("lines-from-source", "truth")
def lines_from_source(sections: Sequence[Section], resume: Resume) -> Iterator[str]:
    """Skills and other sections are an ordering, grouping or subset of the user's own items. A
    skill keeps any level that the user gave it. No degree or licence is left out. Under the natural
    rules a model may regroup and reword them: each line or skill is traced to the resume and judged
    as a bullet is, and a heading or a label has no name, number, level or rank that the resume
    lacks.

    Bad: "Cloud: AWS, Terraform", where the skills never name Terraform
    Good: "Cloud: AWS, Docker", from a longer list that has both
    """
    for section in sections:
        own = [each for each in resume.sections if each.title == section.title]
        for entry in section.entries:
            if own:
                yield from _foreign_lines(entry, own, resume)
            else:
                yield f"{quoted(section.title)} is not a section of the resume"
    delivered = {text for each in sections for entry in each.entries for text in entry.texts}
    for line in _degrees_and_licences(resume):
        if line not in delivered:
            yield f"{quoted(line)} is left out; every degree and licence stays"


def papers_left_out(resume: Resume, sections: Sequence[Section]) -> Iterator[str]:
    """The user's lines with a degree or a licence that no printed line gives, in any words."""
    printed = {text for each in sections for entry in each.entries for text in entry.texts}
    for line in dict.fromkeys(x for x in _degrees_and_licences(resume) if x not in printed):
        known = [source(each, in_own_words(each, line)) for each in printed]
        # `B.B.A.` is one word only with its last stop.
        pieces = [f"{each}." if f"{each}." in line else each for each in pieces_of(line)]
        papers = [piece for piece in pieces if names_licence(piece) or degree_levels(piece)]
        for text in map(parse, papers or pieces[:1]):
            words = set(text.content)
            # "4 GCSEs, 1993" has all that matters of "Left school 1993 with 4 GCSEs".
            marked = {word for word in text.words[1:] if word.quantity or is_name(word)}
            if not any(
                len(words & backed) >= _KEPT * len(words) or (len(marked) > 2 and marked <= backed)
                for backed in (each.backs(text) for each in known)
            ):
                yield line
                break


def _foreign_lines(entry: Entry, own: Sequence[Section], resume: Resume) -> Iterator[str]:
    header = entry.replace(lines=())
    same = [each for s in own for each in s.entries if each.replace(lines=()) == header]
    is_skills = own[0].kind == "skills"
    if not same and (header.texts or not is_skills):
        yield f"{quoted(next(iter(entry.texts), ''))} is not in {quoted(own[0].title)}"
        return
    lines = {line.text for each in same for line in each.lines}
    for text in (line.text for line in entry.lines if line.text not in lines):
        if is_skills and (skills := skill_list(text)):
            yield from _foreign_skills(skills, entry.title, resume)
        else:
            yield f"{quoted(text)} is not a line of {quoted(entry.title or own[0].title)}"


def _foreign_skills(skills: SkillList, title: str, resume: Resume) -> Iterator[str]:
    entries = (
        e for section in resume.sections if section.kind == "skills" for e in section.entries
    )
    own = [(e.title, each) for e in entries for ln in e.lines if (each := skill_list(ln.text))]
    for item in skills.items:
        levels = [
            _levels(heading, each.label)
            for heading, each in own
            if item.casefold() in map(str.casefold, each.items)
        ]
        if not levels:
            yield f"{quoted(item)} is not among the resume's skills"
        elif _levels(title, skills.label) not in levels:
            yield f"{quoted(item)} is listed at another level than in the resume"
    known = source(*resume.texts_of("skills"), *(p.evidence for p in resume.positions))
    label = parse(skills.label)
    backed = known.backs(label)
    for word in label.words:
        is_claim = word.quantity or word.role == "specific"
        if is_claim and word not in backed and not pattern("skill groups").fullmatch(word.text):
            yield f"the label {quoted(skills.label)} has {quoted(word.text)}; the resume does not"


def _levels(*labels: str) -> set[str]:
    return {level.lower() for label in labels for level in _LEVEL.findall(label)}


def _degrees_and_licences(resume: Resume) -> Iterator[str]:
    for section in resume.sections:
        for entry in section.entries:
            if section.kind == "education":
                yield from entry.texts[:1] if entry.title else ()
                yield from filter(degree_levels, entry.texts)
            elif section.kind == "certificates":
                # `Registered Nurse (RN)` is a licence that does not say so.
                yield from (t for t in entry.texts if names_licence(t) or _is_earned(t))


def _is_earned(line: str) -> bool:
    is_held = not pattern("unfinished").search(line)
    return is_held and any(word.written_in("earned") for word in parse(line).words)
