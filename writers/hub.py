"""A model that is fetched once from the Hugging Face hub, and that the product can do without."""

import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Generic, TypeVar

Loaded = TypeVar("Loaded")


@dataclass(frozen=True)
class HubModel(Generic[Loaded]):
    name: str
    revision: str
    files: tuple[str, ...]
    megabytes: int
    variable: str
    """The environment variable that names a folder with those files, or is `off`."""
    load: Callable[..., Loaded]
    """Given the path of each file."""
    libraries: tuple[str, ...]
    purpose: str
    """Ends the phrase "a model for ..."."""
    without: str
    """Tells the user what happens instead."""
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False)
    _tried: dict[str, tuple[Loaded | None, str | None]] = field(default_factory=dict, init=False)

    def get(self) -> Loaded | None:
        """None where the product must do without it. Never raises."""
        return self._outcome()[0]

    def why_unavailable(self) -> str | None:
        """A sentence for the user, if the model is wanted and could not be had."""
        cause = self._outcome()[1]
        return cause and f"{self.without}: {cause}."

    @property
    def fetching_notice(self) -> str:
        return f"Fetching a model for {self.purpose} ({self.megabytes} MB, once) ..."

    def news(self) -> str | None:
        """That another thread is fetching it, or why an earlier try failed. Never waits."""
        if os.environ.get(self.variable, "") in self._tried:
            return self.why_unavailable()
        return self.fetching_notice if self._lock.locked() and self.needs_fetching() else None

    def needs_fetching(self) -> bool:
        return not (os.environ.get(self.variable) or self._missing_library() or self._cached())

    def _outcome(self) -> tuple[Loaded | None, str | None]:
        """A failure is kept too, so that a process tries the network once."""
        setting = os.environ.get(self.variable, "")
        with self._lock:
            if setting not in self._tried:
                self._tried[setting] = self._try(setting)
            return self._tried[setting]

    def _try(self, setting: str) -> tuple[Loaded | None, str | None]:
        if setting.lower() == "off":
            return None, None
        if library := self._missing_library():
            return None, f"{library} is not installed, and may have no build for this computer"
        try:
            files = self._in(Path(setting).expanduser()) if setting else self._downloaded()
        except Exception as error:  # the hub's client has many errors, and any means "no model"
            return None, f"{self.name} could not be downloaded ({type(error).__name__})"
        try:
            return self.load(*files), None
        except Exception:  # the libraries raise a bare Exception for a missing or damaged file
            return None, f"the model in {Path(files[-1]).parent} could not be loaded"

    def _missing_library(self) -> str | None:
        return next((each for each in self.libraries if not find_spec(each)), None)

    def _in(self, folder: Path) -> list[str]:
        return [str(folder / name) for name in self.files]

    def _cached(self) -> list[str] | None:
        """By the cache's documented layout. The hub's own look-up would import 10 MB of client."""
        from huggingface_hub.constants import HF_HUB_CACHE

        repository = f"models--{self.name.replace('/', '--')}"
        paths = self._in(Path(HF_HUB_CACHE, repository, "snapshots", self.revision))
        return paths if all(Path(each).is_file() for each in paths) else None

    def _downloaded(self) -> list[str]:
        """The hub's client shows its progress on standard error."""
        if cached := self._cached():
            return cached
        from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

        # With no network a download retries for 23 seconds, and this fails at once.
        address = hf_hub_url(self.name, self.files[0], revision=self.revision)
        get_hf_file_metadata(address, token=False, timeout=5)
        return [
            hf_hub_download(self.name, name, revision=self.revision, token=False)
            for name in self.files
        ]
