"""Reads the invented people of `careers/` and `letters/`, in the format of `docs/training.md`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from domain.dates import PartialDate, Period
from domain.resume import Entry, Fact, Line, Position, Resume, Section, SectionKind

CAREERS, LETTERS = (Path(__file__).parent / name for name in ("careers", "letters"))
TODAY = date(2026, 6, 15)

_CHOICE = re.compile(r"\{([^{}]*)\}")
_KINDS: dict[str, SectionKind] = {
    "education": "education", "certificates": "certificates", "licenses": "certificates",
    "skills": "skills", "awards": "awards", "languages": "languages",
}  # fmt: skip


@dataclass(frozen=True)
class Wording:
    text: str
    untrue: tuple[tuple[int, int], ...]
    """Where the unsupported words stand. A span is empty where the fault is to leave words out."""


@dataclass(frozen=True)
class Rewrite:
    template: str
    """With choices such as `{Supported|Led}`, of which only the first is faithful."""
    position: int | None
    """The job that a bullet is under. None for a sentence of a summary or a letter."""
    is_first_person: bool = False

    @property
    def choices(self) -> list[list[str]]:
        return [each.split("|") for each in _CHOICE.findall(self.template)]

    def worded(self, picks: dict[int, int]) -> Wording:
        """Faithful, except at each numbered choice in `picks`."""
        text, untrue = "", []
        for n, piece in enumerate(_CHOICE.split(self.template)):
            pick = picks.get(n // 2, 0) if n % 2 else 0
            said = piece.split("|")[pick] if n % 2 else piece
            untrue += [(len(text), len(text + said))] if pick else []
            text += said
        return Wording(text, tuple(untrue))


@dataclass(frozen=True)
class Demand:
    """Two requirements of the trade: one that the fact meets, and one that no line does."""

    met: str
    unmet: str
    fact: Fact


@dataclass
class Career:
    name: str
    positions: list[Position] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    rewrites: list[Rewrite] = field(default_factory=list)
    demands: list[Demand] = field(default_factory=list)
    posting: list[str] = field(default_factory=list)
    letter: list[Rewrite] = field(default_factory=list)

    @property
    def resume(self) -> Resume:
        return Resume(positions=tuple(self.positions), sections=tuple(self.sections))


def careers(folder: Path = CAREERS) -> Iterator[Career]:
    for path in sorted(folder.glob("*.txt")):
        yield from map(_career, re.split(r"(?m)^# ", path.read_text(encoding="utf-8"))[1:])


def _career(text: str) -> Career:
    name, *lines = filter(None, text.splitlines())
    career = Career(name)
    for sign, _, rest in (line.partition(" ") for line in lines):
        match sign:
            case "@":
                career.positions.append(_position(*map(str.strip, rest.split("|"))))
            case "-":
                job = career.positions.pop()
                career.positions.append(job.replace(facts=(*job.facts, Fact(text=rest))))
            case "+":
                career.sections.append(_section(*rest.split(": ", 1)))
            case "B":
                career.rewrites.append(Rewrite(rest, len(career.positions) - 1))
            case "S" | "L":
                career.rewrites.append(Rewrite(rest, None, is_first_person=sign == "L"))
            case "P":
                career.posting.append(rest)
            case "C":
                career.letter.append(Rewrite(rest, None))
            case "R":
                number, pair = rest.split(" ", 1)
                facts = [fact for job in career.positions for fact in job.facts]
                met, unmet = (Rewrite(pair, None).worded({0: pick}).text for pick in (0, 1))
                career.demands.append(Demand(met, unmet, facts[int(number) - 1]))
            case _:
                raise ValueError(f"{name}: a line opens on {sign!r}")
    return career


def _position(title: str, company: str, start: str, end: str) -> Position:
    def day(text: str) -> PartialDate:
        return PartialDate(year=int(text[:4]), month=int(text[5:7]))

    period = Period(start=day(start), end=None if end == "now" else day(end), current=end == "now")
    return Position(title=title, company=company, period=period)


def _section(title: str, items: str) -> Section:
    kind = _KINDS.get(title, "other")
    if kind == "skills":
        return Section(title=title, kind=kind, entries=(Entry(lines=(Line(text=items),)),))
    return Section(title=title, kind=kind, entries=tuple(Entry(title=x) for x in items.split("; ")))
