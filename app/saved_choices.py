"""Decisions that the user wants made the same way from now on."""

from pathlib import Path

from runtime.settings import Settings, save_setting


def always_keep_bullets(settings: Settings) -> Path:
    """Make the natural rules this user's default. Returns the file that now says so."""
    return save_setting(settings.home, "rules", "natural")
