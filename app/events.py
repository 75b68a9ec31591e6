"""What a front end is told while it waits."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from documents.output_folder import Exported
from domain.batch import Application, Batch
from domain.messages.progress import Progress

__all__ = ["Event", "Exported", "Following", "Listener", "Notice", "ignore"]


@dataclass(frozen=True)
class Notice:
    """A sentence for the user. It is repeated for as long as its cause lasts."""

    text: str
    kind: Literal["info", "writer", "hint", "warning"] = "info"


@dataclass(frozen=True)
class Following:
    """The events after this one are about this run."""

    run_id: str
    link: str | None
    is_batch: bool


Event = Notice | Following | Progress | Batch | Application | Exported
"""`Progress` and `Batch` come at every look, changed or not. An `Application` is a posting of a
batch whose run has ended, and `Exported` says that a batch's index was written."""

Listener = Callable[[Event], None]


def ignore(_: Event) -> None:
    """The listener for a caller that has nobody to tell."""
