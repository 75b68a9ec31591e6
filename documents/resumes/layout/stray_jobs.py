"""Jobs that stand under no heading that says experience."""

from collections.abc import Sequence

from documents.resumes.layout.contact_details import has_details
from documents.resumes.layout.grouping import group_entries
from documents.resumes.layout.headings import Part
from documents.resumes.layout.lines import header_dates, title_score
from documents.resumes.layout.positions import read_positions
from documents.resumes.layout.run_in import with_header_apart
from documents.resumes.layout.template import Group
from documents.resumes.layout.vocabulary import mentions
from domain.resume import Position


def claim_stray_jobs(parts: list[Part]) -> list[str]:
    """Turns the parts that hold jobs into experience, and returns the doubts that this raises."""
    doubts = _claim_sections(parts)
    if not _has_experience(parts):
        doubts += _claim_unheaded(parts)
    return doubts + _about_unclaimed(parts[1:])


def _has_experience(parts: Sequence[Part]) -> bool:
    return any(part.kind == "experience" and part.blocks for part in parts)


def _claim_sections(parts: Sequence[Part]) -> list[str]:
    """`Memberships` and its like are claimed only for want of any other jobs."""
    has_jobs = _has_experience(parts)
    doubts = []
    for part in parts:
        if part.kind != "other" or (has_jobs and mentions(part.title, "other")):
            continue
        groups = group_entries(part.blocks)[1]
        if _are_jobs(groups):
            part.kind = "experience"
            is_plain = mentions(part.title, "jobs-when-alone") or _are_a_career(groups)
            if has_jobs or mentions(part.title, "other") or not is_plain:
                doubts.append(f'"{part.title}" was taken as work experience.')
    return doubts


def _about_unclaimed(parts: Sequence[Part]) -> list[str]:
    return [
        f'"{position.name}" reads as a job, but was left under "{part.title}".'
        for part in parts
        if part.kind not in ("experience", "projects", "volunteer", "awards", "publications")
        for position in read_positions(group_entries(part.blocks)[1], "")[0]
        if position.period.start != position.period.end
        if _is_job(position) and title_score(position.title) >= 3
        if part.kind != "skills" or ": " not in position.title  # `Databases: SQL Server 2008-2022`
        if not _is_an_office(position, part.title)
    ]


def _is_an_office(position: Position, heading: str) -> bool:
    """A society's treasurer, with no list of duties."""
    return mentions(heading, "memberships") and all(f.kind != "bullet" for f in position.facts)


def _claim_unheaded(parts: list[Part]) -> list[str]:
    for index, part in enumerate(parts):
        if part.kind not in ("top", "summary"):
            continue
        kept = _before_jobs(part)
        before, groups = group_entries(part.blocks[kept:])
        if _are_jobs(groups) or _list_titles(groups):
            start = kept + len(before)
            parts.insert(index + 1, Part("Experience", "experience", part.blocks[start:]))
            del part.blocks[start:]
            return ["There is no experience heading; dated job titles were taken as positions."]
    return []


def _before_jobs(part: Part) -> int:
    """How many lines at the top are the name and contact details."""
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
