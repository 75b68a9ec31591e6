"""Which lines of the sections a model may see, and which of those it may regroup and reword."""

from collections.abc import Iterator

from domain.resume import Entry, Resume, Section
from tailoring.line_ids import Heading, has_header, headings_of
from validators.truth.caveats import caveat_in


def as_shown(resume: Resume) -> Resume:
    """Without personal details and referees."""
    return resume.replace(sections=tuple(_sections(resume, shown=True)))


def as_open(resume: Resume) -> Resume:
    """Also without a section such as `Expired licences`, whose lines need their heading."""
    shown = as_shown(resume)
    return shown.replace(sections=tuple(s for s in shown.sections if not caveat_in(s.title)))


def closed_sections(resume: Resume) -> tuple[Section, ...]:
    """The rest, which is printed as the user wrote it."""
    fixed = (section for section in as_shown(resume).sections if caveat_in(section.title))
    return (*fixed, *_sections(resume, shown=False))


def _sections(resume: Resume, shown: bool) -> Iterator[Section]:
    for heading in headings_of(resume):
        if heading.section and (entries := tuple(_entries(heading.section, heading, shown))):
            yield heading.section.replace(entries=entries)


def _entries(section: Section, heading: Heading, shown: bool) -> Iterator[Entry]:
    for entry in section.entries:
        lines = tuple(line for line in entry.lines if heading.shows(line.text) == shown)
        if has_header(entry) and not heading.shows(entry.texts[0]):
            yield from () if shown else (entry,)
        elif shown and (lines or has_header(entry)):
            yield entry.replace(lines=lines)
        elif lines:
            yield Entry(lines=lines)
