"""Naming runs. An id belongs to whoever first reserves it in the store."""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path


def new_run_id(kind: str, about: str | None = None, words: int = 4) -> str:
    """Ids are never encrypted, so `about` may name a posting but nothing from a resume."""
    letters = unicodedata.normalize("NFKD", about or "").encode("ascii", "ignore").decode()
    found = re.findall(r"[a-z0-9]{1,16}", letters.lower())
    return "-".join([kind, *found[:words], secrets.token_hex(3)])


def ids_to_try(kind: str, about: str | None = None, words: int = 4) -> Iterator[str]:
    """Endless, and without any whose default folder is taken."""
    drawn = new_run_id(kind, about, words)
    ids = chain([drawn], (f"{drawn}-{number}" for number in count(2)))
    return (run_id for run_id in ids if not Path("out", run_id).exists())
