"""What an entailment model is asked, and how its answer is read. `writers` holds the model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from domain.resume import Fact, Position, lines_of
from language.quantities import derivations, quantities, states
from language.verbs import form_of
from validators.rule import rule
from validators.truth.citations import facts_behind, restates
from validators.truth.claim import Claim, quoted
from validators.truth.figure import figures
from validators.truth.parsed_text import Word, parse
from validators.truth.tenure import is_tenure

Entailment = Callable[[str, str], float]
"""How likely it is that a premise implies a claim."""

LEAST_PROBABILITY = 0.03
WINS_APPEAL = 0.95


@dataclass(frozen=True)
class Inference:
    claim: str
    facts: Sequence[str]
    background: Sequence[str]
    may_veto: bool = True
    counts_years: bool = False
    probability: float = 1

    @property
    def wins_appeal(self) -> bool:
        return self.probability >= WINS_APPEAL and not self.counts_years

    @property
    def premise(self) -> str:
        lines = (*self.background, *self.facts, *self._arithmetic())
        return " ".join(f"{line.rstrip('.')}." for line in lines)

    def scored(self, model: Entailment) -> "Inference":
        return replace(self, probability=model(self.premise, self.claim))

    def _arithmetic(self) -> Iterator[str]:
        """The model cannot do sums, so it is told those that code has confirmed."""
        derived = [each for fact in self.facts for each in derivations(fact)]
        stated = [each for fact in self.facts for each in quantities(fact)]
        for claimed in quantities(self.claim):
            match = next((each for each in derived if states(claimed, each.result)), None)
            if not match or any(states(claimed, each) for each in stated):
                continue
            if claimed.text.lower().endswith(("ed", "ing")):
                yield f"This {claimed.text.lower()} it"
            else:
                way = {1: "an increase of ", -1: "a reduction of ", 0: ""}[match.direction]
                yield f"That is {way}{claimed.text}"


@rule("claim-entailed", "truth")
def claim_entailed(inference: Inference) -> Iterator[str]:
    """With `--entailment`, a local model must not rule out that the evidence implies the text.
    Beside the reviewer it has no veto, and cannot lift the reviewer's.
    Where it is sure that it does, it overrules `term-evidenced` and the wording part of
    `claim-supported`. Numbers, ownership, limitations and a false cause have no appeal.

    Bad: "Explained repairs, winning the customers over", from "Explained repairs to customers"
    Good: "Walked customers through their repairs", from the same fact
    """
    if inference.probability < LEAST_PROBABILITY:
        facts = " and ".join(map(quoted, inference.facts[:3]))
        yield f"{quoted(inference.claim)} says more than its source, {facts}; keep closer to that"


def bullet_inference(text: str, cited: Sequence[Fact], position: Position) -> Inference:
    """The premise also holds what else of the position the bullet touches on."""
    context = [Fact(text=line) for line in position.context]
    touched = [
        fact for fact in facts_behind(text, [*position.facts, *context]) if fact not in cited
    ]
    header = " at ".join(filter(None, (position.title, position.company)))
    return Inference(text, lines_of([*cited, *touched]), [header])


def sentence_inference(claim: Claim, action: str) -> Inference:
    """The model may veto only a report of work done. It is no judge of titles, years and lists."""
    deed = action.partition(" who ")[2] or action
    opener = parse(deed).words[:1]
    reports = any(_reports_work(word) for word in opener)
    counts_years = any(map(is_tenure, figures(claim.text)))
    may_veto = reports and bool(claim.facts) and not (counts_years or restates(deed, claim.facts))
    jobs = [p for p in claim.resume.positions if not set(p.facts).isdisjoint(claim.facts)]
    near = (line.text for line in claim.setting.near(claim.text).lines)
    background = list(dict.fromkeys((*(p.name for p in jobs), *near)))
    return Inference(action, lines_of(claim.facts), background, may_veto, counts_years)


def _reports_work(opener: Word) -> bool:
    form = form_of(opener.lower)
    is_verb = form.tense != "base" if form else opener.is_verb
    return is_verb and not opener.stem_in("summary words", "earned", "hedges")
