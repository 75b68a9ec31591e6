"""Whether lines show all of a demand, or only share a word with it.

`Printed ingredient labels` has the keyword of `ordering ingredients`, and is other work.
"""

import re
from collections.abc import Iterable, Sequence

from language.stems import root
from language.trade_terms import meaningful_stems
from language.trade_words import terms_worded_in
from language.words import words
from matching.fit.cues import says
from matching.fit.jargon import tells_of
from matching.fit.own_words import own_words
from matching.fit.passages import Passage
from matching.postings.phrases import content_words, core

_ASIDE = re.compile(r"\(.*?\)|,? (?:including|such as|ideally|preferably|e\.g|in order to)\b.*")


def share_shown(text: str, lines: Sequence[Passage], settled: Iterable[str] = ()) -> float:
    """Of the demand's words, as they are or by the dictionary. `settled` phrases count as shown."""
    texts = [own_words(text) for line in lines for text in _read_with(line)]
    said = {root(word) for each in texts for word in words(each)}
    names = (name for each in texts for name in terms_shown(text, each))
    known = meaningful_stems(" ".join((*settled, *names)))
    main = content_words(core(_ASIDE.sub("", text)))
    needed = [word for word in words(" ".join(main)) if not says(word, "says nothing")]
    shown = [word for word in needed if root(word) in said or meaningful_stems(word) <= known]
    return len(shown) / len(needed) if needed else 1


def terms_shown(text: str, line: str) -> list[str]:
    """The demand's trade terms that the line has, by any name or telling."""
    asked = meaningful_stems(text)
    shown = (t for t in terms_worded_in(text) if t.is_named_in(line) or tells_of(line, t))
    return [name for term in shown for name in term.names if meaningful_stems(name) <= asked]


def _read_with(line: Passage) -> list[str]:
    """A title stands for all that was done in the job."""
    return [line.position.evidence, line.text] if line.position and line.is_header else [line.text]
