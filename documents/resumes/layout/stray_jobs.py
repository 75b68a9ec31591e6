"""Jobs that stand under no heading that says experience."""

from collections.abc import Sequence

from documents.formats.blocks import Block
from documents.resumes.layout.contact_details import has_details
from documents.resumes.layout.grouping import group_entries
from documents.resumes.layout.header import has_title, read_header
from documents.resumes.layout.heading_words import is_stock
from documents.resumes.layout.headings import Part
from documents.resumes.layout.lines import header_dates, is_sentence, title_score
from documents.resumes.layout.positions import read_positions
from documents.resumes.layout.run_in import with_header_apart
from documents.resumes.layout.template import Group
from documents.resumes.layout.vocabulary import mentions, words
from domain.resume import Position


def claim_stray_jobs(parts: list[Part]) -> list[str]:
    """Turns the parts that hold jobs into experience, and returns the doubts that this raises."""
    doubts = _claim_sections(parts)
    doubts += _claim_unheaded(parts)
    if not _has_experience(parts):
        doubts += _claim_dated(parts)
    return doubts


def _has_experience(parts: Sequence[Part]) -> bool:
    return any(part.kind == "experience" and part.blocks for part in parts)


def _claim_sections(parts: list[Part]) -> list[str]:
    """`Memberships` and its like are claimed only for want of any other jobs."""
    has_jobs = _has_experience(parts)
    doubts = []
    for part in list(parts):
        may_be_paid = part.kind == "volunteer" and _is_a_service(part.title)
        is_aside = mentions(part.title, "other") or len(part.blocks) == 1
        if not (part.kind == "other" or may_be_paid) or (has_jobs and is_aside):
            continue
        before, groups = group_entries(part.blocks)
        needs_proof = may_be_paid or _may_be_a_list(part.blocks, groups)
        if not (_are_a_career(groups) if needs_proof else _are_jobs(groups)):
            continue
        if any(block.bullet for block in before):  # The heading is theirs, and not the jobs'.
            jobs = _split_off_jobs(parts, part, len(before))
        else:
            jobs, part.kind = part, "experience"
        is_plain = mentions(part.title, "jobs-when-alone") or _are_a_career(groups)
        if has_jobs or mentions(part.title, "other") or not is_plain:
            doubts.append(f'"{jobs.title}" was taken as work experience.')
    return doubts


def _may_be_a_list(lines: Sequence[Block], groups: Sequence[Group]) -> bool:
    """A licence may hold a job title and a date, and the items after it are not its duties."""
    if all(line.bullet and line.indent == lines[0].indent for line in lines):
        return True
    heads_bullets = any(group.body and group.body[0].bullet for group in groups)
    tells = (any(is_sentence(line.text) for line in g.body) for g in groups if _spans_time(g))
    return not (heads_bullets or any(tells))


def _is_a_service(heading: str) -> bool:
    """`Police Service` may be a career. `Community Service` is none."""
    *kind, last = words(heading) or [""]
    return last == "service" and len(kind) == 1 and not is_stock(heading)


def _split_off_jobs(parts: list[Part], part: Part, start: int) -> Part:
    jobs = Part("Experience", "experience", part.blocks[start:])
    parts.insert(parts.index(part) + 1, jobs)
    del part.blocks[start:]
    return jobs


def about_unclaimed(parts: Sequence[Part]) -> list[str]:
    return [
        f'"{position.name}" reads as a job, but was left under "{part.title}".'
        for part in parts
        if part.kind not in ("experience", "projects", "volunteer", "awards", "publications")
        for position in read_positions(group_entries(part.blocks)[1], "")[0]
        if position.period.start != position.period.end
        if _is_job(position) and title_score(position.title) >= 3
        if part.kind != "skills" or ": " not in position.title  # `Databases: SQL Server 2008-2022`
        if not _is_an_office(position, part)
    ]


def _is_an_office(position: Position, part: Part) -> bool:
    """A society's treasurer or a licence's title, with no list of duties."""
    holds_such = part.kind in ("certificates", "interests") or mentions(part.title, "memberships")
    return holds_such and all(f.kind != "bullet" for f in position.facts)


def _claim_unheaded(parts: list[Part]) -> list[str]:
    has_jobs = _has_experience(parts)
    for part in parts:
        if part.kind not in ("top", "summary", "languages"):
            continue
        kept = _before_jobs(part)
        before, groups = group_entries(part.blocks[kept:])
        is_apart = bool(groups) and groups[0].header[0].spaced and _spans_time(groups[0])
        are_headed = bool(groups) and all(map(_has_dated_heading, groups))
        if has_jobs and not (is_apart or are_headed):
            continue
        fewest = 1 if part.kind == "languages" else 2
        if are_headed or _are_jobs(groups) or _list_titles(groups) or _are_stays(groups, fewest):
            _split_off_jobs(parts, part, kept + len(before))
            return ["There is no experience heading; dated job titles were taken as positions."]
    return []


def _claim_dated(parts: Sequence[Part]) -> list[str]:
    """With no other work in sight, stretches of time are jobs, however strange their titles."""
    unknown = (part for part in parts if part.kind == "other" and not is_stock(part.title))
    claimed = [part for part in unknown if _are_stays(group_entries(part.blocks)[1], fewest=1)]
    for part in claimed:
        part.kind = "experience"
    return [f'"{part.title}" was taken as work experience.' for part in claimed]


def _are_stays(groups: Sequence[Group], fewest: int) -> bool:
    """Most entries have a range of dates and duties or a title, and none is a degree."""
    if any(mentions(line.text, "degrees") for group in groups for line in group.header):
        return False
    works = (g for g in groups if g.body or has_title(read_header(g.header)))
    stays = sum(map(_spans_time, works))
    return stays >= max(fewest, len(groups) / 2)


def _has_dated_heading(group: Group) -> bool:
    """`Return to practice, 2026`, set as a heading above what was done."""
    first = group.header[0]
    is_study = any(mentions(line.text, "degrees") for line in group.header)
    return first.heading and bool(group.body and header_dates(first)) and not is_study


def _spans_time(group: Group) -> bool:
    return any(dated.is_range for dated in map(header_dates, group.header) if dated)


def _before_jobs(part: Part) -> int:
    """How many lines are the name and contact details, or the languages that end them."""
    if part.kind == "languages":
        return next((i for i, b in enumerate(part.blocks) if i and b.spaced), len(part.blocks))
    if part.kind != "top":
        return 0
    heads = (with_header_apart(block)[0] for block in part.blocks)
    dated = next((i for i, head in enumerate(heads) if header_dates(head)), 0)
    return max(
        (i + 1 for i in range(dated) if i == 0 or has_details(part.blocks[i].text)), default=0
    )


def _are_jobs(groups: Sequence[Group]) -> bool:
    positions, _ = read_positions(groups, "")
    return 0 < len(positions) <= 2 * sum(map(_is_job, positions))


def _list_titles(groups: Sequence[Group]) -> bool:
    """Several dated job titles are a history, even if few have duties below them."""
    positions, _ = read_positions(groups, "")
    return len(positions) > 1 and all(
        title_score(p.title) >= 3 and p.period.start != p.period.end for p in positions
    )


def _are_a_career(groups: Sequence[Group]) -> bool:
    """Several entries, each with a job title, an employer, dates and duties."""
    positions, _ = read_positions(groups, "")
    return len(positions) > 1 and all(
        _is_job(p) and p.company and title_score(p.title) >= 3 for p in positions
    )


def _is_job(position: Position) -> bool:
    titled = title_score(position.title) > 0 and not mentions(position.title, "degrees")
    return titled and bool(position.period.start and position.facts)
