"""What the reviewing model is shown: a line and its evidence, with what code knows of each word.

The model was trained on exactly this. After a change here, train it again (`docs/training.md`).
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntFlag, auto

from domain.resume import lines_of
from language.meaning import Closeness
from language.trade_terms import terms_in
from validators.truth.claim import Claim
from validators.truth.parsed_text import ParsedText, Word, Words, is_name
from validators.truth.parts import parts
from validators.truth.source import Source, source

_MOST_LINES = 7
_MOST_JOBS = 3
_RELATED = 0.2


class Mark(IntFlag):
    JUDGED = auto()
    """In the line, as against its evidence."""
    SUMMARY = auto()
    HEADER = auto()
    """Evidence that is no fact: a title, an employer, a certificate."""
    SPELT = auto()
    """The other side has this very word."""
    NAMED = auto()
    TOLD = auto()
    """Part of a trade term whose work the facts tell of."""
    SYNONYM = auto()
    KEPT = auto()
    """Paired with a word of the other side, which nothing else has spent."""
    IN_SETTING = auto()
    IN_POSITION = auto()
    IN_RESUME = auto()
    NAME = auto()
    TERM = auto()
    CLOSE = auto()
    CLOSER = auto()
    CLOSEST = auto()
    POSTED = auto()
    """For a letter: a word of the posting."""


_CLOSENESS = {Mark.CLOSE: 0.3, Mark.CLOSER: 0.45, Mark.CLOSEST: 0.6}


Marked = tuple[str, Mark]
"""A word, with the punctuation that follows it."""


@dataclass(frozen=True)
class Exhibit:
    evidence: tuple[Marked, ...]
    line: tuple[Marked, ...]


def exhibit_of(claim: Claim, closeness: Closeness) -> Exhibit:
    fits = {tuple(phrase): _fits(phrase, claim, closeness) for phrase in _unspelt(claim)}
    nearest = _nearest(list(fits.values()), depth=1 + claim.is_summary)
    facts = (line for line in (*claim.cited.lines, *nearest) if line not in claim.setting.lines)
    shown = Source(tuple(dict.fromkeys(facts))[:_MOST_LINES])
    close = {word: max(fit.values(), default=0) for phrase, fit in fits.items() for word in phrase}
    evidence = (
        *(each for line in _headers(claim, nearest) for each in _evidence(line, claim, True)),
        *(each for line in shown.lines for each in _evidence(line, claim, False)),
    )
    return Exhibit(evidence, tuple(_judged(claim, shown, close)))


def _nearest(fits: Sequence[dict[ParsedText, float]], depth: int) -> list[ParsedText]:
    """Each phrase's closest line, and then each one's next closest."""
    ranked = [sorted((x for x in fit if fit[x] > _RELATED), key=lambda x: -fit[x]) for fit in fits]
    return [lines[place] for place in range(depth) for lines in ranked if lines[place:]]


def _headers(claim: Claim, nearest: Sequence[ParsedText]) -> Sequence[ParsedText]:
    """The titles and employers, and whatever else of the setting bears on the line."""
    jobs = claim.resume.positions[: _MOST_JOBS if claim.is_summary else 0]
    first = source(*(part for job in jobs for part in (job.title, job.company))).lines
    said = set(claim.text.content)
    bearing = (
        line
        for line in claim.setting.lines
        if line in nearest or not said.isdisjoint(source(line.text).names(claim.text))
    )
    return tuple(dict.fromkeys((*(first or claim.setting.lines[:2]), *bearing)))[: _MOST_LINES + 3]


def _unspelt(claim: Claim) -> Iterator[Words]:
    """The phrases with a word that the cited facts and the setting do not have."""
    known = claim.cited.spells(claim.text) | claim.in_setting
    for phrase in (phrase for part in parts(claim.text) for phrase in part.phrases):
        if any(word.is_content and word not in known for word in phrase):
            yield phrase


def _fits(phrase: Words, claim: Claim, closeness: Closeness) -> dict[ParsedText, float]:
    """Jargon means little to the embedding model, so its plain tellings are tried too."""
    said = claim.text.span(phrase)
    wordings = {said, *(each for found in terms_in(said) for each in found.term.tellings[:3])}
    # A line of one word is a little like everything.
    lines = (line for line in claim.position.lines if len(line.content) > 1)
    return {line: max(closeness(each, line.text) for each in wordings) for line in lines}


def _evidence(line: ParsedText, claim: Claim, is_header: bool) -> Iterator[Marked]:
    kept = set(line.content).difference(claim.alignment.spare) if line in claim.cited.lines else ()
    spelt = source(claim.text.text).spells(line)
    return marked(
        line, {Mark.HEADER: line.words if is_header else (), Mark.SPELT: spelt, Mark.KEPT: kept}
    )


def _judged(claim: Claim, shown: Source, close: dict[Word, float]) -> Iterator[Marked]:
    text, resume = claim.text, claim.resume
    elsewhere = [fact for position in resume.positions for fact in position.facts]
    terms = {word for found in terms_in(text.text) for word in text.between(found.start, found.end)}
    having: dict[Mark, Container[Word]] = {
        Mark.JUDGED: text.words,
        Mark.SUMMARY: text.words if claim.is_summary else (),
        Mark.SPELT: shown.spells(text),
        Mark.NAMED: shown.names(text),
        Mark.TOLD: shown.tells(text),
        Mark.SYNONYM: shown.backs(text),
        Mark.KEPT: claim.alignment.kept,
        Mark.IN_SETTING: claim.in_setting,
        Mark.IN_POSITION: claim.named,
        Mark.IN_RESUME: source(*lines_of(elsewhere), *resume.texts_of("skills")).spells(text),
        Mark.NAME: {word for word in text.words if is_name(word)},
        Mark.TERM: terms,
    }
    for mark, least in _CLOSENESS.items():
        having[mark] = {word for word in close if close[word] >= least}
    return marked(text, having)


def marked(line: ParsedText, having: Mapping[Mark, Container[Word]]) -> Iterator[Marked]:
    """`having` gives the words that bear each mark."""
    for word, written in _written(line):
        yield written, Mark(sum(mark for mark, words in having.items() if word in words))


def _written(line: ParsedText) -> Iterator[tuple[Word, str]]:
    for word in line.words:
        if following := line.after(word):
            yield word, line.text[word.start : following[0].start].strip()
        else:
            yield word, f"{line.text[word.start :].rstrip('. ')}."
