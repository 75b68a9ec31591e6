"""The resume with a second reader's positions in place of the first reader's."""

from collections.abc import Callable, Iterator, Sequence

from documents.formats.blocks import one_line
from documents.resumes.breaks import is_break
from documents.resumes.layout.closing_lines import UNPLACED
from documents.resumes.layout.conservation import about_remainder, strings_in, with_remainder
from documents.resumes.layout.doubts import with_doubts
from documents.resumes.layout.entries import section_kind
from documents.resumes.layout.facts import prose_facts
from documents.resumes.layout.heading_words import kind_of
from documents.resumes.layout.lines import is_table_head
from documents.resumes.layout.links import with_links_placed
from documents.resumes.layout.periods import parse_period
from documents.resumes.layout.stacked_titles import JOINT, as_one
from documents.resumes.layout.vocabulary import key, known
from documents.resumes.privacy import MASK, masks_for
from domain.markup import MarkedPosition, Markup
from domain.resume import Entry, Fact, Line, Position, Resume, Section
from language.counting import sentences
from language.words import folded_words

_DOUBT = "A model marked out the positions, in your own words. Check titles, dates and bullets."


def with_markup(first: Resume, markup: Markup) -> Resume:
    if not markup.positions:
        return first
    markup = Markup.model_validate_json(masks_for(first).restore_json(markup.model_dump_json()))
    resume = _without_claimed(first, _remover(markup))
    marked = (m for m in markup.positions if not (first.breaks and is_break(m.title, m.company)))
    headed = [_with_subheadings(_position(each), first.positions) for each in marked]
    positions = _with_answers(_with_titles_shared(headed, first.positions), first.positions)
    resume = resume.replace(positions=(*positions, *_stand_ins(first, positions)))
    resume = with_links_placed(resume, (link for p in first.positions for link in p.links))
    for section in _displaced(resume, markup):
        resume = _with_section(resume, section)
    # Stored runs keep markup of the positions alone, which left the words between them out.
    said = _texts_of(first) if markup.sections else ()
    checked = with_remainder(resume.replace(left_out=()), said)
    settled = {*first.layout_doubts, *with_doubts(first.replace(doubts=())).doubts}
    doubts = [doubt for doubt in first.doubts if doubt not in settled]
    return with_doubts(
        resume.replace(
            left_out=(*first.left_out, *checked.left_out),
            doubts=(*doubts, *about_remainder(checked.left_out), _DOUBT),
            layout_doubts=(),
            prints_context=resume.has_context,
        )
    )


def _stand_ins(first: Resume, marked: Sequence[Position]) -> Iterator[Position]:
    """A student's projects count as positions, which the second reader is not asked to know."""
    titles = {position.title for position in marked}
    return (
        p for p in first.positions if kind_of(p.heading) == "projects" and p.title not in titles
    )


def _texts_of(resume: Resume) -> Iterator[str]:
    yield from (resume.headline, *sentences(resume.summary), *resume.contact.other)
    yield from (line for p in resume.positions for line in p.evidence.splitlines())
    yield from (text for s in resume.sections for entry in s.entries for text in entry.texts)


def _plain(text: str) -> str:
    return one_line(" ".join(text.split())).removeprefix("- ")


def _position(marked: MarkedPosition) -> Position:
    facts: list[Fact] = []
    for line in filter(_plain, marked.facts):
        if line.startswith("  - ") and facts:
            facts[-1] = facts[-1].replace(details=(*facts[-1].details, _plain(line)))
        else:
            facts += [Fact(text=_plain(line))] if line[:2] == "- " else prose_facts(_plain(line))
    return Position(
        title=_plain(marked.title),
        company=_plain(marked.company),
        location=marked.place,
        period=parse_period(_plain(marked.dates)),
        heading=marked.heading or "Experience",
        facts=tuple(facts),
        context=marked.notes,
    )


def _with_subheadings(new: Position, old: Sequence[Position]) -> Position:
    """The second reader knows only facts and notes. Sub-headings are as the first one read them."""
    under = {fact.text: fact.under for position in old for fact in position.facts}
    subheadings = set(under.values())
    told = (fact for fact in new.facts if fact.text not in subheadings)
    said = {*new.context, *(fact.text for fact in new.facts)}
    # One that it took for a title is among neither, and heads nothing.
    kept = {text: subheading for text, subheading in under.items() if subheading in said}
    headed = new.replace(facts=tuple(f.replace(under=kept.get(f.text, "")) for f in told))
    notes = (line for line in headed.notes if key(line) not in known("fact-labels"))
    return headed.replace(context=(*notes, *headed.subheadings))


def _with_titles_shared(new: Sequence[Position], old: Sequence[Position]) -> list[Position]:
    """Titles above one list are one position. The second reader leaves all but one of them bare."""
    positions = list(new)
    for shared in (p for p in old if JOINT in p.title):
        titles = shared.title.split(JOINT)
        for start in range(len(positions)):
            stack = positions[start : start + len(titles)]
            if [p.title for p in stack] == titles and sum(bool(p.facts) for p in stack) == 1:
                positions[start : start + len(titles)] = [as_one(stack)]
    return positions


def _with_answers(new: Sequence[Position], old: Sequence[Position]) -> tuple[Position, ...]:
    """What the user has said about a job stays with the job that has its dates and title."""
    positions = list(new)
    for before in old:
        alike = [
            2 * (p.period.start == before.period.start) + (p.title == before.title)
            for p in positions
        ]
        if max(alike):
            at = alike.index(max(alike))
            answers = tuple(fact for fact in before.facts if fact.kind == "answer")
            same_dates = positions[at].period.label == before.period.label
            positions[at] = positions[at].replace(
                period=before.period if same_dates else positions[at].period,
                facts=positions[at].facts + answers,
                limitations=positions[at].limitations + before.limitations,
            )
    return tuple(positions)


def _displaced(resume: Resume, markup: Markup) -> Iterator[Section]:
    """Lines that the first reader had under a job, and the second under a heading of their own."""
    for section in markup.sections:
        lost = with_remainder(resume.replace(left_out=()), map(_plain, section.lines)).left_out
        unread = {each.text for each in lost if each.reason == "unread"}
        lines = tuple(
            Line(text=_plain(line), bullet=line.lstrip().startswith("- "))
            for line in section.lines
            if _plain(line) in unread and MASK not in line and not is_table_head(line)
        )
        if lines:
            title = section.heading or UNPLACED
            kind = section_kind(kind_of(title))
            yield Section(title=title, kind=kind, entries=(Entry(lines=lines),))


def _with_section(resume: Resume, new: Section) -> Resume:
    same = next((section for section in resume.sections if section.title == new.title), None)
    if same is None:
        return resume.replace(sections=(*resume.sections, new))
    whole = same.replace(entries=same.entries + new.entries)
    return resume.replace(sections=tuple(whole if s is same else s for s in resume.sections))


def _remover(markup: Markup) -> Callable[[str], str]:
    """A function that drops the sentences which the marked positions account for."""
    told = (text for position in markup.positions for text in (*position.facts, *position.notes))
    facts = list(filter(None, map(_plain, told)))
    headers = [
        list(filter(None, map(_plain, (p.title, p.company, p.place, p.dates, p.heading))))
        for p in markup.positions
    ]
    elsewhere = set(folded_words(" ".join(strings_in([s.model_dump() for s in markup.sections]))))

    def is_claimed(sentence: str) -> bool:
        if elsewhere.issuperset(folded_words(sentence)):
            return False
        if any(fact in sentence or (sentence in fact and " " in sentence) for fact in facts):
            return True
        named = ([part for part in header if part in sentence] for header in headers)
        return any(len(parts) > 1 or sum(map(len, parts)) > 0.8 * len(sentence) for parts in named)

    def unclaimed(text: str) -> str:
        return " ".join(sentence for sentence in sentences(text) if not is_claimed(sentence))

    return unclaimed


def _without_claimed(resume: Resume, unclaimed: Callable[[str], str]) -> Resume:
    sections = (
        section.replace(
            entries=tuple(e for entry in section.entries if (e := _rest(entry, unclaimed)).texts)
        )
        for section in resume.sections
    )
    other = tuple(filter(None, map(unclaimed, resume.contact.other)))
    return resume.replace(
        contact=resume.contact.replace(other=other),
        headline=unclaimed(resume.headline),
        summary=unclaimed(resume.summary),
        sections=tuple(section for section in sections if section.entries),
    )


def _rest(entry: Entry, unclaimed: Callable[[str], str]) -> Entry:
    lines = tuple(line.replace(text=text) for line in entry.lines if (text := unclaimed(line.text)))
    head = entry.replace(lines=()).texts
    is_kept = head and unclaimed(head[0])
    return entry.replace(lines=lines) if is_kept else Entry(lines=lines, links=entry.links)
