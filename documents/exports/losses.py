"""The resume to send, and what it lacks of the original that nobody chose to leave out."""

import json
import re
from collections.abc import Iterable, Iterator

from documents.exports.layout import Layout, joined, one_line
from documents.exports.links import place_of
from documents.exports.readback import altered
from documents.resumes.layout.conservation import strings_in, strings_of, tokens
from domain.changes import renamings
from domain.cuts import without
from domain.result import TailorResult
from domain.resume import Entry, Link, Position, Resume, lines_of

_ISO_DATE = re.compile(r"\d{4}(?:-\d\d){0,2}")


def resume_to_send(original: Resume, result: TailorResult) -> Resume:
    """Less the lines that were cut to fit, and the links whose words went with a line."""
    sent = without(result.applied_to(original), result.cuts)
    before, now = _text_of(original), _text_of(sent)

    def kept(links: Iterable[Link], was: str, text: str) -> tuple[Link, ...]:
        return tuple(k for k in links if place_of(k.text, text) or not place_of(k.text, was))

    def position(each: Position) -> Position:
        was = original.position(each.id).evidence
        return each.replace(links=kept(each.links, was, each.evidence))

    def entry(each: Entry) -> Entry:
        return each.replace(links=kept(each.links, before, "\n".join(each.texts)))

    return sent.replace(
        positions=tuple(map(position, sent.positions)),
        sections=tuple(s.replace(entries=tuple(map(entry, s.entries))) for s in sent.sections),
        links=kept(sent.links, before, now),
        order=(*sent.order, *(each.heading for each in original.positions)),
    ).with_headings(result.headings)


def losses(original: Resume, result: TailorResult, layout: Layout) -> Iterator[str]:
    """Each line and link of the original is printed, named elsewhere in the report, or here."""
    printed = "\n".join(joined(*row.texts) for row in layout.rows)
    named = "\n".join(_named_in_report(original, result))
    own = dict.fromkeys(printable_lines(original))
    # A line of a list may be printed without its full stop.
    stopped = printed.replace("\n", ".\n") + "."
    if lines := altered(own, f"{printed}\n{stopped}\n{named}"):
        yield f"These lines of your resume are not printed: {quoted(lines)}."
    live = {link.url for row in layout.rows for link in row.links}
    urls = dict.fromkeys(link.url for link in original.all_links)
    if lost := [url for url in urls if not any(url in each for each in (printed, *live))]:
        yield f"These links went with the words that they stood behind: {', '.join(lost)}."


def only_in_json(resume: Resume) -> list[str]:
    """Values of a JSON Resume that have no place on a page, such as a street or a user name."""
    source = json.loads(resume.source_json or "{}")
    fields = {name: value for name, value in source.items() if name not in ("$schema", "meta")}
    said = set(tokens(" ".join(strings_of(resume))))
    values = (value for value in strings_in(fields) if not _ISO_DATE.fullmatch(value))
    return [value for value in dict.fromkeys(values) if not said.issuperset(tokens(value))]


def printable_lines(resume: Resume) -> Iterator[str]:
    """All that it says, but for dates, headings and what is only private evidence."""
    contact = resume.contact
    yield from (contact.plain_name, contact.email, contact.phone, contact.location)
    yield from (*contact.links, *contact.other, resume.headline, resume.summary)
    for each in resume.timeline:
        yield from (each.title, each.company, each.location)
        if resume.prints_context or resume.source_json:
            yield from (*lines_of(each.facts), *each.context)
        else:
            yield from (fact.text for fact in each.facts)
    for entry in resume.entries:
        yield from (entry.title, entry.subtitle, *(line.text for line in entry.lines))


def quoted(lines: Iterable[str]) -> str:
    return "; ".join(f'"{one_line(line)}"' for line in lines)


def _text_of(resume: Resume) -> str:
    return "\n".join(printable_lines(resume))


def _named_in_report(original: Resume, result: TailorResult) -> Iterator[str]:
    """It shows the old headline, summary and sections, and every fact, beside the new."""
    yield from (original.headline, original.summary, *(cut.text for cut in result.cuts))
    yield from renamings(original, result)
    for position in result.positions:
        yield from position.left_out
        yield from (fact for bullet in position.bullets for fact in bullet.evidence)
    if result.sections is not None:
        yield from (text for entry in original.entries for text in entry.texts)
