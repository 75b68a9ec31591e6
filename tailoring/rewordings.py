"""Rewording the prose of projects, volunteering and the like, under the bullets' truth rules."""

from collections.abc import Iterator, Sequence

from domain.demands import degree_levels, names_credential
from domain.messages.tasks import RunContext
from domain.replies import ProposedRewording
from domain.resume import Entry, Fact, Position, Resume, Section
from domain.violations import untruths, upheld
from domain.written_lines import Rewording
from language.counting import sentences
from language.safe_edits import mended
from language.terms import mentions
from language.verbs import form_of, is_past_action, opener
from tailoring.line_ids import headings_of
from validators.truth import Models, check_bullet, hear_bullet
from validators.truth.vocabulary import pattern

# Degrees, licences and citations are names, and stay as they are.
PROSE = ("projects", "volunteer", "awards", "interests", "other")
MOST_LINES, MOST_CHARS = 8, 300


def prose_lines(resume: Resume) -> dict[str, tuple[str, str]]:
    """By id, the title of its section and each line that a model may reword."""
    lines = (
        (heading.title, line.text)
        for heading in headings_of(resume)
        if heading.section and heading.section.kind in PROSE
        for entry in heading.section.entries
        for line in entry.lines
        if heading.shows(line.text) and not line.text.endswith(":")
    )
    return {f"L{number}": line for number, line in enumerate(dict.fromkeys(lines), 1)}


def accepted_rewordings(
    proposed: Sequence[ProposedRewording], laid_out: Resume, brief: RunContext, models: Models
) -> Iterator[Rewording]:
    """Those that pass whole. For any other, the user's line stands, and no correction is spent."""
    known = prose_lines(laid_out)
    for id_, given in {each.id.strip().upper(): each.lines for each in proposed}.items():
        if id_ not in known or len(given) > MOST_LINES:
            continue
        section, own = known[id_]
        lines = tuple(filter(None, (_tidied(text[: MOST_CHARS + 1], own) for text in given)))
        position = _as_position(section, own, brief.resume)
        rulings = [
            hear_bullet(text, position.facts, position, brief.resume, brief.posting, models)
            for text in lines
        ]
        appeals = tuple(appeal for ruling in rulings for appeal in ruling.appeals)
        rewording = Rewording(section=section, source=own, lines=lines, appeals=appeals)
        passes = all(ruling.is_true for ruling in rulings) and is_true(rewording, brief)
        if (
            passes
            and all(len(text) <= MOST_CHARS for text in lines)
            and _loses_nothing(rewording, brief)
        ):
            yield rewording


def _tidied(given: str, own: str) -> str:
    """Only a sentence gets a full stop that the model did not give it."""
    text = mended(given, [own])
    is_sentence = form_of(opener(text)) or is_past_action(opener(text)) or sentences(text)[1:]
    return text if is_sentence or given.rstrip().endswith(".") else text.removesuffix(".")


def is_true(rewording: Rewording, brief: RunContext) -> bool:
    if (rewording.section, rewording.source) not in prose_lines(brief.resume).values():
        return False
    position = _as_position(rewording.section, rewording.source, brief.resume)
    won = upheld(rewording.appeals, [rewording.source])
    return not any(
        untruths(
            check_bullet(
                text, position.facts, position, brief.resume, brief.posting, is_upheld=text in won
            )
        )
        for text in rewording.lines
    )


def reworded(section: Section, rewordings: Sequence[Rewording]) -> Section:
    new = {each.source: each.lines for each in rewordings if each.section == section.title}

    def entry(own: Entry) -> Entry:
        # Where one line has become a list, its neighbours join the list.
        is_list = any(len(new.get(line.text, ())) > 1 for line in own.lines)
        lines = (
            line.replace(text=text, bullet=line.bullet or (is_list and not text.endswith(":")))
            for line in own.lines
            for text in new.get(line.text, (line.text,))
        )
        return own.replace(lines=tuple(lines))

    entries = (each for each in map(entry, section.entries) if each.texts or each.links)
    return section.replace(entries=tuple(entries))


def _as_position(title: str, line: str, resume: Resume) -> Position:
    """The line as the one fact of a position that has its entry's heading."""
    entries = (e for section in resume.sections if section.title == title for e in section.entries)
    own = next(entry for entry in entries if line in entry.texts)
    facts = (Fact(text=line),)
    return Position(title=own.title or title, company=own.subtitle, period=own.period, facts=facts)


def _loses_nothing(rewording: Rewording, brief: RunContext) -> bool:
    """Shortening may drop a hobby, but no degree, licence, keyword or sign of unfinished study."""
    old, new = rewording.source, "\n".join(rewording.lines)
    keywords = (keyword for keyword in brief.posting.keywords if mentions(old, keyword))
    kept = (degree_levels, names_credential, pattern("unfinished").search)
    return all(mentions(new, k) for k in keywords) and all(has(new) for has in kept if has(old))
