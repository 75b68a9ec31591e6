"""The base of every domain model."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Immutable and hashable. Unknown fields are ignored, so stored data outlives a field."""

    # Schemas are built on first use: most commands touch only a few models.
    model_config = ConfigDict(frozen=True, defer_build=True)

    def replace(self, **changes: object) -> Self:
        """A copy with some fields changed. `tools/mypy_replace.py` checks their names and types."""
        return self.model_copy(update=changes)
