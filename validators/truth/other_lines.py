"""A line outside the positions, in anyone's words, against the lines of the resume.

`tailor`, its final audit and `check` all ask here, so they agree.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from domain.demands import degree_levels, named_degrees, names_credential
from domain.posting import Posting
from domain.resume import LIST_KINDS, Fact, Position, Resume, lines_of
from domain.violations import Appeal, Violation, untruths
from language.counting import sentences
from language.terms import mentions
from validators.truth.bullets import check_bullet
from validators.truth.citations import facts_behind
from validators.truth.claim import quoted
from validators.truth.hearing import WORDS_ALONE, Models, hear_bullet
from validators.truth.labels import claims_in
from validators.truth.named_skills import MOST_WORDS, claims_level, may_list, pieces_of
from validators.truth.own_lines import lines_from_source
from validators.truth.parsed_text import parse
from validators.truth.source import source
from validators.truth.vocabulary import pattern

_LABEL = re.compile(r"([^:,;()]{1,50}):\s+(.+)")
_BETWEEN_ITEMS = re.compile(r"(?:[,;] | [•·|] |(?<=[\w)]{3})\. )(?![^()]*\))")
_CAVEAT = re.compile(
    r"\b(?:expired|lapsed|inactive|suspended|provisional|predicted|pending|not yet|no degree"
    r"|basic|beginner|conversational|some|a little)\b",
    re.I,
)
_SAME_WORDS, _SAME_MEANING = 0.5, 0.35
PAPERS = ("education", "certificates")


@dataclass(frozen=True)
class OwnLine:
    text: str
    kind: str
    """Its section's, or `job`, or `summary`."""
    owner: str
    """What it tells of: a position (`P1`), an entry (`S2.1`) or a section's loose lines (`S2`)."""
    setting: tuple[str, ...] = ()
    """The headings above it."""


@dataclass(frozen=True)
class Trace:
    text: str
    sources: tuple[OwnLine, ...] = ()
    violations: tuple[Violation, ...] = ()
    appeals: tuple[Appeal, ...] = ()


@dataclass(frozen=True)
class OtherLines:
    resume: Resume
    delivered: tuple[str, ...] = ()
    """The tailored bullets that passed. They can show a skill."""
    posting: Posting | None = None
    models: Models = WORDS_ALONE
    appeals: tuple[Appeal, ...] = ()
    """Those that were won before, for a gate with no model."""

    @cached_property
    def own(self) -> tuple[OwnLine, ...]:
        return tuple(dict.fromkeys(own_lines(self.resume)))

    def is_plain(self, label: str) -> bool:
        known = (text for line in self.own for text in (line.text, *line.setting))
        return not any(claims_in(label, [*dict.fromkeys(known)], self.posting))

    def holds(self, text: str, kind: str, under: str = "") -> bool:
        """Whether a line is true as it stands, in a section of this kind and below this header."""
        trace = self.line(text, self.line(under) if under else None)
        if under or not is_list(trace, kind):
            return not trace.violations
        label, items = as_list(text)
        return self.may_label(label, items) and not any(
            self.item(item, label).violations for item in items
        )

    def may_label(self, label: str, items: Sequence[str]) -> bool:
        """A level in a label must be the user's own, for each of the items."""
        if not claims_level(label) or names_credential(label):
            return self.is_plain(label)
        own = [piece for each in self.own for piece in _own_pieces(each)]
        return all(any(_same(f"{item} ({label})", piece) for piece in own) for item in items)

    def line(self, text: str, header: Trace | None = None) -> Trace:
        """Under a header, a line may tell only of what the header names."""
        owners = {each.owner for each in header.sources} if header else set()
        near = [each for each in self.own if each.owner in owners or not owners]
        above = header.text if header else ""
        for each in near:
            if _same(each.text, text) and not lost_caveat(each, text, above):
                return Trace(text, (each,))
        traces = []
        for sources in dict.fromkeys(filter(None, self._candidates(text, near))):
            traces.append(trace := self._heard(text, sources, above))
            if not trace.violations and (confirmed := self._confirmed(trace, header)):
                return confirmed
        traces = [each for each in traces if each.violations]
        if not traces:
            return _refused(text, (), f"{quoted(text)} rests on no line of the resume")
        return max(traces, key=lambda each: share_told(text, [s.text for s in each.sources]))

    def _confirmed(self, trace: Trace, header: Trace | None) -> Trace | None:
        """As the final audit will find it, which has no model to lead it to the evidence."""
        if self.models == WORDS_ALONE:
            return trace
        evidence = tuple(each.text for each in trace.sources)
        lead = Appeal(text=self._unlabelled(trace.text), evidence=evidence, heard_by="closeness")
        for appeals in (trace.appeals, (*trace.appeals, lead)):
            again = replace(self, models=WORDS_ALONE, appeals=appeals).line(trace.text, header)
            if not again.violations:
                return replace(again, appeals=appeals)
        return None

    def _candidates(self, text: str, near: Sequence[OwnLine]) -> Iterator[tuple[OwnLine, ...]]:
        """What the text may rest on. A job's fact comes late, or it would claim each tool."""
        yield _behind(text, [each for each in near if each.kind != "job"])
        yield _behind(text, near)
        if best := max(near, key=lambda each: share_told(text, [each.text]), default=None):
            yield (best,) if share_told(text, [best.text]) >= _SAME_WORDS else ()
        said = self._unlabelled(text)
        for appeal in (each for each in self.appeals if each.text == said):
            yield tuple(each for each in near if each.text in appeal.evidence)
        if (closeness := self.models.closeness) and near:
            best = max(near, key=lambda each: closeness(text, each.text))
            yield (best,) if closeness(text, best.text) >= _SAME_MEANING else ()

    def item(self, text: str, label: str = "") -> Trace:
        """One item of a list of skills. A level in the label goes with it."""
        claim = (
            f"{text} ({label})" if claims_level(label) and self.may_label(label, [text]) else text
        )
        lines = sorted(self._showing, key=lambda each: not mentions(each.text, text))
        for each in lines:
            is_own = each.kind == "skills" and any(_same(claim, p) for p in _own_pieces(each))
            is_hedged = each.kind == "skills" and any(map(claims_level, each.setting))
            if is_own or (not is_hedged and may_list(each.text, claim, self.resume)):
                return Trace(text, (each,))
        trace = self.line(text)
        is_skill = len(text.split()) <= MOST_WORDS and not _CAVEAT.search(text)
        if trace.violations or not is_skill:
            return trace
        if any(may_list(each.text, text, self.resume, is_shown=True) for each in trace.sources):
            return trace
        return _refused(text, trace.sources, f"the resume does not give {quoted(text)} as a skill")

    @cached_property
    def _showing(self) -> tuple[OwnLine, ...]:
        return (*self.own, *(OwnLine(text, "job", "") for text in self.delivered))

    def _heard(self, text: str, sources: tuple[OwnLine, ...], above: str) -> Trace:
        # Two degrees or licences cannot lend each other a school, a year or a grade.
        if (papers := [each for each in sources if each.kind in PAPERS])[1:]:
            if len(parts := self._papers_in(text)) > 1 and not above:
                return _together(text, [self.line(part) for part in parts])
            of_one_entry = tuple(each for each in papers if each.owner == papers[0].owner)
            sources = of_one_entry if "." in papers[0].owner else of_one_entry[:1]
        said = self._unlabelled(text)
        if fault := next(_overstated(text, said, sources, above), ""):
            return _refused(text, sources, fault)
        if len(sources) == 1 and _is_excerpt(text, sources[0].text):
            return Trace(text, sources)
        facts = tuple(Fact(text=each.text, details=each.setting[1:]) for each in sources)
        titles = tuple(title for each in sources for title in each.setting[:1])
        place = Position(title="", facts=facts, context=titles)
        if any(a.text == said and {*a.evidence} <= {*lines_of(facts)} for a in self.appeals):
            found = check_bullet(said, facts, place, self.resume, self.posting, is_upheld=True)
            return Trace(text, sources, untruths(found))
        ruling = hear_bullet(said, facts, place, self.resume, self.posting, self.models)
        return Trace(text, sources, untruths(ruling.violations), ruling.appeals)

    def _papers_in(self, text: str) -> list[str]:
        listed = text.split(", ")
        if all(any(_same(part, each.text) for each in self.own) for part in listed):
            return listed
        return re.split(r"; |(?<=\w{3})\. ", text)

    def _unlabelled(self, text: str) -> str:
        """A label that only sorts its line, as `Languages:` does, is not heard with it."""
        found = _LABEL.fullmatch(text)
        is_label = found and len(found[1].split()) <= 3 and self.is_plain(found[1])
        return found[2] if found and is_label else text


def own_lines(resume: Resume) -> Iterator[OwnLine]:
    for s, section in enumerate(resume.sections):
        if section.kind == "other":  # A reader may have taken `OSHA 10` for a heading.
            yield OwnLine(section.title, section.kind, f"S{s}", (section.title,))
        for e, entry in enumerate(section.entries):
            header = entry.replace(lines=()).texts
            owner = f"S{s}.{e}" if header else f"S{s}"
            yield from (OwnLine(text, section.kind, owner, (section.title,)) for text in header)
            for line in entry.lines:
                yield OwnLine(line.text, section.kind, owner, (section.title, *header))
    for text in filter(None, (resume.headline, *sentences(resume.summary))):
        yield OwnLine(text, "summary", "summary")
    for position in resume.history:
        for text in (*lines_of(position.facts), *position.context):
            yield OwnLine(text, "job", position.id, (position.heading, position.name))


def is_list(trace: Trace, kind: str) -> bool:
    """Whether the line is judged an item at a time. The user's own line is not."""
    if any(_same(each.text, trace.text) for each in trace.sources):
        return False
    of_skills = any(each.kind in ("skills", "languages") for each in trace.sources)
    of_papers = any(each.kind in PAPERS for each in trace.sources)
    return kind == "skills" or (of_skills and not of_papers and len(as_list(trace.text)[1]) > 1)


def as_list(text: str) -> tuple[str, list[str]]:
    """A line's label, if it has one, and its items."""
    found = _LABEL.fullmatch(text)
    label, rest = found.groups() if found else ("", text)
    items = (item.strip() for item in _BETWEEN_ITEMS.split(rest.removesuffix(".")))
    return label, [item for item in items if item]


def share_told(text: str, lines: Sequence[str]) -> float:
    """How much of the text's wording the lines have."""
    parsed = parse(text)
    words = [word for word in parsed.words if word.is_content or word.quantity]
    backed = source(*lines).backs(parsed)
    return sum(word in backed for word in words) / len(words) if words else 0


def _overstated(text: str, said: str, sources: Sequence[OwnLine], above: str) -> Iterator[str]:
    """In a line with no deed, such as a degree's, one word is the whole claim. `said` is the text
    without its label.
    """
    for each in sources:
        if caveat := lost_caveat(each, text, above):
            yield f"{quoted(text)} drops {quoted(caveat)} from {quoted(each.text)}"
    known, parsed = (
        source(*(t for each in sources for t in (each.text, *each.setting))),
        parse(said),
    )
    if {*named_degrees(said)} - {*degree_levels(known.text)} and degree_levels(known.text):
        yield f"{quoted(text)} names another degree than the resume does"
    backed, is_paper = known.backs(parsed), any(each.kind in PAPERS for each in sources)
    for word in (each for each in parsed.content if each not in backed):
        is_standing = claims_level(word.text) or word.written_in("ranks", "title ranks")
        if is_standing or (is_paper and word.role == "specific" and not word.is_verb):
            yield f"{quoted(word.text)} is not in {quoted(sources[0].text)}"


def lost_caveat(own: OwnLine, text: str, above: str) -> str:
    """An "expired" or a "basic" that goes with something that the text names, and is not in it."""
    is_said = bool(
        _CAVEAT.search(f"{above} {text}") or pattern("unfinished").search(f"{above} {text}")
    )
    for sentence in sentences(own.text):
        pieces = pieces_of(sentence)
        is_one_paper = own.kind in PAPERS and not own.setting[1:] and len(pieces) < 4
        for piece in filter(caveat_in, pieces):
            rest = _CAVEAT.sub("", re.sub(r"\(.*?\)", "", piece))
            if own.kind in PAPERS:
                told = max(share_told(rest, [text]), is_one_paper * share_told(text, [sentence]))
                is_lost = told >= _SAME_WORDS and not is_said
            else:
                naming = [p for p in pieces_of(text) if share_told(rest, [p]) >= _SAME_WORDS]
                is_lost = bool(naming) and not any(map(caveat_in, (above, *naming)))
            if is_lost:
                return caveat_in(piece)
    # A list of skills may have its level as the title of its entry.
    return caveat_in("".join(own.setting[1:])) if own.kind in LIST_KINDS and not is_said else ""


def caveat_in(text: str) -> str:
    found = _CAVEAT.search(text) or pattern("unfinished").search(text)
    return found[0] if found and found[0].lower() != "coursework" else ""


def _own_pieces(own: OwnLine) -> list[str]:
    level = "".join(f" ({each})" for each in own.setting[1:] if claims_level(each))
    return [piece + level for piece in pieces_of(own.text)]


def _behind(text: str, lines: Sequence[OwnLine]) -> tuple[OwnLine, ...]:
    by_text = {each.text: each for each in reversed(lines)}
    cited = facts_behind(text, [Fact(text=each) for each in reversed(by_text)])
    whole = (each for each in lines if _is_excerpt(text, each.text))
    if first := next(whole, None):
        return (first,)
    return tuple(by_text[fact.text] for fact in cited)


def _same(one: str, other: str) -> bool:
    return _tokens(one) == _tokens(other)


def _is_excerpt(text: str, line: str) -> bool:
    """Whole sentences of the line, word for word."""
    said = [_tokens(each) for each in sentences(line)]
    return all(_tokens(each) in said for each in sentences(text))


def _tokens(text: str) -> list[str]:
    return re.findall(r"[$£€]?\w+(?:[.:,/]\d+)*[%+#*]*", text.casefold())


def _together(text: str, parts: Sequence[Trace]) -> Trace:
    return Trace(
        text,
        tuple(dict.fromkeys(each for part in parts for each in part.sources)),
        tuple(each for part in parts for each in part.violations),
        tuple(each for part in parts for each in part.appeals),
    )


def _refused(text: str, sources: tuple[OwnLine, ...], why: str) -> Trace:
    return Trace(text, sources, (lines_from_source.violation(why),))
