"""A resume out of the paragraphs of a PDF, DOCX, Markdown or text file."""

from collections.abc import Sequence

from documents.formats.blocks import Block
from documents.resumes.contact import has_details, read_top
from documents.resumes.entries import read_section
from documents.resumes.grouping import Group, group_entries
from documents.resumes.headings import Part, split_sections
from documents.resumes.lines import header_dates, title_score
from documents.resumes.positions import read_positions
from documents.resumes.repairs import with_dates_rejoined
from documents.resumes.vocabulary import mentions
from domain.resume import Position, Resume, Section

UNPLACED = "Additional Information"


def from_blocks(blocks: Sequence[Block]) -> Resume:
    parts = split_sections(with_dates_rejoined(blocks))
    doubts: list[str] = []
    _recover_name(parts)
    if not any(part.kind == "experience" for part in parts):
        doubts += _find_unnamed_experience(parts)
    top = read_top(parts[0].blocks, [b for p in parts if p.kind == "contact" for b in p.blocks])
    summary = list(top.prose)
    positions: list[Position] = []
    sections: list[Section] = []
    limitations: list[str] = []
    for part in parts[1:]:
        left = [] if part.kind in ("summary", "contact") else part.blocks
        if part.kind == "summary":
            summary += [block.plain for block in part.blocks]
        elif part.kind == "experience":
            left, groups = group_entries(part.blocks)
            found, unsure = read_positions(groups, part.title)
            positions += found
            doubts += unsure + _left_over(part.title, left)
        elif part.title.lower() in ("limitations", "honest limitations"):
            limitations, left = [block.plain for block in left], []
        if left:
            sections.append(read_section(part.title, part.kind, left))
    if top.rest:
        sections.append(read_section(UNPLACED, "other", top.rest))
        doubts.append(f'Lines under no heading were kept as "{UNPLACED}".')
    return Resume(
        contact=top.contact,
        headline=top.headline,
        summary=" ".join(summary),
        positions=tuple(positions),
        sections=tuple(sections),
        limitations=tuple(limitations),
        doubts=tuple(doubts),
    )


def _left_over(heading: str, blocks: Sequence[Block]) -> list[str]:
    if not blocks:
        return []
    return [f'Under "{heading}", the text from "{blocks[0].plain[:50]}" belongs to no position.']


def _recover_name(parts: list[Part]) -> None:
    """When a sidebar comes first, the name and what follows it are at the foot of the sidebar."""
    if read_top(parts[0].blocks).contact.name or len(parts) < 2:
        return
    before_jobs = next((i for i, p in enumerate(parts) if p.kind == "experience"), len(parts))
    lines = [(p, i) for p in parts[1:before_jobs] for i in range(len(p.blocks))]
    named = [(p, i) for p, i in lines if _reads_as_name(p.blocks[i : i + 2])]
    if named:
        part, index = max(
            named, key=lambda at: (at[0].blocks[at[1]].size, at[0].blocks[at[1]].spaced)
        )
        parts[0].blocks[:0] = part.blocks[index:]
        del part.blocks[index:]


def _reads_as_name(lines: Sequence[Block]) -> bool:
    first, below = lines[0], lines[-1]
    if first.bullet or len(first.text.split()) < 2 or read_top([first]).contact.name != first.text:
        return False
    introduced = title_score(below.text) >= 3 or has_details(below.text)
    return (
        first.size > 1.3 * below.size
        or first.size >= 16
        or (first.spaced and introduced and title_score(first.text) > -3)
    )


def _find_unnamed_experience(parts: list[Part]) -> list[str]:
    """With no heading that says experience, look for dated job titles elsewhere."""
    doubts = []
    for part in parts[1:]:
        if part.kind == "other" and _are_jobs(group_entries(part.blocks)[1]):
            part.kind = "experience"
            doubts.append(f'"{part.title}" was taken as work experience.')
    for index, part in enumerate(parts):
        if doubts or part.kind not in ("top", "summary"):
            continue
        kept = _before_jobs(part)
        before, groups = group_entries(part.blocks[kept:])
        if _are_jobs(groups):
            start = kept + len(before)
            parts.insert(index + 1, Part("Experience", "experience", part.blocks[start:]))
            del part.blocks[start:]
            doubts.append(
                "There is no experience heading; dated job titles were taken as positions."
            )
    return doubts


def _before_jobs(part: Part) -> int:
    """How many lines at the top are the name and contact details."""
    if part.kind != "top":
        return 0
    dated = next((i for i, block in enumerate(part.blocks) if header_dates(block)), 0)
    return max(
        (i + 1 for i in range(dated) if i == 0 or has_details(part.blocks[i].text)), default=0
    )


def _are_jobs(groups: Sequence[Group]) -> bool:
    positions, _ = read_positions(groups, "")
    jobs = [
        p for p in positions
        if p.period.start and p.facts and title_score(p.title) > 0 and not mentions(p.title, "degrees")
    ]  # fmt: skip
    return bool(jobs) and 2 * len(jobs) >= len(positions)
