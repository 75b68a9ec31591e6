"""The truth rules, applied to a whole resume that any tool or person tailored."""

from validators.check.resume import Checked, SecondOpinion, audit

__all__ = ["Checked", "SecondOpinion", "audit"]
