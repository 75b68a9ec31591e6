"""The truth rules, applied to a summary: sentence by sentence, against the whole history."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from domain.dates import years_of_experience
from domain.posting import Posting
from domain.resume import Fact, Position, Resume, SectionKind
from domain.terms import mentions, spelling
from domain.text import listed, sentences
from domain.violations import Violation
from validators.rule import check, rule
from validators.truth.bullets import WORDING_RULES, lines_of
from validators.truth.claim import Claim, quoted
from validators.truth.evidence import covering, restates
from validators.truth.figure import Figure, figures
from validators.truth.names import is_name
from validators.truth.numbers import untraced
from validators.truth.source import source
from validators.truth.vocabulary import pattern
from validators.truth.wording import content, wording

BACKGROUND: tuple[SectionKind, ...] = (
    "education", "certificates", "awards", "projects", "volunteer", "publications", "languages",
)  # fmt: skip
_YEAR = 365 * 24 * 3600
_LEEWAY = {"over": (0, 99), "under": (-1, 0.5), "about": (-1, 2)}
"""How far the real years may lie from those claimed. Modesty is allowed more than rounding up."""
_OPENER = re.compile(r"(?:At|While at|With|As(?: an?)?|For) ")


@dataclass(frozen=True)
class Sentence:
    claim: Claim
    today: date
    delivered: Sequence[str] | None


def check_summary(
    text: str,
    resume: Resume,
    today: date,
    delivered: Sequence[str] | None,
    posting: Posting | None = None,
) -> list[Violation]:
    """`delivered` holds the bullets that the summary stands above; None for a Master Summary."""
    found = []
    for sentence in sentences(text):
        positions, action = place_of(sentence, resume)
        claim = _claim(sentence, action, positions, resume, posting)
        found += summary_traceable(Sentence(claim, today, delivered))
        if not restates(action, [Fact(text=line.text) for line in claim.cited.lines]):
            found += check(claim, *WORDING_RULES)
    return list(dict.fromkeys(found))


@rule("summary-traceable", "truth", "G13")
def summary_traceable(sentence: Sentence) -> Iterator[str]:
    """Each number in a summary is in a delivered bullet (for the Master Summary, in the history),
    or is years of experience, computed from the dates with overlaps merged. A title is one that
    the person held, and a credential one that they have. The other truth rules apply against the
    whole history.

    Bad: "Quant Analyst with 10 years of experience", after 6 years as an Analyst
    Good: "Analyst with 6 years of experience"
    """
    for figure in figures(sentence.claim.text):
        if fault := _number_fault(figure, sentence):
            yield fault
    yield from _borrowed_identity(sentence.claim)
    yield from _unheld_title(sentence.claim)
    yield from _unfinished_credentials(sentence.claim)


def place_of(sentence: str, resume: Resume) -> tuple[Sequence[Position], str]:
    """The positions that a sentence may draw on, and what it says of them, less "At Acme,"."""
    if opener := _OPENER.match(sentence):
        rest = sentence[opener.end() :]
        for name in sorted(
            {n for p in resume.positions for n in (p.company, p.title)}, key=len, reverse=True
        ):
            if name and rest.startswith(f"{name}, "):
                named = [p for p in resume.positions if name in (p.company, p.title)]
                return named, rest.removeprefix(f"{name}, ")
        name, _, action = rest.partition(", ")
        if named := [p for p in resume.positions if action and mentions(p.company, name)]:
            return named, action
    return resume.positions, sentence


def _claim(
    sentence: str,
    action: str,
    positions: Sequence[Position],
    resume: Resume,
    posting: Posting | None,
) -> Claim:
    headers = (part for p in resume.positions for part in (p.title, p.company, p.location))
    context = (
        line for position in positions for line in (*position.context, position.period.label)
    )
    setting = (*headers, *context, *resume.texts_of(*BACKGROUND))
    facts = [fact for position in positions for fact in position.facts]
    cited = covering(action, facts)
    sources = [p for p in positions if not set(p.facts).isdisjoint(cited)]
    denied = (each for p in sources for each in p.limitations if len(sources) == 1)
    return Claim(
        text=wording(sentence),
        cited=source(*lines_of(cited)),
        setting=source(*setting),
        position=source(*setting, *lines_of(facts)),
        resume=resume,
        posting=posting,
        limitations=(*resume.limitations, *denied),
        is_summary=True,
    )


def _number_fault(figure: Figure, sentence: Sentence) -> str | None:
    claim, quantity = sentence.claim, figure.quantity
    fault = untraced(figure, claim)
    if (
        fault
        and quantity.unit
        and quantity.unit.dimension == "time"
        and quantity.unit.size >= _YEAR
    ):
        return _tenure_fault(figure, sentence)
    if fault and _counts_employers(figure, claim.resume):
        return None
    if fault or sentence.delivered is None or not quantity.measures:
        return fault
    headers = (part for p in claim.resume.positions for part in (p.title, p.company))
    setting = source(*headers, *claim.resume.texts_of(*BACKGROUND))
    if untraced(figure, replace(claim, cited=source(), setting=setting)) is None:
        return None
    bullets = covering(claim.text.text, [Fact(text=text) for text in sentence.delivered])
    if untraced(figure, replace(claim, cited=source(*lines_of(bullets)), setting=setting)):
        return f"{quoted(quantity.text)} is in no delivered bullet"
    return None


def _counts_employers(figure: Figure, resume: Resume) -> bool:
    employers = {position.company for position in resume.positions if position.company}
    is_employer = any(word.among("employers") for word in figure.counted[-1:])
    return is_employer and figure.quantity.value == len(employers)


def _tenure_fault(figure: Figure, sentence: Sentence) -> str | None:
    """Years in all, or in the positions that show the name after them: "6 years of SQL"."""
    positions = list(sentence.claim.resume.positions)
    phrase = figure.line.rest_of_phrase(figure.word, through=("of", "at", "as", "using"))
    names = [word.text for word in phrase if is_name(word)]
    showing = [p for p in positions if all(mentions(p.evidence, name) for name in names)]
    groups = [showing, *([position] for position in showing)]
    spans = [years_of_experience((p.period for p in group), sentence.today) for group in groups]
    claimed = figure.quantity.size / _YEAR
    low, high = _LEEWAY.get(figure.quantity.bound, (-0.5, 2))
    if any(claimed + low <= years < claimed + high for years in spans):
        return None
    scope = f" with {' '.join(names)}" if names else ""
    actual = f"{spans[0]:.1f} years{scope}"
    return f"{quoted(figure.quantity.text)} does not match the dates, which give {actual}"


def _borrowed_identity(claim: Claim) -> Iterator[str]:
    if not claim.posting:
        return
    title = re.split(r"[,(|]| [-–] ", claim.posting.title or "")[0].strip()
    for name, what in ((title, "title"), (claim.posting.company, "company")):
        if name and mentions(claim.text.text, name) and not mentions(claim.position.text, name):
            yield f"{quoted(name)} is the posting's {what}; the resume has {_titles(claim.resume)}"


def _unheld_title(claim: Claim) -> Iterator[str]:
    """As in "Senior Accountant with ...", from one who was a Senior Clerk and an Accountant."""
    phrases = claim.text.phrases
    if len(phrases) < 2 or phrases[1][0].lower not in ("with", "who"):
        return
    role = [word for word in content(phrases[0]) if not word.among("summary words")]
    if (
        not role
        or phrases[0][0].role == "joint"
        or (role[0].is_verb and role[0].among("plain verbs"))
    ):
        return
    held = [set(spelling(line.text)) for line in claim.setting.lines]
    ranks = {word.stem for word in role if word.written_in("ranks")}
    wanted = ranks | {role[-1].stem}
    unranked = ranks and not any(wanted <= title for title in held) and role[-1] in claim.named
    if unranked or any(
        word in claim.new and (word is role[-1] or word.stem in ranks) for word in role
    ):
        yield f"{claim.text.quote(role)} is no title held; the resume has {_titles(claim.resume)}"


def _titles(resume: Resume) -> str:
    return listed([quoted(title) for title in dict.fromkeys(p.title for p in resume.history)][:4])


def _unfinished_credentials(claim: Claim) -> Iterator[str]:
    unfinished = pattern("unfinished")
    if unfinished.search(claim.text.text):
        return
    for line in claim.resume.texts_of("education", "certificates"):
        title = line.split(",")[0]
        status = unfinished.search(line)
        if not status or status[0].lower() == "coursework":
            continue
        elsewhere = source(*(each.text for each in claim.position.lines if each.text != line))
        for word in claim.text.content:
            only_there = word.stem in source(title).stems and word.stem not in elsewhere.stems
            if only_there and is_name(word):
                yield f"{quoted(word.text)} is stated as held; the resume says {quoted(line)}"
                break
