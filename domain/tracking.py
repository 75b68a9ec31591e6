"""What can become of an application."""

from typing import Literal

Outcome = Literal["sent", "interview", "offer", "rejected", "withdrawn"]
Stage = Literal["draft"] | Outcome
"""A `draft` is tailored, and not yet tracked."""
