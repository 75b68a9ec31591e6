"""A posting as statements, each knowing which part of the posting it stands in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

from domain.demands import clearance_in, names_licence
from language.counting import sentences
from matching.postings.cues import all_labels, has_cue
from matching.postings.headings import (
    Part,
    heads_bare_list,
    is_heading,
    part_after,
    part_led_into,
    part_of_label,
)
from matching.postings.lines import Line, lines_of
from matching.postings.phrases import noun_phrases
from matching.postings.word_classes import opens_with_verb

_LABELLED = re.compile(r"([^:]{2,45}?)(?::| [-–—])\s+(.+)")
_SENTENCE = re.compile(r"(?i)\b(?:you|we|our|is|are|will|has)\b")
_PLAIN_LEVEL = 9
"""A heading without Markdown's marks ranks below all that have them."""
_LONG_ITEM = 200
_SMALL_PRINT = ("boilerplate", "benefits", "application")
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
        opens = is_heading(line, below) or (bool(body) and heads_bare_list(line, below))
        if not opens or (line.item and part == "ignored"):
            body.append(line)
            continue
        found = _by_content(part, body, guessed)
        yield found, body
        if part == "about" and found == "required":
            part, guessed = found, False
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
    items = list(takewhile(_is_entry, body))
    demands = sum(has_cue(line.text, "skill") for line in items)
    return "required" if part == "about" and demands > max(1, len(items) / 3) else part


def _is_entry(line: Line) -> bool:
    return line.item or (len(line.text) < _LONG_ITEM and not line.text.endswith((".", "!", ":")))


def _may_be_demand(line: Line) -> bool:
    """Prose and `Staff meals` are not. A skill, a tool's name or a bare name is."""
    if len(sentences(line.text)) > 1:
        return False
    is_name = len(line.text.split()) <= 2 and not any(map(str.islower, line.text.split()))
    has_name = any(phrase.named for phrase in noun_phrases(line.text))
    return is_name or has_name or has_cue(line.text, "skill") or has_cue(line.text, "praise")


def _statements(body: Sequence[Line], part: Part) -> Iterator[Statement]:
    listed = False
    closing = _after_bare_list(body)
    for line in body:
        listed = line.item or line in closing or (listed and not line.text.endswith(":"))
        labelled = _LABELLED.fullmatch(line.text)
        if labelled and (inline := part_of_label(labelled[1], line.item, part)):
            yield from _sentences(Line(labelled[2], line.item), inline)
        elif line.text.endswith(":") and not line.item:
            *said, lead_in = sentences(line.text)
            said += [lead_in] if re.search(r"\byears?\b", lead_in) else []
            yield from (Statement(text, part, False) for text in said)
            part = part_led_into(lead_in, part)
        elif part in ("required", "preferred") and line is not body[0] and _is_small_print(line):
            said = [text for text in sentences(line.text) if _asks_outright(text)]
            yield from (Statement(text, part, False, True) for text in said)
        elif listed and not line.item and part in ("required", "preferred"):
            yield from (Statement(text, part, False, True) for text in sentences(line.text))
        elif labelled and part == "required" and len(labelled[1].split()) <= 4:
            yield from _competency(line, labelled[1], labelled[2])
        else:
            yield from _sentences(line, part, opens_part=line is body[0])


def _after_bare_list(body: Sequence[Line]) -> list[Line]:
    """The sentences, each set apart, that follow a list with no markers."""
    apart = list(takewhile(lambda line: line.spaced and line.text.endswith("."), reversed(body)))
    return apart if len(body) - len(apart) > 1 else []


def _is_small_print(line: Line) -> bool:
    """A paragraph on pay, on applying or on the law. Its other sentences are of a piece."""
    is_paragraph = line.spaced and not line.item and len(sentences(line.text)) > 1
    return is_paragraph and any(has_cue(line.text, each) for each in _SMALL_PRINT)


def _asks_outright(text: str) -> bool:
    is_asked = has_cue(text, "demand") or has_cue(text, "wish")
    return bool(clearance_in(text)) or (
        is_asked and (has_cue(text, "skill") or names_licence(text))
    )


def _competency(line: Line, name: str, definition: str) -> Iterator[Statement]:
    """`Copywriting: The ability to...` is one requirement, however long its definition runs."""
    first, *rest = sentences(line.text)
    yield Statement(name if has_cue(definition, "boilerplate") else first, "required", True)
    asked = (text for text in rest if has_cue(text, "demand") or has_cue(text, "wish"))
    yield from (Statement(text, "required", False) for text in asked)


def _sentences(line: Line, part: Part, opens_part: bool = False) -> Iterator[Statement]:
    found = sentences(line.text)
    short = len(line.text) < _LONG_ITEM
    if line.item and short and not any(has_cue(text, "wish") for text in found):
        found = [line.text]
    alone = len(found) == 1 and short and not line.text.endswith((".", "!"))
    # Right under a heading, `Food hygiene. Cake decorating.` is a list with full stops.
    is_list = opens_part and not _SENTENCE.search(line.text)
    is_prose = not line.item and len(found) > 1 and not is_list
    return (Statement(text, part, line.item or alone, is_prose) for text in found)
