"""How likely a line is to show a requirement: a few signals, each with a fitted weight."""

import json
import math
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from language.meaning import Closeness
from language.trade_terms import Term, meaningful_stems, terms_in
from language.trade_words import kinship, rarity, terms_worded_in
from matching.fit.choices import names_in
from matching.fit.line_of_work import Trade
from matching.fit.passages import Evidence, Passage
from matching.postings.phrases import content_words, core

WEIGHTS = Path(__file__).with_name("weights.json")
"""Written by `training/fit_weights.py`."""

_ANY_JOB = "general workplace skills, communication, teamwork and procedures"
_MOST_GENERAL = 0.3
"""Beyond this, any line at all would pass for a personal quality."""
_MOST_TERMS = 3
_SAME_DEMAND = 0.75
_USUAL_RIVAL = 0.05
"""What any line comes to by chance, so that a short posting is not easier to meet."""


class Signals(NamedTuple):
    closeness: float
    """Of the requirement and the line."""
    explained: float
    """The same, with the requirement's trade terms put in plain words."""
    trade: float
    """What both owe to the job's title. All of a trade's work is somewhat alike."""
    rival: float
    """How well the line answers something else that the posting asks for."""
    shared: float
    """The share of the requirement's words that the line has, by any of their names."""
    kinship: float
    """How well its other words go with the line's."""
    told: float
    """The most that the line has of one name or telling of the requirement's terms."""
    unsaid: float
    """The rarity of the requirement's rarest word that the whole resume lacks."""
    general: float
    """How like the requirement is to what any job asks for."""
    has_term: float
    has_name: float

    @property
    def likelihood(self) -> float:
        base, weights = _weights()
        return 1 / (1 + math.exp(-base - sum(a * b for a, b in zip(self, weights, strict=True))))


def signals_of(
    text: str,
    keywords: Sequence[str],
    evidence: Evidence,
    trade: Trade,
    closeness: Closeness,
    least: float = -1,
) -> dict[Passage, Signals]:
    """For each line that tells of work, and is at `least` so close to it or to its plain words."""
    asked = core(text)
    words = sorted(meaningful_stems(" ".join(content_words(asked)) or asked))
    terms = _beside_title(terms_worded_in(text), words, trade.title)
    wordings = [(*term.names, *term.tellings) for term in terms]
    plain = ", ".join(each for wording in wordings[:_MOST_TERMS] for each in wording)
    explained = f"{asked}: {plain}" if plain else asked
    tellings = [told for each in wordings for told in map(meaningful_stems, each) if told]
    rivals = [demand for demand in trade.demands if closeness(asked, demand) < _SAME_DEMAND]
    unsaid = max((rarity(word) for word in words if word not in evidence.stems), default=0)
    general = min(closeness(asked, _ANY_JOB), _MOST_GENERAL)

    def of(line: str) -> Signals:
        said, by_any_name = meaningful_stems(line), _with_other_names(line)
        lacking = [word for word in words if word not in by_any_name]
        answers = _beyond_trade(line, trade.title, trade.demands, closeness)
        return Signals(
            closeness(asked, line),
            closeness(explained, line),
            _owed_to_title(trade.title, asked, line, closeness),
            max([_USUAL_RIVAL, *(answers[rival] for rival in rivals)]),
            1 - len(lacking) / max(len(words), 1),
            sum(kinship(word, said) for word in lacking) / max(len(words), 1),
            max((len(told & said) / len(told) for told in tellings), default=0),
            unsaid,
            general,
            bool(terms),
            any(map(names_in, keywords)),
        )

    remarks = evidence.remarks if trade.alike else []
    return {
        deed: of(deed.text)
        for deed in (*evidence.deeds, *remarks)
        if max(closeness(asked, deed.text), closeness(explained, deed.text)) >= least
    }


def _beside_title(terms: Sequence[Term], words: Sequence[str], title: str) -> list[Term]:
    """In a warehouse job, `warehouse` explains nothing of `warehouse robotics`."""
    rest = set(words) - meaningful_stems(title)
    return [term for term in terms if not rest or rest & meaningful_stems(" ".join(term.names))]


@lru_cache(maxsize=1024)
def _with_other_names(line: str) -> frozenset[str]:
    names = (name for mention in terms_in(line) for name in mention.term.names)
    return meaningful_stems(" ".join((line, *names)))


@lru_cache(maxsize=256)
def _beyond_trade(
    line: str, title: str, demands: tuple[str, ...], closeness: Closeness
) -> dict[str, float]:
    return {d: closeness(d, line) - _owed_to_title(title, d, line, closeness) for d in demands}


def _owed_to_title(title: str, asked: str, line: str, closeness: Closeness) -> float:
    return closeness(asked, title) * closeness(line, title) if title else 0


@cache
def _weights() -> tuple[float, Signals]:
    fitted = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return fitted.pop("base"), Signals(**fitted)
