"""Work that is related to a requirement without showing it. It earns PARTIAL at most."""

import re
from collections.abc import Sequence

from language.meaning import Closeness
from matching.fit.choices import choices, is_named, names_in
from matching.fit.cues import qualities_in, says
from matching.fit.line_of_work import Trade
from matching.fit.passages import Evidence, Passage
from matching.fit.qualities import is_quality
from matching.postings.phrases import core

CLOSE = 0.19
"""The least closeness, beyond their trade, of a short requirement and a related line."""
CLOSER = 0.3
"""For a long requirement or a personal quality, which is a little like everything."""
_OTHER_TRADE = 0.38
_SAME_WORK = 0.5
"""So close that it counts even where the requirement is the trade itself."""
_LONG = 8
_MOST_PHRASES = 3
_OR_LIKE = re.compile(
    r"(?i)\b(?:or|and) (?:an? )?(?:similar|equivalent|comparable|other|another)|such as|\blike\b"
    r"|\be\.?g\b|for example|\betc\b"
)


def related_work(
    text: str, keywords: Sequence[str], evidence: Evidence, trade: Trade, least: float = CLOSE
) -> list[Passage]:
    """Closest first. Without the embedding model, lines that share a specific word."""
    if lacks_a_name(text, keywords, evidence) or says(text, "schooling"):
        return []
    if evidence.closeness is None:
        wanted = choices(text, keywords)
        found = [[p for keyword in choice for p in evidence.related(keyword)] for choice in wanted]
        enough = sum(map(bool, found)) >= len(wanted) / 3
        return [passage for passages in found for passage in passages[:1]] if enough else []
    asked = core(text)
    if not trade.is_near or says(text, "sector"):
        least = _OTHER_TRADE
    elif len(asked.split()) > _LONG or (qualities_in(text) and all(map(is_quality, keywords))):
        least = max(least, CLOSER)
    phrases = [each for each in keywords if " " in each and not names_in(each)][:_MOST_PHRASES]
    closeness = evidence.closeness
    rivals = [demand for demand in trade.demands if closeness(asked, demand) < _SAME_WORK]
    scores = {}
    for deed in evidence.deeds:
        score = max(_beyond(trade.title, each, deed.text, closeness) for each in (asked, *phrases))
        if least <= score < _SAME_WORK:
            # A line about something else that the posting asks for must be closer to count.
            rival = max((_beyond(trade.title, r, deed.text, closeness) for r in rivals), default=0)
            score -= max(0, rival - score)
        scores[deed] = score
    return sorted((deed for deed in scores if scores[deed] >= least), key=lambda d: -scores[d])


def _beyond(title: str, asked: str, line: str, closeness: Closeness) -> float:
    """All of a trade's work is somewhat alike, so what both owe to the job's title is taken off."""
    whole = closeness(asked, line)
    if not title or whole >= _SAME_WORK:
        return whole
    return whole - closeness(asked, title) * closeness(line, title)


def takes_similar(text: str) -> bool:
    return _OR_LIKE.search(text) is not None


def lacks_a_name(text: str, keywords: Sequence[str], evidence: Evidence) -> bool:
    """Whether it needs a tool or standard that the resume never names, or the user has denied."""
    if any(map(evidence.denies, keywords)):
        return True
    needed = [] if takes_similar(text) else filter(is_named, choices(text, keywords))
    names = ([names_in(keyword) or keyword for keyword in choice] for choice in needed)
    return not all(any(evidence.showing(n) or evidence.listing(n) for n in each) for each in names)
