"""Every number in the rules. A run's limits are frozen in its input."""

from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from domain.frozen import Frozen

RuleSet = Literal["strict", "natural"]
Minimum = Literal["min_words", "min_chars"]


class Limits(Frozen):
    model_config = ConfigDict(extra="forbid")

    rules: RuleSet = "strict"
    stated: tuple[Minimum, ...] = ()
    """The minimums that the user gave. The natural rules enforce no others."""
    min_words: int = Field(350, ge=0)
    max_words: int = Field(500, ge=1, le=200_000)
    min_chars: int = Field(100, ge=1)
    max_chars: int = Field(210, ge=20, le=2_000)
    min_bullets: int = Field(2, ge=1, le=3)
    max_bullets: int = Field(5, ge=1, le=8)
    first_position_bullets: int = Field(3, ge=1, le=3)
    positions_with_five: int = Field(2, ge=0)
    """How many positions may have five bullets or more."""
    positions_with_four: int = Field(2, ge=0)
    detailed_positions: int | None = Field(None, ge=1)
    """Positions after this many become header lines."""
    join_facts: bool = False
    word_tolerance: float = Field(0.2, ge=0, le=1)
    model_stretch: float = Field(1.25, ge=1, le=2)
    """How far a model may lengthen a fact without padding."""
    chars_per_word: float = Field(7, gt=0)
    """For the feasibility estimate only."""
    phrase_words: int = Field(3, ge=2)
    phrase_uses: int = Field(2, ge=1)
    keywords_per_bullet: int = Field(3, ge=1)
    keyword_uses: int = Field(2, ge=1)
    min_verb_share: float = Field(0.05, ge=0, le=0.2)
    min_summary_sentences: int = Field(3, ge=1)
    max_summary_sentences: int = Field(4, ge=1)
    min_summary_chars: int = Field(300, ge=1)
    max_summary_chars: int = Field(350, ge=40)
    natural_summary_chars: int = Field(650, ge=40)
    min_master_words: int = Field(80, ge=1)
    max_master_words: int = Field(120, ge=10)

    @property
    def natural(self) -> bool:
        return self.rules == "natural"

    @property
    def word_floor(self) -> int:
        """The fewest words that are enforced."""
        return self.min_words if not self.natural or "min_words" in self.stated else 0

    @property
    def char_floor(self) -> int:
        """The shortest bullet that is enforced."""
        return self.min_chars if not self.natural or "min_chars" in self.stated else 1

    @model_validator(mode="after")
    def _ranges_run_upwards(self) -> Self:
        for name in type(self).model_fields:
            twin = name.replace("min_", "max_")
            if name != twin and (low := getattr(self, name)) > (high := getattr(self, twin, low)):
                raise ValueError(f"{name} ({low}) is above {twin} ({high})")
        return self
