"""A posting as statements, each knowing which part of the posting it stands in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from domain.text import sentences
from planning.postings.cues import all_labels, has_cue
from planning.postings.lines import Line, lines_of
from planning.postings.phrases import is_everyday, noun_phrases

Part = Literal["ignored", "preferred", "duties", "required", "about"]

_PARTS: tuple[Part, ...] = ("preferred", "duties", "ignored", "required", "about")
_LABELLED = re.compile(r"([^:]{2,45}):\s+(.+)")
_ABOUT_THE_JOB = re.compile(r"about (?:the |this |your )?(?:role|job|position|opportunity|you)\b")
_PLAIN_LEVEL = 9


@dataclass(frozen=True)
class Statement:
    text: str
    part: Part
    item: bool
    """It stands in a list, or alone on its line."""


@dataclass(frozen=True)
class Outline:
    lines: tuple[Line, ...]
    statements: tuple[Statement, ...]


@lru_cache(maxsize=64)
def outline(text: str) -> Outline:
    lines = lines_of(text)
    return Outline(tuple(lines), tuple(_statements(lines)))


def _statements(lines: list[Line]) -> Iterator[Statement]:
    headings: list[tuple[int, Part]] = []
    part: Part = "about"
    for index, line in enumerate(lines):
        above = lines[index - 1].text if index else ""
        if _is_label(above) and not line.level and not line.item:
            continue
        if index and _is_heading(line):
            part = _enter(line, headings, part)
            continue
        label, value = _split_label(line)
        if label.lower() in all_labels() or (not index and _is_title(line)):
            continue
        if inline := _inline_part(label, line, part):
            yield from _sentences(Line(value, line.item), inline)
        elif line.text.endswith(":") and not line.item:
            yield from _lead_in(line, part)
            part = _led_into(line, part)
        else:
            yield from _sentences(line, part)


def _is_title(line: Line) -> bool:
    return bool(line.level) or (len(line.text.split()) <= 10 and not _part_named(line.text))


def _is_label(text: str) -> bool:
    """`Location:` alone on a line, with its value on the next."""
    return text.endswith(":") and text[:-1].lower() in all_labels()


def _split_label(line: Line) -> tuple[str, str]:
    labelled = _LABELLED.fullmatch(line.text)
    return (labelled[1], labelled[2]) if labelled else ("", line.text)


def _inline_part(label: str, line: Line, current: Part) -> Part | None:
    """`Preferred: Spanish`, unlike `Vendor management: negotiate contracts`."""
    words = label.lower().replace("-", " ").split()
    if not words or not all(is_everyday(word) or _part_named(word) for word in words):
        return "preferred" if label.lower().startswith("nice") else None
    part = _part_named(label)
    if line.item and (current == "ignored" or part not in ("preferred", "required")):
        return None
    return current if current == "preferred" and not has_cue(label, "demand") and part else part


def _is_heading(line: Line) -> bool:
    text = line.text.rstrip(":.?!… ")
    words = text.split()
    if line.level:
        return True
    if len(words) > 8 or ": " in text or (line.item and not line.text.endswith(":")):
        return False
    named = _part_named(text) is not None
    if line.text.endswith((":", "...", "…", "?")):
        return named
    if line.text.endswith("."):
        return False
    if text.lower().startswith("about ") or (text.isupper() and named):
        return True
    plain = all(is_everyday(word) or _part_named(word) for word in re.findall(r"[\w'’-]+", text))
    return named and (plain or not noun_phrases(text.lower()) or (line.bold and len(words) < 6))


def _enter(line: Line, headings: list[tuple[int, Part]], current: Part) -> Part:
    """A heading that names no part belongs to the part of the heading above it."""
    level = line.level or _PLAIN_LEVEL
    while headings and headings[-1][0] >= level:
        headings.pop()
    inherited: Part = headings[-1][1] if headings else "about"
    part = _part_named(line.text) or inherited
    if not line.level and _is_label(line.text):
        return current if current != "required" or part != "ignored" else part
    if inherited == "ignored" and level > 2 and len(headings) > 0 and headings[-1][0] > 1:
        part = "ignored" if line.level == 0 or has_cue(line.text, "heading: ignored") else part
    if line.text.lower().startswith(("objective", "goal")):
        part = "duties"
    headings.append((level, part))
    return part


@lru_cache(maxsize=4096)
def _part_named(heading: str) -> Part | None:
    text = heading.lower().replace("’", "'").strip(":.?!… ")
    text = re.sub(r"^\W+", "", text)
    if text.startswith("about ") and not _ABOUT_THE_JOB.match(text):
        return "ignored"
    if re.fullmatch(r"(?:in this role,? |what )?you(?: will|'ll)", text):
        return "duties"
    parts = [part for part in _PARTS if has_cue(text, f"heading: {part}")]
    if "required" in parts and has_cue(text, "heading: overruled as required"):
        return "required"
    return parts[0] if parts else None


def _lead_in(line: Line, part: Part) -> Iterator[Statement]:
    """Every sentence but the last, which only introduces the list below it."""
    *said, last = sentences(line.text)
    if re.search(r"\byears?\b", last):
        said.append(last)
    yield from (Statement(text, part, False) for text in said)


def _led_into(line: Line, current: Part) -> Part:
    last = sentences(line.text)[-1]
    if has_cue(last, "boilerplate") and not has_cue(last, "heading: required"):
        return "ignored" if current != "duties" else current
    named = _part_named(last)
    if current == "about" and named:
        return named
    return "preferred" if named == "preferred" and current == "required" else current


def _sentences(line: Line, part: Part) -> Iterator[Statement]:
    found = sentences(line.text)
    if line.item and len(line.text) < 200 and not any(has_cue(s, "wish") for s in found[1:]):
        found = [line.text]
    alone = len(found) == 1 and not line.text.endswith(".") and len(line.text) < 200
    for text in found:
        yield Statement(text, part, line.item or alone)
