"""Judging a plan that a writer or a person proposes. Both meet the same rules."""

from collections.abc import Mapping

from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedPlan, PlanTask, RunContext
from domain.plan import Plan, PlanRow
from domain.replies import PlanReply, ProposedRow
from domain.violations import Rejection, Violation
from tailoring.planning.allocation import TOP_KEYWORDS, allocate, with_keywords
from tailoring.planning.bullet_sets import Offer, offers_of, reach_of
from validators.form.plan import Allocation, check_plan, positions_complete, word_budget
from validators.replies.posting_reading import check_reading


def judge_plan(task: PlanTask, reply: PlanReply, earlier: AcceptedPlan) -> Verdict[AcceptedPlan]:
    """The plan and the reading of the posting pass or fail apart, so a good half is kept."""
    brief = task.brief
    plan, reading = (task.plan if task.pinned else earlier.plan), earlier.reading
    rejected = []
    if plan is None:
        rows = _sorted_rows(reply.rows, task.plan)
        if violations := check_plan(Allocation(rows, brief, reach_of(brief))):
            text = "; ".join(f"{row.id}: {row.bullets} bullets, {row.words} words" for row in rows)
            rejected.append(Rejection(text=text, violations=tuple(violations)))
        else:
            plan = _completed(rows, task)
    if reading is None:
        if violations := check_reading(reply.posting, brief.posting, brief.resume):
            text = reply.posting.model_dump_json(exclude_defaults=True)[:2000]
            rejected.append(Rejection(text=text, violations=tuple(violations)))
        else:
            reading = reply.posting
    return Verdict(
        accepted=AcceptedPlan(plan=plan, reading=reading),
        violations=tuple(v for rejection in rejected for v in rejection.violations),
        rejected=tuple(rejected),
    )


def _sorted_rows(proposed: tuple[ProposedRow, ...], base: Plan) -> tuple[PlanRow, ...]:
    """Order, recency and evidence are code's; the writer gives the numbers."""
    known = {row.id: row for row in base.rows}
    rows = []
    for row in proposed[: 2 * len(known) + 5]:
        unknown = PlanRow(id=row.id[:40], title="", recency="Low", relevance=0, bullets=0, words=0)
        own = known.get(row.id, unknown)
        same = (row.bullets, row.words) == (own.bullets, own.words)
        changed = own.replace(
            title=row.title or own.title,
            company=row.company or own.company,
            relevance=min(max(row.relevance, 0), 100),
            bullets=row.bullets,
            words=row.words,
            keywords=row.keywords[:TOP_KEYWORDS] or own.keywords,
            facts=own.facts if same else (),
        )
        rows.append(changed)
    order = {id_: index for index, id_ in enumerate(known)}
    return tuple(sorted(rows, key=lambda row: order.get(row.id, len(order))))


def _completed(rows: tuple[PlanRow, ...], task: PlanTask) -> Plan:
    offers = offers_of(task.brief)
    done = (_with_facts(row, offer) for row, offer in zip(rows, offers, strict=True))
    plan = with_keywords(Plan(rows=tuple(done)), task.brief)
    return plan.replace(origin="model" if task.brief.rewording else "code")


def _with_facts(row: PlanRow, offer: Offer) -> PlanRow:
    if row.facts or not row.bullets:
        return row
    option = min(
        offer.options[row.bullets],
        key=lambda o: max(o.span.start - row.words, row.words - o.span[-1], 0),
    )
    return row.replace(facts=option.ranked_facts)


def reallocated(
    brief: RunContext, plan: Plan, bullets: Mapping[str, int]
) -> Plan | list[Violation]:
    """The plan with these bullet counts, or the rules they break. Other rows move if they must."""
    bullets = {id_.upper(): count for id_, count in bullets.items()}
    current = {row.id: row.bullets for row in plan.rows}
    if unknown := [id_ for id_ in bullets if id_ not in current]:
        return [positions_complete.violation(f"{id_} is not a position.") for id_ in unknown]
    if found := allocate(brief, fixed=bullets, wished=current):
        return found.replace(origin="user")
    reach = reach_of(brief)
    rows = []
    for row in plan.rows:
        count = bullets.get(row.id, row.bullets)
        span = reach[row.id].get(count) or range(row.words, row.words + 1)
        words = min(max(row.words * count // max(row.bullets, 1), span[0]), span[-1])
        rows.append(row.replace(bullets=count, words=words))
    no_total = word_budget.violation("No choice of facts meets the word budget with these counts.")
    return check_plan(Allocation(tuple(rows), brief, reach)) or [no_total]
