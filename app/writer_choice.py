"""Who writes, as chosen on the web app's settings page.

The file holds a key, so only its owner can read it. What is not chosen there comes from the
settings that every command has.
"""

import os
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import Field

from app.session import confirm_writer, settings_with
from domain.errors import InputError
from domain.writers import PROFILES, Provider
from runtime.settings import Settings
from runtime.storage.library import Library
from runtime.storage.versioned import Versioned, load

KEY_VARIABLE = "GEMINI_API_KEY"


class WriterChoice(Versioned):
    writer: Provider | None = None
    base_url: str = ""
    model: str = ""
    """Of the server at `base_url`."""
    gemini_key: str = Field("", repr=False)

    @property
    def names_a_server(self) -> bool:
        return self.writer is not None and PROFILES[self.writer].may_be_local

    @property
    def connection(self) -> tuple[str, ...]:
        """What a model's worker is started with, and keeps."""
        return (self.gemini_key, *(self.base_url, self.model) * self.names_a_server)


def saved_choice(settings: Settings) -> WriterChoice:
    return load(WriterChoice, _path(settings)) or WriterChoice()


def chosen_settings(**for_this_run: object) -> Settings:
    choice = saved_choice(settings_with())
    server = {"base_url": choice.base_url or None, "model": choice.model or None}
    chosen = {"writer": choice.writer, **(server if choice.names_a_server else {})}
    return settings_with(**chosen | for_this_run)


def save_choice(settings: Settings, choice: WriterChoice) -> None:
    _check(choice)
    Library(settings.home).prepare()
    _path(settings).parent.mkdir(mode=0o700, exist_ok=True)
    choice.save(_path(settings))
    _path(settings).chmod(0o600)
    if choice.names_a_server:
        confirm_writer(chosen_settings())


def use_saved_key(settings: Settings) -> None:
    """Google's SDK reads its key from the environment."""
    own = own_key()
    if key := saved_choice(settings).gemini_key or own:
        os.environ[KEY_VARIABLE] = key
    else:
        os.environ.pop(KEY_VARIABLE, None)


@cache
def own_key() -> str:
    """The key that the process was started with, if any."""
    return os.environ.get(KEY_VARIABLE, "")


def _check(choice: WriterChoice) -> None:
    key = choice.gemini_key
    if not key.isascii() or not key.isprintable() or " " in key:
        raise InputError(
            "That does not look like a Gemini key.", "Copy the key alone, and paste it."
        )
    if choice.writer and PROFILES[choice.writer].needs_key and not (key or own_key()):
        raise InputError("Gemini needs a key.", "Paste yours, or choose another writer.")
    if choice.names_a_server and not (_is_address(choice.base_url) and choice.model):
        remedy = "Give its address, starting with http:// or https://, and the model's name."
        raise InputError("The model's server is not fully described.", remedy)


def _is_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)


def _path(settings: Settings) -> Path:
    return settings.home / "web" / "writer.json"
