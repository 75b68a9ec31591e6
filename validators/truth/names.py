"""Tools, names, credentials and the posting's words appear only where the evidence has them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from language.terms import is_everyday_name, mentions, spans
from language.words import is_acronym
from validators.rule import rule
from validators.truth.claim import Claim, Finding
from validators.truth.parsed_text import Word, Words, content, runs
from validators.truth.source import source
from validators.truth.vocabulary import forms


@rule("term-evidenced", "truth", "G32")
def term_evidenced(claim: Claim) -> Iterator[str]:
    """Each tool, skill, name, credential and job keyword is in that position's evidence, or is an
    alias or acronym of something there. A list of skills for the whole resume is not evidence.

    Bad: "Moved nine services to Kubernetes with Terraform", from "Moved nine services to k8s"
    Good: "Moved nine services to Kubernetes", from the same fact
    """
    for words, what in claim.findings(_names, _owners, _credentials, _job_words, _listed_skills):
        says = "" if claim.is_summary else claim.source_note(claim.text.clause_of(words[0]))
        yield f"{claim.text.quote(words)} {what} not in {claim.where}{says}"


@rule("acronym", "advice", "G20")
def acronym(claim: Claim) -> Iterator[str]:
    """An uncommon acronym that the posting does not use is spelled out once.

    Bad: "Ran QBRs with the top accounts"
    Good: "Ran quarterly business reviews (QBRs) with the top accounts"
    """
    posting = claim.posting.text if claim.posting else ""
    for word in claim.text.content:
        short = word.text.removesuffix("s")
        if not (is_acronym(short) and short.isalpha() and len(short) <= 6):
            continue
        explained = "(" in claim.text.text[max(0, word.start - 1) : word.end + 2]
        known = word.stem in forms("common acronyms") or word.stem in claim.setting.stems
        if not (explained or known or short in posting):
            yield f'"{short}" may be unknown to the reader; spell it out once'


def is_name(word: Word) -> bool:
    """Whether its spelling marks a word as a name: Jira, iOS, EC2, C++."""
    if word.quantity or word.written_in("not names"):
        return False
    marked = any(each.isupper() or each.isnumeric() or each in "+#" for each in word.text[1:])
    return marked or (word.text[0].isupper() and not word.opens_sentence and word.is_content)


def _names(claim: Claim) -> Iterator[Finding]:
    for name in runs([word for word in claim.text.words if is_name(word)]):
        missing = [word for word in name if not _is_evidenced(word, claim)]
        if missing and not (missing == name[:1] != name and name[0].written_in("makers")):
            yield name, "is"


def _owners(claim: Claim) -> Iterator[Finding]:
    """Finds a name from the fact used once more, as a possessive: "Acme's clients" is new."""
    for word in filter(is_name, claim.text.content):
        owns = word.text.endswith(("'s", "’s"))
        uses = [sum(w.stem == word.stem for w in t.words) for t in (claim.text, claim.cited)]
        if owns and uses[0] > uses[1] > 0 and word.stem not in claim.setting.stems:
            yield [word, *claim.text.after(word)], "is"


def _is_evidenced(word: Word, claim: Claim) -> bool:
    if is_everyday_name(word.text) and word.role == "specific":
        return word in claim.named and (
            mentions(claim.position.text, word.text)
            or any(each.lower == word.lower for each in claim.position.words)
            or word.stem not in claim.position.stems
        )
    is_adjective = word.text.istitle() and word.lower.endswith(("ern", "an")) and len(word.text) > 6
    return word in (claim.backed if is_adjective else claim.named) or not word.is_content


def _credentials(claim: Claim) -> Iterator[Finding]:
    for word in claim.text.content:
        if word.stem_in("credentials") and word not in claim.backed and _is_about_self(word, claim):
            yield [word], "claims a credential or an honour that is"


def _is_about_self(word: Word, claim: Claim) -> bool:
    """In "promoted a sale" and "recognized revenue", no honour is claimed."""
    if not word.stem_in("honours that are also actions"):
        return True
    return word.is_verb and claim.text.next(word) in ("to", "as", "for", "by", "in")


def _job_words(claim: Claim) -> Iterator[Finding]:
    if not claim.posting:
        return
    text = claim.text
    for keyword in claim.posting.keywords:
        for start, end in spans(text.text, keyword):
            words = content(text.between(start, end))
            is_bare = [w.role for w in words] == ["specific"] and not words[0].stem_in("activities")
            is_product = is_bare and not (keyword.islower() and words[0] in claim.work_name)
            is_skill = is_product or _is_vague_skill(words, claim)
            is_foreign = is_skill and claim.backed.isdisjoint(words)
            if is_foreign or _adds_a_skill(words, claim, known_skill=True):
                yield words, "is a keyword of the posting that is"
    singles, pairs = _vocabulary(claim.posting.text)
    for run in runs([word for word in text.content if word.stem in singles]):
        paired = {w for a, b in pairwise(run) if (a.stem, b.stem) in pairs for w in (a, b)}
        for words in runs([w for w in run if w in paired or w in claim.new]):
            if _adds_a_skill(words, claim, known_skill=False):
                yield words, "comes from the posting and is"


def _is_vague_skill(words: Words, claim: Claim) -> bool:
    """A keyword made of plain words, such as "stakeholder management", claims a skill too."""
    return len(words) > 1 and not any(word in claim.work_name for word in words)


def _adds_a_skill(words: Words, claim: Claim, known_skill: bool) -> bool:
    """Whether the posting's words add a skill, rather than name work that the source describes."""
    new = [word for word in words if word in claim.new]
    if not new:
        return False
    phrase = claim.text.phrase_of(words[0])
    is_extra = _is_extra(phrase) or any(w.stem_in("grounds") for w in claim.text.before(phrase[0]))
    is_half_known = not claim.backed.isdisjoint(words)
    if len(new) > 1:
        return is_extra or known_skill or not is_half_known
    if is_half_known:
        return is_extra and content(phrase)[0] is words[0]
    if known_skill:
        return True
    alone = not any(word in claim.backed and word.role == "specific" for word in phrase)
    if len(words) == 1:
        return alone and (is_extra or phrase[0].lower in ("in", "on")) and not new[0].is_verb
    return (is_extra or alone) and len(claim.dropped) < 2


def _is_extra(phrase: Words) -> bool:
    """Whether the phrase is one more item in a list, or one more means to the end."""
    first = phrase[0]
    listed = first.after_pause and not first.opens_sentence and first.role != "joint"
    return first.written_in("adding") or first.lower == "with" or (listed and not first.is_verb)


@lru_cache(maxsize=32)
def _vocabulary(posting: str) -> tuple[frozenset[str], frozenset[tuple[str, str]]]:
    """The posting's words, and those that stand side by side in it."""
    phrases = [run for line in source(*posting.splitlines()).lines for run in runs(line.content)]
    pairs = ((a.stem, b.stem) for phrase in phrases for a, b in pairwise(phrase))
    return frozenset(word.stem for phrase in phrases for word in phrase), frozenset(pairs)


def _listed_skills(claim: Claim) -> Iterator[Finding]:
    if not claim.new:
        return
    for skill in _skills(claim.resume.texts_of("skills")):
        for start, end in spans(claim.text.text, skill):
            words = content(claim.text.between(start, end))
            if any(word in claim.new for word in words) and claim.backed.isdisjoint(words):
                yield words, "is only in the list of skills,"


@lru_cache(maxsize=32)
def _skills(lines: tuple[str, ...]) -> list[str]:
    return [line.span(run) for line in source(*lines).lines for run in runs(line.content)]
