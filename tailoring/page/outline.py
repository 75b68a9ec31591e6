"""Which lines of a model's page belong to which of the user's positions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from domain.dates import MONTHS
from domain.page import Page, PageLine, PagePart
from domain.resume import Position, Resume
from language.words import folded_words
from validators.truth.resume_lines import share_told

_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_OF_DATES = re.compile(rf"\d+|(?:{'|'.join(MONTHS)})[a-z]*|present|current|to|and|at|the|of", re.I)
_LEAST_LIKENESS = 1.3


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
        if block.header
    )
    found: dict[str, int] = {}
    for score, _, n, id_ in scores:
        if -score >= _LEAST_LIKENESS and id_ not in found and n not in found.values():
            found[id_] = n
    rest: list[list[PageLine]] = [[] for _ in page]
    jobs, above = {n: by_id[id_] for id_, n in found.items()}, None
    for n, position in jobs.items():
        beside = (blocks[k] for k in (n - 1, n + 1) if k not in jobs and 0 <= k < len(blocks))
        _gather_titles(position, blocks[n], beside)
    for n, block in enumerate(blocks):
        if n in jobs:
            above = n
        elif above is not None and _is_a_group_of(jobs[above], blocks[above], block):
            blocks[above].lines += (*block.header, *block.lines)
            continue
        else:
            above = None
        # An employer's name above several titles is printed with each of them.
        leads_in = n + 1 in found.values() and block.header and _names_employer(block, positions)
        if n not in found.values() and not leads_in:
            rest[block.part] += (*block.header, *block.lines)
    in_order = sorted(found, key=found.__getitem__)
    return Outline(
        jobs={id_: blocks[found[id_]] for id_ in in_order if id_ not in breaks},
        rest=tuple(part.replace(lines=tuple(own)) for part, own in zip(page, rest, strict=True)),
    )


def _gather_titles(position: Position, job: Block, beside: Iterable[Block]) -> None:
    """`Senior / Associate` is one position, whose titles the page may give a header each."""
    titles = position.title.split(" / ")
    for block in beside if titles[1:] else ():
        if any(_share(title, _text(block)) == 1 for title in titles):
            job.header += block.header
            job.lines += block.lines
            block.header, block.lines = [], []


def _is_a_group_of(position: Position, job: Block, block: Block) -> bool:
    """A sub-heading may be marked as a job's header is."""
    told = share_told(" ".join(line.text for line in block.lines), [position.evidence])
    return block.part == job.part and not _YEAR.search(_text(block)) and told >= 0.5


def _blocks(number: int, part: PagePart, positions: Sequence[Position]) -> Iterator[Block]:
    block = Block(number)
    for line in part.lines:
        is_header = part.kind != "top" and _is_of_a_header(line, positions)
        is_open = bool(block.header) and not block.lines
        is_dated = bool(_YEAR.search(line.text))
        has_dates = any(_YEAR.search(each.text) for each in block.header)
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


def _opens_an_entry(line: PageLine, block: Block) -> bool:
    if line.style == "entry":
        return True
    is_short = len(line.text.split()) <= 14 and not line.text.endswith(".")
    return line.style != "bullet" and is_short and bool(block.lines and _YEAR.search(line.text))


def _is_of_a_header(line: PageLine, positions: Sequence[Position]) -> bool:
    said = [word for word in folded_words(line.text) if not _OF_DATES.fullmatch(word)]
    is_dated = bool(_YEAR.search(line.text))
    if line.style == "bullet" and not (is_dated and _names_title(line, positions)):
        return False
    if not said:
        return is_dated
    for position in positions:
        own = {*folded_words(f"{position.name} {position.location} {position.period.label}")}
        names = max(_share(name, line.text) for name in (position.title, position.company))
        is_place = _share(position.location, line.text) == 1
        title = folded_words(position.title)
        if title[1:] and folded_words(line.text)[: len(title)] == title and line.text[-1] != ".":
            return True
        least = 0.5 if is_dated or line.style == "entry" else 0.7
        if (names >= 0.6 or is_place) and sum(word in own for word in said) >= least * len(said):
            return True
    return False


def _names_title(line: PageLine, positions: Sequence[Position]) -> bool:
    return any(_share(position.title, line.text) == 1 for position in positions)


def _names_employer(block: Block, positions: Sequence[Position]) -> bool:
    has_bullets = any(line.style == "bullet" for line in block.lines)
    return not has_bullets and any(_share(p.company, _text(block)) == 1 for p in positions)


def _likeness(blocks: Sequence[Block], position: Position) -> float:
    """Of the last block. Its employer may be named once, above an earlier title."""
    text = _text(blocks[-1])
    above = (_share(position.company, _text(each)) for each in blocks[-4:-1])
    company = max(_share(position.company, text), 0.6 * max(above, default=0))
    years, own = set(_YEAR.findall(text)), set(_YEAR.findall(position.period.label))
    dates = len(years & own) / len(years | own) if years or own else 0.5
    return _share(position.title, text) + (company if position.company else 0.4) + 0.8 * dates


def _text(block: Block) -> str:
    return " ".join(line.text for line in block.header)


def _share(name: str, text: str) -> float:
    words = set(folded_words(name))
    return len(words.intersection(folded_words(text))) / len(words) if words else 0
