"""The verdict on new text, wherever it comes from: the rules, then the models that are at hand.

The gates after this one have no model. So where a model lets through what words alone would not,
the ruling holds an `Appeal`, which is stored with the text and which those gates honour.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from domain.posting import Posting
from domain.resume import Fact, Position, Resume, lines_of
from domain.violations import Appeal, Judge, Violation, untruths
from language.counting import passages, sentences
from language.meaning import Closeness
from validators.truth.aims import without_aim
from validators.truth.bullet_labels import without_label
from validators.truth.bullets import check_bullet, claims_of_bullet
from validators.truth.causes import joined_causes
from validators.truth.citations import find_evidence, restates
from validators.truth.claim import Claim
from validators.truth.entailed import (
    Entailment,
    Inference,
    bullet_inference,
    claim_entailed,
    sentence_inference,
)
from validators.truth.first_person import impersonal
from validators.truth.reviewed import (
    CAUSE_APPEAL,
    VETO,
    Review,
    Reviewer,
    claim_reviewed,
    review_of,
)
from validators.truth.summary import check_summary, claim_of, is_misdated, own_sentences

_SAME_FACT = 0.35


@dataclass(frozen=True)
class Models:
    closeness: Closeness | None = None
    entailment: Entailment | None = None
    reviewer: Reviewer | None = None
    """It needs `closeness` to choose what it is shown."""
    large_reviewer: Reviewer | None = None
    """A second opinion on bullets."""
    letter_reviewer: Reviewer | None = None


WORDS_ALONE = Models()


@dataclass(frozen=True)
class Ruling:
    violations: tuple[Violation, ...]
    facts: tuple[Fact, ...] = ()
    """What the text rests on."""
    appeals: tuple[Appeal, ...] = ()

    @property
    def is_true(self) -> bool:
        return not untruths(self.violations)


def hear_bullet(
    text: str,
    cited: Sequence[Fact],
    position: Position,
    resume: Resume,
    posting: Posting | None = None,
    models: Models = WORDS_ALONE,
) -> Ruling:
    """True or false by the facts that code finds, so the verdict is the same with no citations.
    The writer's own citations are kept if they bear the bullet out too.
    """
    said = without_label(text, position, resume, posting)

    def ruling(facts: tuple[Fact, ...]) -> Ruling:
        rules = partial(check_bullet, text, facts, position, resume, posting)
        if restates(text, facts) or restates(said, facts):
            return Ruling(tuple(rules()), facts)
        claims = claims_of_bullet(text, facts, position, resume, posting)
        inference = bullet_inference(said, facts, position)
        return _Case(text, facts, rules, claims, inference).heard(models)

    given = tuple(cited)
    found = given if restates(text, given) else find_evidence(said, position)
    ours = ruling(found)
    nearest = () if ours.is_true else nearest_fact(said, position, models.closeness)
    if not set(nearest) <= set(found) and (second := ruling(nearest)).is_true:
        ours = second
    if not given or set(given) == set(ours.facts):
        return ours
    theirs = ruling(given)
    return theirs if theirs.is_true == ours.is_true else ours


def nearest_fact(text: str, position: Position, closeness: Closeness | None) -> tuple[Fact, ...]:
    """For a rewrite that has kept too few of its fact's words to be traced by them."""
    fits = {fact: closeness(text, fact.text) for fact in position.facts if closeness}
    near = [fact for fact in fits if fits[fact] >= _SAME_FACT]
    return tuple(sorted(near, key=fits.__getitem__)[-1:])


def hear_summary(
    text: str,
    resume: Resume,
    today: date,
    delivered: Sequence[str] | None,
    posting: Posting | None = None,
    models: Models = WORDS_ALONE,
) -> Ruling:
    said = [each for each in sentences(" ".join(text.split())) if each not in own_sentences(resume)]
    rulings = [_sentence(each, resume, today, delivered, posting, models) for each in said]
    appeals = tuple(appeal for each in rulings for appeal in each.appeals)
    # Only the whole text shows a deed that one sentence puts down to the last one's employer.
    across = check_summary(text, resume, today, delivered, posting, upheld=said)
    violations = (*(v for each in rulings for v in each.violations), *across)
    facts = (fact for each in rulings for fact in each.facts)
    return Ruling(tuple(dict.fromkeys(violations)), tuple(dict.fromkeys(facts)), appeals)


def hear_statement(
    sentence: str,
    resume: Resume,
    today: date,
    posting: Posting | None = None,
    models: Models = WORDS_ALONE,
) -> Ruling:
    """A free sentence about the person, such as "I cut waste by 9% at Acme", against the whole
    resume. Its facts are empty when it rests only on titles, dates, skills or certificates.
    """
    ruling = _sentence(impersonal(sentence), resume, today, None, posting, models)
    return replace(ruling, appeals=tuple(each.replace(text=sentence) for each in ruling.appeals))


def _sentence(
    sentence: str,
    resume: Resume,
    today: date,
    delivered: Sequence[str] | None,
    posting: Posting | None,
    models: Models,
) -> Ruling:
    def rules(closeness: Closeness | None = None, is_upheld: bool = False) -> list[Violation]:
        upheld = [sentence] * is_upheld
        return check_summary(
            sentence, resume, today, delivered, posting, closeness=closeness, upheld=upheld
        )

    said = without_aim(sentence, posting)
    claim, action = claim_of(said, resume, posting)
    pieces = [claim_of(piece, resume, posting)[0] for piece in filter(None, passages(said))]
    inference = sentence_inference(claim, action)
    may_appeal = not any(is_misdated(replace(x, closeness=models.closeness), today) for x in pieces)
    return _Case(sentence, tuple(claim.facts), rules, pieces, inference, may_appeal).heard(models)


@dataclass(frozen=True)
class _Case:
    text: str
    facts: tuple[Fact, ...]
    rules: Callable[..., list[Violation]]
    claims: Sequence[Claim]
    inference: Inference
    may_appeal: bool = True

    def heard(self, models: Models) -> Ruling:
        found = self.rules(closeness=models.closeness)
        if models == WORDS_ALONE:
            return Ruling(tuple(found), self.facts)
        heard_by = self._upheld_by(models) if untruths(found) else "closeness"
        if heard_by is None:
            return Ruling(tuple(found), self.facts)
        if not untruths(found) and (vetoes := self._vetoes(models)):
            return Ruling((*found, *vetoes), self.facts)
        if not untruths(by_words := self.rules()):
            is_overruled = untruths(found) and self._is_beyond_doubt(models)
            return Ruling(tuple(by_words if is_overruled else found), self.facts)
        appeal = Appeal(text=self.text, evidence=tuple(lines_of(self.facts)), heard_by=heard_by)
        return Ruling(tuple(self.rules(is_upheld=True)), self.facts, (appeal,))

    def _upheld_by(self, models: Models) -> Judge | None:
        if not self.may_appeal or untruths(self.rules(closeness=models.closeness, is_upheld=True)):
            return None
        reviews = self._reviews(models)
        if reviews and all(review.wins_appeal for review in reviews):
            return "reviewer"
        if any(review.doubt > VETO for review in reviews):
            return None
        # The entailment model takes two facts side by side for cause and effect.
        if not models.entailment or any(any(joined_causes(claim)) for claim in self.claims):
            return None
        return "entailment" if self.inference.scored(models.entailment).wins_appeal else None

    def _is_beyond_doubt(self, models: Models) -> bool:
        """What it takes to overrule the embedding model, where the words alone would pass."""
        reviews = self._reviews(models)
        return bool(reviews) and all(review.doubt < CAUSE_APPEAL for review in reviews)

    def _vetoes(self, models: Models) -> list[Violation]:
        if reviews := self._reviews(models):
            return [each for review in reviews for each in claim_reviewed(review)]
        if models.entailment and self.inference.may_veto:
            return claim_entailed(self.inference.scored(models.entailment))
        return []

    def _reviews(self, models: Models) -> list[Review]:
        if not (models.reviewer and models.closeness):
            return []
        reviews = [review_of(claim, models.reviewer, models.closeness) for claim in self.claims]
        if not models.large_reviewer or any(claim.is_summary for claim in self.claims):
            return reviews
        return [
            review_of(small.claim, models.large_reviewer, models.closeness).together_with(small)
            for small in reviews
        ]
