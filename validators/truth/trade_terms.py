"""A trade's name for work that a resume tells in shop talk: "accounts payable" for vendor bills."""

from collections import defaultdict
from functools import cache, lru_cache

from validators.truth.parsed_text import ParsedText, Word, parse
from validators.truth.vocabulary import entries

Name = tuple[str, ...]


@lru_cache(maxsize=8192)
def shown_by(line: ParsedText) -> frozenset[Name]:
    """The names of the work that the line tells."""
    said = {word.stem for word in line.words}
    found = (each for word in said for each in _tellings().get(word, ()))
    return frozenset(name for telling, names in found if telling <= said for name in names)


def named_in(text: ParsedText, names: frozenset[Name]) -> set[Word]:
    """The words that spell one of the names in full."""
    spans = _spans(text)
    return {word for name in names for word in spans.get(name, ())}


@lru_cache(maxsize=1024)
def _spans(text: ParsedText) -> dict[Name, list[Word]]:
    words = [word for word in text.words if word.role != "joint"]
    spans: dict[Name, list[Word]] = defaultdict(list)
    for span in (words[n : n + size] for n in range(len(words)) for size in range(1, 5)):
        spans[tuple(word.stem for word in span)] += span
    return dict(spans)


@cache
def _tellings() -> dict[str, list[tuple[frozenset[str], list[Name]]]]:
    """Each way of telling some work, with its names, under one of its words."""
    index = defaultdict(list)
    for entry in entries("trade terms"):
        names, tellings = entry.split(" = ")
        spelled = [_name(name) for name in names.split(" / ")]
        for telling in (parse(each).words for each in tellings.split(" | ")):
            index[telling[0].stem].append((frozenset(word.stem for word in telling), spelled))
    return dict(index)


def _name(text: str) -> Name:
    return tuple(word.stem for word in parse(text).words if word.role != "joint")
