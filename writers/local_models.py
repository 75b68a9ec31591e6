"""The local models that a verdict on truth may use."""

from domain.messages.tasks import RunContext
from validators.truth import WORDS_ALONE, Models
from writers import embedding, entailment


def local_models(with_entailment: bool = False) -> Models:
    return Models(embedding.closeness(), entailment.probability if with_entailment else None)


def models_for(brief: RunContext) -> Models:
    """The offline writer keeps the user's words, so it needs none."""
    return local_models(brief.entailment) if brief.rewording else WORDS_ALONE
