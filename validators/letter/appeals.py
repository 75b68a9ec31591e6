"""The letter reviewer's say on a sentence that was refused only for words that the rules do not
know. A good letter is full of those: "I can pull my weight on rollouts". `writers` holds the model.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from domain.letter import Basis, Sentence
from validators.letter.exhibits import exhibit_of_sentence
from validators.letter.grounds import Grounds
from validators.letter.promises import is_a_promise
from validators.letter.tracing import Traced
from validators.letter.words import letter_wording
from validators.truth.parsed_text import ParsedText, Word, is_name, parse
from validators.truth.source import source
from validators.truth.support import claim_supported

APPEAL = -2.0
"""The doubt under which such a sentence is passed."""
_BORROWS = re.compile(r"\b(?:that|those) same\b")
"""The reviewer is shown one sentence, so it cannot tell what this claims."""


def appealed(traced: Traced, grounds: Grounds) -> Traced:
    reviewer, closeness = grounds.models.letter_reviewer, grounds.models.closeness
    text = parse(traced.sentence.text)
    if not (reviewer and closeness and traced.violations and _may_appeal(traced, text, grounds)):
        return traced
    if max(reviewer(exhibit_of_sentence(text.text, grounds, closeness)), default=0) >= APPEAL:
        return traced
    return replace(traced, sentence=_upheld(traced.sentence), violations=())


def _may_appeal(traced: Traced, text: ParsedText, grounds: Grounds) -> bool:
    is_wording = {v.rule for v in traced.violations} <= {letter_wording.name, claim_supported.name}
    doubted = source(*(each.message for each in traced.violations)).spells(text)
    is_firm = _BORROWS.search(text.text) or doubted.intersection(_firm_words(text, grounds))
    return is_wording and not is_firm


def _firm_words(text: ParsedText, grounds: Grounds) -> Iterator[Word]:
    """What is put down to the employer, and a name that is not the person's or the job's."""
    known = grounds.own.names(text) | source(*grounds.job_names).spells(text)
    is_theirs = False
    for word in text.words:
        is_theirs = text.previous(word) == "your" or (is_theirs and word.is_content)
        if is_theirs or (is_name(word) and word not in known):
            yield word


def _upheld(sentence: Sentence) -> Sentence:
    """A claim that rests on no line was only a link between others."""
    basis: list[Basis] = [b for b in sentence.basis if b != "resume" or sentence.resume_lines]
    basis += ["promise"] if is_a_promise(sentence.text) else []
    return sentence.replace(basis=tuple(dict.fromkeys(basis)) or ("courtesy",))
