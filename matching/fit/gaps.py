"""Which of the phrases that a resume lacks are worth naming to its owner."""

import re
from collections.abc import Sequence

from language.terms import mentions
from language.words import compounds
from matching.fit.jargon import terms_meant_by
from matching.postings.cues import word_set
from matching.postings.word_classes import all_everyday, is_common, is_filler, names_people


def worth_naming(phrases: Sequence[str], text: str) -> tuple[str, ...]:
    """Those that make sense away from the text that they were taken from."""
    whole = [each for each in phrases if not (_is_people(each) or _is_cut_short(each, text))]
    # Everyday words that come first are the demand itself. Later, they are its aim or setting.
    demand = [each for each in whole[:1] if " " in each]
    return tuple(each for each in whole if each in demand or not _is_vague(each))


def without_repeats(keywords: Sequence[str]) -> tuple[str, ...]:
    """Beside `pricing strategy`, `pricing` says nothing new."""
    kept: list[str] = []
    for keyword in keywords:
        if not (keyword.islower() and any(mentions(earlier, keyword) for earlier in kept)):
            kept.append(keyword)
    return tuple(kept)


def _is_people(phrase: str) -> bool:
    """`Coach product managers` asks for coaching. Nobody lacks `product managers`."""
    return phrase.islower() and phrase.endswith("s") and names_people(phrase)


def _is_vague(phrase: str) -> bool:
    return phrase.islower() and all_everyday(phrase) and not terms_meant_by(phrase)


def _is_cut_short(phrase: str, text: str) -> bool:
    """It ends on a small word, or lacks its noun: `lean product` in `lean product methods`."""
    last = "".join(compounds(phrase)[-1:])
    if not last.islower() or terms_meant_by(phrase):
        return False
    if is_filler(last):
        return last not in word_set("frames")
    following = re.findall(rf"(?i){re.escape(phrase)}(?: (\w+))?", text)
    describes = (word.lower() in word_set("empty heads") for word in following)
    return is_common(last) and bool(following) and all(describes)
