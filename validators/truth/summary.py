"""The truth rules, applied to a summary: sentence by sentence, against the whole history."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date

from domain.dates import years_of_experience
from domain.posting import Posting
from domain.resume import Fact, Resume, SectionKind, lines_of
from domain.violations import Violation
from language.counting import passages, sentences
from language.meaning import Closeness
from language.quantities import states
from language.terms import mentions
from language.trade_terms import terms_in
from validators.rule import check, rule
from validators.truth.aims import aim_faults, without_aim
from validators.truth.attribution import misplaced, place_of
from validators.truth.bullets import WORDING_RULES
from validators.truth.caveats import caveat_in
from validators.truth.citations import facts_touched, restates
from validators.truth.claim import Claim, quoted
from validators.truth.credentials import counts_papers, credential_faults
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.grades import grade_faults
from validators.truth.implied_numbers import counts_calendar_years
from validators.truth.job_names import titles_held
from validators.truth.named_skills import is_doubtful, pieces_of
from validators.truth.numbers import untraced
from validators.truth.parsed_text import Word, content, is_name, parse
from validators.truth.resume_numbers import (
    counts_seasons,
    is_out_of_season,
    sizes_an_employer,
    sums_hours,
)
from validators.truth.source import Source, source
from validators.truth.tenure import is_tenure, tenure_fault
from validators.truth.titles import title_faults

BACKGROUND: tuple[SectionKind, ...] = (
    "education", "certificates", "awards", "projects", "volunteer", "publications", "languages",
)  # fmt: skip
DEEDS: tuple[SectionKind, ...] = (
    "awards", "projects", "volunteer", "publications", "interests", "other",
)  # fmt: skip
_HONOUR = re.compile(r"(?i)\b(?:twice (?:\w+ )?)?\w+ of the (?:month|year)(?: twice| \w+ times)?\b")
"""It counts as a line under Awards does, though the user put it under a job."""
_REGISTERED = re.compile(r"(?i)\b(?:regist|licen[cs])")
_PREPARING = re.compile(r"(?i)\b(?:prep|course|exam|train|plan|book)")


def check_summary(
    text: str,
    resume: Resume,
    today: date,
    delivered: Sequence[str] | None,
    posting: Posting | None = None,
    *,
    closeness: Closeness | None = None,
    upheld: Collection[str] = (),
) -> list[Violation]:
    """`delivered` holds the bullets that the summary stands above; None for a Master Summary.
    `upheld` holds the sentences whose wording a model has found to be supported.
    """
    own = own_sentences(resume)
    new = [each for each in sentences(" ".join(text.split())) if each not in own]
    found = [summary_traceable.violation(fault) for fault in misplaced(" ".join(new), resume)]
    for sentence in new:
        is_upheld = sentence in upheld
        found += map(summary_traceable.violation, aim_faults(sentence, resume, posting, is_upheld))
        for piece in filter(None, passages(without_aim(sentence, posting))):
            claim, action = claim_of(piece, resume, posting, delivered or ())
            known = Source((*claim.position.lines, *source(*_unsaid(piece, resume)).lines))
            claim = replace(claim, position=known, closeness=closeness, is_upheld=is_upheld)
            found += summary_traceable(claim, today, delivered)
            if not restates(action, [Fact(text=line.text) for line in claim.cited.lines]):
                found += check(claim, *WORDING_RULES)
    return list(dict.fromkeys(found))


def evidence_of(resume: Resume) -> list[Fact]:
    """All that the resume says was done: in a position, in its summary or in another section."""
    elsewhere = (Fact(text=line) for line in (*own_sentences(resume), *resume.texts_of(*DEEDS)))
    return [*(fact for position in resume.positions for fact in position.facts), *elsewhere]


def own_sentences(resume: Resume) -> list[str]:
    return sentences(" ".join(resume.summary.split()))


@rule("summary-traceable", "truth", "G13")
def summary_traceable(claim: Claim, today: date, delivered: Sequence[str] | None) -> Iterator[str]:
    """Each number in a summary is in a delivered bullet (for the Master Summary, in the history),
    or is years of experience, computed from the dates with overlaps merged. A title is one that
    the person held, a credential one that they have, and a deed stays with its employer. The other
    truth rules apply against the whole resume. A marked aim ("Now seeking ...") may name the
    posting's role, field or employer, and its other words are free. What it offers is a claim.

    Bad: "Quant Analyst with 10 years of experience", after 6 years as an Analyst
    Good: "Analyst with 6 years of experience"
    """
    for figure in figures(claim.text):
        if fault := _number_fault(figure, claim, today, delivered):
            yield fault
    yield from grade_faults(claim.text.text, claim.resume)
    yield from title_faults(claim)
    yield from credential_faults(claim)


def claim_of(
    sentence: str, resume: Resume, posting: Posting | None, delivered: Sequence[str] = ()
) -> tuple[Claim, str]:
    """The sentence with its evidence, and its words after any opening such as "At Acme,".

    The delivered bullets have passed the rules, so their words are the resume's too.
    """
    positions, action = place_of(sentence, resume)
    headers = (part for p in resume.positions for part in (p.title, p.company, p.location))
    context = (line for p in positions for line in (*p.context, p.period.label))
    setting = (*headers, *context, *resume.texts_of(*BACKGROUND), *_certified(sentence, resume))
    setting += tuple(_registrations(resume))
    setting += ("training",) if resume.texts_of("education", "certificates") else ()
    setting += tuple(_initials(position.title) for position in resume.positions)
    facts = [fact for position in positions for fact in position.facts]
    if action == sentence:
        setting += (resume.headline, *resume.texts_of("skills"))
        setting += tuple(section.title for section in resume.sections if section.kind in DEEDS)
        facts = evidence_of(resume)
    cited = facts_touched(action, facts)
    sources = [p for p in positions if not set(p.facts).isdisjoint(cited)]
    denied = (each for p in sources for each in p.limitations if len(sources) == 1)
    text = parse(sentence)
    near = (piece for line in lines_of(cited) for piece in source(line).near(text).lines)
    claim = Claim(
        text=text,
        cited=Source(tuple(near)),
        setting=source(*setting),
        position=source(*setting, *lines_of(facts), *(delivered if action == sentence else ())),
        resume=resume,
        posting=posting,
        limitations=(*resume.limitations, *denied),
        is_summary=True,
        facts=cited,
    )
    return claim, action


def _unsaid(sentence: str, resume: Resume) -> list[str]:
    """What goes without saying: a "Junior Sous" is a chef, and the resume is in English."""
    titles = (title for position in resume.positions for title in titles_held(position, resume))
    unsaid = [title for title in titles if title and mentions(sentence, title)]
    languages = source(*resume.texts_of("languages")).spells(parse(sentence))
    return [*unsaid, "English"] if any(map(is_name, languages)) else unsaid


def _registrations(resume: Resume) -> Iterator[str]:
    """A nurse's or a driver's may stand among the contact details."""
    return (x for x in resume.contact.other if _REGISTERED.search(x) and not caveat_in(x))


def _initials(title: str) -> str:
    """A Teaching Assistant is a TA."""
    words = parse(title).content
    return "".join(word.text[0].upper() for word in words) if len(words) > 1 else ""


def _certified(sentence: str, resume: Resume) -> list[str]:
    """A line under Certificates backs "certified" or "licensed", though it seldom has the word."""
    text = parse(sentence)
    claims = [w for w in text.content if w.lower.startswith(("certif", "credential", "licen"))]
    if not claims:
        return []
    listed = source(*resume.texts_of("certificates"), *_papers_among_skills(resume)).names(text)

    def is_listed(word: Word) -> bool:
        own = [each for each in text.phrase_of(word) if each.role in ("specific", "number")]
        named = [each for each in own if each is not word and not each.stem_in("summary words")]
        if text.is_hyphenated(before := (text.before(word) or [word])[0]) and before is not word:
            return before in listed or before.lower == "state"
        if named and source(*resume.texts_of("certificates")).abbreviates([word, *named]):
            return True
        return not listed.isdisjoint(named or content(text.next_phrase(word)))

    return [word.lower for word in claims] if all(map(is_listed, claims)) else []


def _papers_among_skills(resume: Resume) -> Iterator[str]:
    """The long name of the one in `SolidWorks (CSWA)`."""
    for line in (each for each in resume.texts_of("skills") if not is_doubtful(each)):
        for piece in (each for each in pieces_of(line) if not _PREPARING.search(each)):
            names = (name for found in terms_in(piece) for name in found.term.names)
            yield from (name for name in names if name.lower().startswith("certified "))


def is_misdated(claim: Claim, today: date) -> bool:
    """Whether it has years that neither the dates nor a fact gives."""
    years = filter(is_tenure, figures(claim.text))
    return any(_dates_fault(each, claim, today) and not _is_told(each, claim) for each in years)


def _dates_fault(years: Figure, claim: Claim, today: date) -> str | None:
    return tenure_fault(years, claim.resume.positions, today, claim.closeness, claim.is_upheld)


def _is_told(years: Figure, claim: Claim) -> bool:
    given = (each.quantity for each in figures_of(claim.position) if is_tenure(each))
    is_given = any(states(years.quantity, each) for each in given) and not untraced(years, claim)
    return is_given or counts_calendar_years(years, claim)


def _number_fault(
    figure: Figure, claim: Claim, today: date, delivered: Sequence[str] | None
) -> str | None:
    if counts_seasons(figure, claim.resume):
        return None
    quantity = figure.quantity
    fault = untraced(figure, claim)
    if is_tenure(figure) and not (_dates_fault(figure, claim, today) and _is_told(figure, claim)):
        return _dates_fault(figure, claim, today)
    if fault and (
        _counts_the_history(figure, claim, today)
        or counts_papers(figure, claim)
        or sums_hours(figure, claim.resume)
        or sizes_an_employer(figure, claim.resume)
    ):
        return None
    if fault or delivered is None or not quantity.measures or counts_calendar_years(figure, claim):
        return fault
    headers = (part for p in claim.resume.positions for part in (p.title, p.company, *p.context))
    setting = source(*headers, *claim.resume.texts_of(*BACKGROUND, "skills"))
    delivered = [*delivered, *own_sentences(claim.resume), *claim.resume.texts_of(*DEEDS)]
    if any(
        won.start() <= figure.word.start < won.end() for won in _HONOUR.finditer(figure.line.text)
    ):
        delivered += (won for fact in claim.facts for won in _HONOUR.findall(fact.text))
    if untraced(figure, replace(claim, cited=source(), setting=setting)) is None:
        return None
    bullets = facts_touched(claim.text.text, [Fact(text=text) for text in delivered])
    if untraced(figure, replace(claim, cited=source(*lines_of(bullets)), setting=setting)):
        return f"{quoted(quantity.text)} is in no delivered bullet; drop the number"
    return None


def _counts_the_history(figure: Figure, claim: Claim, today: date) -> bool:
    """As in "at two hotels" and "five winters of teaching"."""
    resume, value, things = claim.resume, figure.quantity.value, figure.counted[-1:]
    if any(word.stem_in("seasons") for word in things):
        years = (years_of_experience([p.period], today) for p in resume.positions)
        is_possible = claim.is_upheld and not is_out_of_season(figure, resume)
        return is_possible and any(abs(value - each) <= 1 for each in years)
    employers = {position.company for position in resume.positions if position.company}
    is_a_place = claim.is_upheld and figure.preposition in ("at", "in", "across")
    kinds = ("employers", "places") if is_a_place else ("employers",)
    return any(word.stem_in(*kinds) for word in things) and value == len(employers)
