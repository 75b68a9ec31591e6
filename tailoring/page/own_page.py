"""The user's resume as a model is shown it: a plain Markdown page, with nothing personal."""

from collections.abc import Iterator

from domain.resume import Entry, Position, Resume
from tailoring.line_ids import has_header, headings_of
from tailoring.open_sections import as_shown


def own_page(resume: Resume) -> str:
    blocks = ["# Name", resume.headline]
    blocks += ["## Summary", resume.summary] if resume.summary else []
    for heading in headings_of(as_shown(resume)):
        if heading.section is None:
            own = [p for p in resume.history if p.heading == heading.title]
            below = ["\n".join(_position(position)) for position in own]
        else:
            below = ["\n".join(_entry(entry)) for entry in heading.section.entries]
        blocks += [f"## {heading.title}", *below] if any(below) else []
    return "\n\n".join(filter(None, blocks))


def _position(position: Position) -> Iterator[str]:
    yield f"### {position.name}"
    yield from filter(None, [" | ".join(filter(None, (position.location, position.period.label)))])
    yield from position.notes
    above = ""
    for fact in position.facts:
        if fact.under not in ("", above):
            yield f"**{fact.under}**"
        above = fact.under
        yield fact.text if fact.kind == "prose" else f"- {fact.text}"
        yield from (f"  - {detail}" for detail in fact.details)


def _entry(entry: Entry) -> Iterator[str]:
    if has_header(entry):
        yield f"### {entry.texts[0]}" if entry.lines else entry.texts[0]
    yield from ("- " * ln.bullet + ln.text for ln in entry.lines)
