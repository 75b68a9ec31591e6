"""The headings and the order of a model's page, with what code must add to it."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise
from typing import cast

from domain.page import Page, PagePart, PageSections
from domain.resume import PAPERS, Entry, Position, Resume, Section, SectionKind
from domain.written_lines import NamedSkill, SkillLine
from language.counting import sentences
from tailoring.line_ids import has_header, skills_of
from tailoring.open_sections import closed_sections
from tailoring.page.labels import true_part
from tailoring.page.sections import Told, ToldEntry, rewordings_of
from tailoring.page.skills import lost_skills
from tailoring.page.trimming import TOLD
from validators.truth.courses import passes_for_a_paper
from validators.truth.other_lines import OtherLines, Trace, together
from validators.truth.own_lines import papers_left_out
from validators.truth.parsed_text import parse
from validators.truth.resume_lines import OwnLine, share_told
from validators.truth.section_lines import SectionLines

# A heading that has one of these says something of its positions that another would hide.
_NOT_A_JOB = re.compile(
    r"volunt|unpaid|project|intern|extern|placement|student|rotation|practic|shadow|academic", re.I
)
_REFERS_BACK = re.compile(r"(?:^|[,(] ?|\bat )(?:the )?same \w+(?:$|[,.)])|\bas above\b", re.I)
_ROOT_LETTERS = 4
_PLAIN_TITLES: dict[str, str] = {"experience": "Experience", "skills": "Skills"}


@dataclass
class ToldPart:
    title: str
    kind: SectionKind
    entries: list[ToldEntry]


def told_part(part: PagePart, entries: list[ToldEntry], others: OtherLines) -> ToldPart:
    """A heading that claims something gives way to the user's, or to a plain one. One that
    would pass a course off as a certificate is widened.
    """
    kind: SectionKind = "other" if part.kind in ("top", "summary", "experience") else part.kind
    title = true_part(part.title, others.is_plain)
    if part.title and not title:
        own = (s.setting[0] for e in entries for t in e.all for s in t.sources if s.setting)
        title = _PLAIN_TITLES.get(part.kind) or next(own, "Experience")
        title = _cased(title, [part.title])
    told = (line for entry in entries for line in entry.all[: 1 if entry.header else None])
    if passes_for_a_paper((own for line in told for own in line.sources), title):
        title = _with_training(title)
    return ToldPart(title, kind, entries)


def _with_training(title: str) -> str:
    listed = re.sub(" (?:and|&) ", ", ", title, flags=re.I)
    wider = f"{listed} {'&' if '&' in title else 'and'} Training"
    return wider.upper() if title.isupper() else wider


def set_apart(parts: list[ToldPart], of_work: Set[str], with_jobs: Set[str]) -> None:
    """Nothing may seem to belong to what it does not. The sets hold titles of parts.

    A loose line goes above the entries, or, among jobs, becomes an entry of its own. Under a
    heading of other work, a job's line goes. Unpaid work goes back under the user's heading.
    """
    for part in parts[:]:
        headed = [entry for entry in part.entries if entry.header]
        loose = [line for entry in part.entries if not entry.header for line in entry.lines]
        is_work = part.title in {*of_work, *with_jobs}
        if is_work or part.kind == "volunteer":
            loose = [line for line in loose if not line.is_of_a_job]
        if part.title in with_jobs:
            part.entries = [*headed, *map(ToldEntry, loose)]
        else:
            part.entries = [ToldEntry(lines=loose), *headed] if loose else headed
        for entry in part.entries[:] if is_work else ():
            if own := _unpaid_source(entry, part.title):
                part.entries.remove(entry)
                _part_titled(own.setting[0], parts).entries.append(entry)


def below_what_they_mean(parts: Sequence[ToldPart], others: OtherLines) -> None:
    """A line that says `same college` stands straight below the one that the user had above it."""
    above = {line.text: earlier for earlier, line in pairwise(others.own)}
    for lines in (entry.lines for part in parts for entry in part.entries):
        for line in [each for each in lines if each.sources and _REFERS_BACK.search(each.text)]:
            meant = above.get(line.sources[0].text)
            if named := [each for each in lines if meant in each.sources and each is not line]:
                lines.remove(line)
                lines.insert(lines.index(named[0]) + 1, line)


def _unpaid_source(entry: ToldEntry, heading: str) -> OwnLine | None:
    if entry.header is None:
        return None
    sources = (own for own in entry.header.sources if own.setting and own.kind != "job")
    return next((s for s in sources if _hides(heading, s.setting[0], entry.header.text)), None)


def _part_titled(title: str, parts: list[ToldPart], kind: SectionKind = "other") -> ToldPart:
    if not (same := [part for part in parts if part.title.casefold() == title.casefold()]):
        parts += (same := [ToldPart(_cased(title, [part.title for part in parts]), kind, [])])
    return same[0]


def _hides(heading: str, own_heading: str, name: str) -> bool:
    """Unpaid work, or study, does not move to where it would pass for a job."""
    return bool(_NOT_A_JOB.search(own_heading)) and not _NOT_A_JOB.search(f"{name} {heading}")


def _is_of_another_trade(heading: str, position: Position, resume: Resume) -> bool:
    """`Nursing Experience`, above the job that a nurse had as a cashier."""
    field, *rest = heading.lower().split() or [""]
    root = field[:_ROOT_LETTERS]
    is_a_trade = len(rest) == 1 and any(root in each.title.lower() for each in resume.positions)
    return (
        is_a_trade
        and field.endswith("ing")
        and root not in f"{position.evidence} {position.heading}".lower()
    )


def job_heading(position: Position, placed: Mapping[str, str], resume: Resume) -> str:
    """A position that the page left out stands with the nearest one that it kept."""
    titles = list(placed.values())
    if position.id in placed:
        wished = [placed[position.id]]
    else:
        ids = [each.id for each in resume.history]
        near = sorted(placed, key=lambda id_: abs(ids.index(id_) - ids.index(position.id) + 0.1))
        wished = [placed[id_] for id_ in near if resume.position(id_).heading == position.heading]
    allowed = (
        heading
        for heading in wished
        if not _hides(heading, position.heading, position.name)
        and not _is_of_another_trade(heading, position, resume)
    )
    return next(allowed, _cased(position.heading, titles))


def break_heading(pause: Position, headings: Mapping[str, str], resume: Resume) -> str:
    """It stays among the jobs that the user had it among, in its place by date."""
    beside = [p for p in resume.history if p.heading == pause.heading]
    if not beside:
        return _cased(pause.heading, list(headings.values()))
    newer = [p for p in beside if p.period.recency > pause.period.recency]
    return headings[(newer or beside[:1])[-1].id]


def summary_heading(page: Page, others: OtherLines) -> str:
    title = next((part.title for part in page if part.kind == "summary"), "")
    return title if others.is_plain(title) else ""


def with_papers(parts: list[ToldPart], others: OtherLines) -> None:
    """Puts back each degree or licence that the printed page would lack, in the user's words.
    The lines that it replaces may have told of another, so the page is read again after each.
    """
    resume, restored = others.resume, set[str]()
    while lost := [
        x for x in papers_left_out(resume, _printed(parts, resume)) if x not in restored
    ]:
        restored.add(text := lost[0])
        own = next(each for each in others.own if each.text == text)
        line = Told(text, trace=Trace(text, (own,)))
        if not _put_in_place(line, parts):
            _put_back(line, parts)


def _put_in_place(line: Told, parts: Sequence[ToldPart]) -> bool:
    """Takes out the lines that tell only of its source. It stands where the first loose one did."""
    is_placed = False
    for part, entry in ((p, e) for p in parts for e in p.entries):
        same = [each for each in entry.lines if each.sources == line.sources]
        if same and part.kind in PAPERS and not (is_placed or entry.header):
            line.bullet, is_placed = same[0].bullet, True
            entry.lines[entry.lines.index(same.pop(0))] = line
        entry.lines = [each for each in entry.lines if each is line or each not in same]
    return is_placed


def with_strays(parts: list[ToldPart], strays: Sequence[Told]) -> None:
    """Each goes where the rest of its own line or section went, unless the page tells it."""
    for line in strays:
        told = (each.text for part in parts for entry in part.entries for each in entry.all)
        if all(share_told(line.text, [each]) < 1 for each in told):
            _put_back(line, parts)


def _put_back(line: Told, parts: list[ToldPart]) -> None:
    own = line.sources[0]
    homes = [p for p in parts if own.kind not in PAPERS and own in _sources(p)]
    homes.sort(key=lambda part: -[*_sources(part)].count(own))
    homes += (p for p in parts if p.kind == own.kind != "other" and p.entries)
    if own.kind in (*PAPERS, "other"):
        homes += (p for p in parts if any(s.setting[:1] == own.setting[:1] for s in _sources(p)))
    title = own.setting[0] if parse(own.setting[0]).content else "Additional Information"
    home = homes[0] if homes else _part_titled(title, parts, cast(SectionKind, own.kind))
    last = [each for entry in home.entries for each in entry.lines][-1:]
    line.bullet = any(each.bullet for each in last)
    is_headed = own.kind in PAPERS and any(entry.header for entry in home.entries)
    if is_headed:
        home.entries.append(ToldEntry(line))
    else:
        _add_loose(line, home)


def _add_loose(line: Told, part: ToldPart) -> None:
    if not (loose := [entry for entry in part.entries if not entry.header]):
        part.entries[:0] = loose = [ToldEntry()]
    loose[-1].lines.append(line)


def with_skills(
    parts: list[ToldPart], judge: SectionLines, page: Page, delivered: Sequence[str]
) -> None:
    """Puts back each skill of the user's that went with a line that failed."""
    told = [each for part in parts for entry in part.entries for each in entry.all]
    skills = lost_skills(page, [*delivered, *(each.text for each in told)], judge)
    listed = SkillLine(
        skills=tuple(NamedSkill(text=each.text, evidence=each.sources[0].text) for each in skills)
    )
    if not skills or not judge.holds(listed.text, "skills"):
        return
    if not (homes := [part for part in parts if part.kind == "skills"]):
        parts += (homes := [ToldPart(_cased("Skills", [p.title for p in parts]), "skills", [])])
    bullet = any(each.bullet for entry in homes[0].entries for each in entry.lines)
    line = Told(listed.text, bullet, together(listed.text, skills), listed)
    _add_loose(line, homes[0])


def sections_of(parts: Sequence[ToldPart], resume: Resume, bullets: Sequence[str]) -> PageSections:
    titles = [part.title for part in parts]
    unseen = (s.replace(title=_cased(s.title, titles)) for s in closed_sections(resume))
    told = [each for part in parts for entry in part.entries for each in entry.all]
    delivered = (*_printed(parts, resume), *unseen)
    printed = [text for section in delivered for entry in section.entries for text in entry.texts]
    return PageSections(
        sections=delivered,
        skill_lines=tuple(each.skills for each in told if each.skills),
        rewordings=tuple(r for part in parts for r in rewordings_of(part.title, part.entries)),
        left_out=tuple(dict.fromkeys(_left_out(resume, [*printed, *bullets]))),
    )


def _printed(parts: Sequence[ToldPart], resume: Resume) -> list[Section]:
    return [
        Section(title=part.title, kind=part.kind, entries=entries)
        for part in parts
        if (entries := tuple(_entries(part, resume)))
    ]


def _entries(part: ToldPart, resume: Resume) -> Iterator[Entry]:
    """A link goes with the lines of its entry."""
    for told in (each for each in part.entries if each.all):
        sources = {own.text for line in told.all for own in line.sources}
        own = [each for each in resume.entries if sources.intersection(each.texts)]
        entry = told.entry()
        same = (e for e in own if has_header(e) and entry.texts[0] == e.texts[0])
        entry = next(same, entry).replace(lines=entry.lines) if has_header(entry) else entry
        if entry.lines or (told.header and told.header.trace):
            yield entry.replace(links=tuple(link for each in own for link in each.links))


def _left_out(resume: Resume, printed: Sequence[str]) -> Iterator[str]:
    others = (e for section in resume.sections if section.kind != "skills" for e in section.entries)
    lines = (each for entry in others for text in entry.texts for each in sentences(text))
    for text in (*(skill.text for skill in skills_of(resume)), *lines):
        if text not in printed and share_told(text, printed) < TOLD:
            yield text


def _sources(part: ToldPart) -> Iterator[OwnLine]:
    return (own for entry in part.entries for line in entry.all for own in line.sources)


def _cased(title: str, beside: Sequence[str]) -> str:
    """In capitals if the headings beside it are, and otherwise not."""
    if any(beside) and all(each.isupper() for each in beside if each):
        return title.upper()
    if not title.isupper() or not any(beside):
        return title
    return re.sub(r"(?<= )(?:And|Of|For|In|The)\b", lambda word: word[0].lower(), title.title())
