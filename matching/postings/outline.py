"""A posting as statements, each knowing which part of the posting it stands in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from language.counting import sentences
from matching.postings.cues import all_labels, has_cue
from matching.postings.headings import Part, is_heading, part_after, part_led_into, part_of_label
from matching.postings.lines import Line, lines_of
from matching.postings.phrases import noun_phrases
from matching.postings.word_classes import opens_with_verb

_LABELLED = re.compile(r"([^:]{2,45}?)(?::| [-–—])\s+(.+)")
_PLAIN_LEVEL = 9
"""A heading without Markdown's marks ranks below all that have them."""
_LONG_ITEM = 200
_PERKS = ("benefits", "perks", "note")


@dataclass(frozen=True)
class Statement:
    text: str
    part: Part
    item: bool
    """It stands in a list, or alone on its line."""
    prose: bool = False
    """It stands in a paragraph, or after a list, and may have strayed from its heading."""


@lru_cache(maxsize=64)
def outline(text: str) -> tuple[Statement, ...]:
    return tuple(s for part, body in _sections(lines_of(text)) for s in _statements(body, part))


def _sections(lines: Sequence[Line]) -> Iterator[tuple[Part, list[Line]]]:
    """A heading that names no part belongs to the part above it, if what it heads fits there."""
    above: list[tuple[int, Part]] = []
    part: Part = "about"
    body: list[Line] = []
    guessed = False
    for line, below in _without_terms(lines):
        if not is_heading(line, below) or (line.item and part == "ignored"):
            body.append(line)
            continue
        yield _by_content(part, body, guessed), body
        level = line.level or _PLAIN_LEVEL
        above = [(rank, each) for rank, each in above if rank < level]
        inherited = (
            part if not line.level and part != "ignored" else above[-1][1] if above else None
        )
        named = part_after(line.text, part if body else "about")
        # What follows a finished list of requirements is seldom more of them.
        if not named and inherited == "required" and body and not guessed and not line.level:
            inherited = "preferred"
        guessed = not named
        part, body = named or inherited or "about", []
        above.append((level, part))
    yield _by_content(part, body, guessed), body


def _without_terms(lines: Sequence[Line]) -> Iterator[tuple[Line, Line | None]]:
    """Each line and the next, less the title and the likes of `Location: Leeds`."""
    is_value = False
    for index, (line, below) in enumerate(zip(lines, [*lines[1:], None], strict=False)):
        label, colon, value = line.text.partition(":")
        is_term = bool(colon) and label.lower() in all_labels()
        above_list = below is None or below.item or label.lower() in _PERKS
        opens_list = is_term and not value and above_list
        is_title = index == 0 and _is_title(line)
        if not (is_title or is_value or (is_term and not opens_list)):
            yield line, below
        is_value = is_term and not value and not opens_list and not (below and below.level)


def _is_title(line: Line) -> bool:
    short = len(line.text.split()) <= 12 and not line.item and not line.text.endswith((".", ":"))
    return (bool(line.level) or short) and not is_heading(replace(line, level=0, bold=False), None)


def _by_content(part: Part, body: Sequence[Line], guessed: bool) -> Part:
    """A list of benefits is ignored, and one of demands is required, whatever its heading says."""
    perks = sum(has_cue(line.text, "benefits") and not has_cue(line.text, "skill") for line in body)
    if perks > 1 and perks >= len(body) / 2 and part != "duties":
        return "ignored"
    if guessed and part in ("required", "preferred") and body:
        if sum(opens_with_verb(line.text) for line in body) > len(body) / 2:
            return "duties" if part == "preferred" else part
        return part if part == "required" or any(map(_may_be_demand, body)) else "about"
    demands = sum(line.item and has_cue(line.text, "skill") for line in body)
    is_list = bool(body) and body[0].item
    return "required" if part == "about" and is_list and demands > max(1, len(body) / 3) else part


def _may_be_demand(line: Line) -> bool:
    """Prose and `Staff meals` are not. A skill, a tool's name or a bare name is."""
    if len(sentences(line.text)) > 1:
        return False
    is_name = len(line.text.split()) <= 2 and not any(map(str.islower, line.text.split()))
    has_name = any(phrase.named for phrase in noun_phrases(line.text))
    return is_name or has_name or has_cue(line.text, "skill") or has_cue(line.text, "praise")


def _statements(body: Sequence[Line], part: Part) -> Iterator[Statement]:
    listed = False
    for line in body:
        listed = line.item or (listed and not line.text.endswith(":"))
        labelled = _LABELLED.fullmatch(line.text)
        if labelled and (inline := part_of_label(labelled[1], line.item, part)):
            yield from _sentences(Line(labelled[2], line.item), inline)
        elif line.text.endswith(":") and not line.item:
            *said, lead_in = sentences(line.text)
            said += [lead_in] if re.search(r"\byears?\b", lead_in) else []
            yield from (Statement(text, part, False) for text in said)
            part = part_led_into(lead_in, part)
        elif listed and not line.item and part in ("required", "preferred"):
            yield from (Statement(text, part, False, True) for text in sentences(line.text))
        elif labelled and part == "required" and len(labelled[1].split()) <= 4:
            yield from _competency(line, labelled[1], labelled[2])
        else:
            yield from _sentences(line, part)


def _competency(line: Line, name: str, definition: str) -> Iterator[Statement]:
    """`Copywriting: The ability to...` is one requirement, however long its definition runs."""
    first, *rest = sentences(line.text)
    yield Statement(name if has_cue(definition, "boilerplate") else first, "required", True)
    asked = (text for text in rest if has_cue(text, "demand") or has_cue(text, "wish"))
    yield from (Statement(text, "required", False) for text in asked)


def _sentences(line: Line, part: Part) -> Iterator[Statement]:
    found = sentences(line.text)
    short = len(line.text) < _LONG_ITEM
    if line.item and short and not any(has_cue(text, "wish") for text in found):
        found = [line.text]
    alone = len(found) == 1 and short and not line.text.endswith((".", "!"))
    is_prose = not line.item and len(found) > 1
    return (Statement(text, part, line.item or alone, is_prose) for text in found)
