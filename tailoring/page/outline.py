"""Which lines of a model's page belong to which of the user's positions."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import count, takewhile

from domain.dates import MONTHS, YEAR
from domain.page import Page, PageLine, PagePart
from domain.resume import Position, Resume
from language.words import folded_words
from validators.truth.resume_lines import share_told

_OF_DATES = re.compile(rf"\d+|(?:{'|'.join(MONTHS)})[a-z]*|present|current|to|and|at|the|of", re.I)
_IN_ONE_LINE = re.compile(rf"(?:[^:\d]+: )?([^:]*?{YEAR.pattern}(?:[^:]*(?=:)|\)?))[:.] (.+)")
_LEAST_LIKENESS = 1.3
_SAME_WORK = 0.5


@dataclass
class Block:
    """A header of one or more lines, and what stands below it. The first of a part has none."""

    part: int
    header: list[PageLine] = field(default_factory=list)
    lines: list[PageLine] = field(default_factory=list)


@dataclass(frozen=True)
class Outline:
    jobs: dict[str, Block]
    """By position id, in the order of the page."""
    rest: Page
    """The page without them or any career break. Every part keeps its place."""


def outline_of(page: Page, resume: Resume) -> Outline:
    breaks = {f"B{n}": pause for n, pause in enumerate(resume.breaks, 1)}
    by_id = {p.id: p for p in resume.history} | breaks
    positions = list(by_id.values())
    blocks = [b for n, part in enumerate(page) for b in _blocks(n, part, positions)]
    scores = sorted(
        (-_likeness(blocks[: n + 1], position), not block.lines, n, id_)
        for n, block in enumerate(blocks)
        for id_, position in by_id.items()
        if block.header or _needs_no_header(position, block, page[block.part])
    )
    found: dict[str, int] = {}
    for score, _, n, id_ in scores:
        if -score >= _LEAST_LIKENESS and id_ not in found and n not in found.values():
            found[id_] = n
    for id_, n in found.items():
        found[id_] = _gather_titles(by_id[id_], n, blocks, {*found.values()})
    rest: list[list[PageLine]] = [[] for _ in page]
    for block in _of_no_job(blocks, {n: by_id[id_] for id_, n in found.items()}, positions):
        rest[block.part] += (*block.header, *block.lines)
    in_order = sorted(found, key=found.__getitem__)
    return Outline(
        jobs={id_: blocks[found[id_]] for id_ in in_order if id_ not in breaks},
        rest=tuple(part.replace(lines=tuple(own)) for part, own in zip(page, rest, strict=True)),
    )


def _needs_no_header(position: Position, block: Block, part: PagePart) -> bool:
    """A student's rotations have no title and no employer, only the heading of their section."""
    is_of_work = part.kind in ("experience", "volunteer") or _share(position.heading, part.title)
    return bool(is_of_work and block.lines and not position.name)


def _of_no_job(
    blocks: Sequence[Block], jobs: Mapping[int, Position], positions: Sequence[Position]
) -> Iterator[Block]:
    """Gives each job the blocks beside it that are its own, and yields those of no job."""
    above = None
    for n, block in enumerate(blocks):
        if n in jobs:
            above = n
        elif above is not None and _ends_the_header(jobs[above], blocks[above], block):
            blocks[above].header += block.header
            blocks[above].lines = block.lines
        elif above is not None and _is_a_group_of(jobs[above], blocks[above], block):
            blocks[above].lines += (*block.header, *block.lines)
        else:
            above = None
            # An employer's name above several titles is printed with each of them.
            if n + 1 in jobs and block.header and _names_employer(block, positions):
                blocks[n + 1].lines[:0] = _describing(block, jobs[n + 1])
            else:
                yield block


def _gather_titles(position: Position, place: int, blocks: list[Block], taken: Set[int]) -> int:
    """`Senior / Associate` is one position, whose titles the page may give a header each.
    They are joined in the first of their blocks, whose place is returned.
    """
    titles = position.title.split(" / ")

    def is_of_it(n: int) -> bool:
        is_free = len(titles) > 1 and 0 <= n < len(blocks) and n not in taken
        return is_free and any(_share(title, _text(blocks[n])) == 1 for title in titles)

    before = [*takewhile(is_of_it, count(place - 1, -1))]
    place, *others = sorted((*before, place, *takewhile(is_of_it, count(place + 1))))
    for n in others:
        blocks[place].header += blocks[n].header
        blocks[place].lines += blocks[n].lines
        blocks[n] = Block(blocks[n].part)
    return place


def _describing(employer: Block, position: Position) -> list[PageLine]:
    """What stands below the employer's name, where the user said it of this position."""
    own = [*position.context, *(fact.evidence for fact in position.facts)]
    return [line for line in employer.lines if share_told(line.text, own) >= _SAME_WORK]


def _tells_of(block: Block, position: Position) -> bool:
    work = " ".join(line.text for line in block.lines)
    return share_told(work, [position.evidence]) >= _SAME_WORK


def _ends_the_header(position: Position, job: Block, block: Block) -> bool:
    """A header may give dates twice: for each title, and then for the whole position."""
    is_next = block.part == job.part and not job.lines
    return is_next and bool(YEAR.search(_text(block))) and _tells_of(block, position)


def _is_a_group_of(position: Position, job: Block, block: Block) -> bool:
    """A sub-heading may be marked as a job's header is, and a dated fact may look like one."""
    if block.part != job.part:
        return False
    if not YEAR.search(_text(block)):
        return _tells_of(block, position)
    is_plain = not block.lines and all(line.style == "plain" for line in block.header)
    facts = (fact.evidence for fact in position.facts)
    return is_plain and any(share_told(_text(block), [each]) > _SAME_WORK for each in facts)


def _blocks(number: int, part: PagePart, positions: Sequence[Position]) -> Iterator[Block]:
    block = Block(number)
    for line in (each for whole in part.lines for each in _unfolded(whole, positions)):
        is_header = part.kind != "top" and _is_of_a_header(line, positions)
        is_open = bool(block.header) and not block.lines
        is_dated = bool(YEAR.search(line.text))
        has_dates = any(YEAR.search(each.text) for each in block.header)
        if is_open and line.style in ("plain", "bold") and is_dated and not has_dates:
            is_header = is_header or not line.text.endswith(".")
        if is_header and is_open and line.style != "bullet" and not (is_dated and has_dates):
            goes_on = line.style != "entry" or not has_dates
            if goes_on and not (has_dates and _names_title(line, positions)):
                block.header.append(line)
                continue
        if is_header or _opens_an_entry(line, block):
            yield block
            block = Block(number, [line])
        else:
            block.lines.append(line)
    yield block


def _unfolded(line: PageLine, positions: Sequence[Position]) -> tuple[PageLine, ...]:
    """A small job may be told in one line: `Teller, Elm Bank (2011 – 2013): Balanced a drawer`."""
    if not (found := _IN_ONE_LINE.fullmatch(line.text)):
        return (line,)
    head, work = found.groups()
    is_named = any(
        min(_share(each.title.partition(" (")[0], head), _share(each.company, head)) == 1
        for each in positions
    )
    if is_named:
        return line.replace(text=head, style="entry"), line.replace(text=work, style="bullet")
    return (line,)


def _opens_an_entry(line: PageLine, block: Block) -> bool:
    if line.style == "entry":
        return True
    is_short = len(line.text.split()) <= 14 and not line.text.endswith(".")
    return line.style != "bullet" and is_short and bool(block.lines and YEAR.search(line.text))


def _is_of_a_header(line: PageLine, positions: Sequence[Position]) -> bool:
    said = [word for word in folded_words(line.text) if not _OF_DATES.fullmatch(word)]
    is_dated = bool(YEAR.search(line.text))
    if line.style == "bullet" and not (is_dated and _names_title(line, positions)):
        return False
    if not said:
        return is_dated
    for position in positions:
        own = {*folded_words(f"{position.name} {position.location} {position.period.label}")}
        names = max(_share(name, line.text) for name in (position.title, position.company))
        is_place = _share(position.location, line.text) == 1
        openings = (position.title, position.company if is_dated else "")
        if line.text[-1] != "." and any(_opens_on(name, line.text) for name in openings):
            return True
        least = 0.5 if is_dated or line.style == "entry" else 0.7
        if (names >= 0.6 or is_place) and sum(word in own for word in said) >= least * len(said):
            return True
    return False


def _opens_on(name: str, text: str) -> bool:
    words = folded_words(name)
    return len(words) > 1 and folded_words(text)[: len(words)] == words


def _names_title(line: PageLine, positions: Sequence[Position]) -> bool:
    return any(_share(position.title, line.text) == 1 for position in positions)


def _names_employer(block: Block, positions: Sequence[Position]) -> bool:
    has_bullets = any(line.style == "bullet" for line in block.lines)
    names = (position.company.partition(", ")[0] for position in positions)
    return not has_bullets and any(_share(name, _text(block)) == 1 for name in names)


def _likeness(blocks: Sequence[Block], position: Position) -> float:
    """Of the last block. Its employer may be named once, above an earlier title. Where the
    header was reworded, the work below it tells whose it is.
    """
    text = _text(blocks[-1])
    above = (_share(position.company, _text(each)) for each in blocks[-4:-1])
    company = max(_share(position.company, text), 0.6 * max(above, default=0))
    years, own = set(YEAR.findall(text)), set(YEAR.findall(position.period.label))
    dates = len(years & own) / len(years | own) if years or own else 0.5
    title = max(_share(each, text) for each in position.title.split(" / "))
    header = title + (company if position.company else 0.4) + 0.8 * dates
    return header + 0.6 * _tells_of(blocks[-1], position)


def _text(block: Block) -> str:
    return " ".join(line.text for line in block.header)


def _share(name: str, text: str) -> float:
    words = set(folded_words(name))
    return len(words.intersection(folded_words(text))) / len(words) if words else 0
