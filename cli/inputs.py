"""From flags and arguments to what `app` takes."""

import re
from collections.abc import Sequence

from app.session import Settings, confirm_writer, settings_with
from cli.options import FitOptions, TailorOptions, WriterOptions
from domain.decision import Choice
from domain.errors import InputError


def settings_for(options: WriterOptions) -> Settings:
    if options.offline and options.writer not in (None, "offline"):
        raise InputError(f"--offline contradicts --writer {options.writer}.", "Give one of them.")
    flags: dict[str, object] = {
        "writer": "offline" if options.offline else options.writer,
        "pattern": options.pattern,
    }
    if isinstance(options, FitOptions | TailorOptions):
        flags["entailment"] = options.entailment
    if isinstance(options, TailorOptions):
        flags |= {
            "rules": options.rules,
            "drafting": options.drafting,
            "pages": options.pages,
            "theme": options.theme,
            "paper": options.paper,
            "on_deadlock": options.on_deadlock,
            "on_exhausted": options.on_exhausted,
            "limits": {**_span("words", options.words), **_span("chars", options.chars)} or None,
        }
    settings = settings_with(**flags)
    if options.writer:
        confirm_writer(settings)
    return settings


def _span(name: str, given: str | None) -> dict[str, int]:
    if given is None:
        return {}
    if not (ends := re.fullmatch(r"\s*(\d{1,9})\s*[-–]\s*(\d{1,9})\s*", given)):
        example = "350-500" if name == "words" else "100-210"
        raise InputError(f'--{name} "{given}" is not a range.', f"Write it as --{name} {example}.")
    return {f"min_{name}": int(ends[1]), f"max_{name}": int(ends[2])}


def reallocation_from(counts: Sequence[str]) -> Choice:
    pairs = [re.fullmatch(r"([Pp]\d+)=(\d{1,3})", count) for count in counts]
    if not all(pairs):
        raise InputError(f'"{" ".join(counts)}" is not an allocation.', "Write it as P1=4 P2=3.")
    return Choice(action="reallocate", bullets={p[1].upper(): int(p[2]) for p in pairs if p})
