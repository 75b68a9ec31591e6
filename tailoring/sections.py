"""The skills and the other sections of a tailored resume: the user's own items, arranged."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from domain.arrangement import Arrangement
from domain.messages.tasks import RunContext
from domain.resume import Entry, Line, Resume, Section
from language.words import is_quoted
from tailoring.line_ids import Heading, has_header, headings_of, skills_of
from tailoring.planning.skills import ordered_sections
from tailoring.skill_groups import grouped_skills
from validators.truth.own_lines import lines_from_source


def arranged(brief: RunContext) -> Resume:
    """The resume as Stage 1 laid it out. Where it grouped no skills, code orders them."""
    resume, wishes = brief.resume, brief.arrangement
    headings = headings_of(resume)
    if wishes.skill_groups:
        skills = grouped_skills(resume, wishes.skill_groups)
    else:
        skills = [s for s in ordered_sections(resume, brief.posting) if s.kind == "skills"]
    sections: list[Section] = []
    moved = [headings[index] for index in _ranked([h.id for h in headings], wishes)]
    for heading in moved:
        if heading.is_skills:
            sections += [s for s in skills if s.title == heading.title and s not in sections]
        elif heading.section and (section := _section(heading, heading.section, wishes)):
            sections.append(section)
    if lines_from_source(sections, resume):
        return resume
    order = resume.order if moved == headings else _order(moved, resume)
    return resume.replace(sections=tuple(sections), order=order)


def _order(moved: Sequence[Heading], resume: Resume) -> tuple[str, ...]:
    """A career break under a heading of its own, which no model sees, stays by the positions."""
    titles = [heading.title for heading in moved]
    place = max((n for n, heading in enumerate(moved, 1) if heading.section is None), default=0)
    titles[place:place] = [pause.heading for pause in resume.breaks if pause.heading not in titles]
    return tuple(dict.fromkeys(titles))


def left_out(resume: Resume, delivered: Resume) -> tuple[str, ...]:
    """The skills, and the lines of other sections, that the delivered resume lacks."""

    def lines(each: Resume) -> list[str]:
        others = (entry for s in each.sections if s.kind != "skills" for entry in s.entries)
        return [*(skill.text for skill in skills_of(each)), *(t for e in others for t in e.texts)]

    kept, skills = set(lines(delivered)), "\n".join(delivered.texts_of("skills"))
    lacking = (line for line in dict.fromkeys(lines(resume)) if line not in kept)
    return tuple(line for line in lacking if not is_quoted(line, skills))


def may_go(resume: Resume, wished: Collection[str], evidence: Sequence[str]) -> Iterator[str]:
    """Of the ids to leave out, those that are no degree, licence or evidence, and were shown."""
    for heading in headings_of(resume):
        if heading.section is None or heading.is_skills:
            continue

        def must_stay(item: Entry, heading: Heading = heading) -> bool:
            assert heading.section is not None
            alone = Resume(sections=(heading.section.replace(entries=(item,)),))
            is_unseen = not all(map(heading.shows, item.texts)) and not heading.names_others
            is_evidence = any(is_quoted(line, text) for line in evidence for text in item.texts)
            return is_unseen or is_evidence or bool(lines_from_source((), alone))

        for id_, item in heading.items.items():
            if (heading.id in wished or id_ in wished) and not must_stay(item):
                yield id_
            for line_id, line in _lines_of(id_, item).items():
                if line_id in wished and not must_stay(Entry(lines=(line,))):
                    yield line_id


def _lines_of(id_: str, item: Entry) -> dict[str, Line]:
    return {f"{id_}.{n}": line for n, line in enumerate(item.lines, 1) if has_header(item)}


def _ranked(ids: Sequence[str], wishes: Arrangement) -> list[int]:
    """The indexes of the ids that stay: the named ones first, then the rest as they stood."""
    places = {id_: place for place, id_ in enumerate(dict.fromkeys(wishes.order))}
    staying = (index for index, id_ in enumerate(ids) if id_ not in wishes.leave_out)
    return sorted(staying, key=lambda index: places.get(ids[index], len(places)))


def _section(heading: Heading, section: Section, wishes: Arrangement) -> Section | None:
    if not any(id_.startswith(f"{heading.id}.") for id_ in (*wishes.order, *wishes.leave_out)):
        return section
    items = list(heading.items.items())
    kept = (_item(*items[index], wishes) for index in _ranked([id_ for id_, _ in items], wishes))
    entries = tuple(_rejoined(kept))
    return section.replace(entries=entries) if entries else None


def _item(id_: str, item: Entry, wishes: Arrangement) -> Entry:
    if not (lines := _lines_of(id_, item)):
        return item
    return item.replace(lines=tuple(item.lines[index] for index in _ranked(list(lines), wishes)))


def _rejoined(items: Iterable[Entry]) -> Iterator[Entry]:
    for header, run in groupby(items, key=lambda item: item.replace(lines=())):
        if has_header(header):
            yield from run
        else:
            yield header.replace(lines=tuple(line for item in run for line in item.lines))
