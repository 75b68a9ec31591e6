"""A resume out of the paragraphs of a PDF, DOCX, Markdown or text file."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from documents.formats.blocks import Block, Document
from documents.formats.conservation import squashed
from documents.formats.wrapping import is_labelled
from documents.resumes.layout.closing_lines import UNPLACED, take_closing_lines
from documents.resumes.layout.conservation import with_remainder
from documents.resumes.layout.contact import is_contact_line, read_top
from documents.resumes.layout.contact_details import EMAIL, LINK, has_details, phone_in
from documents.resumes.layout.doubts import layout_doubts
from documents.resumes.layout.entries import read_section
from documents.resumes.layout.grouping import group_entries
from documents.resumes.layout.header_lines import with_dates_rejoined
from documents.resumes.layout.heading_looks import is_stock_heading
from documents.resumes.layout.heading_words import (
    is_stock,
    is_unmistakable,
    kind_of,
    names_only_skills,
)
from documents.resumes.layout.headings import Part, split_sections
from documents.resumes.layout.job_lists import with_text_placed
from documents.resumes.layout.lines import header_dates, is_sentence, title_score
from documents.resumes.layout.links import with_other_links, without_link_words
from documents.resumes.layout.names import (
    LARGE_TYPE,
    find_name,
    name_in,
    opening_of,
    with_name_apart,
)
from documents.resumes.layout.ornaments import without_ornaments
from documents.resumes.layout.periods import find_period, puts_day_first, with_day_settled
from documents.resumes.layout.positions import read_positions
from documents.resumes.layout.prose_history import PROSE_DOUBT, take_prose_history
from documents.resumes.layout.rotations import shared_rotations
from documents.resumes.layout.stray_jobs import about_unclaimed, claim_stray_jobs
from documents.resumes.layout.tables import (
    with_cells_apart,
    with_figures_named,
    with_inner_tables_listed,
    without_grids,
)
from documents.resumes.layout.template import Group
from documents.resumes.layout.towns import with_home_town
from documents.resumes.layout.unclear_jobs import with_unclear_jobs
from documents.resumes.layout.vocabulary import words
from domain.resume import LeftOut, Position, Resume, Section

_AT_PRESENT = re.compile(r"\b(?:now|currently|at present|at the moment|still there)\b", re.I)


def from_document(document: Document) -> Resume:
    """A template's headings are often placeholders that nobody has needed to type over."""
    blocks: list[Block] = []
    left_out = list(document.left_out)
    for block in document.blocks:
        if block.placeholder and not is_stock_heading(block):
            left_out.append(LeftOut(text=block.plain, reason="placeholder"))
        else:
            blocks.append(block)
    if details := _details_only_in_margins(document):
        blocks.append(Block("\t".join(details), opens_column=True))
    resume = from_blocks(blocks)
    return resume.replace(
        doubts=(*document.doubts, *resume.doubts), left_out=(*left_out, *resume.left_out)
    )


def _details_only_in_margins(document: Document) -> list[str]:
    """A running footer may be the one place that gives a phone number."""
    margins = " ".join(each.text for each in document.left_out if each.reason == "margin")
    profiles = (link for link in LINK.findall(EMAIL.sub("", margins)) if "/in/" in link)
    details = dict.fromkeys((*EMAIL.findall(margins), phone_in(margins), *profiles))
    said = squashed(document.text)
    return [detail for detail in details if squashed(detail) not in said]


def from_blocks(lines: Sequence[Block]) -> Resume:
    blocks = with_dates_rejoined(with_name_apart(without_ornaments(lines)))
    parts = split_sections(blocks)
    _head_labelled_summary(parts)
    if not any(block.opens_column for block in blocks[1:]):
        _keep_closing_note(parts)
    resume = _from_parts(parts)
    resume = with_other_links(resume, lines)
    renamed = {part.title for part in parts if part.kind == "summary" and part.blocks}
    said = (block for block in blocks if block.text not in renamed or is_stock_heading(block))
    resume = with_remainder(resume, [without_link_words(block, resume) for block in said])
    day_first = puts_day_first(" ".join(block.text for block in blocks))
    if day_first is None:
        return resume
    settled = (p.replace(period=with_day_settled(p.period, day_first)) for p in resume.positions)
    return resume.replace(positions=tuple(settled))


def _head_labelled_summary(parts: list[Part]) -> None:
    """`Objective: ...`, as the last line above the first heading, has its heading run in."""
    for line in parts[0].blocks[1:][-1:]:
        label, colon, text = line.plain.partition(": ")
        if colon and is_stock(label) and kind_of(label) == "summary" and is_sentence(text):
            parts[0].blocks.pop()
            parts.insert(1, Part(label, "summary", [replace(line, text=text, lead="")]))


def _keep_closing_note(parts: list[Part]) -> None:
    """At the foot of a page of one column, "About" is a personal note, and no summary."""
    last = parts[-1]
    is_note = last.kind == "summary" and "about" in words(last.title)
    if is_note and parts[1:-1] and not any(is_contact_line(block.text) for block in last.blocks):
        parts[-1] = Part(last.title, "other", last.blocks)


def _from_parts(parts: list[Part]) -> Resume:
    _recover_name(parts)
    _recover_details(parts)
    _take_details_from_summary(parts)
    remarks = _about_empty_headings(parts[1:])
    _find_tables(parts)
    claims = claim_stray_jobs(parts)
    doubts = about_unclaimed(parts[1:])
    closing = take_closing_lines(parts[-1])
    _remove_grids(parts[1:])
    prose = take_prose_history(parts)
    doubts += [PROSE_DOUBT] if prose else []
    top = read_top(parts[0].blocks, _blocks_of(parts, "contact"))
    home = ", ".join((top.contact.location, *top.contact.other, top.headline))
    unplaced = top.rest
    positions = [prose] if prose else []
    if _is_a_present_job(unplaced):
        parts.insert(1, Part("Experience", "experience"))
        found, unsure = _read_jobs(unplaced, [], "Experience", home)
        positions, doubts, unplaced = [*found, *positions], [*doubts, *unsure], []
    elif _are_highlights(unplaced):
        parts.insert(1, Part("Highlights", "other", unplaced))
        unplaced = []
    sections: list[Section] = []
    for part in parts[1:]:
        before, groups = group_entries(part.blocks) if part.kind == "experience" else ([], [])
        if groups:
            found, unsure = _read_jobs(before, groups, part.title, home)
            positions += found
            doubts += unsure
        elif part.blocks and part.kind not in ("summary", "contact", "limitations"):
            kind = "skills" if names_only_skills(part.title) else part.kind
            sections.append(read_section(part.title, kind, part.blocks))
            if part.kind == "experience":
                doubts.append(f'No positions were found under "{part.title}"; it is kept as it is.')
    if unplaced or closing:
        sections.append(read_section(UNPLACED, "other", [*unplaced, *closing]))
    if unplaced:
        start = unplaced[0].plain[:50]
        may_be_jobs = any(block.bullet or find_period(block.text) for block in unplaced)
        doubt = f'Lines of no clear section were kept as "{UNPLACED}", from "{start}".'
        (doubts if may_be_jobs else remarks).append(doubt)
    are_titled = 2 * sum(title_score(p.title) >= 2 for p in positions) > len(positions)
    remarks, doubts = ([*remarks, *claims], doubts) if are_titled else (remarks, [*claims, *doubts])
    top = with_home_town(top, positions)
    return Resume(
        contact=top.contact,
        headline=top.headline,
        summary=_summary(top.prose, _blocks_of(parts, "summary")),
        summary_heading=_summary_heading(parts),
        positions=tuple(positions),
        sections=tuple(sections),
        limitations=tuple(block.plain for block in _blocks_of(parts, "limitations")),
        doubts=(*remarks, *doubts),
        layout_doubts=tuple(doubts),
    ).as_on_the_page([part.title for part in parts[1:]])


def _read_jobs(
    before: Sequence[Block], groups: Sequence[Group], heading: str, home: str
) -> tuple[list[Position], list[str]]:
    """The positions of one section, and the doubts about them."""
    if not before and (rotations := shared_rotations(groups, heading)):
        return [rotations], []
    notes = [block.plain for block in before] if _introduce_jobs(before) else []
    entries = with_unclear_jobs(before[len(notes) :], list(with_text_placed(groups)))
    found, doubts = read_positions(entries, heading, home)
    found[0] = found[0].replace(context=(*notes, *found[0].context))
    return found, [*doubts, *(doubt for p in found for doubt in layout_doubts(p))]


def _find_tables(parts: Sequence[Part]) -> None:
    for part in parts[1:]:
        part.blocks = with_cells_apart(part.blocks)
    for part in parts:
        if part.kind in ("top", "summary", "experience"):
            part.blocks = list(with_inner_tables_listed(part.blocks))


def _remove_grids(parts: Sequence[Part]) -> None:
    for part in parts:
        if part.kind == "experience":
            part.blocks = list(with_figures_named(part.blocks))
        elif part.kind != "contact":
            kind = "skills" if names_only_skills(part.title) else part.kind
            part.blocks = list(without_grids(part.blocks, kind))


def _introduce_jobs(lines: Sequence[Block]) -> bool:
    """A line or two that say nothing of a time. `Now I run a cafe` is a job of its own."""
    is_timed = any(find_period(line.text) or _AT_PRESENT.search(line.text) for line in lines)
    return 0 < len(lines) < 3 and not (is_timed or any(line.bullet for line in lines))


def _is_a_present_job(lines: Sequence[Block]) -> bool:
    """`Currently at Elm Cafe` and its list, above the first heading."""
    heads_list = len(lines) > 1 and lines[1].bullet and not lines[0].bullet
    return heads_list and bool(_AT_PRESENT.search(lines[0].text))


def _are_highlights(lines: Sequence[Block]) -> bool:
    """A list that was typed above the first heading keeps its place."""
    is_list = any(line.bullet for line in lines) or all(is_labelled(line.text) for line in lines)
    return len(lines) > 1 and is_list and not any(d.is_range for d in map(header_dates, lines) if d)


def _summary(unheaded: Sequence[str], headed: Sequence[Block]) -> str:
    opening = " ".join(unheaded)
    stop = "." if headed and opening[-1:].isalnum() else ""
    return " ".join(filter(None, (opening + stop, *map(_as_prose, headed))))


def _summary_heading(parts: Sequence[Part]) -> str:
    """An objective says what is wanted, so `Summary` would misname it."""
    titles = [part.title for part in parts if part.kind == "summary" and part.blocks]
    return titles[0] if len(titles) == 1 and "objective" in words(titles[0]) else ""


def _as_prose(block: Block) -> str:
    """The items of a list would run together in a paragraph."""
    is_open = block.bullet and not block.text.endswith((".", "!", "?", ";", ",", ":"))
    return block.plain + "." * is_open


def _about_empty_headings(parts: Sequence[Part]) -> list[str]:
    """`Experience` straight above `Teaching Experience` is not empty."""
    filled = {part.kind for part in parts if part.blocks}
    titled = {part.title for part in parts if part.blocks}
    return [
        f'Nothing was found under the heading "{part.title}".'
        for part in parts
        if part.title not in titled and not (part.kind in filled and is_unmistakable(part.title))
    ]


def _blocks_of(parts: Sequence[Part], kind: str) -> list[Block]:
    return [block for part in parts if part.kind == kind for block in part.blocks]


def _recover_name(parts: list[Part]) -> None:
    """When a sidebar comes first, the name and what follows it are at the foot of the sidebar."""
    if find_name(parts[0].blocks):
        return
    sidebar = takewhile(lambda part: part.kind != "experience", parts[1:])
    found = [(p, i) for p in sidebar for i in range(len(p.blocks)) if _is_name(p.blocks[i : i + 2])]
    if found:
        part, index = max(found, key=lambda at: at[0].blocks[at[1]].size)
        parts[0].blocks[:0] = part.blocks[index:]
        del part.blocks[index:]


def _recover_details(parts: list[Part]) -> None:
    """Contact details in a footer end up in whichever section the page ends with."""
    named = find_name(parts[0].blocks)
    if not named or any("@" in b.text for b in (*parts[0].blocks, *_blocks_of(parts, "contact"))):
        return
    names = [word for word in words(opening_of(named)) if len(word) > 2]
    for part in (part for part in parts[1:] if part.kind != "references"):
        for block in part.blocks:
            email = is_contact_line(block.text) and not block.bullet and EMAIL.search(block.text)
            if email and any(name in email[0].lower() for name in names):
                part.blocks.remove(block)
                parts[0].blocks.append(block)
                return


def _take_details_from_summary(parts: list[Part]) -> None:
    """A sidebar may list the contact details under "About"."""
    for part in [part for part in parts if part.kind == "summary"]:
        details = [b for b in part.blocks if len(words(b.text)) <= 6 and is_contact_line(b.text)]
        if any(has_details(block.text) for block in details):
            parts.append(Part(part.title, "contact", details))
            part.blocks = [block for block in part.blocks if block not in details]


def _is_name(lines: Sequence[Block]) -> bool:
    first, below = lines[0], lines[-1]
    if first.bullet or " " not in first.text or name_in(first) != first.text:
        return False
    if first.size >= LARGE_TYPE or first.size > 1.3 * below.size:
        return True
    introduced = title_score(below.text) >= 3 or has_details(below.text)
    return first.spaced and introduced and title_score(first.text) > -3
