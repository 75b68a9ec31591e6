"""The local models that a verdict on truth may use."""

from domain.messages.tasks import RunContext
from validators.truth import WORDS_ALONE, Models
from writers import embedding, entailment, reviewer


def local_models(with_entailment: bool = False) -> Models:
    closeness = embedding.closeness()
    return Models(
        closeness,
        entailment.probability if with_entailment else None,
        reviewer.MODEL.get() if closeness else None,
    )


def models_for(brief: RunContext) -> Models:
    """The offline writer keeps the user's words, so it needs none."""
    return local_models(brief.entailment) if brief.rewording else WORDS_ALONE


def why_unavailable() -> str | None:
    """A sentence for the user, if one of the default models is wanted and could not be had."""
    return (reviewer.MODEL if embedding.closeness() else embedding.MODEL).why_unavailable()
