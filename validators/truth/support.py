"""A text says nothing that its facts do not."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from domain.resume import Position
from validators.rule import rule
from validators.truth import outcomes
from validators.truth.claim import Claim, Finding, quoted
from validators.truth.names import is_name
from validators.truth.parsed_text import ParsedText, Words, content, parse
from validators.truth.source import source
from validators.truth.vocabulary import pattern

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
    for words, fault in claim.findings(
        _unrelated,
        _borrowed,
        outcomes.reversals,
        outcomes.contradictions,
        outcomes.invented_changes,
        outcomes.invented_effects,
        outcomes.invented_merits,
        outcomes.invented_negations,
        _uncited,
        _further_actions,
        _blanket_results,
        _additions,
    ):
        says = "" if '"' in fault else claim.source_note(claim.text.clause_of(words[0]))
        yield f"{claim.text.quote(words)} {fault}{says}"


def _unrelated(claim: Claim) -> Iterator[Finding]:
    known = claim.backed if claim.is_summary else claim.from_cited
    needed = 1 if claim.is_summary else min(2, len(content(claim.cited.words)))
    for sentence in claim.text.sentences:
        words = [
            w for w in content(sentence) if not (claim.is_summary and w.stem_in("summary words"))
        ]
        anchors = sum(word in known for word in words)
        anchors += anchors and any(word.quantity for word in sentence)
        chatter = pattern("chatter").findall(claim.text.span(sentence))
        is_chatter = any(each.lower() not in claim.position.text.lower() for each in chatter)
        if is_chatter or anchors < max(min(needed, len(words)), len(words) / 5):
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
        is_whole_action = any(
            len(words) > 1 and not set(words).isdisjoint(new) and theirs >= {w.stem for w in words}
            for words in map(content, claim.text.clauses)
        )
        if is_whole_action or (new and len(taken) + len(new) + 2 * _adjoin(new, line, claim) >= 4):
            yield taken, f"belongs to another position ({name}), which says {quoted(line.text)}"


def _adjoin(words: Words, line: ParsedText, claim: Claim) -> int:
    """How many of the words have the same neighbour in both texts."""
    pairs = {(a.stem, b.stem) for a in line.content for b in content(line.after(a))}
    return sum(
        any((w.stem, word.stem) in pairs for w in claim.text.before(word))
        + any((word.stem, w.stem) in pairs for w in claim.text.after(word))
        for word in words
    )


@lru_cache(maxsize=8)
def _facts_by_stem(positions: tuple[Position, ...]) -> dict[str, list[tuple[ParsedText, str]]]:
    index: dict[str, list[tuple[ParsedText, str]]] = {}
    for position in positions:
        for line in (parse(fact.text) for fact in position.facts):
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


def _further_actions(claim: Claim) -> Iterator[Finding]:
    """A second thing done, "and trained new staff", of which the cited facts have no word."""
    has_two_actions = any(word.lower in ("and", "while") for word in claim.cited.words)
    if claim.is_summary or (has_two_actions and len(claim.dropped) > 1):
        return
    for clause in claim.text.clauses[1:]:
        is_further = clause[0].lower in ("and", "while") or clause[0].opens_sentence
        words = content(clause)
        unbacked = claim.from_cited.isdisjoint(words[1:]) and words and words[0] not in claim.named
        if is_further and len(words) > 1 and unbacked and not any(w.quantity for w in clause):
            yield _trimmed(clause), "is not in the cited facts"


def _blanket_results(claim: Claim) -> Iterator[Finding]:
    """As in "wired 38 homes, all passing inspection": one result, claimed for every case."""
    for phrase in claim.text.phrases[1:]:
        sweeps = phrase[0].after_pause and phrase[0].lower in ("all", "each")
        if sweeps and any(word.is_verb for word in phrase[1:2]):
            clause = claim.text.clause_of(phrase[0])
            tail = clause[clause.index(phrase[0]) :]
            if claim.from_cited.isdisjoint(content(tail)[:2]):
                yield tail, f"is not in {claim.where}"


def _additions(claim: Claim) -> Iterator[Finding]:
    """Finds clusters of new words that replace nothing. A paraphrase swaps new words for old."""
    fault = f"is not in {claim.where}"
    new = [word for word in claim.new if not (word.opens_sentence and word.is_verb)]
    for clause in claim.text.clauses:
        is_invented = _weight(clause, new, claim) >= _allowance(clause, claim)
        if is_invented or _is_flourish(clause, claim):
            yield _trimmed(clause), fault
    for before, phrase in pairwise([(), *claim.text.phrases]):
        lists_means = before and before[0].written_in("means", "with") and phrase[0].lower == "and"
        is_means = phrase[0].written_in("means") or (
            lists_means
            and not any(w.role == "specific" and not w.after_pause for w in claim.dropped)
        )
        wholly_new = all(word in new and not word.is_verb for word in content(phrase))
        allowance = 1 if is_means and wholly_new else _allowance(phrase, claim)
        if _weight(phrase, new, claim) >= allowance:
            yield _trimmed(phrase), fault
    old = [word for word in claim.text.content if word in claim.backed]
    most = _MOST_NEW_WORDS * (2 if claim.is_summary else 1) + min(len(claim.dropped), 4) / 2
    if len(new) > most or len(new) > max(len(old), 1) + min(len(claim.dropped), 1):
        words = ", ".join(word.text for word in new)
        yield new, f"has too many words that {claim.where} lacks ({words})"


def _allowance(words: Words, claim: Claim) -> int:
    """How many new words make an invention. More, where they may be standing in for others."""
    is_extra = words[0].written_in("adding") or (words[0].after_pause and words[0].index > 0)
    stands_in = len(claim.dropped) >= (3 if is_extra else 1)
    return 3 if stands_in and not claim.is_summary else 2


def _weight(words: Words, new: Words, claim: Claim) -> float:
    """How much the words add; nothing if they hang on something specific in the source."""
    added = [word for word in words if word in new]
    weight = sum(0.5 if word.lower.endswith("ly") else 1 for word in added)
    known = claim.backed if claim.is_summary else claim.named | claim.from_cited
    anchors = sum(word in known and word.role in ("specific", "number") for word in words)
    return 0 if anchors * 3 > weight or all(map(is_name, added)) else weight


def _is_flourish(clause: Words, claim: Claim) -> bool:
    """As in ", building a base of repeat business": a closing flourish with nothing behind it."""
    first, words = clause[0], content(clause)
    trails = (first.is_verb and first.lower.endswith("ing")) or first.lower in ("which", "so")
    if not (trails and first.index) or claim.is_summary or len(claim.dropped) > 1:
        return False
    action = content([first, *claim.text.rest_of_phrase(first)])
    is_new = any(word in claim.new for word in action) and claim.from_cited.isdisjoint(action[1:])
    known = claim.from_cited | claim.setting.backs(claim.text)
    is_idle = len(words) > 3 and known.isdisjoint(words[1:])
    return not any(word.quantity for word in clause) and (is_idle or (is_new and len(action) > 1))


def _trimmed(words: Words) -> Words:
    return words[1:] if words[0].role == "joint" else words
