"""The letter reviewer's say on a sentence. `writers` holds the model.

It refuses a story that is made of the two documents' own words, and passes what was refused only
for words that the rules do not know, such as "I can pull my weight on rollouts".
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise

from domain.letter import Basis, Sentence
from language.meaning import Closeness
from validators.letter.exhibits import exhibit_of_sentence, own_lines_shown
from validators.letter.grounds import Grounds
from validators.letter.private import less_what_is_personal
from validators.letter.promises import is_a_promise
from validators.letter.terms import IS_AGREED
from validators.letter.tracing import Traced
from validators.letter.words import ITEM_END, letter_wording
from validators.rule import rule
from validators.truth.caveats import caveat_in
from validators.truth.parsed_text import ParsedText, Word, content, is_name, parse, runs
from validators.truth.source import source
from validators.truth.support import claim_supported

VETO = 2.0
"""The doubt over which a sentence that the rules passed is refused."""
APPEAL = -2.0
"""The doubt under which one that only its wording failed is passed."""
_BORROWS = re.compile(r"\b(?:that|those) same\b|\bI understand .*\b(?:familiar|mine)\b")
"""The reviewer is shown one sentence, so it cannot tell what this claims."""
_STANDING = re.compile(
    r"\b(?:(?:train|qualifi|certifi|licen[cs]|accredit)\w+ (?:as|in)|my \w+ as(?= an? )) "
    r"(?P<what>.+?)(?=[,.;]| (?:to|at|for|with|in|on|I|would|will)\b|$)"
)
"""What the person is, or is trained in, is a fact and never a turn of speech."""


def reviewed(traced: Traced, grounds: Grounds) -> Traced:
    """It is not shown the person's address or career break, so it judges nothing said of them."""
    reviewer, closeness = grounds.models.letter_reviewer, grounds.models.closeness
    text = parse(less_what_is_personal(traced.sentence.text, grounds))
    if not (reviewer and closeness and text.words and _is_open(traced, text, grounds)):
        return traced
    shown = exhibit_of_sentence(text.text, grounds, closeness)
    doubts = dict(zip(text.words, reviewer(shown), strict=True))
    if not traced.violations:
        known = _known_names(text, grounds) | _in_lines_unshown(text, grounds, closeness)
        unknown = {word: doubt for word, doubt in doubts.items() if word not in known}
        return replace(traced, violations=tuple(letter_reviewed(text, unknown)))
    if max(doubts.values()) >= APPEAL:
        return traced
    return replace(traced, sentence=_upheld(traced.sentence), violations=())


@rule("letter-reviewed", "truth")
def letter_reviewed(text: ParsedText, doubts: Mapping[Word, float]) -> Iterator[str]:
    """A local model, trained on letters, must not find a fact that neither document gives.

    Bad: "Your manager and I got talking, and she said I should apply"
    Good: "I would be glad to talk with your manager"
    """
    for words in runs([word for word, doubt in doubts.items() if doubt > VETO]):
        yield f"{text.quote(words)} says more than the resume or the posting"


def _is_open(traced: Traced, text: ParsedText, grounds: Grounds) -> bool:
    """Whether the rules passed it, or found no more than its wording at fault."""
    is_wording = {v.rule for v in traced.violations} <= {letter_wording.name, claim_supported.name}
    doubted = source(*(each.message for each in traced.violations)).spells(text)
    is_firm = _BORROWS.search(text.text) or doubted.intersection(_firm_words(text, grounds))
    return not traced.violations or (is_wording and not is_firm)


def _firm_words(text: ParsedText, grounds: Grounds) -> Iterator[Word]:
    """What is put down to the employer, a standing, a qualification or term that the posting sets,
    and a name that is not the person's or the job's.
    """
    yield from grounds.qualifications_in(text)
    yield from text.words if re.search(IS_AGREED, text.text.rstrip(".")) else ()
    for said in _STANDING.finditer(text.text):
        yield from content(text.between(*said.span("what")))
    known = _known_names(text, grounds)
    is_theirs = False
    for word in text.words:
        is_theirs = text.previous(word) == "your" or (is_theirs and word.is_content)
        if is_theirs or (is_name(word) and word not in known):
            yield word


def _known_names(text: ParsedText, grounds: Grounds) -> set[Word]:
    """The person's and the job's. The reviewer is shown too few lines to know them."""
    return set(filter(is_name, grounds.own.names(text) | source(*grounds.job_names).spells(text)))


def _in_lines_unshown(text: ParsedText, grounds: Grounds, closeness: Closeness) -> set[Word]:
    """The items of a long list that each retell one line, which there was no room to show."""
    shown = own_lines_shown(text.text, grounds, closeness)
    lines = [source(x) for x in grounds.own_lines if x not in shown and not caveat_in(x)]
    ends = (0, *(each.end() for each in ITEM_END.finditer(text.text)), len(text.text))
    items = (set(content(text.between(*span))) for span in pairwise(ends))
    retold = (x for x in items if len(x) > 2 and any(x <= line.backs(text) for line in lines))
    return {word for item in retold for word in item}


def _upheld(sentence: Sentence) -> Sentence:
    """A claim that rests on no line was only a link between others."""
    basis: list[Basis] = [b for b in sentence.basis if b != "resume" or sentence.resume_lines]
    basis += ["promise"] if is_a_promise(sentence.text) else []
    return sentence.replace(basis=tuple(dict.fromkeys(basis)) or ("courtesy",))
