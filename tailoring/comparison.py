"""Measuring a single prompt's reply with the audit that the workflow's result went through."""

from domain.comparison import BothSides, Comparison, Measure, RuleComparison, SinglePrompt
from domain.messages.step import Attempts
from domain.messages.tasks import SinglePromptTask
from domain.plan import PlanRow
from domain.replies import ProposedBullet, ResumeReply
from domain.result import Bullet, Summary, TailoredPosition, TailorResult
from domain.resume import Position
from domain.violations import AuditRow
from tailoring.audit import audited, summary_task
from tailoring.drafts import MOST_BULLETS, MOST_CHARS, heard
from tailoring.planning.bullet_sets import reach_of
from tailoring.summaries import summary_ruling
from validators.form.plan import Allocation, chronology, positions_complete
from validators.rule import RULES, check
from validators.truth import WORDS_ALONE, Models


def compared(sides: BothSides, models: Models = WORDS_ALONE) -> Comparison:
    result, trail = sides.result, sides.trail
    single, gates = _unusable(trail), {}
    if trail.done:
        reply = ResumeReply.model_validate_json(trail.accepted.text)
        measured = _measured(reply, sides.task, result, models)
        gates = {gate.rule: gate for gate in measured.audit.gates}
        single = SinglePrompt(
            positions=measured.positions,
            summary=measured.summary,
            violations=tuple(violation for _, violation in measured.misses()),
        )
    enforced = {gate.rule: gate for gate in result.audit.gates}
    rules = (
        RuleComparison(
            rule=name,
            label=gate.label,
            family=RULES[name].family,
            requirement=gate.requirement,
            single_prompt=_measure(gates.get(name)),
            workflow=_measure(enforced.get(name)),
        )
        for name, gate in (gates | enforced).items()
    )
    return Comparison(
        run_id=result.run_id,
        status=result.status,
        rules=tuple(rules),
        single_prompt=single.replace(usage=trail.usage),
        workflow=result,
    )


def _measure(gate: AuditRow | None) -> Measure | None:
    return Measure(actual=gate.actual, status=gate.status) if gate else None


def _unusable(trail: Attempts) -> SinglePrompt:
    if trail.blocked:
        return SinglePrompt(unusable=f"The model service blocked it ({trail.blocked}).")
    return SinglePrompt(
        unusable=" ".join(violation.message for violation in trail.violations),
        reply="".join(rejection.text for rejection in trail.rejected),
        violations=trail.violations,
    )


def _measured(
    reply: ResumeReply, task: SinglePromptTask, like: TailorResult, models: Models
) -> TailorResult:
    brief = task.brief
    positions = tuple(_position(reply, source, task, models) for source in brief.resume.history)
    draft, text = like.replace(positions=positions), reply.summary.strip()[:MOST_CHARS]
    appeals = summary_ruling(text, summary_task(draft, brief), models).appeals
    result = audited(draft.replace(summary=Summary(text=text, appeals=appeals)), brief)
    # The audit takes the positions in code's order, so the model's own list is measured apart.
    rows = _rows_given(reply, task)
    misplaced = check(Allocation(rows, brief, reach_of(brief)), positions_complete, chronology)
    listing = {
        chronology.name: ", ".join(given.id[:10] for given in reply.positions[:40]) or "none",
        positions_complete.name: str(len(rows)),
    }
    broken = {violation.rule for violation in misplaced}
    gates = tuple(
        row.replace(actual=listing[row.rule], status="FAIL" if row.rule in broken else "PASS")
        if row.rule in listing
        else row
        for row in result.audit.gates
    )
    violations = (*result.audit.violations, *misplaced)
    return result.replace(audit=result.audit.replace(gates=gates, violations=violations))


def _rows_given(reply: ResumeReply, task: SinglePromptTask) -> tuple[PlanRow, ...]:
    """The positions as the model listed them. It need not list one that has no bullets planned."""
    planned = {row.id: row for row in task.plan.rows}
    ids = [given.id for given in reply.positions[: 2 * len(planned) + 5]]
    for index, row in enumerate(task.plan.rows):
        if not row.bullets and row.id not in ids:
            ids.insert(index, row.id)
    return tuple(planned.get(id_) or task.plan.rows[0].replace(id=id_[:40]) for id_ in ids)


def _position(
    reply: ResumeReply, source: Position, task: SinglePromptTask, models: Models
) -> TailoredPosition:
    given = [bullet for each in reply.positions if each.id == source.id for bullet in each.bullets]
    return TailoredPosition(
        id=source.id,
        title=source.title,
        company=source.company,
        dates=source.period.label,
        bullets=tuple(_bullet(bullet, source, task, models) for bullet in given[:MOST_BULLETS]),
    )


def _bullet(
    proposed: ProposedBullet, source: Position, task: SinglePromptTask, models: Models
) -> Bullet:
    """A true bullet with a wrong fact number is not held to be a lie: code finds its facts."""
    text, brief = proposed.text.strip()[:MOST_CHARS], task.brief
    cited = [fact for number, fact in enumerate(source.facts, 1) if number in proposed.facts]
    return heard(text, cited, source, brief, "model", models)
