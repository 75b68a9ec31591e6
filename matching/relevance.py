"""How much a fact or a position matters to a posting."""

import re
from datetime import date
from functools import lru_cache

from domain.dates import month_index
from domain.plan import Recency
from domain.posting import Posting
from domain.resume import Position
from language.quantities import headline
from language.stems import root
from language.terms import mentions
from language.words import words

# How many years after its end a position still counts as High, and as Medium.
RECENT_YEARS, MIDDLING_YEARS = 2, 7
_ACRONYM = re.compile(r"\b[A-Z]{3,}\b")


@lru_cache(maxsize=4096)
def topics(text: str) -> frozenset[str]:
    """The root of each longer word: `analyst` and `analysis` are one topic."""
    return frozenset(root(word) for word in words(text) if len(word) > 4 and word.isalpha())


def _asked_topics(posting: Posting) -> frozenset[str]:
    asked = (posting.title or "", *posting.duties, *(r.text for r in posting.requirements))
    return topics(" ".join(asked)) or topics(posting.text)


def shown_keywords(text: str, posting: Posting) -> tuple[str, ...]:
    return tuple(keyword for keyword in posting.keywords if mentions(text, keyword))


def nearest_asks(position: Position, posting: Posting, most: int) -> list[str]:
    """The posting's requirements and duties that have most in common with a position."""
    asks = dict.fromkeys((*(r.text for r in posting.requirements), *posting.duties))
    shared = {ask: len(topics(ask) & topics(position.evidence)) for ask in asks}
    return sorted((ask for ask in asks if shared[ask]), key=lambda ask: -shared[ask])[:most]


def worth(fact: str, posting: Posting) -> float:
    """From 1 up. Keywords count most, then a measured result, then shared subject matter."""
    whole = shown_keywords(fact, posting)
    # `OSHA safety standards` is answered well enough by a fact that names OSHA.
    others = " ".join(keyword for keyword in posting.keywords if keyword not in whole)
    acronyms = set(_ACRONYM.findall(others)) & set(_ACRONYM.findall(fact))
    keywords = min(len(whole) + len(acronyms), 3)
    shared = min(len(topics(fact) & _asked_topics(posting)), 5)
    return 1 + 0.5 * keywords + 0.6 * bool(headline(fact)) + 0.12 * shared


def relevance(position: Position, posting: Posting) -> int:
    """0-100, from keywords shown, subject matter shared and the likeness of the titles."""
    keywords = len(shown_keywords(position.evidence, posting))
    own, title = topics(position.evidence), topics(posting.title or "")
    parts = (
        55 * min(keywords / max(min(len(posting.keywords), 8), 1), 1),
        25 * min(2 * len(own & _asked_topics(posting)) / max(len(own), 1), 1),
        20 * len(topics(position.title) & title) / max(len(title), 1),
    )
    return round(sum(parts))


def recencies(history: tuple[Position, ...], today: date) -> list[Recency]:
    """How recent each position is. None ranks higher than the one above it."""
    levels: tuple[Recency, ...] = ("High", "Medium", "Low")
    found, level = [], 0
    for position in history:
        if months := position.period.months(today):
            years_ago = (month_index(today) - months[-1]) / 12
            level = max(level, (years_ago > RECENT_YEARS) + (years_ago > MIDDLING_YEARS))
        found.append(levels[level])
    return found
