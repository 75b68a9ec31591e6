"""Rewording the prose of projects, volunteering and the like, under the bullets' truth rules."""

from collections.abc import Iterator, Sequence

from domain.demands import degree_levels, names_credential
from domain.messages.tasks import RunContext
from domain.replies import ProposedRewording
from domain.resume import PROSE_KINDS, Entry, Fact, Position, Resume, Section
from domain.violations import untruths, upheld
from domain.written_lines import Rewording
from language.counting import sentences
from language.safe_edits import mended
from language.terms import mentions
from language.verbs import form_of, is_past_action, opener
from language.words import folded_words
from tailoring.line_ids import headings_of
from tailoring.list_splits import is_split, may_split
from validators.truth import Models, check_bullet, hear_bullet
from validators.truth.vocabulary import pattern

MOST_LINES, MOST_CHARS = 8, 300


def prose_lines(resume: Resume) -> dict[str, tuple[str, str]]:
    """By id, the title of its section and each line that a model may reword or split."""
    lines = (
        (heading.title, line.text)
        for heading in headings_of(resume)
        if heading.section
        for entry in heading.section.entries
        for line in entry.lines
        if heading.section.kind in PROSE_KINDS
        or (heading.section.kind == "certificates" and may_split(line.text))
        if heading.shows(line.text) and not line.text.endswith(":")
    )
    return {f"L{number}": line for number, line in enumerate(dict.fromkeys(lines), 1)}


def accepted_rewordings(
    proposed: Sequence[ProposedRewording], laid_out: Resume, brief: RunContext, models: Models
) -> Iterator[Rewording]:
    """Where one fails, the user's line stands, and no correction is spent."""
    known = prose_lines(laid_out)
    for id_, given in {each.id.strip().upper(): each.lines for each in proposed}.items():
        if id_ not in known or len(given) > MOST_LINES:
            continue
        section, own = known[id_]
        lines = _tidied(given, own)
        offered = Rewording(section=section, source=own, lines=lines)
        rewording = offered if is_split(lines, own) else _heard(offered, brief, models)
        is_short = all(len(text) <= MOST_CHARS for text in rewording.lines)
        is_new = rewording.lines != (own,)
        if is_new and is_short and is_true(rewording, brief) and _loses_nothing(rewording, brief):
            yield rewording


def _heard(offered: Rewording, brief: RunContext, models: Models) -> Rewording:
    """A line that fails gives way to the user's sentence that it was made from."""
    position = _as_position(offered.section, offered.source, brief.resume)
    lines, appeals = [], []
    for text in offered.lines:
        ruling = hear_bullet(text, position.facts, position, brief.resume, brief.posting, models)
        lines.append(text if ruling.is_true else _nearest_sentence(text, offered.source))
        appeals += list(ruling.appeals)
    return offered.replace(lines=tuple(dict.fromkeys(lines)), appeals=tuple(appeals))


def _nearest_sentence(text: str, source: str) -> str:
    said = set(folded_words(text))
    return max(sentences(source), key=lambda each: len(said.intersection(folded_words(each))))


def _tidied(given: Sequence[str], own: str) -> tuple[str, ...]:
    """Sentences end on a full stop. Items, such as "Enhanced DBS check", do not."""
    lines = tuple(filter(None, (mended(text[: MOST_CHARS + 1], [own]) for text in given)))
    are_sentences = all(map(_opens_on_a_deed, lines)) or any(sentences(t)[1:] for t in lines)
    return lines if are_sentences else tuple(text.removesuffix(".") for text in lines)


def _opens_on_a_deed(text: str) -> bool:
    verb = opener(text)
    return bool(form_of(verb) or is_past_action(verb)) and not verb.endswith("ing")


def is_true(rewording: Rewording, brief: RunContext) -> bool:
    if (rewording.section, rewording.source) not in prose_lines(brief.resume).values():
        return False
    if is_split(rewording.lines, rewording.source):
        return True
    if rewording.source in brief.resume.texts_of("certificates"):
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
