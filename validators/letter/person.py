"""Traces a claim about the person to the resume."""

import re
from collections.abc import Iterator

from domain.resume import Position
from domain.violations import Violation, untruths
from language.verbs import is_past_action
from language.word_lists import word_set
from validators.letter.grounds import Grounds
from validators.letter.private import letter_invents_nothing
from validators.letter.words import COUNTS, WORDS, lines_behind, telling_words
from validators.truth import hear_statement
from validators.truth.attribution import misplaced
from validators.truth.claim import quoted
from validators.truth.first_person import impersonal
from validators.truth.parsed_text import ParsedText, Word, parse, runs
from validators.truth.source import Source, source

_SAME_WORD = 0.5
"""How close in meaning a word must be to one of the resume's, to stand for it."""
_LEAD_IN = re.compile(
    r"^(?:(?:Before (?:that|then)|Earlier(?: in my career)?|Previously|Most recently|Today|Now"
    r"|Currently|For example|In addition|Alongside (?:that|this)|Since then|There"
    r"|In (?:that|this|the same) (?:role|job)),? )+(?=I\b|at\b|as\b|in\b|my\b)",
    re.IGNORECASE,
)
_SAME_JOB = re.compile(r"^(?:I also|In (?:that|this|the same) (?:role|job))\b|\b[Tt]here\b")
_NOW = re.compile(r"\b(?:currently|today|now|at present|my current)\b", re.IGNORECASE)
_UNDER_WAY = re.compile(
    r"\bI (?:expect to|will|am due to) (?:finish|complete|graduate (?:with|from|(?=in\b))) ?(.+)"
)
_AND_A_HALF = re.compile(r"\b(\w+) (?:year and a half|and a half years)\b")
_MONTHS = re.compile(r"\b(1[2-9]|[2-9]\d) months(?= (?:as|at)\b)")


def hear_claim(
    claim: str, grounds: Grounds, job: Position | None
) -> tuple[list[Violation], list[str]]:
    """The resume's own truth rules on a claim, and the lines that it rests on."""
    claim = _in_years(_as_abbreviated(claim, grounds.own), grounds.own)
    resume, said = grounds.resume, _UNDER_WAY.sub(r"\1, expected", _LEAD_IN.sub("", claim))
    said = re.sub(r"^((?:[Aa]t|[Aa]s) [^,]+?) I\b", r"\1, I", re.sub(r"^[Mm]y ", "", said))
    said = f"{said[:1].upper()}{said[1:]}."
    ruling = hear_statement(said, resume, grounds.today, grounds.posting, grounds.models)
    faults = list(_not_the_resumes(parse(claim), grounds))
    named = job_named(claim, grounds)
    if job and job.company and not named and _SAME_JOB.search(claim):
        faults += misplaced(f"At {job.company}, {impersonal(said).lower()}", resume)
    if named and not named.period.current and _NOW.search(claim.partition(",")[0]):
        faults.append(f"the job at {named.company} has ended")
    violations = [*untruths(ruling.violations), *map(letter_invents_nothing.violation, faults)]
    lines = lines_behind(claim, grounds.cited_lines)
    return violations, lines or [f.text for f in ruling.facts if f.text in grounds.cited_lines]


def job_named(claim: str, grounds: Grounds) -> Position | None:
    named = [p for p in grounds.resume.history if p.company and p.company in claim]
    return max(named, key=lambda position: claim.rfind(position.company), default=None)


def _as_abbreviated(claim: str, own: Source) -> str:
    """A letter writes "October" and "Department" where the resume has "Oct" and "Dept"."""
    written = {word.text for word in own.words}
    for short, word in map(str.split, sorted(word_set(WORDS, "abbreviations"))):
        if short in written and word not in written:
            claim = re.sub(rf"\b{word}\b", short, claim)
    return claim


def _in_years(claim: str, own: Source) -> str:
    """ "A year and a half" and "18 months at Acme" are checked against the dates, as years are."""

    def halves(span: re.Match[str]) -> str:
        whole = COUNTS.get(span[1].lower())
        return f"{whole}.5 years" if whole and span[0] not in own.text else span[0]

    def months(span: re.Match[str]) -> str:
        return span[0] if span[0] in own.text else f"{int(span[1]) / 12:.1f} years"

    return _MONTHS.sub(months, _AND_A_HALF.sub(halves, claim))


def _not_the_resumes(claim: ParsedText, grounds: Grounds) -> Iterator[str]:
    """A summary may use a word or two of its own. In a letter, those are where a story begins."""
    telling, named = telling_words(claim, "neutral"), grounds.own.names(claim)
    specific = [word for word in telling if word.role == "specific"]
    near = source(*lines_behind(claim.text, grounds.own_lines))
    backed = named | near.backs(claim)
    closeness = grounds.models.closeness

    def is_new(word: Word) -> bool:
        if word in backed or word.stem_in("summary words") or is_past_action(word.lower):
            return False
        others = (each.lower for each in near.words if each.role == "specific")
        return not (closeness and any(closeness(word.lower, each) >= _SAME_WORD for each in others))

    for words in runs([word for word in specific if is_new(word)]):
        yield f"{claim.quote(words)} is not in the resume; use its words, or drop these"
    is_plainly_theirs = len(telling) > 1 and backed.issuperset(telling) and not specific
    if not (named.intersection(specific) or claim.numbers or is_plainly_theirs):
        yield f"{quoted(claim.text)} tells nothing that the resume has"
