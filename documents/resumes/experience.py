"""Whether a resume holds something to tailor."""

from documents.formats.blocks import Block
from documents.resumes.layout.facts import read_body
from documents.resumes.layout.positions import read_positions
from documents.resumes.layout.template import Group
from documents.resumes.layout.vocabulary import key, known
from domain.errors import InputError
from domain.resume import Entry, Position, Resume, Section

MAX_JSON_BYTES = 300 * 1024
_STAND_INS = ("projects", "volunteer")


def require_history(resume: Resume, name: str) -> Resume:
    """The resume with at least one position. A student's projects and volunteering count."""
    if looks_like_posting(resume):
        raise InputError(
            f"{name} looks like a job posting, not a resume.",
            "The arguments may be swapped: give the resume first and the posting second.",
        )
    for dated_only in (True, False):
        if not resume.positions:
            resume = with_entries_as_positions(resume, _STAND_INS, dated_only)
    if not resume.positions:
        raise InputError(
            f"No experience of any kind was found in {name}: no job, project or volunteering.",
            'Put each under a heading such as "Experience", with a title, dates and what you '
            "did. `read` shows what was understood.",
        )
    if (size := len(resume.model_dump_json().encode())) > MAX_JSON_BYTES:
        raise InputError(
            f"{name} is too large: it holds {size // 1024} KB of text, and the limit is "
            f"{MAX_JSON_BYTES // 1024} KB.",
            "Remove the oldest positions, or sections that the resume does not need.",
        )
    return resume


def looks_like_posting(resume: Resume) -> bool:
    """It talks as an employer does, and has no dated work of its own."""
    if any(p.facts and p.period.start and p.period.start != p.period.end for p in resume.positions):
        return False
    texts = [resume.headline, resume.summary, *resume.contact.other]
    texts += [position.evidence for position in resume.positions]
    for section in resume.sections:
        texts += [section.title, *(text for entry in section.entries for text in entry.texts)]
    text = f" {key(' '.join(texts))} "
    signs = sum(f" {phrase} " in text for phrase in known("posting-phrases"))
    dated = any(
        entry.period.start for s in resume.sections if s.kind != "other" for entry in s.entries
    )
    return signs >= 2 + 2 * dated + bool(resume.contact.email)


def with_entries_as_positions(resume: Resume, kinds: tuple[str, ...], dated_only: bool) -> Resume:
    positions = list(resume.positions)
    sections: list[Section] = []
    for section in resume.sections:
        kept = []
        for entry in section.entries:
            counts = (entry.period.start or entry.period.end) if dated_only else entry.lines
            if section.kind in kinds and entry.title and counts:
                positions.append(_as_position(entry, section))
            else:
                kept.append(entry)
        if kept:
            sections.append(section.replace(entries=tuple(kept)))
    if len(positions) == len(resume.positions):
        return resume
    return resume.replace(
        positions=tuple(positions), sections=tuple(sections), order=resume.headings
    )


def _as_position(entry: Entry, section: Section) -> Position:
    facts, context = read_body([Block(line.text, bullet=line.bullet) for line in entry.lines])
    position = Position(title=entry.title, company=entry.subtitle)
    if section.kind == "volunteer":
        header = [Block(text) for text in (entry.title, entry.subtitle) if text]
        position = read_positions([Group(header, [])], section.title)[0][0]
    period = entry.period.replace(is_work=section.kind != "projects")
    return position.replace(
        heading=section.title,
        period=period,
        facts=facts,
        context=position.context + context,
        links=entry.links,
    )
