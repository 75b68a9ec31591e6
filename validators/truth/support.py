"""A text says nothing that its facts do not."""

import re
from collections.abc import Iterator
from functools import lru_cache

from domain.resume import Position
from validators.rule import rule
from validators.truth import outcomes
from validators.truth.claim import Claim, quoted
from validators.truth.names import is_name
from validators.truth.outcomes import Finding
from validators.truth.source import source
from validators.truth.wording import Word, Wording, Words, content, wording

_NOT_PROSE = re.compile(
    r"\[[^\[\]]*\]|\{[^{}]*\}|<[^<>\d]+>|\$?\b[XN]{1,3}%|\$X+\b|\bXX+\b|_{3,}|```"
    r"|https?://\S+|www\.\S+|\b[\w.]+@\w+\.\w+"
)
_MOST_NEW_WORDS = 4


@rule("claim-supported", "truth")
def claim_supported(claim: Claim) -> Iterator[str]:
    """No outcome or fact that the cited evidence lacks, reverses, or has for another position.
    Placeholders and a model's remarks about its task are not facts either.

    Bad: "Built a reminder service, reducing no-shows", from "Built a reminder service"
    Good: "Developed a service that sends reminders", from the same fact
    """
    for found in _NOT_PROSE.findall(claim.text.text):
        if found not in claim.position.text:
            yield f"{quoted(found)} is a placeholder or an address that {claim.where} lacks"
    if not claim.text.content:
        yield "the text states nothing"
    reported: set[Word] = set()
    for find in (
        _unrelated,
        _borrowed,
        outcomes.reversals,
        outcomes.contradictions,
        outcomes.invented_changes,
        outcomes.invented_effects,
        outcomes.invented_merits,
        _uncited,
        _additions,
    ):
        for words, fault in find(claim):
            if reported.isdisjoint(words):
                reported.update(words)
                says = "" if '"' in fault else claim.says(claim.text.clause_of(words[0]))
                yield f"{claim.text.quote(words)} {fault}{says}"


def _unrelated(claim: Claim) -> Iterator[Finding]:
    known = claim.backed if claim.is_summary else claim.from_cited
    exact = claim.named if claim.is_summary else claim.cited.names(claim.text)
    for sentence in claim.text.sentences:
        words = [w for w in content(sentence) if not (claim.is_summary and w.among("summary words"))]
        anchors = sum((w in exact) + (w in known) * (1 + (w.role == "specific")) for w in words) / 3
        anchors += sum(1 for word in sentence if word.quantity and word in exact)
        is_chatter = any(word.written_in("chatter") and word not in claim.backed for word in sentence)
        if is_chatter or anchors < min(len(words), 8) / 4:
            yield sentence, "does not restate the evidence"


def _borrowed(claim: Claim) -> Iterator[Finding]:
    if claim.is_summary:
        return
    foreign = [w for w in claim.text.content if w.role == "specific" and w not in claim.named]
    if not any(word in claim.new for word in foreign):
        return
    index = _facts_by_stem(claim.resume.positions)
    lines = {line: name for word in claim.new for line, name in index.get(word.stem, ())}
    for line, name in lines.items():
        theirs = source(line.text).stems
        taken = [word for word in foreign if word.stem in theirs]
        new = [word for word in taken if word in claim.new and not word.opens_sentence]
        if new and len(taken) + len(new) + 2 * _adjoin(new, line, claim) >= 4:
            yield taken, f"belongs to another position ({name}), which says {quoted(line.text)}"


def _adjoin(words: Words, line: Wording, claim: Claim) -> int:
    """How many of the words have the same neighbour in both texts."""
    pairs = {(a.stem, b.stem) for a in line.content for b in content(line.after(a))}
    return sum(
        any((w.stem, word.stem) in pairs for w in claim.text.before(word))
        + any((word.stem, w.stem) in pairs for w in claim.text.after(word))
        for word in words
    )


@lru_cache(maxsize=8)
def _facts_by_stem(positions: tuple[Position, ...]) -> dict[str, list[tuple[Wording, str]]]:
    index: dict[str, list[tuple[Wording, str]]] = {}
    for position in positions:
        for line in (wording(fact.text) for fact in position.facts):
            for each in dict.fromkeys(word.stem for word in line.content):
                index.setdefault(each, []).append((line, position.name))
    return index


def _uncited(claim: Claim) -> Iterator[Finding]:
    """A whole action taken from a fact of this position that the text does not cite."""
    if claim.is_summary:
        return
    known = claim.from_cited | claim.setting.backs(claim.text)
    for clause in claim.text.clauses:
        specific = [word for word in clause if word.role == "specific"]
        if sum(word in claim.named for word in specific) >= 2 and known.isdisjoint(specific):
            yield clause, "rests on a fact that is not cited"


def _additions(claim: Claim) -> Iterator[Finding]:
    """Free paraphrase scatters new words among old ones. An invention has them in a cluster."""
    fault = f"is not in {claim.where}"
    new = [word for word in claim.new if not (word.opens_sentence and word.is_verb)]
    if all(map(is_name, new)):
        return
    for clause in claim.text.clauses:
        if _weight(clause, new, claim) >= 2:
            yield _trimmed(clause), fault
    for phrase in claim.text.phrases:
        means = phrase[0].lower in ("using", "via", "leveraging", "utilizing")
        if _weight(phrase, new, claim) >= (1 if means else 2):
            yield _trimmed(phrase), fault
    old = [word for word in claim.text.content if word in claim.backed]
    if len(new) > _MOST_NEW_WORDS or len(new) > max(len(old), 1):
        yield new, f"has {len(new)} words ({', '.join(w.text for w in new)}) that {claim.where} lacks"


def _weight(words: Words, new: Words, claim: Claim) -> float:
    """How much the words add; nothing if they hang on something specific in the source."""
    added = sum(0.5 if word.lower.endswith("ly") else 1 for word in words if word in new)
    anchors = sum(word in claim.backed and word.role in ("specific", "number") for word in words)
    return 0 if anchors * 3 > added else added


def _trimmed(words: Words) -> Words:
    return words[1:] if words[0].role == "joint" else words
