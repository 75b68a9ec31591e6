"""A figure of the person's, set against the posting's: "three points, within your limit"."""

from collections.abc import Iterator

from language.word_lists import has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import WORDS, either, one_of
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.parsed_text import parse

_COMPARES = either(
    r"(?:,|,? and|,? so) (?:(?:which|that|I) )?(?:(?:is|am) )?(?:well |comfortably )?"
    rf"(?P<how>{one_of('at most')}|{one_of('at least')}) "
    rf"(?:your|the(?=.* you {one_of('asks')}\b)) (?P<mark>(?:[\w$£€+-]|[,.]\d)+(?: [\w-]+){{0,2}}?)"
    rf"(?: you {one_of('asks')})?(?=, |\.$)"
)


def less_its_comparison(sentence: str) -> str:
    return _COMPARES.sub("", sentence, count=1) if _compared(sentence) else sentence


@rule("comparison-holds", "truth")
def comparison_holds(sentence: str, grounds: Grounds) -> Iterator[str]:
    """A figure that is said to be within the posting's limit, or above its minimum, is so.

    Bad: "I have nine points, which is within your limit", when the posting allows six
    Good: "I have three points, which is within your limit"
    """
    if not (compared := _compared(sentence)):
        return
    own, how, mark = compared
    said = {figure.quantity.size for figure in figures(parse(mark))}
    marks = [each for each in figures_of(grounds.theirs) if _measure_alike(own, each)]
    sizes = [each.quantity.size for each in marks if said <= {each.quantity.size}]
    sign = -1 if has_entry(WORDS, how, "at most") else 1
    margins = [sign * (own.quantity.size - size) for size in sizes]
    may_equal = how.startswith(("within", "meet"))
    if not margins or min(margins) < 0 or (min(margins) == 0 and not may_equal):
        yield f"the posting has no figure that {quoted(own.quantity.text)} is {how}"


def _compared(sentence: str) -> tuple[Figure, str, str] | None:
    """The person's last figure, how it is said to stand, and to what."""
    if not (found := _COMPARES.search(sentence)):
        return None
    own, mark = figures(parse(sentence[: found.start()])), parse(found["mark"])
    counted = {word.stem for figure in own[-1:] for word in figure.counted}
    is_a_mark = all(
        word.stem in counted or has_entry(WORDS, word.lower, "marks") for word in mark.content
    )
    return (own[-1], found["how"], mark.text) if own and is_a_mark else None


def _measure_alike(own: Figure, theirs: Figure) -> bool:
    return own.quantity.kind == theirs.quantity.kind and own.counts_as(theirs)
