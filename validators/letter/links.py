"""Words that tie the person to a need of the employer's, and so claim it."""

import re
from collections.abc import Iterator

from domain.violations import Violation
from language.counting import listed
from language.terms import mentions
from language.word_lists import has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import WORDS, telling_words
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.figure import figures
from validators.truth.parsed_text import ParsedText, Words, is_name, parse, runs
from validators.truth.source import source
from validators.truth.tenure import is_tenure

POINTS_BACK = re.compile(
    r"^(?:that|this|these|those|it|both|which|so)\b|\bthe same\b"
    r"|(?<!before )(?<!after )\b(?:that|this|these|those|it|them|both|all|each|so|one)"
    r"(?=$|,| (?:work|kind|sort|job|role|things?|skills?|tools?|experience|at|for|in|since|as|of"
    r"|every|daily|before|now|today|well|myself|person|description)\b)",
    re.IGNORECASE,
)


@rule("need-not-claimed", "truth")
def need_not_claimed(claim: str, need: str, grounds: Grounds) -> Iterator[str]:
    """Words such as "I have done that" claim whatever they point at, so the resume must show it.

    Bad: "You need someone who runs Kubernetes. That is my daily work", with no Kubernetes
    Good: "You need someone who runs Kubernetes. At Acme I ran 40 services on Docker"
    """
    is_only_a_name = len(claim.split()) <= 2  # "my experience"
    if not need or not (POINTS_BACK.search(claim) or (is_a_link(claim) and not is_only_a_name)):
        return
    text = parse(need)
    asked = _asked_in(text, grounds)
    missing = [word for word in asked if word not in grounds.own.backs(text)]
    if has_entry(WORDS, claim, "likeness"):
        shared = grounds.own.backs(text).intersection(telling_words(text, "neutral"))
        is_shown = bool(shared) or not asked
    else:
        is_shown = 2 * len(missing) <= len(asked) and not _unshown_terms(text, grounds)
    if not is_shown:
        lacking = listed([text.quote(words) for words in runs(missing or text.numbers)])
        yield f"{quoted(claim)} claims {lacking}, which the resume lacks; say what was done instead"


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


def is_a_link(claim: str) -> bool:
    """Whether it only ties two things together, as "That is the work I do now" does."""
    text = parse(claim)
    counts = any(word.lower not in ("one", "two") for word in text.numbers)
    ties = POINTS_BACK.search(claim) or re.search(r"(?i)\b(?:experience|background|work)\b", claim)
    return bool(ties) and not (
        counts or telling_words(text, "neutral") or "you" in claim.split()[-2:]
    )


def _asked_in(text: ParsedText, grounds: Grounds) -> Words:
    naming = source(*grounds.job_names).spells(text)
    return [w for w in telling_words(text, "neutral") if w.role == "specific" and w not in naming]


def _unshown_terms(text: ParsedText, grounds: Grounds) -> list[str]:
    """The tools, credentials and years among what is asked, which no likeness stands in for."""
    shown, asked = grounds.own.backs(text), _asked_in(text, grounds)
    lacking = [word for word in asked if word not in shown]
    keywords = source(*(each for each in grounds.posting.keywords if mentions(text.text, each)))
    terms = [w.text for w in lacking if is_name(w) or w.stem in keywords.stems]
    years = (figure.word.text for figure in figures(text) if is_tenure(figure))
    return [*terms, *years]
