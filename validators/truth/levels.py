"""How well a person says that they know a skill."""

import re

# From the least to the most that a hedge may claim. The words of one rung stand for each other.
_RUNGS = (
    r"learning\b(?! \w)",
    r"basics?\b|beginn\w*|introductory|novice|elementary|limited"
    r"|a little|a bit\b|entry.level|exposure",
    r"some\b|familiar\w*",
    r"working knowledge|conversational",
)
HEDGE = re.compile(rf"\b(?:{'|'.join(_RUNGS)})", re.I)
HEDGING = rf"{HEDGE.pattern}(?: (?:with|of|to|in))? "
"""What stands before the skill in `a bit of German`."""
PRAISE = re.compile(
    r"\b(?:expert|advanced|proficien|fluen|native|bilingual|master|strong|excellent|extensive"
    r"|certifi|licen[cs]|senior|years?\b)",
    re.I,
)
_LEVEL = (
    rf"(?:{HEDGE.pattern}|\b(?:expert|advanced|proficient|fluent|native|strong|excellent)\b)"
    r"(?:[ -](?:experience|knowledge|level))?"
)
_STATED = re.compile(rf"^{_LEVEL}(?: (?:with|of|to|in))? | \({_LEVEL}\)", re.I)


def claims_level(text: str) -> bool:
    return bool(PRAISE.search(text) or HEDGE.search(text))


def is_level(text: str) -> bool:
    return bool(re.fullmatch(f"(?:speaks? )?{_LEVEL}", text, re.I))


def without_level(skill: str) -> str:
    """`Go`, of `some Go`, `Go (basic)` or `Proficient in Go`."""
    return _STATED.sub("", skill)


def raises_level(skill: str, own: str) -> bool:
    """Whether the user hedged, and the skill hedges less or not at all."""
    return _rung(skill) > _rung(own)


def _rung(text: str) -> int:
    found = (n for n, words in enumerate(_RUNGS) if re.search(rf"\b(?:{words})", text, re.I))
    return max(found, default=len(_RUNGS))
