"""A summary made of the user's own words, for when no model writes one that passes."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations, islice, product

from domain.dates import years_of_experience
from domain.messages.tasks import SummaryTask
from domain.resume import Position, Resume
from domain.violations import untruths
from language.counting import counted, listed, sentences
from language.quantities import headline, keeps_headline
from language.safe_edits import as_clause, as_sentence, in_past_tense
from language.terms import mentions
from language.verbs import is_past_action, opener, shown_by
from matching.relevance import worth
from validators.form.position import phrase_repeat
from validators.form.summary import length_for, summary_form, summary_length, summary_truth
from validators.truth.vocabulary import pattern

MIXES_TRIED = 200
_MEANS = re.compile(r" (?:while|through|using|via|after|by \w+ing) |, (?:\w+ing|which|with) ")
_DEGREE = re.compile(
    r"\b(?:Bachelor|Master|Associate|Doctor|Diploma|[BM]\.?(?:Sc?|A|Eng|BA|SN|FA|Ed)|PhD)\b"
)
_DEPARTMENT = re.compile(r" [-–—|] |, | \(")
_SKILL_BREAK = re.compile(r"[,;|•·()]|^[^:]*:")


def template_summary(task: SummaryTask) -> str:
    """Title, years, evidenced keywords and headline results: the first mix that passes."""
    length = length_for(task)

    def fresh(candidates: Iterator[str], most: int) -> list[str]:
        """Sentences that echo no bullet; and last, the choice of leaving the sentence out."""
        unechoed = (
            sentence
            for sentence in dict.fromkeys(candidates)
            if all(v.rule == summary_length.name for v in summary_form(sentence, task))
        )
        return [*islice(unechoed, most), ""]

    @cache
    def true(text: str) -> bool:
        return not untruths(summary_truth(text, task))

    def distance(mix: tuple[str, ...]) -> int:
        size, too_few = length.measure(" ".join(mix)), len(mix) < length.fewest_sentences
        return max(length.low - size, 0) + too_few + 1000 * max(size - length.high, 0)

    latest, earlier = [*_results(task), ("", []), ("", [])][:2]
    # A thin history gets no sentences that are there only for length.
    background = fresh(_background(task.brief.resume), 5 if length.low > 1 else 0)
    choices = (
        fresh(_openings(task), 5),
        fresh(chain(_skills(task), _oldest_roles(task.brief.resume)), 7),
        fresh(_result_sentences(*latest), 8),
        [*fresh(_result_sentences(*earlier), 8)[:-1], *background],
    )
    results = {*choices[2], *choices[3]} - set(background)
    mixes = sorted(
        (tuple(filter(None, mix)) for mix in product(*choices) if any(mix)),
        key=lambda mix: (distance(mix), results.isdisjoint(mix)),
    )
    # The truth rules are the slow ones, so they are asked last, of as few sentences as can be.
    truthful = (" ".join(mix) for mix in mixes if all(map(true, mix)))
    fitting = (
        " ".join(mix)
        for mix in mixes[:MIXES_TRIED]
        if not summary_form(" ".join(mix), task) and all(map(true, mix))
    )
    return next(filter(true, chain(fitting, truthful)), "")


def _is_project(position: Position) -> bool:
    return "project" in position.heading.lower()


def _has_employer(position: Position) -> bool:
    own_account = re.match("(?i)freelance|self|independent|$", position.company)
    return not own_account and not _is_project(position)


def _openings(task: SummaryTask) -> Iterator[str]:
    history = task.brief.resume.history
    jobs = [position for position in history if position.title and not _is_project(position)]
    if not jobs:
        yield f"Project work includes {listed([position.title for position in history[:3]])}."
        return
    title, today = _shared_role(jobs), task.brief.today
    years = int(years_of_experience((p.period for p in jobs), today))
    # "Work experience", with the earlier titles, so that a career changer claims no more than that.
    span = f"{counted(years, 'year')} of " if years else ""
    lead = f"{title} with {span}work experience"
    others = [p for p in jobs if title.lower() not in p.title.lower()]
    earlier = sorted({p.title: p for p in reversed(others)}.values(), key=jobs.index)
    if earlier:
        yield as_sentence(f"{lead}, including as {listed([p.title for p in earlier[:2]])}")
        yield as_sentence(f"{lead}, including as {earlier[0].title}")
        for count in (1, 2):
            roles = [" at ".join(filter(None, (p.title, p.company))) for p in earlier[:count]]
            yield as_sentence(f"{lead}, including as {listed(roles)}")
    elif len(employers := [*dict.fromkeys(p.company for p in jobs if _has_employer(p))]) > 1:
        yield as_sentence(
            f"{lead}{', including' * (len(employers) > 3)} at {listed(employers[:3])}"
        )
    # Without the earlier titles, the years would read as all spent under this one.
    if 2 * years_of_experience((p.period for p in others), today) > years:
        lead = f"{title} with earlier experience as {earlier[0].title}"
    yield as_sentence(lead)


def _shared_role(jobs: list[Position]) -> str:
    """`Registered Nurse`, for one who was `Registered Nurse - ICU` and `Registered Nurse, ER`."""
    latest = jobs[0].title
    role, *rest = _DEPARTMENT.split(latest, maxsplit=1)
    recurs = any(p.title != latest and _DEPARTMENT.split(p.title)[0] == role for p in jobs)
    return role if recurs and not pattern("junior ranks").search("".join(rest)) else latest


def _skills(task: SummaryTask) -> Iterator[str]:
    """The posting's keywords, then the user's own skills; only those that a fact spells out."""
    resume = task.brief.resume
    facts = "\n".join(fact.evidence for position in resume.positions for fact in position.facts)
    lines = (*resume.texts_of("skills"), *(line for p in resume.positions for line in p.context))
    own = [term.strip(" .") for line in lines for term in _SKILL_BREAK.split(line)][:80]
    # A lone common word from a posting, such as `design`, says too little to be named.
    asked = (k for k in task.brief.posting.keywords if not (k.isalpha() and k.islower()))
    terms: list[str] = []
    for term in (*asked, *own):
        spelt = re.search(rf"(?<!\w){re.escape(term)}(?!\w)", facts, re.IGNORECASE)
        if not spelt or not 0 < len(term.split()) <= 3 or not mentions(facts, term):
            continue
        if phrase_repeat((term,), task.delivered or (), task.brief.limits):
            continue
        if not any(mentions(term, other) or mentions(other, term) for other in terms):
            terms.append(spelt[0] if spelt[0].islower() else term)
    for count in (8, 6, 4, 3) if task.bullets is None else (4, 5, 3, 6, 2):
        if len(terms) > 1:
            # Names go last, where `Manhattan` reads as a tool and not as a place.
            named = sorted(terms[:count], key=str.islower, reverse=True)
            yield f"Experience covers {listed(named)}."


def _oldest_roles(resume: Resume) -> Iterator[str]:
    """The jobs that no opening names, for a history with no skills to list."""
    jobs = {p.title: p for p in reversed(resume.history) if _has_employer(p)}
    oldest = sorted(jobs.values(), key=resume.history.index)[3:]
    for count in range(min(len(oldest), 6), 0, -1):
        yield as_sentence(f"Earlier roles include {listed([p.title for p in oldest[:count]])}")


def _results(task: SummaryTask) -> list[tuple[str, list[str]]]:
    """Each employer's best clauses. The most recent employer that has any comes first."""
    found: list[tuple[str, list[str]]] = []
    length = length_for(task)
    for position in task.brief.resume.history:
        texts = (in_past_tense(text) for text in task.sources.get(position.id, ()))
        parts = (part for text in texts for part in sentences(text)[0].split("; "))
        usable = (part for part in parts if length.measure(part) <= length.high)
        clauses = [as_clause(part) for part in usable if is_past_action(opener(part))]
        clauses.sort(key=lambda text: -_strength(text, task))
        place = f"{'For' if _is_project(position) else 'As'} {position.title}"
        if _has_employer(position) and all(at != f"At {position.company}" for at, _ in found):
            place = f"At {position.company}"
        if clauses:
            found.append((place, clauses[:4]))
    return found


def _strength(clause: str, task: SummaryTask) -> float:
    """A measured improvement makes the best headline."""
    measured = headline(clause) is not None
    improved = "Improved" in shown_by(clause)
    return worth(clause, task.brief.posting) + measured + (measured and improved)


def _result_sentences(place: str, clauses: list[str]) -> Iterator[str]:
    short = [_without_means(clause) for clause in clauses]
    groups: list[tuple[str, ...]] = [(clause,) for clause in short]
    groups += [
        *combinations(short[:3], 2),
        *combinations(clauses[:3], 3),
        *combinations(clauses, 2),
    ]
    for group in groups:
        plain = not any("," in clause or " and " in clause for clause in group)
        yield as_sentence(f"{place}, {listed(group) if plain else '; '.join(group)}")


def _without_means(clause: str) -> str:
    """`cut waste 9% by tightening orders` becomes `cut waste 9%`."""
    for means in _MEANS.finditer(clause):
        result = clause[: means.start()].rstrip(",")
        whole = result.count("(") == result.count(")") and len(result.split()) > 3
        if whole and (not headline(clause) or keeps_headline(result, clause)):
            return result
    return clause


def _background(resume: Resume) -> Iterator[str]:
    for line in resume.texts_of("education"):
        unfinished = re.search("(?i)expected|progress|present|candidate|ongoing", line)
        for part in re.split(r"\s*[|,]\s*", line):
            if _DEGREE.search(part) and len(part.split()) > 1 and not unfinished:
                yield as_sentence(f"Education includes {part}")
    employers = [*dict.fromkeys(p.company for p in resume.history if _has_employer(p))]
    for count in range(min(len(employers), 4), 1, -1):
        yield as_sentence(f"Employers include {listed(employers[:count])}")
    if len(employers) == 1:
        yield as_sentence(f"Experience includes work at {employers[0]}")
