"""How the reviewing model's answer is read. `writers` holds the model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from language.meaning import Closeness
from language.trade_terms import terms_in
from validators.rule import rule
from validators.truth.causes import joined_causes
from validators.truth.caveats import caveat_in
from validators.truth.claim import Claim
from validators.truth.command import looked_after
from validators.truth.exhibits import Exhibit, exhibit_of
from validators.truth.named_skills import is_doubtful, pieces_of
from validators.truth.names import adds_a_credential
from validators.truth.parsed_text import Word, is_name, runs
from validators.truth.scope import describes_the_setting
from validators.truth.source import Source, source

Reviewer = Callable[[Exhibit], Sequence[float]]
"""For each word of the line, the log odds that the evidence does not support it."""

VETO = 2.0
"""The doubt at which a line that the rules passed is refused."""
APPEAL, CAUSE_APPEAL = 1.0, -3.0
"""The doubt under which a line that only its wording failed is passed. The rules seldom err
on a cause.
"""
_BOTH_DOUBT = 1.5
"""Two reviewers seldom err together, so their doubt counts for this much more."""


@dataclass(frozen=True)
class Review:
    claim: Claim
    doubts: dict[Word, float]

    @property
    def doubt(self) -> float:
        """A line is as doubtful as its worst word."""
        return max(self.doubts.values(), default=VETO)

    @property
    def wins_appeal(self) -> bool:
        most = CAUSE_APPEAL if any(joined_causes(self.claim)) else APPEAL
        return self.doubt < most and not adds_a_credential(self.claim)

    def together_with(self, other: "Review") -> "Review":
        """The line gets the mean of two reviewers' doubts, and its words keep their order."""
        shift = (other.doubt - self.doubt) / 2 + _BOTH_DOUBT
        return Review(self.claim, {word: doubt + shift for word, doubt in self.doubts.items()})


def review_of(claim: Claim, reviewer: Reviewer, closeness: Closeness) -> Review:
    doubts = reviewer(exhibit_of(claim, closeness)) if claim.text.words else ()
    known = _renamed(claim) | _listed(claim) | claim.understood | looked_after(claim)
    known |= _phrased_alike(claim)
    known |= {word for word in claim.text.words if describes_the_setting(word, claim)}
    judged = zip(claim.text.words, doubts, strict=True)
    return Review(claim, {word: doubt for word, doubt in judged if word not in known})


def _renamed(claim: Claim) -> set[Word]:
    """Names that the evidence has in other words. Code knows those, and the model does not."""
    text, lines = claim.text, (*claim.cited.lines, *claim.setting.lines)
    named = (m for m in terms_in(text.text) if any(m.term.is_named_in(x.text) for x in lines))
    words = {word for found in named for word in text.between(found.start, found.end)}
    held = (x for line in _in_hand(claim).lines for x in pieces_of(line.text) if not is_doubtful(x))
    cited = (x.text for x in claim.cited.lines if not (claim.is_summary and caveat_in(x.text)))
    told = source(*cited, *held).tells(text)
    words |= set(filter(is_name, claim.cited.spells(text) | told))
    words |= {word for word in told if word.text.isdigit()}
    return {word for word in words if word.stem not in claim.position.stems}


def _listed(claim: Claim) -> set[Word]:
    """A summary may name any skill or employer of the resume. The model is shown few of them."""
    names = (*claim.resume.texts_of("skills"), *(p.company for p in claim.resume.positions))
    return set(filter(is_name, source(*names).spells(claim.text))) if claim.is_summary else set()


def _in_hand(claim: Claim) -> Source:
    """For a summary, the lines outside the jobs that have no caveat."""
    lines = claim.resume.texts_of("education", "certificates", "other") if claim.is_summary else ()
    return source(*(line for line in lines if not caveat_in(line)))


def _phrased_alike(claim: Claim) -> set[Word]:
    """A summary's words that share a phrase there, and in a line of the resume outside the jobs.
    The model is shown few of those lines.
    """
    theirs = [
        {word.stem for word in phrase} for line in _in_hand(claim).lines for phrase in line.phrases
    ]
    ours = (
        [w for w in phrase if w.role in ("specific", "number")] for phrase in claim.text.phrases
    )
    shared = ([w for w in phrase if w.stem in stems] for phrase in ours for stems in theirs)
    return {word for words in shared if len(words) > 1 for word in words}


@rule("claim-reviewed", "truth")
def claim_reviewed(review: Review) -> Iterator[str]:
    """A local model, trained on tailored resumes, must not find words that the evidence lacks.
    Where it finds none, it overrules `claim-supported`, and `term-evidenced`. Credentials,
    numbers, ownership and limitations have no appeal.

    Bad: "Machined aerospace pump parts", from "Machined pump parts"
    Good: "Produced machined components for pumps", from the same fact
    """
    claim = review.claim
    if review.doubt > VETO:
        for words in runs([word for word, doubt in review.doubts.items() if doubt > APPEAL]):
            yield f"{claim.text.quote(words)} says more than {claim.where}{claim.remedy(words)}"
