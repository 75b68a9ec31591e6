"""A line of a section: a list, which is judged an item at a time, or any other line.

`tailor`, its final audit and `check` all ask here, so they agree.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from domain.dates import MONTHS, YEAR
from domain.demands import names_credential
from domain.resume import PAPERS
from language.counting import sentences
from language.terms import mentions
from validators.truth.caveats import CAVEAT, caveat_in
from validators.truth.claim import quoted
from validators.truth.levels import HEDGE, claims_level, is_level, without_level
from validators.truth.named_skills import MOST_WORDS, is_as_hedged, is_doubtful, may_list, pieces_of
from validators.truth.other_lines import LABEL, OtherLines, Trace, refused, together
from validators.truth.parsed_text import parse
from validators.truth.resume_lines import OwnLine, same_words, share_told
from validators.truth.skills import is_tool
from validators.truth.source import source

# A date belongs to the item before it.
_DATE = rf"(?:(?:{'|'.join(MONTHS)})[a-z]* |\d\d?/)?{YEAR.pattern}(?! (?!to )[a-z])"
_BETWEEN_ITEMS = re.compile(rf"(?:, (?!{_DATE})|; | [•·|] |(?<=[\w)]{{3}})\. )(?![^()]*\))", re.I)
_LABEL_OF_SEVERAL = re.compile(
    r"((?:[\w -]{1,25}, ){1,2}[\w -]{1,25} (?:and|&) [\w -]{1,25}): (.+)"
)
_WITH_EXAMPLES = re.compile(r"([^()]+) \((?:including|incl\.) ([^()]+)\)")
_BEFORE_A_HEDGE = re.compile(rf" (?:and|&) (?={HEDGE.pattern}[^()]*$)")
_OPENS_ALONE = re.compile(r"\w+(?: (?:and|or|&) | ?/)")
_OF_LANGUAGES = re.compile(r"(?:(?:spoken )?languages?(?: spoken)?)?", re.I)
_SPEAKS = re.compile(r"\b(?i:fluent(?: in)?|speaks?|conversational|native|bilingual in) [A-Z]")
_OF_SKILLS = ("skills", "languages", "other")


@dataclass(frozen=True)
class SectionLines:
    others: OtherLines
    delivered: tuple[str, ...] = ()
    """The tailored bullets that passed. They can show a skill."""

    def holds(self, text: str, kind: str, under: str = "") -> bool:
        """Whether a line is true as it stands, in a section of this kind and below this header."""
        trace = self.others.line(text, self.others.line(under) if under else None)
        if under or not is_list(trace, kind):
            return not trace.violations
        label, items = as_list(text)
        return self.may_label(label, items) and not any(
            self.item(item, label).violations for item in items
        )

    def may_label(self, label: str, items: Sequence[str]) -> bool:
        """A level in a label must be the user's own, for each of the items."""
        if not claims_level(label) or names_credential(label):
            return self.others.is_plain(label) or self._is_a_skill(label)
        own = self.others.own
        return all(any(_gives(each, f"{item} ({label})") for each in own) for item in items)

    def _is_a_skill(self, label: str) -> bool:
        """`Second fix` may head a list, though a label may have no other number."""
        is_title = any(word.written_in("ranks", "title ranks") for word in parse(label).words)
        has_figure = any(map(str.isdigit, label.split()))
        is_shown = any(may_list(each.text, label, self.others.resume) for each in self.others.own)
        return is_shown and not (is_title or has_figure or names_credential(label))

    def item(self, text: str, label: str = "") -> Trace:
        """One item of a list of skills. A level in the label goes with it."""
        claim = (
            f"{text} ({label})" if claims_level(label) and self.may_label(label, [text]) else text
        )
        lines = sorted(self._showing, key=lambda each: not mentions(each.text, text))
        for each in lines:
            is_own = each.kind in _OF_SKILLS and _gives(each, claim)
            is_hedged = each.kind == "skills" and any(map(claims_level, each.setting))
            if is_own or (not is_hedged and may_list(each.text, claim, self.others.resume)):
                return Trace(text, (each,))
        if claim == "English" and _OF_LANGUAGES.fullmatch(label):
            # The resume is in English, so its line on other languages need not say so.
            for each in lines:
                if each.kind == "languages" or _SPEAKS.search(each.text):
                    return Trace(text, (each,))
        if len(parts := _skills_in(text)) > 1 and claim == text:
            joined = together(text, [self.item(part) for part in parts])
            if not joined.violations:
                return joined
        return self._heard(text)

    def _heard(self, text: str) -> Trace:
        """An item that no one line shows in its own words."""
        trace = self.others.line(text)
        if not trace.violations and (first := self._unshown_opening(trace)):
            return refused(text, trace.sources, f"{quoted(first)} is not in the resume")
        is_skill = len(text.split()) <= MOST_WORDS and not CAVEAT.search(text)
        is_formal = any(self.others.as_worded_by(each, text) != text for each in trace.sources)
        if trace.violations or is_formal or not is_skill:
            return trace
        shown = (line for each in trace.sources for line in _whole_and_nearest(each.text, text))
        if any(may_list(line, text, self.others.resume, is_shown=True) for line in shown):
            return trace
        return refused(text, trace.sources, f"the resume does not give {quoted(text)} as a skill")

    def _unshown_opening(self, item: Trace) -> str:
        """A hearing takes the capital of `Visio and stock control` for a sentence's own."""
        text = parse(item.text)
        first = next((word for word in text.words[:1] if word.role == "specific"), None)
        if not first or not (
            is_tool(first) or (_OPENS_ALONE.match(item.text) and not item.appeals)
        ):
            return ""
        shown = source(*(x for each in self._showing for x in (each.text, *each.setting)))
        return "" if first in shown.backs(text) else first.text

    @cached_property
    def _showing(self) -> tuple[OwnLine, ...]:
        return (*self.others.own, *(OwnLine(text, "job", "") for text in self.delivered))


def is_list(trace: Trace, kind: str) -> bool:
    """Whether the line is judged an item at a time. The user's own line is not."""
    if any(same_words(each.text, trace.text) for each in trace.sources):
        return False
    of_skills = any(each.kind in ("skills", "languages") for each in trace.sources)
    of_papers = any(each.kind in PAPERS for each in trace.sources)
    return kind == "skills" or (of_skills and not of_papers and len(as_list(trace.text)[1]) > 1)


def as_list(text: str) -> tuple[str, list[str]]:
    """A line's label, if it has one, and its items."""
    found = LABEL.fullmatch(text) or _LABEL_OF_SEVERAL.fullmatch(text)
    label, rest = found.groups() if found and not is_level(found[2]) else ("", text)
    items = (item.strip() for item in _BETWEEN_ITEMS.split(rest.removesuffix(".")))
    return label, [item for item in items if item]


def _skills_in(item: str) -> list[str]:
    """Both of `Microsoft Office (including Excel)`, or of `fault logging and supplier escalation`.
    One plain word may share the other half's noun, and a level or a credential go with both.
    In `Polish and basic German`, the level is of the second alone.
    """
    first, *hedged = _BEFORE_A_HEDGE.split(item)
    if hedged and not (names_credential(item) or "(" in first):
        return [first, *hedged]
    if claims_level(item) or names_credential(item) or caveat_in(item):
        return [item]
    if found := _WITH_EXAMPLES.fullmatch(item):
        return [found[1], *re.split(r",? and |, ", found[2])]
    halves = re.split(r" (?:and|&) ", item)
    stand_alone = (" " in half or not (half.islower() or half.istitle()) for half in halves)
    return halves if all(stand_alone) else [item]


def _whole_and_nearest(line: str, skill: str) -> tuple[str, str]:
    """A doubt in one sentence of a line does not bear on another."""
    return line, max(sentences(line), key=lambda each: share_told(skill, [each]), default=line)


def _gives(own: OwnLine, skill: str) -> bool:
    """Whether the skill is an item of the line, at the level that it has there."""
    is_plain_list = own.kind == "skills" or not is_doubtful(own.text)
    return is_plain_list and any(
        same_words(skill, piece) or is_as_hedged(skill, piece) for piece in own_pieces(own)
    )


def own_pieces(own: OwnLine) -> list[str]:
    """Each with any level that stands above the line. `Some C and Linux` gives each half too."""
    level = "".join(f" ({each})" for each in own.setting[1:] if claims_level(each))
    return [each + level for piece in pieces_of(own.text) for each in (piece, *_halves(piece))]


def _halves(piece: str) -> list[str]:
    names = without_level(piece)
    hedge = piece.removesuffix(names) if HEDGE.match(piece) and piece.endswith(names) else ""
    return [hedge + name for name in names.split(" and ")] if hedge and " and " in names else []
