"""Getting the local models ready, and telling the user of a download or a model that is missing."""

import threading
from typing import Any

from app.events import Listener, Notice
from domain.writers import uses_model
from language.meaning import Closeness
from writers import embedding
from writers.hub import HubModel


def ready_closeness(tell: Listener) -> Closeness | None:
    """Call it before a run starts, so that the model is not first fetched inside an activity."""
    _ready(embedding.MODEL, tell)
    return embedding.closeness()


def ready_reviewer(tell: Listener) -> None:
    """Or else the first check of a model's wording loads it. It needs the other model."""
    if embedding.closeness():
        _ready(_reviewer(), tell)


def reviewer_news(writer: str) -> list[str]:
    """That this process is fetching the reviewer, or had to do without it. Loads nothing."""
    return list(filter(None, [_reviewer().news()])) if uses_model(writer) else []


def reviewer_download() -> str:
    """The notice that this process is fetching the reviewer, for as long as it is."""
    model = _reviewer()
    return model.fetching_notice if model.news() == model.fetching_notice else ""


def start_loading() -> None:
    """Load a model that is already here in the background. `ready_closeness` waits for it."""
    if not embedding.MODEL.needs_fetching():
        threading.Thread(target=embedding.closeness).start()


def _ready(model: HubModel[Any], tell: Listener) -> None:
    if model.needs_fetching():
        tell(Notice(model.fetching_notice, "hint"))
    if reason := model.why_unavailable():
        tell(Notice(reason, "warning"))


def _reviewer() -> HubModel[Any]:
    from writers import reviewer  # It imports the truth rules, which `fit` does without.

    return reviewer.MODEL
