"""Rules on the whole allocation. They judge a plan in Stage 1 and the real text in Stage 3."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from domain.limits import Limits
from domain.messages.tasks import RunContext
from domain.plan import Need, PlanRow
from domain.resume import Position
from domain.violations import Violation, blocking
from language.counting import counted, listed
from language.terms import mentions
from validators.rule import Advice, advice_if, check, rule
from validators.truth.job_names import is_same_employer, is_same_title

Reach = Mapping[int, range]
"""For each number of bullets that a position can have, the word counts that it can reach."""


@dataclass(frozen=True)
class Allocation:
    rows: tuple[PlanRow, ...]
    brief: RunContext
    reach: Mapping[str, Reach]

    @property
    def known_rows(self) -> list[PlanRow]:
        return [row for row in self.rows if row.id in self.reach]


@rule("word-budget", "form", "G8")
def word_budget(allocation: Allocation) -> Iterator[str]:
    """The bullets total 350-500 words, summed from the rows. The summary is not counted.

    Bad: rows that add up to 630 under a "total" of 480.
    Good: rows that add up to 480.
    """
    total, limits = sum(row.words for row in allocation.rows), allocation.brief.limits
    if not limits.min_words <= total <= limits.max_words:
        yield advice_if(limits.word_floor <= total <= limits.max_words, off_budget(total, limits))


def off_budget(total: int, limits: Limits) -> str:
    return f"The bullets total {total} words; the budget is {limits.min_words}-{limits.max_words}."


@rule("bullets-per-position", "form", "G12")
def bullets_per_position(allocation: Allocation) -> Iterator[str]:
    """2-5 bullets each; at most two positions with 5 and two with 4; the first has 3 or more.

    A position whose evidence is too thin for that gets what it can have.

    Bad: three positions with 5 bullets.
    Good: 5, 5, 4, 3.
    """
    limits = allocation.brief.limits
    for row in allocation.known_rows:
        fewest = min(allocation.reach[row.id], default=0)
        if not fewest <= row.bullets <= limits.max_bullets:
            allowed = f"{fewest}-{limits.max_bullets}"
            message = f"{row.id} has {counted(row.bullets, 'bullet')}; it may have {allowed}."
            yield advice_if(limits.natural, message)
    for size, most in ((5, limits.positions_with_five), (4, limits.positions_with_four)):
        ids = [row.id for row in allocation.rows if min(row.bullets, 5) == size]
        if len(ids) > most:
            message = f"{listed(ids)} have {size} bullets; at most {counted(most, 'position')} may."
            yield advice_if(limits.natural, message)


@rule("chronology", "form", "G2")
def chronology(allocation: Allocation) -> Iterator[str]:
    """Current positions come first, then the newest by start date. Code sorts them. A student's
    side job stays below a later one that the student put above it.

    Bad: 2016 above 2021.
    Good: 2021 above 2016.
    """
    recency = {p.id: p.period.recency for p in allocation.brief.resume.history}
    for above, below in pairwise(allocation.known_rows):
        if recency[below.id] > recency[above.id]:
            yield f"{below.id} is more recent than {above.id} but stands below it."


@rule("positions-complete", "truth", "G28")
def positions_complete(allocation: Allocation) -> Iterator[str]:
    """Exactly the history's positions: none dropped, merged, invented or retitled. Under the
    natural rules a title may be tidied, as "Service Tech" is to "Service Technician".

    Bad: "Analyst" retitled "Quant Analyst" to match the posting.
    Good: "Analyst".
    """
    history = {position.id: position for position in allocation.brief.resume.history}
    counts = Counter(row.id for row in allocation.rows)
    if missing := [id_ for id_ in history if not counts[id_]]:
        yield f"Missing: {listed(missing)}. Every position needs a row."
    for row in allocation.rows:
        if (position := history.get(row.id)) is None:
            yield f"{row.id} is not a position in the history."
        elif counts[row.id] > 1:
            yield f"{row.id} has {counts[row.id]} rows."
        elif not _is_named_rightly(row, position, allocation.brief):
            yield f'{row.id} is "{position.name}", not "{row.title}, {row.company}".'


@rule("plan-reachable", "form")
def plan_reachable(allocation: Allocation) -> Iterator[str]:
    """A row's words fit its bullets at the length limits, and its evidence can fill them.

    Bad: 140 words from two one-line facts.
    Good: 30 words from them.
    """
    for row in allocation.known_rows:
        reach = allocation.reach[row.id]
        if row.bullets > (most := max(reach, default=0)):
            bound = "facts" if allocation.brief.limits.natural else "facts and verbs"
            yield f"{row.id} has {row.bullets} bullets; its {bound} allow at most {most}."
        elif (words := reach.get(row.bullets)) is not None and row.words not in words:
            span = f"{words[0]}-{words[-1]}"
            yield f"{row.id} has {row.words} words; {row.bullets} of its bullets hold {span}."


@rule("keyword-evidenced", "truth", "G32")
def keyword_evidenced(allocation: Allocation) -> Iterator[str]:
    """A job keyword is mapped only to a position whose evidence shows it.

    Bad: Terraform mapped to a barista's job.
    Good: Terraform reported as a gap.
    """
    evidence = {p.id: p.evidence for p in allocation.brief.resume.history}
    for row in allocation.known_rows:
        for keyword in row.keywords:
            if not mentions(evidence[row.id], keyword):
                yield f'"{keyword}" is mapped to {row.id}, whose facts do not show it.'


@rule("requirement-covered", "form")
def requirement_covered(
    rows: Sequence[PlanRow], needs: Sequence[Need], room: Sequence[PlanRow]
) -> Iterator[str]:
    """Each required qualification that the resume shows keeps its best evidence, before any other
    fact is chosen. Where the limits leave code's own plan no room for it, that is advice.

    Bad: the only line on OSHA left out, for a job that requires OSHA.
    Good: that line kept, and the holiday food drive left out.
    """
    for need in needs:
        if need.priority == "required" and not _uses(rows, need):
            line = (
                f'fact {need.fact} of {need.position}, the best evidence for "{need.requirement}"'
            )
            if _uses(room, need):
                yield f"It leaves out {line}."
            else:
                yield Advice(f"The limits leave no room for {line}.")


def _uses(rows: Sequence[PlanRow], need: Need) -> bool:
    return any(need.fact in group for row in rows if row.id == need.position for group in row.facts)


def check_totals(allocation: Allocation) -> list[Violation]:
    return check(allocation, positions_complete, chronology, bullets_per_position, word_budget)


def check_plan(allocation: Allocation) -> list[Violation]:
    """What refuses a plan. Advice waits for the audit."""
    found = check_totals(allocation) + check(allocation, plan_reachable, keyword_evidenced)
    return [*blocking(found)]


def _is_named_rightly(row: PlanRow, position: Position, brief: RunContext) -> bool:
    is_tidied = is_same_title(row.title, position, brief.resume) and is_same_employer(
        row.company, position
    )
    names = (row.title.casefold(), row.company.casefold())
    is_own = names == (position.title.casefold(), position.company.casefold())
    return is_own or (brief.limits.natural and is_tidied)
