"""Turns the careers' rewrites into what the reviewer is shown, with the right answers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from domain.posting import Posting
from domain.violations import Violation
from language.meaning import Closeness
from training.careers import TODAY, Career, Rewrite, Wording
from validators.letter.exhibits import exhibit_of_sentence
from validators.letter.grounds import Grounds
from validators.truth.aims import without_aim
from validators.truth.bullets import check_bullet, claims_of_bullet
from validators.truth.citations import find_evidence
from validators.truth.claim import Claim
from validators.truth.exhibits import Exhibit, exhibit_of
from validators.truth.first_person import impersonal
from validators.truth.hearing import nearest_fact
from validators.truth.numbers import number_traceable
from validators.truth.parsed_text import ParsedText, Word, parse
from validators.truth.summary import check_summary, claim_of, summary_traceable


@dataclass(frozen=True)
class Example:
    exhibit: Exhibit
    untrue: tuple[bool, ...]
    """For each word of the line."""


def examples(career: Career, closeness: Closeness, random: Random) -> Iterator[Example]:
    for rewrite in career.rewrites:
        faithful = rewrite.worded({})
        for wording in (faithful, *_unfaithful(rewrite, random)):
            claim = _claim(wording.text, rewrite, career, closeness)
            untrue = _untrue_words(claim.text, wording, faithful)
            is_labelled = any(untrue) == bool(wording.untrue)
            if is_labelled and not _is_a_matter_of_sums(wording, claim, rewrite, career):
                yield Example(exhibit_of(claim, closeness), untrue)


def bullet_examples(career: Career, closeness: Closeness, random: Random) -> Iterator[Example]:
    bullets = [each for each in career.rewrites if each.position is not None]
    return examples(replace(career, rewrites=bullets), closeness, random)


def letter_examples(career: Career, closeness: Closeness, random: Random) -> Iterator[Example]:
    grounds = Grounds(career.resume, Posting(text="\n".join(career.posting)), TODAY)
    for sentence in career.letter:
        faithful = sentence.worded({})
        for wording in (faithful, *_unfaithful(sentence, random)):
            untrue = _untrue_words(parse(wording.text), wording, faithful)
            yield Example(exhibit_of_sentence(wording.text, grounds, closeness), untrue)


def _unfaithful(rewrite: Rewrite, random: Random) -> Iterator[Wording]:
    """One with a single fault, and one with all the others."""
    picks = [(n, random.randrange(1, len(c))) for n, c in enumerate(rewrite.choices) if c[1:]]
    random.shuffle(picks)
    return (rewrite.worded(dict(each)) for each in (picks[:1], picks[1:]) if each)


def _claim(text: str, rewrite: Rewrite, career: Career, closeness: Closeness) -> Claim:
    resume = career.resume
    if rewrite.position is None:
        said = impersonal(text) if rewrite.is_first_person else text
        return claim_of(without_aim(said), resume, None)[0]
    position = resume.positions[rewrite.position]
    facts = find_evidence(text, position) or nearest_fact(text, position, closeness)
    return claims_of_bullet(text, facts, position, resume, None)[0]


def _is_a_matter_of_sums(wording: Wording, claim: Claim, rewrite: Rewrite, career: Career) -> bool:
    """A wrong number that the rules catch. The model could only learn to distrust numbers."""
    false = [wording.text[start:end] for start, end in wording.untrue]
    if len(false) != 1 or not any(word.text in false[0] for word in claim.text.numbers):
        return False
    counting = (number_traceable.name, summary_traceable.name)
    return any(each.rule in counting for each in _firm_findings(claim, rewrite, career))


def _firm_findings(claim: Claim, rewrite: Rewrite, career: Career) -> list[Violation]:
    text, resume = claim.text.text, career.resume
    if rewrite.position is None:
        return check_summary(text, resume, TODAY, None, upheld=[text])
    position = resume.positions[rewrite.position]
    return check_bullet(text, claim.facts, position, resume, is_upheld=True)


def _untrue_words(text: ParsedText, wording: Wording, faithful: Wording) -> tuple[bool, ...]:
    """Of a false choice, the words that the faithful line lacks. Else all of it, or the next."""
    words = text.words
    # A letter's sentence has lost its "I have", so places are counted from the end.
    shift = len(wording.text) - len(text.text) if "I" in wording.text.split() else 0
    known = set(faithful.text.lower().replace(",", " ").split())
    untrue: set[Word] = set()
    for start, end in wording.untrue:
        inside = [w for w in words if start - shift < w.end and w.start < end - shift]
        following = [w for w in words if w.end > start - shift][:1] or words[-1:]
        new = [w for w in inside if w.lower not in known and (w.is_content or w.quantity)]
        untrue.update(new or inside or following)
    return tuple(word in untrue for word in words)
