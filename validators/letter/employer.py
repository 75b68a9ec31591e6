"""Traces what is said of the employer, or wished for, to the posting."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from domain.violations import Violation
from language.quantities import states
from language.terms import mentions
from language.word_lists import entries_in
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
    WORDS,
    either,
    letter_wording,
    lines_behind,
    one_of,
    telling_words,
)
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.parsed_text import is_name, is_person, parse
from validators.truth.source import Source, source
from validators.truth.tenure import is_tenure
from validators.truth.vocabulary import pattern

_DENIAL = re.compile(rf"{pattern('negations').pattern}|\bno(?:thing|body)\b", re.IGNORECASE)
_RANKS = either(
    rf"(?:(?<!make )(?<!making )\bthe|['’]s) {one_of('foremost')}\b|\ba (?:leading|top|premier)\b"
)
_PLANS = either(
    rf"(?:\b(?:your?|its)|(?-i:[A-Z])[\w'’]+)(?: is| are| now)* {one_of('planning')} \w+",
    r"\b(?:open(?:s|ing)?|expand(?:s|ing)?)(?= (?:an?|its|your|another|into) )",
)
_CLOCK = either(
    r"\b(\d\d?)(?=:\d\d|(?:\.\d\d)?(?: ?(?:[-–]|to) ?[\d:.]+)? ?[ap]\.?m\b)(?:[:.](\d\d))?"
)
_TIME_AHEAD = either(r"\b(?:willing to|within(?: your)?) $")
"""Years that are promised, which are no experience."""
_ASSERTS = either(
    r"\b(?:than|as many|as much|leads the)\b|^(?:all|every|few)\b|\b(?:came|went|began)\b",
    r"(?<!who )\b(?:has|have|you|(?-i:[A-Z])\w+) (?!asked (?:about|for) )"
    r"(?:\w+[^e\W]ed|built|won|grown|made)\b",
)


def hear_theirs(clause: Clause, grounds: Grounds, told: Sequence[str]) -> list[Violation]:
    """A wish may also take up what the letter has told of the person, or an aim of the resume's."""
    aims = own_aims_in(clause.text, grounds) if clause.kind == "wish" else []
    text = parse(clause.text)
    theirs = source(*grounds.their_lines, *aims) if aims else grounds.theirs
    looks_ahead = clause.kind != "employer" and not TAKES_AS_TRUE.search(clause.text)
    telling = telling_words(text, "neutral", "everyday", *["looking ahead"] * looks_ahead)
    known = theirs.spells(text) | {w for w in theirs.backs(text) if not must_be_exact(w, text)}
    new = [word for word in telling if word not in known]
    if new and clause.kind == "wish":
        free = claiming_nothing(text, told, grounds)
        new = [word for word in new if word not in free]
    if aims and source(*aims).backs(text).issuperset(telling) and "you" not in clause.text:
        clause = replace(clause, text=clause.text.removesuffix(" again"))
    return letter_wording(text, new, "posting") + employer_traceable(clause, theirs, grounds)


@rule("employer-traceable", "truth")
def employer_traceable(clause: Clause, theirs: Source, grounds: Grounds) -> Iterator[str]:
    """Each number, rank or past deed that a letter gives the employer, even in a wish or a
    courtesy, is the posting's.

    Bad: "I would love to join your team of 90", when the posting has a team of 9
    Good: "I would love to join your team of 9"
    """
    text = parse(clause.text)
    times = {word for each in _CLOCK.finditer(clause.text) for word in text.between(*each.span())}
    for figure in (each for each in figures(text) if each.word not in times):
        same = (each for each in figures_of(theirs) if states(figure.quantity, each.quantity))
        is_theirs = any(_counts_the_same(figure, each) for each in same)
        in_a_name = any(figure.word.text in name for name in grounds.job_names)
        label = text.previous(figure.word)  # as in "Level 3"
        in_a_name |= label in ("level", "grade", "band", "class", "tier") and mentions(
            grounds.posting.text, f"{label} {figure.word.text}"
        )
        is_wished = clause.kind == "wish" and is_tenure(figure) and bool(text.after(figure.word))
        is_wished = is_wished and not _is_the_employers_own(figure, grounds)
        is_wished = is_wished and not _TIME_AHEAD.search(clause.text, 0, figure.word.start)
        loose = ("one", "half", "first", *["two"] * (not clause.is_accepted))
        is_a_number = not in_a_name and figure.word.lower not in loose
        if is_a_number and (is_wished or not is_theirs):
            yield f"{quoted(figure.word.text)} is not the posting's number for this"
    for time in sorted(_times(clause.text) - _times(grounds.posting.text)):
        yield f"{quoted(time)} is not a time that the posting gives"
    yield from _out_of_its_line(clause, grounds)
    near = "\n".join(lines_behind(clause.text, grounds.their_lines))
    denies = _DENIAL.search
    if clause.kind == "employer" and near and denies(clause.text) and not denies(near):
        yield f"{quoted(clause.text)} denies what the posting does not: {quoted(near)}"
    if clause.kind == "wish":
        yield from said_in_passing(text)


def _times(text: str) -> set[str]:
    """Of the clock, each in one spelling."""
    return {f"{int(hour) % 12 or 12}:{minute or '00'}" for hour, minute in _CLOCK.findall(text)}


def _out_of_its_line(clause: Clause, grounds: Grounds) -> Iterator[str]:
    """A rank, a comparison, a plan or a past deed is not put together from several lines."""
    text = parse(clause.text)
    bold = [*_RANKS.finditer(clause.text), *_PLANS.finditer(clause.text)]
    is_stated = clause.kind == "employer" or TAKES_AS_TRUE.search(clause.text)
    bold += _ASSERTS.finditer(clause.text) if is_stated else ()
    for said in bold:
        word = [each for each in text.between(*said.span()) if each.lower != "the"][-1]
        about = {*telling_words(text, "neutral")} & {*text.after(word, 4)}
        lines = (line for line in map(source, grounds.their_lines) if word in line.spells(text))
        if about and not any(2 * len(about & line.backs(text)) > len(about) for line in lines):
            yield f"no line of the posting says {text.quote([word, *text.after(word, 4)])}"


def _counts_the_same(figure: Figure, theirs: Figure) -> bool:
    """A verb may follow what is counted, and the posting may say "40 bus and tram operators"."""
    if figure.quantity.kind == "ordinal":  # no "3." of a list makes "a third site"
        return theirs.quantity.kind == "ordinal"
    phrase = theirs.line.rest_of_phrase(theirs.word, ["and"])
    is_joined = len(theirs.counted) == 1 and not any(word.quantity for word in phrase)
    nouns = {word.stem for word in (phrase if is_joined else theirs.counted[-1:])}
    are_people = "people" in theirs.name and any(map(is_person, figure.counted))
    is_the_same = figure.counts_as(theirs) or are_people
    return is_the_same or not figure.counted or figure.counted[0].stem in nouns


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
