"""Which tools are of a kind, from `kinds.txt`: Salesforce is a CRM."""

import re
from functools import cache, lru_cache
from pathlib import Path

from language.terms import aliases_in, spans, spelling
from language.trade_words import products_like
from language.word_lists import word_lists
from matching.postings.word_classes import all_everyday

_KINDS = Path(__file__).with_name("kinds.txt")


@lru_cache(maxsize=4096)
def examples_of(term: str) -> tuple[str, ...]:
    """What would show `CRM` or `CRM systems`. Nothing shows `CRM migration` by its name."""
    spelt = {stem for name in (term, *aliases_in(term)) for stem in spelling(name)}
    return tuple(
        example
        for kind, stems, examples in _kinds()
        if stems <= spelt
        for start, end in spans(term, kind)
        if all_everyday(re.sub(r"\b[23]D\b", "", f"{term[:start]} {term[end:]}"))
        for example in examples
    )


@cache
def _kinds() -> list[tuple[str, set[str], tuple[str, ...]]]:
    return [(kind, set(spelling(kind)), tools) for kind, tools in word_lists(_KINDS).items()]


@lru_cache(maxsize=4096)
def tools_like(term: str) -> tuple[str, ...]:
    families = (each for each in word_lists(_KINDS).values() if term in each)
    listed = (other for family in families for other in family if other != term)
    return (*listed, *products_like(term))
