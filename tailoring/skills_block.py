"""The skills section that a model writes for the posting. What no line shows is left out."""

import re
from collections.abc import Iterator, Sequence

from domain.arrangement import SkillGroup
from domain.changes import lines_in
from domain.demands import names_credential
from domain.messages.tasks import RunContext
from domain.result import Bullet
from domain.resume import Resume, lines_of
from domain.written_lines import NamedSkill, SkillLine
from language.safe_edits import mended
from language.terms import mentions
from matching.postings.word_classes import is_everyday
from tailoring.line_ids import headings_of, skills_of
from validators.truth.named_skills import claims_level, may_list, pieces_of
from validators.truth.parsed_text import parse
from validators.truth.source import source
from validators.truth.vocabulary import pattern

FEWEST_SKILLS = 3


def skill_lines(
    offered: Sequence[SkillGroup], brief: RunContext, bullets: Sequence[Bullet], laid_out: Resume
) -> tuple[SkillLine, ...]:
    """Empty when too little passes, and the user's own skills then stand."""
    resume = brief.resume
    evidence = [*_own_lines(resume), *(bullet.text for bullet in bullets)]
    papers = _papers_in(laid_out)
    seen = set(papers)
    lines = []
    for group in offered:
        skills: list[NamedSkill] = []
        for text in (_tidied(each, evidence) for each in group.skills):
            line = _best_evidence(text, evidence, resume)
            found = [NamedSkill(text=text, evidence=line)] if line else _own_words_for(text, resume)
            skills += [skill for skill in found if skill.text.casefold() not in seen]
            seen.update(skill.text.casefold() for skill in found)
        if skills:
            label = _label(_tidied(group.label, evidence).rstrip(":"), skills, brief)
            lines.append(SkillLine(label=label, skills=tuple(skills)))
    if len(seen - papers) < FEWEST_SKILLS:
        return ()
    needed = _still_needed(brief, "\n".join(line.text for line in lines))
    lost = tuple(skill for skill in needed if skill.text.casefold() not in papers)
    lines += [SkillLine(skills=lost)] * bool(lost)
    if not any(line.label for line in lines):
        return tuple(lines)
    rest = tuple(skill for line in lines if not line.label for skill in line.skills)
    labelled = (line for line in lines if line.label)
    return (*labelled, *[SkillLine(label="Additional", skills=rest)] * bool(rest))


def refused_skills(
    offered: Sequence[SkillGroup], brief: RunContext, bullets: Sequence[str]
) -> list[str]:
    """The skills and labels that would be left out, for the model to name another way."""
    evidence, refused = [*_own_lines(brief.resume), *bullets], []
    for group in offered:
        texts = [_tidied(each, evidence) for each in group.skills]
        lines = {text: _best_evidence(text, evidence, brief.resume) for text in texts}
        skills = [NamedSkill(text=text, evidence=line) for text, line in lines.items() if line]
        refused += [text for text, line in lines.items() if not line]
        refused += [] if _claims_nothing(group.label, skills, brief) else [group.label]
    return refused


def is_true(line: SkillLine, brief: RunContext) -> bool:
    own = set(_own_skills(brief.resume))
    shown = (s.text in own or may_list(s.evidence, s.text, brief.resume) for s in line.skills)
    return all(shown) and _claims_nothing(line.label, line.skills, brief)


def _papers_in(resume: Resume) -> set[str]:
    """Each item, in lower case, that a section of licences or certificates prints."""
    lines = (
        text
        for section in resume.sections
        if section.kind == "certificates"
        or (section.kind == "other" and any(map(names_credential, lines_in(section))))
        for entry in section.entries
        for text in (entry.title, *entry.texts)
    )
    return {item.casefold() for line in lines for item in re.split(r"[,;.](?: |$)", line) if item}


def _best_evidence(skill: str, lines: Sequence[str], resume: Resume) -> str | None:
    """A line that names the skill goes before one that only implies it."""
    ranked = sorted(lines, key=lambda line: not mentions(line, skill))
    return next((line for line in ranked if may_list(line, skill, resume)), None)


def _tidied(text: str, evidence: Sequence[str]) -> str:
    return mended(text, evidence).removesuffix(".") if text[:1].isupper() else _as_given(text)


def _as_given(text: str) -> str:
    """`pandas` keeps its small letter."""
    return mended(f"A {text}", []).removeprefix("A").removesuffix(".").strip()


def _own_skills(resume: Resume) -> Iterator[str]:
    """Each with the level, if any, that its line or its entry gives it."""
    for heading in (each for each in headings_of(resume) if each.is_skills):
        for item in heading.items.values():
            level = f" ({item.title})" * claims_level(item.title)
            lines = (line.text for line in item.lines if heading.shows(line.text))
            yield from (piece + level for line in lines for piece in pieces_of(line))


def _own_lines(resume: Resume) -> Iterator[str]:
    yield from _own_skills(resume)
    yield from (skill.text for skill in skills_of(resume))
    for position in resume.history:
        yield from (*lines_of(position.facts), *position.context)
    for heading in headings_of(resume):
        if heading.section and not heading.is_skills:
            texts = (text for item in heading.items.values() for text in item.texts)
            yield from filter(heading.shows, texts)


def _own_words_for(refused: str, resume: Resume) -> list[NamedSkill]:
    """`fluent Spanish` stands in for `Bilingual English/Spanish`."""
    said = source(refused)
    own = (
        piece
        for piece in dict.fromkeys(_own_skills(resume))
        if (words := [w for w in parse(piece).content if not claims_level(w.text)])
        and said.spells(parse(piece)).issuperset(words)
    )
    return [NamedSkill(text=piece, evidence=piece) for piece in own]


def _still_needed(brief: RunContext, block: str) -> Iterator[NamedSkill]:
    """Of the user's own skills: a licence, or a keyword of the posting that would be lost."""
    posting = brief.posting
    asked = {*posting.keywords, *(k for each in posting.requirements for k in each.keywords)}
    lost = [keyword for keyword in asked if not mentions(block, keyword)]
    for piece in dict.fromkeys(_own_skills(brief.resume)):
        is_lost_paper = names_credential(piece) and not names_credential(block)
        if is_lost_paper or any(mentions(piece, keyword) for keyword in lost):
            yield NamedSkill(text=piece, evidence=piece)


def _label(label: str, skills: Sequence[NamedSkill], brief: RunContext) -> str:
    """No part of a refused label is kept: "Video" would misname "Audio and video"."""
    return label[:1].upper() + label[1:] if _claims_nothing(label, skills, brief) else ""


def _claims_nothing(label: str, skills: Sequence[NamedSkill], brief: RunContext) -> bool:
    """Each word is an everyday one, or else is in the resume or in the group's own skills."""
    titles = (position.title for position in brief.resume.positions)
    known = source(*_own_lines(brief.resume), *titles, *(f"{s.text}. {s.evidence}" for s in skills))
    own_labels = {skill.label.casefold() for skill in skills_of(brief.resume)}
    text = parse(label)
    backed = known.backs(text)
    unshown = [word for word in (*text.content, *text.numbers) if word not in backed]
    is_plain = all(
        pattern("skill groups").fullmatch(word.text)
        or (is_everyday(word.lower) and not word.quantity)
        for word in unshown
    )
    is_paper = names_credential(label) and not any(names_credential(s.text) for s in skills)
    says_level = claims_level(label) and not names_credential(label)
    return (is_plain or label.casefold() in own_labels) and not says_level and not is_paper
