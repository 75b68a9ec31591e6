"""Which of a resume's positions are in a posting's line of work."""

from collections import Counter
from typing import NamedTuple

from domain.posting import Posting
from domain.resume import Position
from language.terms import mentions
from language.words import folded_words
from matching.fit.cues import qualities_in, says
from matching.fit.occupations import are_one_trade
from matching.fit.passages import Evidence
from matching.postings.phrases import core

_ENOUGH_KEYWORDS = 3
_NEAR = 0.35
_ALIKE = 0.46
"""Three jobs in four are so close to a posting of their own trade, and one in 200 to another's."""


class Trade(NamedTuple):
    positions: list[Position]
    """Those in the posting's line of work, by their words."""
    alike: list[Position]
    """Those, or else the ones that are close to it in meaning. They earn no years outright."""
    is_near: bool
    """There is one, or else the resume as a whole is close to the posting in meaning."""
    title: str
    demands: tuple[str, ...]
    """The core of each of the posting's requirements."""


def trade_of(posting: Posting, evidence: Evidence) -> Trade:
    positions, title = _positions_in_trade(posting, evidence), posting.title or ""
    demands = tuple(core(requirement.text) for requirement in posting.requirements)
    if positions or evidence.closeness is None:
        return Trade(positions, positions, bool(positions), title, demands)
    job = f"{title}: {', '.join(posting.keywords)}"
    career = " ".join(passage.text for passage in evidence.passages)
    near = evidence.closeness
    alike = [p for p in evidence.history if near(job, f"{p.title}: {p.evidence}") >= _ALIKE]
    return Trade([], alike, bool(alike) or near(job, career) >= _NEAR, title, demands)


def _positions_in_trade(posting: Posting, evidence: Evidence) -> list[Position]:
    """Those with a title like the posting's, or that show several of its keywords."""
    skills = [keyword for keyword in posting.keywords if not qualities_in(keyword)]
    shown = Counter(
        p.id for skill in skills for p in evidence.positions_of(evidence.showing(skill))
    )
    enough = min(_ENOUGH_KEYWORDS, len(skills) // 2 + 1)
    return [p for p in evidence.history if shown[p.id] >= enough or _has_like_title(p, posting)]


def _has_like_title(position: Position, posting: Posting) -> bool:
    """`Nurse` makes two titles alike. `Senior` and `Manager` do not."""
    if are_one_trade(position.title, posting.title or ""):
        return True
    words = (word for word in folded_words(posting.title or "") if word[1:].isalpha())
    return any(mentions(position.title, word) for word in words if not says(word, "rank"))
