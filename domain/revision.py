"""Changing one line of a finished run, and writing its letter."""

import re

from domain.errors import InputError
from domain.frozen import Frozen
from domain.letter import LetterOrder
from domain.messages.step import Attempts, WriterPolicy
from domain.messages.tasks import BulletsTask, LetterTask, SummaryTask
from domain.result import Bullet, TailoredPosition, TailorResult
from domain.resume import Fact, Resume
from language.counting import listed


class Place(Frozen):
    """A bullet, such as `P1-B2`, or, with no position, the summary or the headline."""

    position: str = ""
    number: int = 0
    headline: bool = False

    def __str__(self) -> str:
        if self.position:
            return f"{self.position}-B{self.number}"
        return "headline" if self.headline else "summary"

    def bullets_in(self, result: TailorResult) -> tuple[Bullet, ...]:
        """Every bullet of its position."""
        return next(p.bullets for p in result.positions if p.id == self.position)

    def bullets_beside(self, result: TailorResult) -> tuple[Bullet, ...]:
        bullets = self.bullets_in(result)
        return (*bullets[: self.number - 1], *bullets[self.number :])

    def bullet_in(self, result: TailorResult) -> Bullet:
        return self.bullets_in(result)[self.number - 1]

    def text_in(self, result: TailorResult) -> str:
        if self.position:
            return self.bullet_in(result).text
        line = result.headline if self.headline else result.summary
        return line.text if line else ""


SUMMARY, HEADLINE = Place(), Place(headline=True)


def places_in(result: TailorResult) -> list[Place]:
    bullets = (
        Place(position=position.id, number=number)
        for position in result.positions
        for number in range(1, len(position.bullets) + 1)
    )
    return [*bullets, SUMMARY, HEADLINE]


def place_named(name: str, result: TailorResult) -> Place:
    wanted = re.sub(r"^P(\d+)\W?B", r"P\1-B", name.strip().upper())
    for place in places_in(result):
        if str(place).upper() == wanted:
            return place
    spans = [
        f"{p.id}-B1" + f" to {p.id}-B{len(p.bullets)}" * (len(p.bullets) > 1)
        for p in result.positions
        if p.bullets
    ]
    names = listed([*spans, "summary", "headline"], "or")
    raise InputError(f'This resume has no line "{name}".', f"Give {names}.")


def position_named(name: str, result: TailorResult) -> TailoredPosition:
    for position in result.positions:
        if position.id == name.strip().upper():
            return position
    names = listed([position.id for position in result.positions], "or")
    raise InputError(f'This resume has no position "{name}".', f"Give {names}.")


class Attestation(Frozen):
    """Wording that goes beyond the evidence, which the user has vouched for."""

    place: Place
    text: str
    """A bullet, the headline, or one sentence of the summary."""
    replaced: tuple[str, ...] = ()
    """The facts that the bullet rested on before, which a revert goes back to."""


def with_attested(resume: Resume, attested: tuple[Attestation, ...]) -> Resume:
    """Each attested bullet becomes a fact of its position."""
    if not attested:
        return resume
    positions = list(resume.positions)
    for known in resume.history:
        texts = dict.fromkeys(a.text for a in attested if a.place.position == known.id)
        index = [position.replace(id=known.id) for position in positions].index(known)
        facts = (Fact(text=text, kind="answer") for text in texts)
        positions[index] = positions[index].replace(facts=(*known.facts, *facts))
    return resume.replace(positions=tuple(positions))


class RedoRequest(Frozen):
    schema_version: int = 1
    name: str
    writing: WriterPolicy
    task: BulletsTask | SummaryTask
    trail: Attempts = Attempts()
    """Holds the position's other bullets, so that only the missing one is asked for."""


class OpenRedo(Frozen):
    """A redo that has started. One that waits for a pasted reply is stored with its run."""

    workflow_id: str
    place: Place
    text: str
    """The line as it stood then. If it has changed since, the redo is dropped."""
    writing: WriterPolicy


class LetterRequest(Frozen):
    schema_version: int = 1
    writing: WriterPolicy
    task: LetterTask


class OpenLetter(Frozen):
    """A letter that has started. One that waits for a pasted reply is stored with its run."""

    workflow_id: str
    order: LetterOrder
    writing: WriterPolicy


FollowUp = OpenRedo | OpenLetter
