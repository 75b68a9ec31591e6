"""How the resume is to look on paper. It changes no wording, so a finished run can change it."""

from dataclasses import dataclass
from typing import Literal, get_args

ThemeName = Literal["modern", "classic", "compact"]
Paper = Literal["letter", "a4"]

THEME_NAMES: tuple[ThemeName, ...] = get_args(ThemeName)
MOST_PAGES = 20


@dataclass(frozen=True)
class Look:
    theme: ThemeName = "modern"
    paper: Paper | None = None
    """Without one, the phone number decides."""
    pages: int | None = None
    """The most that the resume may take."""
