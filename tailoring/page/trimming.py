"""Shorter wordings of a line that failed, so that little goes with its fault. Each is judged."""

import re
from collections.abc import Iterator, Sequence

from validators.truth.caveats import caveat_in
from validators.truth.levels import claims_level
from validators.truth.resume_lines import share_told

GLOSS = re.compile(r" \([^()]*\)")
TOLD = 0.6
"""The share of a line's words that others must have, for it to count as told by them."""
_LAST_PHRASE = re.compile(r"(?:[,;] |(?<![,;]) (?=(?:for|to|with|ready) ))(?![^()]*\))")
_LAST_CLAUSE = re.compile(
    r"(?:; |, (?=(?:including|where|which|having|following|seeking|with experience|and I) ))"
    r"(?![^()]*\))"
)
_FEWEST_WORDS = 5


def without_glosses(text: str) -> list[str]:
    """Less each of its brackets in turn, and then less all. A level or a caveat stays."""
    glosses = [g for g in GLOSS.findall(text) if not claims_level(g) and not caveat_in(g)]
    each_alone = [text.replace(gloss, "") for gloss in glosses]
    bare = GLOSS.sub(lambda found: "" if found[0] in glosses else found[0], text)
    return [each for each in dict.fromkeys((*each_alone, bare)) if each != text]


def shorter_lines(text: str, own: Sequence[str]) -> Iterator[str]:
    """Less a bracket, or an ending that tells nothing of `own`, such as what a car is for."""
    yield from without_glosses(text)
    for mark in _LAST_PHRASE.finditer(text):
        kept, ending = text[: mark.start()], text[mark.end() :]
        is_most = len(kept) > len(ending) and share_told(kept, own) >= TOLD
        if is_most and not share_told(ending, own):
            yield kept + "." * text.endswith(".")


def shorter_sentences(text: str) -> Iterator[str]:
    """Less a bracket, or less more and more of the clauses that it can stand without."""
    yield from without_glosses(text)
    openings = [text[: mark.start()] for mark in _LAST_CLAUSE.finditer(text)]
    yield from (f"{each}." for each in reversed(openings) if len(each.split()) >= _FEWEST_WORDS)
