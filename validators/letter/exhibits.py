"""What the letter reviewer is shown: a sentence, and the nearest lines of both documents.

The model was trained on exactly this. After a change here, train it again (`docs/training.md`).
"""

from collections.abc import Iterator, Sequence
from functools import partial

from language.meaning import Closeness
from validators.letter.grounds import Grounds
from validators.letter.words import lines_behind
from validators.truth.exhibits import Exhibit, Mark, Marked, marked
from validators.truth.parsed_text import ParsedText, is_name, parse
from validators.truth.source import Source, source

_OWN_LINES, _THEIR_LINES = 3, 2
_MOST_WORDS = 40


def exhibit_of_sentence(sentence: str, grounds: Grounds, closeness: Closeness) -> Exhibit:
    text = parse(sentence)
    own = source(*own_lines_shown(sentence, grounds, closeness))
    theirs = source(*_nearest(sentence, grounds.their_lines, closeness)[:_THEIR_LINES])
    evidence = (*_evidence(theirs, text, is_posted=True), *_evidence(own, text, is_posted=False))
    having = {
        Mark.JUDGED: text.words,
        Mark.SPELT: own.spells(text),
        Mark.NAMED: own.names(text),
        Mark.SYNONYM: own.backs(text),
        Mark.IN_POSITION: grounds.own.names(text),
        Mark.IN_RESUME: grounds.own.spells(text),
        Mark.POSTED: grounds.theirs.spells(text),
        Mark.NAME: set(filter(is_name, text.words)),
    }
    return Exhibit(evidence, tuple(marked(text, having)))


def own_lines_shown(sentence: str, grounds: Grounds, closeness: Closeness) -> list[str]:
    return _nearest(sentence, grounds.own_lines, closeness)[:_OWN_LINES]


def _nearest(sentence: str, lines: Sequence[str], closeness: Closeness) -> list[str]:
    """Those that share its words, and then those that are closest in meaning."""
    by_meaning = sorted(lines, key=partial(closeness, sentence), reverse=True)
    return list(dict.fromkeys((*lines_behind(sentence, lines), *by_meaning)))


def _evidence(shown: Source, text: ParsedText, is_posted: bool) -> Iterator[Marked]:
    for line in shown.lines:
        having = {
            Mark.SPELT: source(text.text).spells(line),
            Mark.POSTED: line.words if is_posted else (),
        }
        yield from list(marked(line, having))[:_MOST_WORDS]
