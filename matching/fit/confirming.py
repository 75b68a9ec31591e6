"""Related work that the entailment model finds to show what is asked."""

from domain.demands import years_asked
from domain.fit import Fit
from domain.posting_reading import Proposal, Reading
from matching.postings.phrases import core
from validators.truth.entailed import Entailment

SURE = 0.9


def with_confirmed(reading: Reading | None, fit: Fit, entailment: Entailment) -> Reading:
    """The reading, with those lines offered as evidence. Code checks them as it does a writer's."""
    confirmed = (
        Proposal(text=match.text, priority=match.priority, evidence=(line,))
        for match in fit.requirements
        # Of two things asked for, the model is content with one.
        if match.related and not years_asked(match.text) and " and " not in match.text
        for line in match.evidence
        if entailment(line, f"This work involves {core(match.text)}.") >= SURE
    )
    reading = reading or Reading()
    return reading.replace(requirements=(*reading.requirements, *confirmed))
