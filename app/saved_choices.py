"""Decisions that the user wants made the same way from now on."""

from pathlib import Path

from domain.limits import RuleSet
from runtime.settings import Settings, save_setting


def always_keep_bullets(settings: Settings) -> Path:
    """Make the natural rules this user's default. Returns the file that now says so."""
    return save_setting(settings.home, "rules", "natural")


def save_rules(settings: Settings, rules: RuleSet) -> None:
    save_setting(settings.home, "rules", rules)
