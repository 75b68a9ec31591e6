"""A position as the page tells it: a scope line, and bullets under any sub-headings."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from domain.messages.tasks import RunContext
from domain.page import FailedLine, PageJob, PageLine
from domain.result import Bullet
from domain.resume import Fact, Position
from domain.violations import blocking, untruths
from language.safe_edits import as_sentence, is_unchanged, mended
from language.words import is_quoted
from tailoring.drafts import heard, measured
from tailoring.page.headers import asides_in, facts_in
from tailoring.page.labels import true_part
from tailoring.page.notes import SAME_LINE, as_told, not_retold, notes_in
from tailoring.page.trimming import TOLD, shorter_lines
from validators.form.position import repeats_another
from validators.truth import Models
from validators.truth.job_facts import with_all_facts
from validators.truth.job_names import HOURS
from validators.truth.labels import MOST_WORDS, claims_in
from validators.truth.resume_lines import same_words, share_told

_RANGE = re.compile(r"(?<=\d) [-–] (?=\d|[Pp]resent)")

Written = tuple[PageLine, Bullet]


@dataclass
class JobReader:
    position: Position
    brief: RunContext
    models: Models
    takes_back: Callable[[PageLine], bool]
    """Offers a line that failed here to the other sections."""
    passed: Sequence[Bullet] = ()
    """What an earlier draft had accepted, which need not be heard again."""
    failed: list[FailedLine] = field(default_factory=list)

    def job(self, header: Sequence[PageLine], lines: Sequence[PageLine]) -> PageJob:
        above = "\n".join(line.text for line in header)
        asides = [*asides_in(header, self.position)]
        lines = _with_subheadings_whole(lines, self.position)
        written, notes = self._written(lines)
        # Below a sub-heading, a bullet that has none would seem to belong to it.
        bullets = sorted(self._true(written), key=lambda bullet: bool(bullet.under))
        bullets[:0] = self._scope_of_header(above, asides, bullets)
        notes[:0] = (*notes_in(above, self.position), *filter(None, map(self._note_behind, asides)))
        said = "\n".join(line.text for line in (*header, *lines) if line.style != "bullet")
        told = tuple(as_told(note, said) for note in not_retold(notes, bullets))
        return PageJob(header=above, notes=told, bullets=tuple(bullets))

    def _written(self, lines: Sequence[PageLine]) -> tuple[list[Written], list[str]]:
        """The lines as bullets, and the user's notes that the other lines stand for."""
        written: list[Written] = []
        of_notes: dict[PageLine, str] = {}
        subheadings, under = _subheadings(lines, self.position), ""
        for line in lines:
            if line in subheadings:
                under = true_part(line.text.rstrip(":"), self._claims_nothing)
            elif not written and (reworded := self._reworded_note(line)):
                written.append((line, reworded))
            elif note := self._note_behind(line):
                of_notes[line] = note
            elif line.style == "bullet" or share_told(line.text, [self.position.name]) < 1:
                is_scope = line.style != "bullet" and all(b.is_scope for _, b in written)
                bullet = self._bullet(line).replace(under=under, is_scope=is_scope and not under)
                written.append((line, bullet))
        refused = (line for line, b in written if b.is_scope and blocking(b.violations))
        more = (x for line in (*of_notes, *refused) for x in notes_in(line.text, self.position))
        return written, [*of_notes.values(), *more]

    def _scope_of_header(
        self, header: str, asides: Sequence[PageLine], bullets: Sequence[Bullet]
    ) -> list[Bullet]:
        """What a header says that cannot be printed in one: its true asides, and any other fact
        that it tells, in the user's words.
        """
        position, below = self.position, [each.text for each in bullets]
        judged = (
            self._reworded_note(each) if self._note_behind(each) else self._bullet(each)
            for each in asides
            if HOURS.search(each.text) or share_told(each.text, below) < 1
        )
        true = [each for each in judged if each and not blocking(each.violations)]
        told = {fact for each in bullets for fact in each.evidence}
        own = [
            bullet
            for fact in facts_in(header, position)
            if fact.text not in told and all(share_told(fact.text, [b.text]) < TOLD for b in true)
            for bullet in own_bullet(fact, position, self.brief, like="")
        ]
        true = [each for each in true if share_told(each.text, [b.text for b in own]) < 1]
        return [each.replace(under="", is_scope=True) for each in (*true, *own)]

    def _claims_nothing(self, label: str) -> bool:
        return not any(claims_in(label, self.position.evidence.splitlines(), self.brief.posting))

    def _note_behind(self, line: PageLine) -> str:
        """A note on the employer or the tools is no fact, so no bullet may tell it, unless the
        job has no facts.
        """
        if line.style == "bullet" and not self.position.facts:
            return ""
        told = {note: share_told(line.text, [note]) for note in self.position.notes}
        by_facts = share_told(line.text, [fact.evidence for fact in self.position.facts])
        note = max(told, key=told.__getitem__, default="")
        is_nearer = note and told[note] >= SAME_LINE and told[note] > by_facts
        return note if is_nearer or same_words(line.text, note) else ""

    def _reworded_note(self, line: PageLine) -> Bullet | None:
        """A true scope line in place of a note on the employer. The hours keep the user's words."""
        note = self._note_behind(line)
        if not note or line.style == "bullet" or HOURS.search(note) or is_quoted(line.text, note):
            return None
        bullet = self._bullet(line, is_scope=True).replace(under="", is_scope=True)
        return None if blocking(bullet.violations) or note not in bullet.evidence else bullet

    def _bullet(self, line: PageLine, is_scope: bool = False) -> Bullet:
        text = tidied(line.text, [self.position.evidence])
        if earlier := next((each for each in self.passed if each.text == text), None):
            return earlier
        position = with_all_facts(self.position, self.brief.resume, is_scope)
        bullet = heard(text, (), position, self.brief, "model", self.models)
        is_own = any(is_unchanged(text, fact) for fact in bullet.evidence)
        return bullet.replace(origin="original") if is_own else bullet

    def _true_part(self, line: PageLine, failed: Bullet) -> Bullet | None:
        """Less a bold label, a bracket or an added ending, it is better than the user's words."""
        wordings = [*shorter_lines(line.text, failed.evidence)]
        rest = line.text.removeprefix(line.lead).strip()
        if line.lead.endswith(":") and rest and line.text.startswith(line.lead):
            wordings.insert(0, rest[0].upper() + rest[1:])
        bullets = (self._bullet(line.replace(text=each)) for each in wordings)
        return next((each for each in bullets if not blocking(each.violations)), None)

    def _true(self, written: Sequence[Written]) -> Iterator[Bullet]:
        """A bullet that failed gives way to those of its facts that no other bullet tells."""
        sound = [bullet for _, bullet in written if not blocking(bullet.violations)]
        told = {fact for bullet in sound for fact in bullet.evidence}
        above: list[Bullet] = []
        for line, bullet in written:
            if bullet in sound:
                if not any(repeats_another(bullet, each) for each in above):
                    above.append(bullet)
                    yield bullet
                continue
            if self.takes_back(line):
                continue
            broken, place = blocking(bullet.violations), self.position.id
            self.failed.append(
                FailedLine(place=place, line=line.number, text=line.text, violations=broken)
            )
            part = self._true_part(line, bullet)
            if part and not any(repeats_another(part, each) for each in (*sound, *above)):
                above.append(part)
                told.update(part.evidence)
                yield part.replace(under=bullet.under, is_scope=bullet.is_scope)
            position = with_all_facts(self.position, self.brief.resume)
            for fact in position.facts:
                if fact.text in bullet.evidence and fact.text not in told:
                    told.add(fact.text)
                    for own in own_bullet(fact, position, self.brief, bullet.text):
                        is_scope = bullet.is_scope and fact.kind == "prose"
                        yield own.replace(under=bullet.under, is_scope=is_scope)


def own_bullet(fact: Fact, position: Position, brief: RunContext, like: str) -> Iterator[Bullet]:
    """The fact in the user's words, ending as `like` does. None if a limitation denies it."""
    text = as_sentence(fact.text) if like.endswith(".") else _without_stop(fact.text)
    text = text[0].upper() + text[1:] if text.partition(" ")[0].islower() else text
    bullet = measured(text, [fact], position, brief, "original")
    if not untruths(bullet.violations):
        yield bullet.replace(under="")


def tidied(text: str, sources: Sequence[str]) -> str:
    """Without added dashes and curly quotes. Whether it ends on a full stop is the model's wish."""
    new = mended(_RANGE.sub("–", text), sources)
    return new if text.endswith(".") else new.removesuffix(".")


def _is_own_subheading(text: str, position: Position) -> bool:
    return any(share_told(text, [own]) >= SAME_LINE for own in position.subheadings)


def _without_stop(text: str) -> str:
    return text if ". " in text else text.removesuffix(".")


def _with_subheadings_whole(lines: Sequence[PageLine], position: Position) -> list[PageLine]:
    """A short line below a marked sub-heading, such as its dates, is part of it."""
    whole: list[PageLine] = []
    ends = _subheadings(lines, position)
    for line in lines:
        is_below_one = whole and whole[-1].style in ("entry", "bold")
        if line in ends and line.style == "plain" and is_below_one and ": " not in whole[-1].text:
            whole[-1] = whole[-1].replace(text=f"{whole[-1].text.rstrip(':')}, {line.text}")
        else:
            whole.append(line)
    return whole


def _subheadings(lines: Sequence[PageLine], position: Position) -> list[PageLine]:
    """Short lines above bullets. One that opens the position, alone and unmarked, is its scope."""
    found = [
        line
        for line, following in pairwise(lines)
        if line.style != "bullet" and following.style == "bullet" and not line.text.endswith(".")
        if len(line.text.split()) <= MOST_WORDS or _is_own_subheading(line.text, position)
    ]
    is_scope = found == [*lines[:1]] and not any(
        line.style != "plain" or line.text.endswith(":") for line in found
    )
    return [] if is_scope else found
