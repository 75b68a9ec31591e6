"""Work that is related to a requirement without showing it. It earns PARTIAL at most."""

import re
from collections.abc import Sequence

from language.trade_words import terms_worded_in
from matching.fit.choices import choices, is_named, names_in
from matching.fit.cues import qualities_in, says
from matching.fit.jargon import is_shorthand
from matching.fit.line_of_work import Trade
from matching.fit.passages import Evidence, Passage
from matching.fit.qualities import is_quality
from matching.fit.signals import signals_of
from matching.postings.phrases import core

RELATED = 0.3
"""The least likelihood of a line that counts as related work."""
_CLOSE = 0.16
"""Its least closeness to the requirement, however much else speaks for it."""
_CLOSER = 0.3
"""For a requirement that is long or names no skill, and so is a little like everything."""
_CLOSEST = 0.4
"""For a sector, or a resume in another line of work."""
_LONG = 8
_OR_LIKE = re.compile(
    r"(?i)\b(?:or|and) (?:an? )?(?:similar|equivalent|comparable|other|another)|such as|\blike\b"
    r"|\be\.?g\b|for example|\betc\b"
)


def related_work(
    text: str, keywords: Sequence[str], evidence: Evidence, trade: Trade
) -> dict[Passage, float]:
    """Lines with their likelihoods, best first. With no model, those that share a specific word."""
    if lacks_a_name(text, keywords, evidence) or says(text, "schooling"):
        return {}
    if evidence.closeness is None:
        wanted = choices(text, keywords)
        found = [[p for keyword in choice for p in evidence.related(keyword)] for choice in wanted]
        enough = sum(map(bool, found)) >= len(wanted) / 3
        return {passages[0]: RELATED for passages in found if passages and enough}
    least = _least_closeness(text, keywords, trade)
    signals = signals_of(text, keywords, evidence, trade, evidence.closeness, least)
    likely = sorted(signals.items(), key=lambda each: -each[1].likelihood)
    return {deed: each.likelihood for deed, each in likely if each.likelihood >= RELATED}


def _least_closeness(text: str, keywords: Sequence[str], trade: Trade) -> float:
    if not trade.is_near or says(text, "sector"):
        return _CLOSEST
    is_vague = all(map(is_quality, keywords)) and (qualities_in(text) or not terms_worded_in(text))
    return _CLOSER if is_vague or len(core(text).split()) > _LONG else _CLOSE


def takes_similar(text: str) -> bool:
    return _OR_LIKE.search(text) is not None


def lacks_a_name(text: str, keywords: Sequence[str], evidence: Evidence) -> bool:
    """Whether it needs a tool or standard that the resume never names, or the user has denied."""
    if any(map(evidence.denies, keywords)):
        return True
    needed = [] if takes_similar(text) else filter(is_named, choices(text, keywords))
    names = ([names_in(keyword) or keyword for keyword in choice] for choice in needed)
    return not all(
        any(is_shorthand(name) or evidence.showing(name) or evidence.listing(name) for name in each)
        for each in names
    )
