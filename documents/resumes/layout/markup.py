"""Letting a model mark out the positions in a resume where code found none.

The model only points: each thing it returns must stand in the document, and what is kept is the
document's own text.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from documents.files import read_bytes, read_document
from documents.formats.blocks import one_line
from documents.resumes.experience import looks_like_posting
from documents.resumes.layout.periods import parse_period
from documents.resumes.privacy import MASK, masks_for
from documents.resumes.resume_file import read_resume
from domain.markup import MarkedPosition, Markup
from domain.resume import Entry, Fact, Position, Resume
from domain.violations import Violation
from language.counting import sentences

__all__ = ["confirm_markup", "looks_like_posting", "masked_text", "with_markup"]

_CLAUSE_START = re.compile(r"(?:^|[\n.!?:;,–—-]|\bI|\band|\balso|\bthen|\]) ?$")


def masked_text(path: Path) -> str:
    """The document's text without the name, e-mail addresses, phone numbers, links or address."""
    text = read_document(read_bytes(path), str(path)).text
    return masks_for(read_resume(path)).hide(text)


def confirm_markup(markup: Markup, text: str) -> list[Violation]:
    """What the model returned that the document does not say."""
    problems = [problem for position in markup.positions for problem in _problems(position, text)]
    facts = Counter(_comparable(fact) for position in markup.positions for fact in position.facts)
    problems += [
        f'"{fact}" is given {count} times. Give it to one position.'
        for fact, count in facts.items()
        if fact and count > max(1, len(_places(fact, text)))
    ]
    return [Violation(rule="markup-quoted", family="truth", message=m) for m in problems]


def with_markup(resume: Resume, markup: Markup) -> Resume:
    """The resume with the marked positions, whose text leaves the places where it was parked."""
    if not markup.positions:
        return resume
    markup = Markup.model_validate_json(masks_for(resume).restore_json(markup.model_dump_json()))
    unclaimed = _remover(markup)
    sections = (
        section.replace(
            entries=tuple(e for entry in section.entries if (e := _rest(entry, unclaimed)).texts)
        )
        for section in resume.sections
    )
    doubt = "A model marked out the positions, in your own words. Check titles, dates and bullets."
    return resume.replace(
        contact=resume.contact.replace(
            other=tuple(filter(None, map(unclaimed, resume.contact.other)))
        ),
        headline=unclaimed(resume.headline),
        summary=unclaimed(resume.summary),
        positions=(*resume.positions, *map(_position, markup.positions)),
        sections=tuple(section for section in sections if section.entries),
        doubts=(*resume.doubts, doubt),
    )


def _comparable(text: str) -> str:
    return one_line(" ".join(text.split())).removeprefix("- ")


def _quotes(position: MarkedPosition) -> tuple[str, ...]:
    return (position.title, position.company, position.dates, *position.facts)


def _places(quote: str, text: str) -> list[int]:
    """Where the quote stands in the text, as whole words and whole numbers."""
    pattern = r"\s+".join(map(re.escape, quote.split()))
    return [m.start() for m in re.finditer(rf"(?<!\w)(?<!\d[.,]){pattern}(?!\w|[.,]\d)", text)]


def _problems(position: MarkedPosition, text: str) -> Iterator[str]:
    if not position.title.strip():
        yield "A position has no title. Quote the words that name the job."
    facts = set(map(_comparable, position.facts))
    for quote in filter(None, map(_comparable, _quotes(position))):
        places = _places(quote, text)
        before = (text[max(0, place - 8) : place] for place in places)
        if MASK in quote:
            yield f'"{quote}" holds {MASK}. Quote only the words around it.'
        elif not places:
            yield f'"{quote}" is not in the document. Quote it exactly.'
        elif quote in facts and not any(map(_CLAUSE_START.search, before)):
            # `led the audit` is not what `My manager led the audit` or `never led the audit` says.
            yield f'"{quote}" starts in the middle of a clause. Quote the whole sentence.'


def _position(marked: MarkedPosition) -> Position:
    return Position(
        title=_comparable(marked.title),
        company=_comparable(marked.company),
        period=parse_period(_comparable(marked.dates)),
        facts=tuple(
            Fact(text=text, kind="prose") for text in map(_comparable, marked.facts) if text
        ),
    )


def _remover(markup: Markup) -> Callable[[str], str]:
    """A function that drops the sentences which the marked positions account for."""
    facts = [text for p in markup.positions for fact in p.facts if (text := _comparable(fact))]
    headers = [[q for q in map(_comparable, _quotes(p)[:3]) if q] for p in markup.positions]

    def is_claimed(sentence: str) -> bool:
        if any(fact in sentence or (sentence in fact and " " in sentence) for fact in facts):
            return True
        named = ([part for part in header if part in sentence] for header in headers)
        return any(len(parts) > 1 or sum(map(len, parts)) > 0.8 * len(sentence) for parts in named)

    def unclaimed(text: str) -> str:
        return " ".join(sentence for sentence in sentences(text) if not is_claimed(sentence))

    return unclaimed


def _rest(entry: Entry, unclaimed: Callable[[str], str]) -> Entry:
    lines = tuple(line.replace(text=text) for line in entry.lines if (text := unclaimed(line.text)))
    head = entry.replace(lines=()).texts
    return entry.replace(lines=lines) if head and unclaimed(head[0]) else Entry(lines=lines)
