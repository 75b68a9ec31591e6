"""Tools, names, credentials and the posting's words appear only where the evidence has them."""

from collections.abc import Iterator

from language.terms import is_everyday_name, mentions
from language.words import is_acronym
from validators.rule import rule
from validators.truth.additions import additions
from validators.truth.anchors import from_posting
from validators.truth.bullet_labels import label_claims
from validators.truth.claim import Claim, Finding
from validators.truth.credentials import is_short_for_a_paper
from validators.truth.parsed_text import Word, Words, is_name, runs
from validators.truth.source import source
from validators.truth.vocabulary import forms


@rule("term-evidenced", "truth", "G32")
def term_evidenced(claim: Claim) -> Iterator[str]:
    """Each tool, skill, name, credential and job keyword is in that position's evidence, or is an
    alias or acronym of something there. A list of skills for the whole resume is not evidence.

    Bad: "Moved nine services to Kubernetes with Terraform", from "Moved nine services to k8s"
    Good: "Moved nine services to Kubernetes", from the same fact
    """
    wording = () if claim.is_upheld else (_names, _owners, _credentials, _unshown_skills)
    for words, what in claim.findings(*wording, label_claims):
        yield f"{claim.text.quote(words)} {what} not in {claim.where}{claim.remedy(words)}"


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


def adds_a_credential(claim: Claim) -> bool:
    return any(_credentials(claim))


def _names(claim: Claim) -> Iterator[Finding]:
    for name in runs([word for word in claim.text.words if is_name(word)]):
        missing = [word for word in name if not _is_evidenced(word, claim)]
        is_maker = missing == name[:1] != name and name[0].written_in("makers")
        # "Beacon CRM" says what kind of thing Beacon is.
        is_kind = missing == name[-1:] != name and name[-1].written_in("kinds of software")
        if missing and not (is_maker or is_kind):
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
        if claim.is_summary and (body := _awarding_body(word, claim)):
            yield [body, word], "claims a credential that is"
        if not word.stem_in("credentials") or word in claim.backed:
            continue
        if _is_about_self(word, claim) and not (
            claim.is_summary and is_short_for_a_paper(word, claim)
        ):
            yield [word], "claims a credential or an honour that is"


def _awarding_body(word: Word, claim: Claim) -> Word | None:
    """The "CIPP" of an opening "CIPP-qualified", if the resume lacks it."""
    text = claim.text
    if not word.written_in("earned") or word not in text.phrases[0][:4]:
        return None
    bodies = (each for each in text.before(word) if is_name(each) and text.is_hyphenated(each))
    return next((each for each in bodies if each not in claim.named), None)


def _is_about_self(word: Word, claim: Claim) -> bool:
    """In "promoted a sale" and "recognized revenue", no honour is claimed."""
    sums = (each for each in claim.text.numbers if each.quantity and each.quantity.kind == "money")
    if word.lower in ("award", "awards") and any(abs(w.index - word.index) < 4 for w in sums):
        return False
    if not word.stem_in("honours that are also actions"):
        return True
    return word.is_verb and claim.text.next(word) in ("to", "as", "for", "by", "in")


def _unshown_skills(claim: Claim) -> Iterator[Finding]:
    """What the text adds, where that is taken from the posting or the list of skills."""
    for words in additions(claim):
        if why := borrowed_term(words, claim):
            yield words, why


def borrowed_term(words: Words, claim: Claim) -> str | None:
    new = {word.stem for word in words if word in claim.new}
    if new and new <= source(*claim.resume.texts_of("skills")).stems:
        return "is only in the list of skills,"
    return "comes from the posting and is" if from_posting(words, claim) else None
