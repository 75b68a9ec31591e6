"""The last measurement. Every rule is run again on the assembled text, whoever wrote it."""

from domain.messages.tasks import RunContext, SummaryTask
from domain.plan import PlanRow
from domain.result import Audit, Bullet, Status, TailoredPosition, TailorResult
from domain.resume import Position
from domain.violations import blocking
from language.terms import mentions
from tailoring.audit_rows import bullet_audit, resume_audit
from tailoring.drafts import measured
from tailoring.introduction import check_headline
from tailoring.planning.bullet_sets import reach_of
from tailoring.planning.coverage import needs_of
from tailoring.selection import task_for
from tailoring.written_sections import check_sections
from validators.form.plan import Allocation, check_totals, requirement_covered
from validators.form.position import Lineup, check_finished, phrase_repeat
from validators.form.summary import summary_form, summary_truth
from validators.form.verb_share import Labels, spread_of, verb_share
from validators.truth.job_facts import with_all_facts


def audited(result: TailorResult, brief: RunContext) -> TailorResult:
    """The result with its violations, audit table and status measured afresh from its text."""
    assert result.plan is not None, "only a run that was planned has text to measure"
    rows = result.plan.rows
    spread = spread_of([position.bullets for position in result.positions], brief.limits)
    parts = zip(result.positions, rows, spread.labels, strict=True)
    positions = tuple(_position(p, row, labels, result, brief) for p, row, labels in parts)
    texts = tuple(bullet.text for position in positions for bullet in position.bullets)
    actual = tuple(as_written(row, p, brief) for row, p in zip(rows, positions, strict=True))
    totals = (
        *check_totals(Allocation(actual, brief, reach_of(brief))),
        *phrase_repeat(texts, (), brief.limits),
        *verb_share(spread),
        *requirement_covered(actual, needs_of(brief), rows),
        *check_sections(result, brief),
    )
    task = summary_task(result, brief)
    if headline := result.headline:
        faults = tuple(check_headline(headline.text, task))
        result = result.replace(headline=headline.replace(violations=faults))
    if summary := result.summary:
        found = (
            *summary_truth(summary.text, task, summary.appeals),
            *summary_form(summary.text, task),
        )
        summary = summary.replace(violations=found)
    everything = "\n".join((*texts, summary.text if summary else ""))
    used = tuple(keyword for keyword in brief.posting.keywords if mentions(everything, keyword))
    audit = Audit(
        violations=totals,
        verb_counts=spread.counts,
        keywords_used=used,
        keywords_missing=tuple(k for k in brief.posting.keywords if k not in used),
    )
    return with_verdict(result.replace(positions=positions, summary=summary, audit=audit), task)


def with_verdict(result: TailorResult, task: SummaryTask) -> TailorResult:
    """The result with the status and the audit table that its violations call for."""
    status: Status = "needs_review" if blocking(v for _, v in result.misses()) else "compliant"
    audit = result.audit.replace(gates=resume_audit(result, task))
    return result.replace(status=status, audit=audit)


def summary_task(result: TailorResult, brief: RunContext) -> SummaryTask:
    bullets = {p.id: tuple(bullet.text for bullet in p.bullets) for p in result.positions}
    return SummaryTask(brief=brief, bullets=bullets)


def as_written(row: PlanRow, written: TailoredPosition, brief: RunContext) -> PlanRow:
    facts = list(enumerate(brief.resume.position(row.id).facts, 1))
    return row.replace(
        title=written.title,
        company=written.company,
        bullets=len(written.bullets),
        words=written.words,
        facts=tuple(tuple(n for n, f in facts if f.text in b.evidence) for b in written.bullets),
    )


def _position(
    written: TailoredPosition, row: PlanRow, labels: Labels, result: TailorResult, brief: RunContext
) -> TailoredPosition:
    source = brief.resume.position(row.id)
    bullets = tuple(
        _bullet(bullet, label, with_all_facts(source, brief.resume, bullet.is_scope), brief)
        for bullet, label in zip(written.bullets, labels, strict=True)
    )
    others = [b.text for p in result.positions if p.id != row.id for b in p.bullets]
    lineup = Lineup(bullets, task_for(brief, row, others=others))
    own = {violation for bullet in bullets for violation in bullet.violations}
    used = {fact for bullet in bullets for fact in bullet.evidence}
    return written.replace(
        bullets=bullets,
        violations=tuple(v for v in check_finished(lineup) if v not in own),
        left_out=tuple(fact.text for fact in source.facts if fact.text not in used),
    )


def _bullet(bullet: Bullet, category: str | None, source: Position, brief: RunContext) -> Bullet:
    facts = {fact.text: fact for fact in source.facts}
    cited = [facts[text] for text in bullet.evidence if text in facts]
    fresh = measured(bullet.text, cited, source, brief, bullet.origin, bullet.appeals)
    fresh = fresh.replace(category=category).in_place_of(bullet)
    return fresh.replace(gates=bullet_audit(fresh, brief))
