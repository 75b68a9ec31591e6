"""Where each part of the resume stands in its file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from documents.exports.your_layout.paragraphs import Paragraph
from documents.exports.your_layout.passages import Finder, Passage
from documents.resumes.layout.heading_words import is_stock
from domain.resume import Entry, Position, Resume, lines_of


@dataclass(frozen=True)
class Lines:
    """Each of a position's or an entry's texts, in order, with its place if it was found."""

    header: tuple[Passage, ...]
    body: tuple[tuple[str, Passage | None], ...]

    @property
    def passages(self) -> list[Passage]:
        found = (*self.header, *(passage for _, passage in self.body if passage))
        return sorted(found, key=lambda passage: passage.start)


class Places:
    """Long lines are looked for first, since a short one may also stand within one of them."""

    def __init__(self, resume: Resume, paragraphs: Sequence[Paragraph]) -> None:
        self.paragraphs, self.finder = paragraphs, Finder(paragraphs)
        take = self.finder.take
        self.summary = take(resume.summary)
        self.headings = {
            title: found
            for title in resume.headings
            if (found := take(title, whole=True) or take(title))
        }
        self._cursors = {title: passage.end for title, passage in self.headings.items()}
        self.positions = {id(each): self._position(each) for each in resume.timeline}
        self.entries = {
            id(entry): self._entry(entry, section.title)
            for section in resume.sections
            for entry in section.entries
        }
        contact = resume.contact
        self.name, self.headline = take(contact.name), take(resume.headline)
        for detail in (contact.email, contact.phone, *contact.links, *contact.other):
            take(detail)
        take(contact.location)

    def stretch(self, passages: Iterable[Passage]) -> list[Paragraph]:
        """From the first to the last, and on through any dates or labels that follow them."""
        numbers = [self.paragraphs.index(p) for each in passages for p in (each.first, each.last)]
        if not numbers:
            return []
        last = max(numbers)
        for following in self.paragraphs[last + 1 :]:
            is_own = following.has_words and not is_stock(following.text.strip(" :\t"))
            is_own &= following.holder is self.paragraphs[last].holder
            if not is_own or not self.finder.is_free(following):
                break
            last += 1
        first, *rest = self.paragraphs[min(numbers) : last + 1]
        return [first, *(each for each in rest if each.text_box is first.text_box)]

    def worded_above(self, paragraph: Paragraph) -> Iterator[Paragraph]:
        above = self.paragraphs[: self.paragraphs.index(paragraph)]
        return (each for each in reversed(above) if each.has_words)

    def _position(self, position: Position) -> Lines:
        header = (position.title, position.company, position.location)
        return self._lines(header, lines_of(position.facts), position.heading, position.context)

    def _entry(self, entry: Entry, heading: str) -> Lines:
        return self._lines((entry.title, entry.subtitle), [n.text for n in entry.lines], heading)

    def _lines(
        self, header: Sequence[str], body: Sequence[str], heading: str, notes: Sequence[str] = ()
    ) -> Lines:
        start = cursor = self._cursors.get(heading, 0)
        found = []
        for text in body:
            found.append((text, passage := self.finder.take(text, cursor)))
            cursor = passage.end if passage else cursor
        found += [(text, self.finder.take(text, start)) for text in notes]
        limit = min((passage.start for _, passage in found if passage), default=None)
        heads = tuple(filter(None, (self._header(text, start, limit) for text in header)))
        self._cursors[heading] = max([cursor, *(passage.end for passage in heads)])
        return Lines(heads, tuple(found))

    def _header(self, text: str, start: int, limit: int | None) -> Passage | None:
        """One employer may stand above several positions, so it need not be found for each."""
        matches = (p for p in self.finder.matches(text) if p.start >= start)
        found = next((p for p in matches if limit is None or p.start < limit), None)
        return found and self.finder.claim(found)
