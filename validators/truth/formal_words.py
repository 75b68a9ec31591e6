"""A resume's words for what the user put roughly: "expired" for "ran out".

A line that has them is put back into the user's words, and then judged as any other is.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from domain.dates import YEAR
from domain.demands import named_degrees
from language.counting import sentences
from language.states import STATE_CODES
from language.trade_terms import terms_in
from language.words import is_quoted

_DATA = Path(__file__).parent / "data" / "formal_words.toml"
# Beside an average of 66%, a module's (74) is out of 100 too.
_AVERAGE, _MARK = re.compile(r"average\D{0,5}\d\d%", re.I), re.compile(r"\((\d\d)%\)")
_SHORT_FORM = re.compile(r" \(([A-Z]{3,}|(?:[A-Z][a-z]+){2,})\)")


@dataclass(frozen=True)
class _Wording:
    formal: re.Pattern[str]
    own: re.Pattern[str]
    unless: re.Pattern[str] | None = None
    is_running: bool = False
    """It says that a thing goes on, which a start before last year does not show."""

    def found_in(self, line: str, today: date) -> str:
        years = [int(year) for year in YEAR.findall(line)]
        is_stale = self.is_running and max(years, default=today.year) < today.year - 1
        found = self.own.search(line)
        is_denied = found and self.unless and any(map(self.unless.search, self._onward(line)))
        return found[0] if found and not (is_stale or is_denied) else ""

    def _onward(self, line: str) -> list[str]:
        """The sentence that has it, and those after, which may take it back."""
        said = sentences(line)
        return said[next((n for n, each in enumerate(said) if self.own.search(each)), 0) :]


@lru_cache(maxsize=8192)
def in_own_words(text: str, own: str, today: date = date.min) -> str:
    """The text, with the words of the user's line in place of each formal wording of them."""
    if _AVERAGE.search(own):
        text = _MARK.sub(lambda mark: f"({mark[1]})" if f"({mark[1]})" in own else mark[0], text)
    text = _SHORT_FORM.sub(lambda found: "" if _is_short_for(found, own) else found[0], text)
    for wording in _wordings():
        said = wording.formal.search(text)
        if said and said[0].lower() not in own.lower() and (rough := wording.found_in(own, today)):
            text = text[: said.start()] + rough + text[said.end() :]
    return text


def _is_short_for(bracket: re.Match[str], own: str) -> bool:
    """Whether it is made of the starts of the user's words before it, as `EngTech` is."""
    short, starts = bracket[1], re.findall(r"[A-Z][a-z]*", bracket[1])
    word = r"[a-z]*(?: (?:of|in|for|and|the))* "
    name = re.search(rf"\b{word.join(starts)}[a-z]*$", bracket.string[: bracket.start()])
    is_taken = any(named_degrees(short)) or misleading_short_form(bracket[0], own)
    is_own = name and is_quoted(name[0], own)
    return bool(is_own) and not is_quoted(short, own) and not is_taken


def misleading_short_form(text: str, own: str) -> str:
    """An added bracket that is known as something else: a Certified Payroll Associate is no CPA."""
    for short in (each for each in _SHORT_FORM.findall(text) if not is_quoted(each, own)):
        known = [each.term for each in terms_in(short)]
        if known and not any(each.is_shown_by(own) for each in known):
            return str(short)
    return ""


@cache
def _wordings() -> tuple[_Wording, ...]:
    data = tomllib.loads(_DATA.read_text(encoding="utf-8"))
    listed = (
        _Wording(
            _whole(each["formal"]),
            _whole(each["own"]),
            _whole(each["unless"]) if "unless" in each else None,
            each.get("is_running", False),
        )
        for each in data["wordings"]
    )
    return (*listed, *_glossed(data["glosses"]), *_states())


def _glossed(glosses: dict[str, str]) -> Iterator[_Wording]:
    for name, gloss in glosses.items():
        said = f"(?:{gloss})(?: training| certificate| card)?"
        formal = rf"{name}(?:,? {said}| \({said}\))|{said} (?:{name}|\({name}\))"
        yield _Wording(_whole(formal), _whole(f"(?-i:{name})" if name.isupper() else name))


def _states() -> Iterator[_Wording]:
    """`MA` is a degree and `CT` a scan, unless a town goes before it or a licence after."""
    for name, code in STATE_CODES.items():
        own = (
            rf"(?<=, )(?-i:{code})(?=$|[,.]| \d)|(?-i:{code})(?=.{{0,30}}(?:licen|card|permit|CDL))"
        )
        yield _Wording(_whole(f"(?<!West ){name}"), _whole(own))


def _whole(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.I)
