"""Numbers that are part of a name, a code or a grade, and count nothing."""

import re

from language.stems import is_plural
from language.terms import mentions
from language.trade_terms import terms_in
from validators.truth.claim import Claim
from validators.truth.figure import Figure, figures_of
from validators.truth.parsed_text import content, is_name
from validators.truth.source import Source

_CODE_SO_FAR = re.compile(r"\d+-$")
"""What stands before the 52 of "2391-52"."""


def is_in_a_name(figure: Figure, claim: Claim) -> bool:
    return _is_part_of_a_name(figure, claim) or _is_in_a_trade_term(figure, claim)


def may_be_in_a_name(figure: Figure, claim: Claim) -> bool:
    """It takes a model to tell that the name is of the right thing."""
    tests = (_is_a_new_name, _spells_out_a_code, _is_an_age_group, _is_a_listed_grade)
    return any(test(figure, claim) for test in tests)


def _is_part_of_a_name(figure: Figure, claim: Claim) -> bool:
    """As in "Level 2" and "Microsoft 365"."""
    if figure.word in claim.position.names(figure.line) - claim.position.spells(figure.line):
        return True
    digits = figure.word.text
    code = "".join(_CODE_SO_FAR.findall(figure.line.text[: figure.word.start])) + digits
    is_a_code = len(code) > 2 and code.partition("-")[0] in _labels(claim)
    if digits.isdigit() and is_a_code and code in claim.position.text and not figure.counted:
        return True
    if any(map(is_name, label := figure.line.before(figure.word))) and digits.isdigit():
        name = re.escape(figure.line.span([*label, figure.word]))
        if re.search(rf"\b{name}s\b", claim.cited.text):  # "Year 7s"
            return True
    return any(
        each.quantity.value == figure.quantity.value
        and (each.word.lower == figure.word.lower or figure.quantity.kind == "label")
        for each in _namesakes(figure, claim.setting)
    ) or (digits.isdigit() and _is_in_a_title(figure, claim))


def _is_in_a_trade_term(figure: Figure, claim: Claim) -> bool:
    """As in "three-statement modelling" and "ASC 740", where a fact tells of that work."""
    word = figure.word
    around = (each for each in terms_in(figure.line.text) if each.start <= word.start < each.end)
    names = (each for each in around if each.start < word.start or figure.line.is_hyphenated(word))
    return any(each.term.is_told_in(line.text) for each in names for line in claim.cited.lines)


def _namesakes(figure: Figure, evidence: Source) -> list[Figure]:
    """The numbers that follow the same word: for "Class 1", the source's "Class 2"."""
    name = {word.stem for word in content(figure.line.before(figure.word))}
    others = figures_of(evidence)
    return [each for each in others if any(w.stem in name for w in each.line.before(each.word))]


def _is_in_a_title(figure: Figure, claim: Claim) -> bool:
    """As in "911 dispatcher"."""
    name = figure.line.span([figure.word, *figure.counted[:1]])
    return bool(figure.counted) and any(mentions(p.title, name) for p in claim.resume.positions)


def _is_a_new_name(figure: Figure, claim: Claim) -> bool:
    """Like any name, "Key Stage 3" or "3D" is wording, unless the source gives it another digit."""
    counts = any(is_plural(word.lower) for word in figure.counted or figure.measured[:1])
    is_a_name = figure.quantity.kind == "label" and not counts
    return is_a_name and not _namesakes(figure, claim.position)


def _spells_out_a_code(figure: Figure, claim: Claim) -> bool:
    """An FD30 door is a "thirty-minute" one."""
    is_a_rating = figure.quantity.unit and "-" in figure.quantity.text
    code = rf"\b[A-Z]+{figure.quantity.value:g}\b"
    return bool(is_a_rating and re.search(code, claim.cited.text))


def _is_an_age_group(figure: Figure, claim: Claim) -> bool:
    """The "s" of "11-17s" reads as seconds."""
    group = rf"\b{figure.quantity.value:g}(?:[-–]\d+)?s\b"
    return figure.is_an_age and bool(re.search(group, claim.cited.text))


def _is_a_listed_grade(figure: Figure, claim: Claim) -> bool:
    """As "grade 4 or above" is, of "Maths 5, English 4"."""
    grades = (each.quantity for each in figures_of(claim.setting) if each.quantity.kind == "label")
    return figure.preposition == "grade" and any(x.value == figure.quantity.value for x in grades)


def _labels(claim: Claim) -> set[str]:
    """The digits of each name in the position: "M365", "City & Guilds 2391"."""
    apart = (each for each in figures_of(claim.position) if each.quantity.kind == "label")
    joined = re.findall(r"\b[A-Z]+(\d+)\b", claim.position.text)
    return {*joined, *(each.word.text for each in apart)}
