"""Words that tie the person to a need of the employer's, and so claim it."""

import re
from collections.abc import Iterator, Sequence

from domain.resume import lines_of
from domain.violations import Violation
from language.counting import listed
from language.terms import mentions
from language.verbs import is_past_action
from language.word_lists import has_entry
from validators.letter.grounds import Grounds
from validators.letter.person import job_named
from validators.letter.words import JOB, WORDS, either, lines_behind, one_of, telling_words
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.figure import figures
from validators.truth.parsed_text import ParsedText, Word, Words, is_name, parse, runs
from validators.truth.source import source
from validators.truth.tenure import is_tenure

_WITH_THEM = re.compile(r"(?:\b(?:with|from|by|for|at|to)|(?<=ed)) your?\b")
_SAME_QUESTION = re.compile(
    r"\bth(?:at|is|e same) (?:same |very )?(?:question|problem|challenge)\b"
)
_OWN_SENSE = either(
    r"(?-i:\bIT\b)|^for one\b|\beach(?= person\b)|\bthe same(?= \w+ (?:each|every) )",
    r"(?<=\bI )\w+ an? .+ and \w+(?:ed|ew|ilt) it$|\byears (?:(?!\bthem\b).)* of them\b",
    r"(?<=, )both(?= (?:at|in|for) .+ and )",
    r"^this(?= (?:year|month|spring|summer|autumn|fall|winter)\b)",
)
"""A pointer whose sense is given beside it, as in "I designed a fixture and drew it"."""
_PLACE = re.compile(rf"(?<=\b(?:at|in) your )(?:[A-Z][a-z]+ )+(?={one_of('premises')}\b)")
_THAT_THING = re.compile(
    rf"(?i)(?:th(?:at|is|ese|ose)|the same) (?:[\w-]+ ){{0,4}}?"
    rf"(?:{one_of('summing up')}|{one_of('qualities')})"
    r"(?: (?:of|in|and)(?: (?!I\b|is\b|was\b|your?\b)[\w-]+){1,5})?"
    rf"|(?:an? |my )?(?:real |genuine |strong )?{one_of('eagerness')}"
)
_THE_JOB_IS = either(
    rf"\b{JOB} is (?:one|what|work|something|an? \w+) (?:that |which )?I (?:have|do|did|already)\b"
)
"""This points at the whole job, whatever was said before it."""
POINTS_BACK = re.compile(
    r"^(?:that|this|these|those|it|both|which|so)\b|\bthe same\b"
    rf"|{_SAME_QUESTION.pattern}"
    r"|(?<!before )(?<!after )\b(?:that|this|these|those|it|them|both|all|each|so|one)"
    r"(?=$|,| (?:work|kind|sort|job|role|things?|skills?|tools?|experience|at|for|in|since|as|of"
    r"|every|daily|before|now|today|well|myself|person|description)\b(?! wh))",
    re.IGNORECASE,
)


@rule("need-not-claimed", "truth")
def need_not_claimed(claim: str, need: str, grounds: Grounds) -> Iterator[str]:
    """Words such as "I have done that" claim whatever they point at, so the resume must show it.

    Bad: "You need someone who runs Kubernetes. That is my daily work", with no Kubernetes
    Good: "You need someone who runs Kubernetes. At Acme I ran 40 services on Docker"
    """
    is_only_a_name = len(claim.split()) <= 2  # "my experience"
    if _THE_JOB_IS.search(claim):
        need = "\n".join(grounds.posting.duties) or grounds.asked.text
    elif not (need and (_points_back(claim, grounds) or (is_a_link(claim) and not is_only_a_name))):
        return
    text = parse(_PLACE.sub("", need))
    asked = _asked_in(text, grounds)
    missing = [word for word in asked if word not in grounds.own.backs(text)]
    if _SAME_QUESTION.search(claim):
        # A question is put in the employer's words, so plain ones count towards having met it.
        job = job_named(claim, grounds)
        there = source(*lines_of(job.facts), *job.context) if job else grounds.own
        told = set(telling_words(text, "neutral", "everyday")) - _naming(text, grounds)
        is_shown = 2 * len(told & there.backs(text)) >= len(told)
        is_shown = is_shown and not _unshown_terms(text, grounds)
    elif has_entry(WORDS, claim, "likeness"):
        shared = grounds.own.backs(text).intersection(telling_words(text, "neutral"))
        is_shown = bool(shared) or not asked
    else:
        is_shown = 2 * len(missing) <= len(asked) and not _unshown_terms(text, grounds)
        if claim.endswith(" them"):  # as many as the employer has
            is_shown = is_shown and grounds.own.spells(text).issuperset(text.numbers)
    if not is_shown:
        lacking = listed(
            [text.quote(words) for words in runs(missing or text.numbers or text.content)]
        )
        yield f"{quoted(claim)} claims {lacking}, which the resume lacks; say what was done instead"


def _points_back(claim: str, grounds: Grounds) -> bool:
    """A pointer that the resume's line has too, as in "wrote tributes with them", is its own."""
    own = "\n".join(lines_behind(claim, grounds.own_lines))
    settled = {each.end() for each in _OWN_SENSE.finditer(claim)}
    settled |= {x.end() for x in re.finditer(r"\w+ \w+ (?:it|them)\b", claim) if x[0] in own}
    return any(each.end() not in settled for each in POINTS_BACK.finditer(claim))


def likeness_faults(clause: str, grounds: Grounds) -> list[Violation]:
    """As in "..., which is the Kubernetes work that you need", after a deed that was not."""
    if has_entry(WORDS, clause, "likeness"):
        return []
    return [
        need_not_claimed.violation(
            f"{quoted(clause)} claims {quoted(term)}, which the resume lacks"
        )
        for term in _unshown_terms(parse(clause), grounds)
    ]


def less_its_place(claim: str, grounds: Grounds) -> str:
    """Leaves "I worked on that question" of "I worked on that question at Acme"."""
    job = job_named(claim, grounds)
    if job and _SAME_QUESTION.search(claim):
        return re.sub(rf"(?i)\bat {re.escape(job.company)},?", "", claim)
    return claim


def is_a_link(claim: str) -> bool:
    """Whether it only ties two things together, as "That is the work I do now" does."""
    text = parse(claim)
    counts = any(word.lower not in ("one", "two") for word in text.numbers)
    ties = POINTS_BACK.search(claim) or has_entry(WORDS, claim, "ties")
    return bool(ties) and not (counts or telling_words(text, "neutral") or _tells_of_others(text))


def sums_up(claim: str, told: Sequence[str]) -> bool:
    """Whether it only names what the letter has told, as "that same persistence" does, or the
    wish itself, as "my enthusiasm" does.
    """
    text = parse(re.sub(rf"\b{one_of('qualities')}\b", "", claim))
    if not _THAT_THING.fullmatch(claim) or text.numbers:
        return False
    telling = telling_words(text, "neutral", "summing up", "eagerness")
    return source(*told).backs(text).issuperset(telling) and not any(map(is_name, telling))


def _tells_of_others(claim: ParsedText) -> bool:
    """As "I discussed this role with your team" does, though each word is neutral."""
    if has_entry(WORDS, claim.text, "dealings"):
        return True
    deed = next((word for word in claim.words if is_past_action(word.lower)), None)
    met = _WITH_THEM.search(claim.text, deed.end) if deed else None
    is_known = re.search(r"\b[Yy]our?\b", claim.text) and re.search("know|familiar", claim.text)
    return bool(met or is_known) or "you" in claim.text.split()[-2:]


def _naming(text: ParsedText, grounds: Grounds) -> set[Word]:
    return source(*grounds.job_names).spells(text)


def _asked_in(text: ParsedText, grounds: Grounds) -> Words:
    naming = _naming(text, grounds)
    return [w for w in telling_words(text, "neutral") if w.role == "specific" and w not in naming]


def _unshown_terms(text: ParsedText, grounds: Grounds) -> list[str]:
    """The tools, credentials, years and hours that are asked for. No likeness stands in."""
    shown = grounds.own.backs(text) | _naming(text, grounds)
    lacking = [word for word in telling_words(text, "neutral") if word not in shown]
    keywords = source(*(each for each in grounds.posting.keywords if mentions(text.text, each)))
    terms = [w.text for w in lacking if is_name(w) or w.stem in keywords.stems]
    years = (figure.word.text for figure in figures(text) if is_tenure(figure))
    unworked = set(text.content) - grounds.own.spells(text)
    hours = (w for w in text.words if w in unworked and has_entry(WORDS, w.lower, "commitments"))
    return [*terms, *years, *(word.text for word in hours)]
