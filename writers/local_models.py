"""The local models that a verdict on truth may use."""

from dataclasses import replace
from typing import Any

from domain.messages.tasks import RunContext
from validators.truth import WORDS_ALONE, Models
from writers import embedding, entailment, reviewer
from writers.hub import HubModel


def local_models(with_entailment: bool = False) -> Models:
    closeness = embedding.closeness()
    small = reviewer.MODEL.get() if closeness else None
    if not with_entailment:
        return Models(closeness, reviewer=small)
    return Models(closeness, entailment.probability, small, small and reviewer.LARGE.get())


def models_for(brief: RunContext) -> Models:
    """The offline writer keeps the user's words, so it needs none."""
    return local_models(brief.entailment) if brief.rewording else WORDS_ALONE


def for_letters(models: Models) -> Models:
    return replace(models, letter_reviewer=models.reviewer and reviewer.FOR_LETTERS.get())


def why_unavailable(with_entailment: bool = False) -> str | None:
    """A sentence for the user, if a model that can be done without is wanted and was not had."""
    wanted: list[HubModel[Any]] = [embedding.MODEL, reviewer.MODEL]
    wanted += [reviewer.LARGE] if with_entailment else []
    return next((each.why_unavailable() for each in wanted if not each.get()), None)
