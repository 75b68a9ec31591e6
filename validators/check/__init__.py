"""The truth rules, applied to a whole resume that any tool or person tailored."""

from validators.check.whole_resume import Checked, audit

__all__ = ["Checked", "audit"]
