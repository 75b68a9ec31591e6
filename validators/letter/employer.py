"""Traces what is said of the employer, or wished for, to the posting."""

import re
from collections.abc import Iterator, Sequence

from language.quantities import states
from language.terms import mentions
from language.word_lists import entries_in, word_set
from validators.letter.clauses import Clause
from validators.letter.grounds import Grounds
from validators.letter.wishes import (
    TAKES_AS_TRUE,
    claiming_nothing,
    must_be_exact,
    own_aims_in,
    said_in_passing,
)
from validators.letter.words import (
    COUNTS,
    USE_ITS_WORDS,
    WORDS,
    either,
    is_close,
    lines_behind,
    one_of,
    telling_words,
)
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.parsed_text import ParsedText, Word, is_name, parse, runs
from validators.truth.source import source
from validators.truth.tenure import is_tenure
from validators.truth.vocabulary import pattern

_DENIAL = re.compile(rf"{pattern('negations').pattern}|\bno(?:thing|body)\b", re.IGNORECASE)
_RANKS = either(rf"(?:\bthe|['’]s) {one_of('foremost')}\b|\ba (?:leading|top|premier)\b")
_ASSERTS = either(
    r"\b(?:than|as many|as much|leads the)\b|^(?:all|every|few)\b",
    r"(?<!who )\b(?:has|have|you|(?-i:[A-Z])\w+) (?:\w+[^e\W]ed|built|won|grown|made)\b",
)
_LIST = re.compile(r"(?:[\w -]+, )+(?:[\w -]+ )?and ")


@rule("employer-traceable", "truth")
def employer_traceable(clause: Clause, grounds: Grounds, told: Sequence[str]) -> Iterator[str]:
    """What a letter says of the employer or the job, even in a wish or a courtesy, is in the
    posting's words. A wish may also take up what the letter has told of the person, or an aim that
    the resume gives.

    Bad: "I would love to join your award-winning team", when the posting names no award
    Good: "I would love to join your payroll team", when the posting is for that team
    """
    aims = own_aims_in(clause.text, grounds) if clause.kind == "wish" else []
    text = parse(clause.text)
    theirs = source(*grounds.their_lines, *aims) if aims else grounds.theirs
    looks_ahead = clause.kind != "employer" and not TAKES_AS_TRUE.search(clause.text)
    lists = ("neutral", "everyday", *["looking ahead"] * looks_ahead)
    spelled, backed = theirs.spells(text), theirs.backs(text)
    backed = spelled | {word for word in backed if not must_be_exact(word, text)}
    new = [word for word in telling_words(text, *lists) if word not in backed]
    new = [word for word in new if not (_is_akin(word, grounds) or _is_plain_verb(word, text))]
    if clause.kind == "wish":
        free = claiming_nothing(text, told, grounds)
        new = [word for word in new if word not in free]
    for words in runs(new):
        yield f"{text.quote(words)} is not in the posting; {USE_ITS_WORDS}"
    for figure in figures(text):
        same = (each for each in figures_of(theirs) if states(figure.quantity, each.quantity))
        is_theirs = any(_counts_the_same(figure, each) for each in same)
        in_a_name = any(figure.word.text in name for name in grounds.job_names)
        label = text.previous(figure.word)  # as in "Level 3"
        in_a_name |= label in ("level", "grade", "band", "class", "tier") and mentions(
            grounds.posting.text, f"{label} {figure.word.text}"
        )
        is_wished = clause.kind == "wish" and is_tenure(figure) and bool(text.after(figure.word))
        is_wished = is_wished and not _is_the_employers_own(figure, grounds)
        if (
            figure.word.lower not in ("one", "two", "half", "first")
            and not in_a_name
            and not (clause.kind == "wish" and _counts_a_list(figure.word, text, grounds))
            and (is_wished or not is_theirs)
        ):
            yield f"{quoted(figure.word.text)} is not the posting's number for this"
    yield from _out_of_its_line(clause, grounds)
    near = "\n".join(lines_behind(clause.text, grounds.their_lines))
    denies = _DENIAL.search
    if clause.kind == "employer" and near and denies(clause.text) and not denies(near):
        yield f"{quoted(clause.text)} denies what the posting does not: {quoted(near)}"
    if clause.kind == "wish":
        yield from said_in_passing(text)


def _out_of_its_line(clause: Clause, grounds: Grounds) -> Iterator[str]:
    """A rank, a comparison or a past deed cannot be put together from several lines' words."""
    text = parse(clause.text)
    bold = [*_RANKS.finditer(clause.text)]
    bold += _ASSERTS.finditer(clause.text) if clause.kind == "employer" else ()
    for said in bold:
        word = [each for each in text.between(*said.span()) if each.lower != "the"][-1]
        about = {*telling_words(text, "neutral")} & {*text.after(word, 4)}
        lines = (line for line in map(source, grounds.their_lines) if word in line.spells(text))
        if about and not any(2 * len(about & line.backs(text)) > len(about) for line in lines):
            yield f"no line of the posting says {text.quote([word, *text.after(word, 4)])}"


def _counts_the_same(figure: Figure, theirs: Figure) -> bool:
    """In "help your 110 engineers work safely", a verb follows what is counted."""
    nouns = {word.stem for word in theirs.counted[-1:]}
    return figure.counts_as(theirs) or not figure.counted or figure.counted[0].stem in nouns


def _is_plain_verb(word: Word, text: ParsedText) -> bool:
    """As in "someone who can handle": it tells of no deed, and fits any job."""
    is_subject = word.index == 0 and word.lower.endswith("ing")
    is_to_do = is_subject or text.previous(word) in ("to", "can", "also", "must")
    return is_to_do and word.stem_in("plain verbs") and not word.lower.endswith("ity")


def _is_akin(word: Word, grounds: Grounds) -> bool:
    """As "choose" is to "choice": it begins alike, and means the same."""
    alike = (each.lower for each in grounds.theirs.words if each.lower[:3] == word.lower[:3])
    return is_close(word, source(*sorted(set(alike))), grounds.models)


def _is_the_employers_own(years: Figure, grounds: Grounds) -> bool:
    """As in "your technicians average nine years": said of the employer, and asked of nobody."""
    if any(states(years.quantity, each.quantity) for each in figures_of(grounds.asked)):
        return False
    about = [word for word in telling_words(years.line, "neutral") if word.index < years.word.index]
    lines = (source(line) for line in grounds.their_lines)
    return any(
        line.backs(years.line).intersection(about)
        for line in lines
        if any(states(years.quantity, each.quantity) for each in figures_of(line))
    )


def _counts_a_list(number: Word, wish: ParsedText, grounds: Grounds) -> bool:
    """As in "all three teams", where the posting names them one by one."""
    counted = {word.lower for word in wish.after(number, 2)} & word_set(WORDS, "listed things")
    lists = (each for line in grounds.their_lines for each in _LIST.findall(line))
    lengths = {each.replace(", and ", " and ").count(",") + 2 for each in lists}
    return bool(counted) and COUNTS.get(number.lower) in lengths


@rule("gap-is-real", "truth")
def gap_is_real(clause: Clause, grounds: Grounds) -> Iterator[str]:
    """A letter may admit that the person lacks something that the posting asks for. It denies
    nothing that the resume shows, and hides no claim in the admission.

    Bad: "I have not used Excel", when the resume lists Excel
    Good: "I have not used NetSuite", when only the posting names it
    """
    lacked, text = clause.text, parse(clause.text)
    # "A shift in a care home" is not shown by a job in a home, so here plain words count too.
    telling = text.content if telling_words(text, "neutral") else ()
    if clause.kind == "contrast" and not any(map(is_name, telling)):
        telling = ()  # "shops rather than a hospital" is true, whatever else mentions one
    if hedges := entries_in(WORDS, lacked, "not a gap") or re.findall(r"\bbefore \w+", lacked):
        yield f"{quoted(hedges[0])} turns the admission into a claim"
    elif telling and any(set(telling) <= source(line).spells(text) for line in grounds.own_lines):
        yield f"the resume does show {quoted(lacked.strip(' ,'))}"
