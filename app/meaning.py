"""Getting the embedding model ready while there is someone to tell."""

import threading

from app.events import Listener, Notice
from language.meaning import Closeness
from writers import embedding


def ready_closeness(tell: Listener) -> Closeness | None:
    """Call it before a run starts, so that the model is not first fetched inside an activity."""
    if embedding.needs_fetching():
        tell(Notice("Fetching a small model for matching by meaning (23 MB, once) ...", "hint"))
    if reason := embedding.why_unavailable():
        tell(Notice(reason, "warning"))
    return embedding.closeness()


def start_loading() -> None:
    """Load a model that is already here while the server starts. `ready_closeness` waits for it."""
    if not embedding.needs_fetching():
        threading.Thread(target=embedding.closeness).start()
