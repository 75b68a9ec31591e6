"""Work that is related to a requirement without showing it. It earns PARTIAL at most."""

import re
from collections.abc import Sequence

from matching.fit.choices import choices, is_named, names_in
from matching.fit.cues import says
from matching.fit.line_of_work import Trade
from matching.fit.passages import Evidence, Passage, specific_words
from matching.postings.phrases import core

CLOSE = 0.24
"""The least closeness of a short requirement and a related line, in the candidate's own trade."""
CLOSER = 0.33
"""For a long requirement, which is a little like everything, and for years of work."""
_OTHER_TRADE = 0.38
_REST_CLOSE = 0.16
_LONG = 8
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
    least = least if trade.is_near and not says(text, "sector") else _OTHER_TRADE
    if len(asked.split()) > _LONG:
        whole = evidence.nearest(asked, max(least, CLOSER))
        phrases = (keyword for keyword in keywords[:4] if " " in keyword)
        return whole or next(filter(None, (evidence.nearest(k, _OTHER_TRADE) for k in phrases)), [])
    near = evidence.nearest(asked, least)
    # `Aquatic therapy` is close to any therapy, so the words that the resume lacks must be too.
    words = specific_words(asked)
    rest = [word for word in words if not evidence.naming(word)]
    if rest and rest != words:
        near = [p for p in near if evidence.closeness(" ".join(rest), p.text) >= _REST_CLOSE]
    return near


def takes_similar(text: str) -> bool:
    return _OR_LIKE.search(text) is not None


def lacks_a_name(text: str, keywords: Sequence[str], evidence: Evidence) -> bool:
    """Whether it needs a tool or standard that the resume never names, or the user has denied."""
    if any(map(evidence.denies, keywords)):
        return True
    needed = [] if takes_similar(text) else filter(is_named, choices(text, keywords))
    names = ([names_in(keyword) for keyword in choice] for choice in needed)
    return not all(any(evidence.showing(n) or evidence.listing(n) for n in each) for each in names)
