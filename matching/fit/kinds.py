"""Which tools are of a kind, from `kinds.txt`: Salesforce is a CRM."""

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
        for example in examples
        if _adds_nothing(f"{term[:start]} {term[end:]}", example)
    )


def _adds_nothing(rest: str, example: str) -> bool:
    """`EPA 608` has the `EPA` of `EPA refrigerant handling`."""
    spare = ("2D", "3D", *example.split())
    return all_everyday(" ".join(word for word in rest.split() if word not in spare))


@cache
def _kinds() -> list[tuple[str, set[str], tuple[str, ...]]]:
    return [(kind, set(spelling(kind)), tools) for kind, tools in word_lists(_KINDS).items()]


@lru_cache(maxsize=4096)
def tools_like(term: str) -> tuple[str, ...]:
    families = (each for each in word_lists(_KINDS).values() if term in each)
    listed = (other for family in families for other in family if other != term)
    return (*listed, *products_like(term))
