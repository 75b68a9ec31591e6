"""Mistakes that the plugin must catch. If it misses one, mypy reports an unused ignore."""

from domain.limits import Limits

Limits().replace(max_wrods=500)  # type: ignore[call-arg]
Limits().replace(max_words="500")  # type: ignore[arg-type]
