"""Finding the sections: by their words first, then by looking like the ones so found."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from documents.formats.blocks import Block, split_bullet
from documents.resumes.lines import is_label, title_score
from documents.resumes.periods import find_period
from documents.resumes.vocabulary import key, known, mentions, words

KINDS = (
    "summary", "projects", "volunteer", "experience", "education", "skills", "certificates",
    "publications", "awards", "languages", "interests", "references", "contact", "other",
)  # fmt: skip
_CORE = ("experience", "education", "skills")
_LONGEST_HEADING = 60
_CONTINUED = re.compile(r"\bcont(?:inued|.?d|\.)", re.I)


@dataclass
class Part:
    """A heading and what stands under it. The top of the page has no heading."""

    title: str
    kind: str
    blocks: list[Block] = field(default_factory=list)


class _Look(NamedTuple):
    size: int
    heading: bool
    capitals: bool
    bold: bool
    colon: bool

    def is_under(self, other: "_Look") -> bool:
        return self[:4] < other[:4] or (self[:4] == other[:4] and self.colon > other.colon)


def split_sections(blocks: Sequence[Block]) -> list[Part]:
    blocks = list(_with_headings_apart(blocks))
    usual = _usual_look(blocks)
    distinct = usual is not None and _sets_apart(usual, blocks)
    parts = [Part("", "top")]
    current = parts[0]
    for index, block in enumerate(blocks):
        if block.opens_column:
            current = parts[0]
        kind = _kind_at(block, blocks[index + 1 : index + 40], current, usual, distinct)
        if kind is None:
            current.blocks.append(block)
        elif not (kind == current.kind and _CONTINUED.search(block.text)):
            current = Part(_title(block.plain), kind)
            parts.append(current)
    return parts


def kind_of(title: str) -> str:
    """What a heading stands for, or `other`."""
    found = words(title)
    if mentions(title, "experience") and _is_paid_work(title):
        return "experience"
    if found[:1] == ["language"] and found[-1] == "skills":
        return "languages"
    if found[-1:] == ["highlights"] or key(title) == "additional details":
        return "skills" if mentions(title, "skills") else "other"
    kinds = [kind for kind in KINDS if mentions(title, kind)]
    if "skills" in kinds and kinds[0] in ("summary", "projects", "volunteer", "experience"):
        return "skills"
    if kinds[:2] == ["experience", "awards"]:
        return "awards"
    return kinds[0] if kinds else "other"


def _is_paid_work(title: str) -> bool:
    """`Work and Volunteer Experience` is; `Volunteer Work` and `Career Objective` are not."""
    found = set(words(title))
    if found & {"volunteer", "voluntary", "community", "project", "projects", "extracurricular"}:
        joined = "and" in found or bool({"&", "/"} & set(title))
        return joined and bool(found & {"work", "professional", "employment"})
    if mentions(title, "summary"):
        return bool(found & {"employment"})
    return bool(found & {"experience", "service"}) and "skills" not in found


def _title(text: str) -> str:
    """The heading without icons or numbering, and with letter-spacing closed up."""
    text = re.sub(r"^[\W\d_]+|[\s:_=*\]—–-]+$", "", text[:200])
    tokens = text.split()
    if any(len(token) == 1 and token.isalpha() for token in tokens):
        return _resegmented("".join(tokens)) or text
    return text


def _resegmented(letters: str) -> str:
    """`WORKEXPERIENCE` as heading words, or nothing if it is not made of them."""
    readings = {0: ""}
    for end in range(1, min(len(letters), _LONGEST_HEADING) + 1):
        for start in [s for s in readings if letters[s:end].lower() in _heading_words()][:1]:
            readings[end] = f"{readings[start]} {letters[start:end]}"
    return readings.get(len(letters), "").strip()


@cache
def _heading_words() -> frozenset[str]:
    entries = (entry for name in (*KINDS, "heading-fillers") for entry in known(name))
    return frozenset(word for entry in entries for word in entry.split()) | {"&"}


def _could_head(block: Block) -> bool:
    if (block.bullet and not (block.heading or block.bold)) or len(block.text) > _LONGEST_HEADING:
        return False
    title = _title(block.plain)
    return bool(title) and len(title.split()) <= 7 and not re.search(r"[:@|\t]|\d{4}|\.$", title)


def _is_stock(block: Block) -> bool:
    """Made only of words that headings are made of."""
    if not _could_head(block):
        return False
    title = _title(block.plain)
    return set(words(title)) <= _heading_words() and any(mentions(title, kind) for kind in KINDS)


def _look(block: Block) -> _Look:
    return _Look(
        round(block.size), block.heading, block.text.isupper(), block.bold, block.text[-1] == ":"
    )


def _usual_look(blocks: Sequence[Block]) -> _Look | None:
    looks: Counter[_Look] = Counter()
    for block in filter(_is_stock, blocks):
        if not is_label(block.text) or kind_of(block.text) == "skills":
            looks[_look(block)] += 3 if kind_of(_title(block.plain)) in _CORE[:2] else 1
    return max(looks, key=lambda look: (looks[look], look), default=None)


def _sets_apart(look: _Look, blocks: Sequence[Block]) -> bool:
    """Whether the look belongs to section headings alone, and not to employers or titles too."""
    alike = [i for i, block in enumerate(blocks) if _look(block) == look and not block.bullet]
    stock = [i for i in alike if _is_stock(blocks[i])]
    others = [i for i in alike if i > stock[0] and not _is_stock(blocks[i])]
    if look.heading and all(
        _could_head(blocks[i]) and title_score(blocks[i].text) < 2 for i in others
    ):
        return True
    opens_section = any(
        i - 1 in stock or i - 2 in stock
        for i in others[:50]
        if i - 1 not in others and _near_dates(blocks, i)
    )
    return (
        len(others) <= len(stock)
        and not opens_section
        and any(look[1:]) | (look.size > min(round(b.size) for b in blocks))
    )


def _near_dates(blocks: Sequence[Block], index: int) -> bool:
    return any(find_period(block.text) for block in blocks[max(0, index - 1) : index + 3])


def _kind_at(
    block: Block, below: Sequence[Block], part: Part, usual: _Look | None, distinct: bool
) -> str | None:
    """The kind of section that this block opens, if it opens one."""
    if not _could_head(block):
        return None
    title, look = _title(block.plain), _look(block)
    kind = kind_of(title)
    if usual is None:
        return kind if block.heading and part.blocks else None
    if _is_stock(block):
        return kind if _opens(kind, block, below, part, usual, distinct) else None
    if look.is_under(usual) or block.bullet:
        return None
    if words(title)[-1:] in (["experience"], ["employment"]) and not mentions(title, "titles"):
        return (
            kind
            if len(words(title)) <= 5
            and not title[0].islower()
            or title.islower()
            and len(words(title)) <= 3
            else None
        )
    if look != usual or not distinct or (part.kind == "top" and len(part.blocks) < 2):
        return None
    if part.kind == "top" and title_score(title) >= 2:
        return None
    if part.kind == "experience" and not block.heading and _heads_a_job(block, below):
        return None
    return (
        kind
        if kind != "experience" or below and any(find_period(b.text) for b in below[:4])
        else "other"
    )


def _heads_a_job(block: Block, below: Sequence[Block]) -> bool:
    named = title_score(block.text) >= 2 or mentions(block.text, "employers")
    return named and any(find_period(line.text) for line in below[:2])


def _opens(
    kind: str, block: Block, below: Sequence[Block], part: Part, usual: _Look, distinct: bool
) -> bool:
    """Stock words open a section, unless they are a label or an item inside the current one."""
    look = _look(block)
    if distinct and not look.is_under(usual):
        return True
    if part.kind in ("experience", "projects", "volunteer") and is_label(block.text):
        return not _within_a_job(below) and (look == usual or block.spaced and not look.colon)
    if not look.is_under(usual):
        return block.spaced or any(look[1:]) or kind in _CORE[:2] or kind != part.kind
    if key(block.text) in ("experience", "work experience", "education", "employment history"):
        return kind != part.kind
    if (
        part.kind in ("experience", "education", kind)
        or (part.kind, kind) == ("skills", "languages")
        or part.kind == "skills"
        and kind in ("other", "volunteer", "projects", "experience")
    ):
        return False
    return block.heading or (part.kind == "top" and (look.colon or look.bold or look.capitals))


def _within_a_job(below: Sequence[Block]) -> bool:
    """Whether another dated header comes before the next main heading."""
    for block in below:
        if _is_stock(block) and not is_label(block.text):
            return False
        if not block.bullet and (dated := find_period(block.text)) and dated.is_range:
            return True
    return False


def _with_headings_apart(blocks: Sequence[Block]) -> Iterator[Block]:
    """Headings in a left rail, or run in as `Education: ...`, get a line of their own."""
    splits = [_run_in_heading(block) for block in blocks]
    main = {
        _look(s[0])
        for s in splits
        if s
        and kind_of(s[0].text) in _CORE[:2]
        and (s[0].text[-1] != ":" or kind_of(s[0].text) == "education")
    }
    for block, split in zip(blocks, splits, strict=True):
        yield from split if split and _look(split[0]) in main else (block,)


def _run_in_heading(block: Block) -> tuple[Block, Block] | None:
    match = re.match(r"([^\t:]{4,40}:?)(?:\t|(?<=:) )(.+)", block.text)
    if block.bullet or not match or not _is_stock(head := replace(block, text=match[1], lead="")):
        return None
    bullet, text = split_bullet(match[2])
    return head, Block(text, bullet=bullet, indent=block.indent)
