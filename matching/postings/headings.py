"""Which lines of a posting are headings, and which part of it each one opens."""

import re
from functools import lru_cache
from typing import Literal

from language.words import compounds
from matching.postings.cues import cues_in, has_cue
from matching.postings.lines import Line
from matching.postings.phrases import content_words, noun_phrases
from matching.postings.word_classes import is_everyday, names_people

Part = Literal["ignored", "preferred", "duties", "required", "about"]

_PRECEDENCE: tuple[Part, ...] = ("preferred", "duties", "ignored", "required", "about")
_ABOUT_THE_JOB = re.compile(r"about (?:the |this |your )?(?:role|job|position|opportunity|you)\b")
_YOU_WILL = re.compile(r"(?:in this role,? |what )?you(?: will|'ll)")
_NAMES_ITS_SUBJECT = re.compile(
    r"(?i)^an? |\b(?:experience|knowledge|skills?) (?:of|in|with|as|\w+ing) (?!th(?:e|is) )"
)
_ASIDE = re.compile(r" \([^()]*\)$")
_MAX_WORDS = 8
_PARAGRAPH = 100
"""In characters: a longer line is prose, and a few words above it are its heading."""


@lru_cache(maxsize=4096)
def part_named(heading: str) -> Part | None:
    text = re.sub(r"^\W+|\W+$", "", heading.lower().replace("’", "'"))
    if text.startswith(("about ", "why ")) and not _ABOUT_THE_JOB.match(text):
        return "ignored"
    if _YOU_WILL.fullmatch(text) or text.startswith("objective"):
        return "duties"
    parts = [part for part in _PRECEDENCE if has_cue(text, f"heading: {part}")]
    if "required" in parts and has_cue(text, "heading: overruled as required"):
        return "required"
    return parts[0] if parts else None


def part_after(heading: str, above: Part) -> Part | None:
    """Below the requirements, a heading that hedges opens the wishes: `It helps if you have`."""
    named = part_named(heading)
    hedges = has_cue(heading, "heading: hedge") and not has_cue(heading, "heading: insists")
    return "preferred" if above == "required" and named in (None, "required") and hedges else named


def is_heading(line: Line, below: Line | None) -> bool:
    if line.level or _is_name_with_aside(line):
        return True
    text = line.text.rstrip(":.?!… ")
    words = compounds(text)
    if len(words) > _MAX_WORDS:
        return _opens_list(line, below)
    if line.item and not line.text.endswith(":"):  # `3. Essential criteria`
        return line.spaced and len(words) > 1 and all(map(part_named, words))
    if ": " in text:  # `Person specification: desirable`
        return bool(below and below.item) and all(map(part_named, text.split(": ")))
    named = part_named(text) is not None
    is_brief = len(words) <= 4 and line.spaced and not has_cue(text, "skill")
    if line.text.endswith((":", "...", "…", "?")):
        return named or (is_brief and line.text.endswith(":") and not line.item)
    if line.text.endswith(".") or re.search(r"\d", text):
        return named and "following" in words
    if (below and below.item) or text.lower().startswith("about "):
        return True
    if is_brief and below and not below.spaced and len(below.text) > _PARAGRAPH:
        return True
    if not named or names_people(text):
        return False
    is_marked = text.isupper() or line.bold
    return is_marked or (_says_nothing_else(text, words) and _other_words_fit(text, line.spaced))


def _opens_list(line: Line, below: Line | None) -> bool:
    """A long heading asks for nothing itself: `It would be a bonus if you also bring`."""
    if line.item or not line.spaced or not (below and below.item) or line.text[-1] in ".:!":
        return False
    is_short = len(compounds(line.text)) <= 2 * _MAX_WORDS
    names_no_skill = all(part_named(phrase.text) for phrase in noun_phrases(line.text.lower()))
    return is_short and names_no_skill and part_after(line.text, "required") is not None


def heads_bare_list(line: Line, below: Line | None) -> bool:
    """Told by shape alone: a few words that ask for nothing, set apart, with short lines under."""
    if below is None or not line.spaced or line.item or below.spaced:
        return False
    is_short = len(compounds(line.text)) <= _MAX_WORDS and len(below.text) < _PARAGRAPH
    if not is_short or re.search(r"[\d.,:]", line.text) or has_cue(line.text, "skill"):
        return False
    return line.text.isupper() or not any(phrase.named for phrase in noun_phrases(line.text))


def _says_nothing_else(text: str, words: list[str]) -> bool:
    """`Skills and experience` is a heading. `Forklift experience` is a requirement."""
    if len(words) <= 2 and all(map(part_named, words)):
        return True
    names_parts = all(part_named(phrase.text) for phrase in noun_phrases(text.lower()))
    return names_parts and not has_cue(text, "praise") and not _is_one_skill(words)


def _is_name_with_aside(line: Line) -> bool:
    """`Skills (all required)` is a heading. `BLS (required)` is not."""
    name, count = _ASIDE.subn("", line.text.rstrip(":"))
    return bool(count and part_named(name)) and not line.item and not _other_words(name)


def _other_words(text: str) -> list[str]:
    """Those that name no part of a posting."""
    cues = (cue for part in (*_PRECEDENCE, "filler") for cue in cues_in(text, f"heading: {part}"))
    known = set(compounds(" ".join(cues)))
    return [word for word in content_words(text) if word not in known]


def _other_words_fit(text: str, spaced: bool) -> bool:
    """`Experience training staff` is everyday words too. Inside a list, no such word is let by."""
    others = _other_words(text)
    return not others or (spaced and not _NAMES_ITS_SUBJECT.search(text))


def _is_one_skill(words: list[str]) -> bool:
    """`Management experience`, `Computer skills`: everyday words, but a requirement."""
    tail = words[-1].lower() in ("experience", "skills", "knowledge", "required", "preferred")
    return tail and not all(part_named(w) or has_cue(w, "heading: filler") for w in words[:-1])


def part_of_label(label: str, in_list: bool, current: Part) -> Part | None:
    """`Preferred: Spanish` has a part of its own, unlike `Vendor management: agree terms`."""
    words = compounds(label)
    plain = len(words) <= 5 and all(is_everyday(word) or part_named(word) for word in words)
    if not plain and not has_cue(label, "wish"):
        return None
    part = part_named(label)
    if in_list and (current in ("ignored", "duties") or part not in ("preferred", "required")):
        return None
    return current if current == "preferred" and part and not has_cue(label, "demand") else part


def part_led_into(lead_in: str, current: Part) -> Part:
    """The part of a list that a sentence introduces: `You are a good fit if you have:`."""
    if has_cue(lead_in, "boilerplate"):
        return current if has_cue(lead_in, "heading: required") else "ignored"
    named = part_after(lead_in, current)
    if current == "about" or (named == "preferred" and current == "required"):
        return named or current
    addresses_reader = re.search(r"(?i)\byou\b|(?:ideal|successful) candidate|looking for", lead_in)
    if named in ("required", "preferred", "duties") and addresses_reader:
        return current if has_cue(lead_in, "application") else named
    return current
