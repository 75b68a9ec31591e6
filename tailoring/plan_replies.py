"""Judging Stage 1. An id that names nothing is passed over, unless a bullet would rest on it."""

from collections.abc import Iterable

from domain.arrangement import Arrangement
from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedPlan, PlanTask, RunContext
from domain.plan import Plan
from domain.posting import JobTerms
from domain.posting_reading import Proposal, Reading
from domain.replies import PlanReply, PostingReply
from matching.fit import assess
from matching.postings import with_reading
from tailoring.line_ids import texts_by_id
from tailoring.planning.proposals import proposed_plan
from tailoring.posting_lines import posting_lines
from tailoring.sections import may_go
from tailoring.skill_groups import checked_groups

# What a runaway reply may add to a run's history.
MOST_REQUIREMENTS, MOST_EVIDENCE, MOST_KEYWORDS = 60, 3, 30


def judge_plan(task: PlanTask, reply: PlanReply, earlier: AcceptedPlan) -> Verdict[AcceptedPlan]:
    """The reading and the arrangement are kept even when the plan is refused."""
    brief = task.brief
    reading = _reading(reply.posting, brief) or earlier.reading
    understood = brief.replace(posting=with_reading(brief.posting, reading)) if reading else brief
    arrangement = _arrangement(reply, understood, reading) or earlier.arrangement
    accepted = AcceptedPlan(reading=reading, arrangement=arrangement)
    plan = task.plan if task.pinned else proposed_plan(task, reply.positions, understood)
    if isinstance(plan, Plan):
        return Verdict(accepted=accepted.replace(plan=plan))
    text = "; ".join(f"{row.id}: {', '.join(row.bullets)}" for row in reply.positions)
    return Verdict.rejecting(text, plan, accepted)


def _ids(given: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(id_.strip().upper() for id_ in given))


def _reading(reply: PostingReply, brief: RunContext) -> Reading | None:
    if reply == PostingReply():
        return None
    asked, shown = posting_lines(brief.posting), texts_by_id(brief.resume)
    proposals = (
        Proposal(
            text=asked[line],
            priority=each.priority,
            evidence=tuple(shown[i] for i in _ids(each.evidence) if i in shown)[:MOST_EVIDENCE],
        )
        for each in reply.requirements[:MOST_REQUIREMENTS]
        if (line := each.line.strip().upper()) in asked
    )
    terms = {name: getattr(reply, name) for name in JobTerms.model_fields}
    return Reading(**terms, requirements=tuple(proposals), keywords=reply.keywords[:MOST_KEYWORDS])


def _arrangement(
    reply: PlanReply, brief: RunContext, reading: Reading | None
) -> Arrangement | None:
    if not (reply.skill_groups or reply.order or reply.leave_out):
        return None
    fit = assess(brief.resume, brief.posting, brief.today, reading=reading)
    # A hobby may share one word with a duty. That is no reason to overrule the model.
    weighty = (m for m in fit.requirements if m.status == "MATCHED" or m.priority != "inferred")
    evidence = [line for match in weighty for line in match.evidence[:1]]
    evidence += [line for _, line in brief.posting.related_work]
    known = texts_by_id(brief.resume)
    return Arrangement(
        skill_groups=checked_groups(reply.skill_groups, brief.resume, brief.posting),
        order=tuple(id_ for id_ in _ids(reply.order) if id_ in known),
        leave_out=tuple(may_go(brief.resume, _ids(reply.leave_out), evidence)),
    )
