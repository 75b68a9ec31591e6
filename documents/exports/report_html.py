"""A report as one HTML file that needs no script, font or network."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from documents.exports.layout import one_line
from documents.exports.report_blocks import Report

_TONES = {
    "PASS": "good", "MATCHED": "good", "FAIL": "bad", "MISSING": "bad", "Blocker": "bad",
    "ADVICE": "warn", "PARTIAL": "warn", "Risk": "warn", "Tweak": "quiet",
    "Shown": "good", "Partly": "warn", "Left out": "bad", "Not shown": "quiet",
}  # fmt: skip


def report_html(report: Report) -> str:
    return _template().render(report=report)


def marked(text: str, others: Sequence[str]) -> list[tuple[str, bool]]:
    """`text` in runs of words, each with whether it is absent from all of `others`."""
    words = text.split()
    keys = _keys(text)
    shared = {
        index
        for other in others
        for match in SequenceMatcher(None, keys, _keys(other), autojunk=False).get_matching_blocks()
        for index in range(match.a, match.a + match.size)
    }
    runs = groupby(range(len(words)), key=lambda index: bool(others) and index not in shared)
    return [(" ".join(words[index] for index in run), changed) for changed, run in runs]


def _keys(text: str) -> list[str]:
    """A word is the same word when only its case or the stop after it has changed."""
    return [word.lower().rstrip(".,;:") for word in text.split()]


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: one_line(value) if type(value) is str else value,
    )
    environment.globals.update(marked=marked, tones=_TONES)
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["anchor"] = lambda title: re.sub(r"\W+", "-", title.lower())
    return environment.get_template("report.html")
