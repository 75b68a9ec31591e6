"""The sections of a model's page that hold no positions. Each line is traced to the user's own."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from domain.dates import YEAR
from domain.page import FailedLine, PageLine, PagePart
from domain.resume import LIST_KINDS, PAPERS, Entry, Line
from domain.written_lines import NamedSkill, Rewording, SkillLine
from language.counting import sentences
from language.words import folded_words
from tailoring.line_ids import has_header
from tailoring.page.labels import true_part
from tailoring.page.skills import is_a_scrap, true_skills
from tailoring.page.trimming import TOLD, shorter_lines
from validators.truth.courses import passes_for_a_paper
from validators.truth.labels import claims_in
from validators.truth.other_lines import OtherLines, Trace, together
from validators.truth.resume_lines import OwnLine, share_told
from validators.truth.section_lines import SectionLines, as_list, is_list

_MARK = re.compile(r"(?:; | [•·|] )(?![^()]*\))")
# The 50 of `Sage 50` is part of a name.
_FIGURE = re.compile(rf"{YEAR.pattern}|(?:^|\b[a-z]+ |\()\W?\d|\d [a-z]")
_LEANS = re.compile(r"(?:no|with|including|plus|both|all|since|from|for)\b")
_MOST_HEADER_WORDS = 16
_WHOLE = 0.75


@dataclass
class Told:
    """A line that is delivered, with the user's lines behind it."""

    text: str
    bullet: bool = False
    trace: Trace | None = None
    skills: SkillLine | None = None
    stands_in: bool = False
    """It is the user's own, in place of one that failed."""

    @property
    def sources(self) -> tuple[OwnLine, ...]:
        return self.trace.sources if self.trace else ()

    @property
    def is_of_a_job(self) -> bool:
        return any(each.kind == "job" for each in self.sources)


@dataclass
class ToldEntry:
    header: Told | None = None
    subtitle: str = ""
    lines: list[Told] = field(default_factory=list)

    @property
    def all(self) -> list[Told]:
        return [self.header, *self.lines] if self.header else self.lines

    def entry(self) -> Entry:
        title = self.header.text if self.header else ""
        return Entry(
            title=title.removesuffix(f", {self.subtitle}") if self.subtitle else title,
            subtitle=self.subtitle,
            lines=tuple(Line(text=each.text, bullet=each.bullet) for each in self.lines),
        )


@dataclass
class SectionReader:
    judge: SectionLines
    failed: list[FailedLine] = field(default_factory=list)
    """Those that a correction asks for."""
    settled: list[FailedLine] = field(default_factory=list)
    """Those that code mends as well as a model would: a skill, a gloss or a last phrase."""
    is_rough: bool = False
    """Whether the user's own words stand in for one of `failed` that is no degree or licence."""
    strays: list[Told] = field(default_factory=list)
    """True lines that the page put under a header that they are not of."""

    @property
    def others(self) -> OtherLines:
        return self.judge.others

    def entries(self, part: PagePart) -> list[ToldEntry]:
        entries = []
        for header, lines in _grouped(part, self._is_under):
            entry, above = self._opened(header, part)
            for line in lines:
                entry.lines += self._line(line, part, above)
            if header and not entry.header and part.kind not in LIST_KINDS:
                # The header was false, so the work below it was not done there.
                entry.lines = [line for line in entry.lines if not line.is_of_a_job]
            entries.append(entry)
        return entries

    def takes_back(self, line: PageLine) -> bool:
        """Whether it is true as a loose line of a section, to which it then goes."""
        own = [each.text for each in self.others.own if each.kind not in ("job", "summary")]
        if share_told(line.text, own) < TOLD:
            return False
        trace = self.others.line(line.text)
        if trace.violations or any(s.kind == "summary" or s.setting[1:] for s in trace.sources):
            return False
        self.strays.append(Told(line.text, line.style == "bullet", trace))
        return True

    def _is_under(self, line: PageLine, header: PageLine) -> bool:
        above = self.others.line(header.text)
        return not (above.violations or self.others.line(line.text, above).violations)

    def _opened(self, header: Sequence[PageLine], part: PagePart) -> tuple[ToldEntry, Trace | None]:
        """With the trace of a header that its lines must keep to."""
        if not header:
            return ToldEntry(), None
        text = ", ".join(line.text for line in header)
        if part.kind in LIST_KINDS and self.others.is_plain(text):
            return ToldEntry(Told(text)), None
        trace = self.others.line(text)
        if not trace.violations:
            subtitle = "".join(line.text for line in header[1:])
            return ToldEntry(Told(text, trace=trace), subtitle), trace
        if trace.sources:
            self.failed.append(_failure(part.title, header[0], trace).replace(text=header[0].text))
        own = next((each for each in trace.sources if _may_head(each, text)), None)
        if own is None or (mine := self.others.line(own.text)).violations:
            return ToldEntry(), None
        if len(own.text.split()) <= _MOST_HEADER_WORDS or own.text in self._headers:
            return ToldEntry(Told(own.text, trace=mine)), mine
        name = self.others.line(text.partition(", ")[0])
        if own in name.sources and not name.violations:
            return ToldEntry(Told(name.text, trace=name)), name
        return ToldEntry(lines=[Told(own.text, True, mine, stands_in=True)]), None

    @property
    def _headers(self) -> set[str]:
        return {entry.texts[0] for entry in self.others.resume.entries if has_header(entry)}

    def _line(self, line: PageLine, part: PagePart, above: Trace | None) -> Iterator[Told]:
        bullet, trace = line.style == "bullet", self.others.line(line.text, above)
        if not above and is_list(trace, part.kind):
            yield from filter(None, [self._list(line, part)])
            return
        if not trace.violations:
            yield Told(line.text, bullet, trace)
            return
        if not above and self._is_of_skills(trace) and (listed := self._list(line, part)):
            yield listed
            return
        if part.kind == "references" or (above and self.takes_back(line)):
            return
        failure, under = _failure(part.title, line, trace), above.text if above else ""
        for text in shorter_lines(line.text, [each.text for each in trace.sources]):
            if not (shorter := self.others.line(text, above)).violations:
                self.settled.append(failure)
                yield Told(text, bullet, shorter)
                return
        self.failed.append(failure)
        if not above and (true := self._true_part(trace)):
            yield Told(true.text, bullet, true)
            return
        stand_ins = [
            Told(text, bullet, Trace(text, (own,)), stands_in=True)
            for own in trace.sources
            if own.kind not in ("job", "summary") and own.text != under
            for text in self._own_words(line.text, own, part, under)
        ]
        self.is_rough |= any(under or each.sources[0].kind not in PAPERS for each in stand_ins)
        yield from stand_ins

    def _true_part(self, trace: Trace) -> Trace | None:
        """A line of several statements, less those that fail. Its label needs the first."""
        first, *rest = self.others.statements(trace.text)
        if not rest or first.violations:
            return None
        kept = [each.text for each in (first, *rest) if not each.violations]
        true = self.others.line((" " if first.text.endswith(".") else "; ").join(kept))
        return None if true.violations else true

    def _is_of_skills(self, trace: Trace) -> bool:
        """A list that gathers from several lines, under a label that names no place or time."""
        label, items = as_list(trace.text)
        is_sorted = label and not any(claims_in(label, [], self.others.posting))
        is_sorted = is_sorted or (not label and len(items) > 2 and not trace.text.endswith("."))
        if not is_sorted:
            return False
        if any(each.kind in PAPERS for each in trace.sources) or any(map(_FIGURE.search, items)):
            return self._gathers_certificates(trace.text, items)
        return all(true_skills(self.judge.item(each, label), label, self.judge) for each in items)

    def _gathers_certificates(self, text: str, items: Sequence[str]) -> bool:
        """Each is told whole. A part of one might lend its issuer to another."""
        listed = together(text, [self.others.line(each) for each in items])
        is_whole = (
            own.kind == "certificates" and share_told(YEAR.sub("", own.text), [text]) > _WHOLE
            for own in listed.sources
        )
        return len(listed.sources) > 1 and not listed.violations and all(is_whole)

    def _own_words(self, text: str, own: OwnLine, part: PagePart, under: str) -> list[str]:
        """As little of the user's line as tells the same, since the page may have the rest."""
        whole = share_told(text, [own.text])
        items = (each for each in as_list(own.text)[1] if share_told(text, [each]) >= whole > 0)
        said = sentences(own.text)
        nearest = max(said, key=lambda each: share_told(text, [each]))
        near = " ".join(
            each for each in said if each == nearest or share_told(each, [text]) >= TOLD
        )
        items = (each.removeprefix("including ") for each in items)
        wordings = (*(each[0].upper() + each[1:] for each in items), near)
        return [each for each in wordings if self.judge.holds(each, part.kind, under)][:1]

    def _list(self, line: PageLine, part: PagePart) -> Told | None:
        """An item that fails gives way to what is true of it. If nothing is, it goes, with any that
        leans on it, as `no points` does on a licence. So does whatever the label claims.
        """
        label, items = as_list(line.text)
        traces = [self.judge.item(item, label) for item in items]
        refused = [each for each in traces if each.violations]
        self.settled += (_failure(part.title, line, each) for each in refused)
        beside = {item.casefold() for each in part.lines for item in as_list(each.text)[1]}
        kept = [true_skills(each, label, self.judge) for each in traces]
        # The comma of `Busy, varied reception work` parts no two skills.
        kept = [
            [each for each in true if below or not is_a_scrap(each)]
            for true, below in pairwise((*kept, traces))
        ]
        shown: list[Trace] = []
        for trace, (above, true) in zip(traces, pairwise((traces[:1], *kept)), strict=True):
            for each in true:
                is_new = each is trace or each.text.casefold() not in beside
                if is_new and (above or not _LEANS.match(each.text)):
                    shown.append(each)
                    beside.add(each.text.casefold())
        if not shown:
            return None
        texts = [each.text for each in shown]
        sources = tuple(own for each in shown for own in each.sources)
        true_label = true_part(
            label,
            lambda text: (
                self.judge.may_label(text, texts) and not passes_for_a_paper(sources, text)
            ),
        )
        skills = tuple(NamedSkill(text=each.text, evidence=each.sources[0].text) for each in shown)
        mark = _MARK.search(line.text)
        joined = (mark[0] if mark else ", ").join(texts)
        if (items[0][0].isupper() or (label and not true_label)) and texts[0].split()[0].islower():
            joined = joined[0].upper() + joined[1:]
        written = f"{true_label}: " * bool(true_label) + joined
        is_whole = not refused and true_label == label
        listed = SkillLine(
            label=true_label, skills=skills, written=line.text if is_whole else written
        )
        appeals = tuple(appeal for each in shown for appeal in each.appeals)
        trace = Trace(listed.text, sources)
        if not self.judge.holds(listed.text, "skills"):
            # Without the label, an item needs its own level.
            return self._list(line.replace(text=written), part) if true_label != label else None
        return Told(listed.text, line.style == "bullet", trace, listed.replace(appeals=appeals))


def _failure(place: str, line: PageLine, trace: Trace) -> FailedLine:
    return FailedLine(place=place, line=line.number, text=trace.text, violations=trace.violations)


def _may_head(own: OwnLine, header: str) -> bool:
    """A job's fact heads an entry only where the reader took another job's header for one."""
    return own.kind != "summary" and (own.kind != "job" or share_told(own.text, [header]) >= TOLD)


def _grouped(
    part: PagePart, is_under: Callable[[PageLine, PageLine], bool]
) -> Iterator[tuple[list[PageLine], list[PageLine]]]:
    """Each entry's header, of one line or two, and its lines. Loose lines have no header."""
    header: list[PageLine] = []
    lines: list[PageLine] = []
    for line, following in zip(part.lines, (*part.lines[1:], None), strict=False):
        is_short = len(line.text.split()) <= _MOST_HEADER_WORDS and not line.text.endswith(".")
        may_head = line.style != "bullet" and is_short and ": " not in line.text
        is_second = len(header) == 1 and not lines and line.style == "plain"
        if may_head and is_second and YEAR.search(line.text) and not YEAR.search(header[0].text):
            header.append(line)
        elif (
            is_second
            and header[0].style == "entry"
            and (part.kind not in PAPERS or is_under(line, header[0]))
        ):
            lines.append(line)
        elif line.style == "entry" or (
            may_head and _leads(line, following, bool(header and lines))
        ):
            yield header, lines
            header, lines = [line], []
        else:
            lines.append(line)
    yield header, lines


def _leads(line: PageLine, following: PageLine | None, follows_an_entry: bool) -> bool:
    if follows_an_entry and YEAR.search(line.text):
        return True
    if following is None:
        return False
    is_dated = YEAR.search(following.text) and not YEAR.search(line.text)
    is_only_dates = sum(map(str.isalpha, following.text)) < 20
    return following.style == "bullet" or bool(
        following.style == "plain" and is_dated and (line.style == "bold" or is_only_dates)
    )


def without_repeats(entries: Sequence[ToldEntry], bullets: Sequence[str]) -> None:
    """Takes out a line that stands twice, and a stand-in for what other lines tell already."""
    everything = [each for entry in entries for each in entry.all]
    seen = {tuple(folded_words(text)) for text in bullets}
    for entry in entries:
        kept = []
        for line in entry.lines:
            kin = [
                each.text
                for each in everything
                if not each.stands_in and not set(each.sources).isdisjoint(line.sources)
            ]
            words = tuple(folded_words(line.text))
            is_told = line.stands_in and share_told(line.text, kin) >= TOLD
            if not is_told and (words not in seen or entry.header):
                kept.append(line)
                seen.add(words)
        entry.lines = kept


def rewordings_of(title: str, entries: Sequence[ToldEntry]) -> Iterator[Rewording]:
    for line in (each for entry in entries for each in entry.all):
        if line.trace and not line.skills:
            appeals = line.trace.appeals
            for own in (each for each in line.sources if each.text != line.text):
                yield Rewording(section=title, source=own.text, lines=(line.text,), appeals=appeals)
