"""Getting the local models ready while there is someone to tell."""

import threading

from app.events import Listener, Notice
from language.meaning import Closeness
from writers import embedding


def ready_closeness(tell: Listener) -> Closeness | None:
    """Call it before a run starts, so that the model is not first fetched inside an activity."""
    if embedding.MODEL.needs_fetching():
        size = embedding.MODEL.megabytes
        tell(Notice(f"Fetching a model for matching by meaning ({size} MB, once) ...", "hint"))
    if reason := embedding.why_unavailable():
        tell(Notice(reason, "warning"))
    return embedding.closeness()


def ready_reviewer(tell: Listener) -> None:
    """Call it before a model writes, for the same reason. It is of no use without the other."""
    from writers import reviewer  # It imports the truth rules, which `fit` does without.

    if not embedding.closeness():
        return
    if reviewer.MODEL.needs_fetching():
        size = reviewer.MODEL.megabytes
        tell(Notice(f"Fetching the model that checks each line ({size} MB, once) ...", "hint"))
    if reason := reviewer.why_unavailable():
        tell(Notice(reason, "warning"))


def start_loading() -> None:
    """Load a model that is already here in the background. `ready_closeness` waits for it."""
    if not embedding.MODEL.needs_fetching():
        threading.Thread(target=embedding.closeness).start()
