"""Skills, degrees, certificates and the other lines that stand outside the positions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from domain.changes import lines_in
from domain.posting import Posting
from domain.resume import PROSE_KINDS, Fact, Position, Resume, Section
from domain.violations import untruths
from language.quantities import states
from language.words import bare_words
from validators.rule import rule
from validators.truth import WORDS_ALONE, Models, hear_bullet
from validators.truth.citations import facts_behind
from validators.truth.claim import quoted
from validators.truth.courses import passes_for_a_paper
from validators.truth.named_skills import may_list, pieces_of
from validators.truth.other_lines import OtherLines
from validators.truth.parsed_text import Word, is_name, parse, runs
from validators.truth.resume_lines import lines_behind
from validators.truth.section_lines import SectionLines
from validators.truth.source import Source, source
from validators.truth.vocabulary import pattern

_LABEL = re.compile(r"^[^:,\d]{1,40}:")
_PROSE_WORDS = 7


@dataclass(frozen=True)
class Original:
    resume: Resume
    delivered: tuple[str, ...] = ()
    """The tailored bullets that passed. As in `tailor`, they can show a skill."""
    models: Models = WORDS_ALONE
    posting: Posting | None = None
    today: date = date.max

    @cached_property
    def judge(self) -> SectionLines:
        others = OtherLines(self.resume, self.posting, self.models, today=self.today)
        return SectionLines(others, self.delivered)

    @cached_property
    def lines(self) -> tuple[str, ...]:
        resume = self.resume
        jobs = (line for position in resume.positions for line in position.evidence.splitlines())
        sections = (
            line for section in resume.sections for line in (section.title, *lines_in(section))
        )
        return (resume.headline, resume.summary, *resume.contact.other, *jobs, *sections)

    @cached_property
    def whole(self) -> Source:
        return source(*self.lines)

    @cached_property
    def _bare(self) -> frozenset[tuple[str, ...]]:
        return frozenset(tuple(bare_words(line)) for line in self.lines)

    def shows(self, skill: str) -> bool:
        return any(may_list(line, skill, self.resume) for line in (*self.lines, *self.delivered))

    def has(self, line: str) -> bool:
        # Bare words lose their points and signs, so "3.5" would pass for "35".
        same_words = tuple(bare_words(line)) in self._bare and not re.search(r"[\d+#]", line)
        return same_words or line in self.lines


@rule("entry-evidenced", "truth")
def entry_evidenced(section: Section, original: Original) -> Iterator[str]:
    """In `check`, the other sections hold no skill, degree, certificate, date or
    number that the original lacks. A skill may come from anywhere in the original.

    Bad: "Skills: SQL, Terraform", where the original never mentions Terraform
    Good: "Skills: SQL, Kubernetes", where a bullet of the original mentions k8s
    """
    for line in (each for each in lines_in(section) if not original.has(each)):
        faults = list(_faults(line, section, original))
        if faults and not original.judge.holds(line, section.kind):
            yield from (f"{section.title}: {fault}" for fault in faults)
    for text in (t for entry in section.entries for t in entry.texts[: 1 if entry.title else None]):
        behind = lines_behind(text, original.judge.others.own)[:1]
        if passes_for_a_paper(behind, section.title):
            yield f"{section.title}: the original gives {quoted(text)} as a course"


def _faults(line: str, section: Section, original: Original) -> Iterator[str]:
    if section.kind == "skills":
        for skill in pieces_of(_LABEL.sub("", line)):
            faults = list(_new_words(skill, original.whole))
            yield from () if faults and original.shows(skill) else faults
        return
    own = original.resume.texts_of(section.kind)
    facts = tuple(Fact(text=text) for text in own or original.lines if text)
    cited = facts_behind(line, facts)
    words = parse(line).words
    is_sentence = len(words) >= _PROSE_WORDS and words[0].is_verb
    if cited and (is_sentence or section.kind in PROSE_KINDS):
        place = Position(title=section.title, facts=facts)
        ruling = hear_bullet(line, cited, place, original.resume, models=original.models)
        if is_sentence or ruling.is_true:
            yield from map(str, untruths(ruling.violations))
            return
    # A date on a line of its own says nothing about which entry it belongs to.
    is_alone = len(parse(line).content) < 2
    nearest = source(*(fact.text for fact in (facts if is_alone else cited)))
    evidence = source(*own) if own and section.kind == "education" else original.whole
    yield from _new_words(line, evidence, numbers=nearest)
    status = pattern("unfinished").search(cited[0].text) if cited else None
    is_kept = any(map(pattern("unfinished").search, lines_in(section)))
    if status and status[0].lower() != "coursework" and not is_kept:
        yield f"{quoted(line)} drops {quoted(status[0])} from {quoted(cited[0].text)}"


def _new_words(line: str, evidence: Source, numbers: Source | None = None) -> Iterator[str]:
    text = parse(line)
    named, backed = evidence.names(text), evidence.backs(text)
    known = [word.quantity for word in (numbers or evidence).words if word.quantity]

    def is_new(word: Word) -> bool:
        if word.quantity:
            return not any(states(word.quantity, each) for each in known)
        if word.role != "specific" or word.stem_in("summary words"):
            return False
        return word not in (named if is_name(word) or word.opens_sentence else backed)

    for item in runs([word for word in text.words if word.is_content or word.quantity]):
        if any(map(is_new, item)):
            yield f"{text.quote(item)} is not in the original"
