"""A text says nothing that its facts do not."""

import re
from collections.abc import Iterator

from validators.rule import rule
from validators.truth import outcomes
from validators.truth.additions import additions, fact_elsewhere
from validators.truth.causes import joined_causes
from validators.truth.claim import Claim, Finding, quoted
from validators.truth.names import borrowed_term
from validators.truth.parsed_text import content
from validators.truth.vocabulary import pattern

_NOT_PROSE = re.compile(
    r"\[[^\[\]]*\]|\{[^{}]*\}|<[^<>\d]+>|\$?\b[XN]{1,3}%|\$X+\b|\bXX+\b|_{3,}|```"
    r"|https?://\S+|www\.\S+|\b[\w.]+@\w+\.\w+"
)
_SAME_FACT = 0.5


@rule("claim-supported", "truth")
def claim_supported(claim: Claim) -> Iterator[str]:
    """No outcome, purpose, audience or fact that the cited evidence lacks, reverses, or has for
    another position, and no fact made the cause of another. Placeholders and a model's remarks
    about its task are not facts either. The posting's name for the work is fine.

    Bad: "Built a reminder service, reducing no-shows", from "Built a reminder service"
    Good: "Developed a service that sends reminders", from the same fact
    """
    for found in _NOT_PROSE.findall(claim.text.text):
        if found not in claim.position.text:
            yield f"{quoted(found)} is a placeholder or an address that {claim.where} lacks"
    if not claim.text.content:
        yield "the text states nothing"
    wording = (
        joined_causes,
        _unrelated,
        outcomes.invented_changes,
        outcomes.invented_merits,
        _added,
    )
    for words, fault in claim.findings(
        outcomes.reversals,
        outcomes.contradictions,
        outcomes.denials,
        outcomes.affirmations,
        outcomes.invented_habits,
        _chatter,
        *(() if claim.is_upheld else wording),
    ):
        remedy = "" if '"' in fault else claim.remedy(words)
        yield f"{claim.text.quote(words)} {fault}{remedy}"


def _chatter(claim: Claim) -> Iterator[Finding]:
    for sentence in claim.text.sentences:
        found = pattern("chatter").findall(claim.text.span(sentence))
        if any(each.lower() not in claim.position.text.lower() for each in found):
            yield sentence, "does not restate the evidence"


def _unrelated(claim: Claim) -> Iterator[Finding]:
    known = claim.backed if claim.is_summary else claim.from_cited
    needed = 1 if claim.is_summary else min(2, len(content(claim.cited.words)))
    for sentence in claim.text.sentences:
        words = [
            w for w in content(sentence) if not (claim.is_summary and w.stem_in("summary words"))
        ]
        anchors = sum(word in known for word in words)
        anchors += anchors and any(word.quantity for word in sentence)
        says = claim.text.span(sentence)
        if anchors and claim.closeness and claim.closeness(says, claim.cited.text) >= _SAME_FACT:
            continue
        if anchors < max(min(needed, len(words)), len(words) / 5):
            yield sentence, "does not restate the evidence"


def _added(claim: Claim) -> Iterator[Finding]:
    for words in additions(claim):
        if elsewhere := fact_elsewhere(words, claim):
            position, fact = elsewhere
            says = quoted(fact.text)
            yield words, f"belongs to another position ({position.name}), which says {says}"
        elif not borrowed_term(words, claim):
            yield words, f"is not in {'the resume' if claim.is_summary else 'the cited facts'}"
