"""Starting a comparison, and showing its two sides."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cli import tailoring
from cli.delivery import Delivery
from cli.ending import CommandResult, in_session
from cli.inputs import check_folder, posting_from, settings_for, source_from
from cli.models import ready_model
from cli.options import TailorOptions
from cli.starting import start
from cli.terminal import Terminal
from documents.output_folder import COMPARISON_FILES, Rendered
from domain.comparison import Comparison, Measure, SinglePrompt
from domain.result import Bullet, Summary, TailoredPosition, Usage
from domain.violations import untruths
from runtime.session import Session
from runtime.storage.store import RunRecord

UNTRUTHS_SHOWN = 5


def compare_ways(
    terminal: Terminal, resume: Path, job: str, options: TailorOptions
) -> CommandResult:
    settings = settings_for(options)
    source = source_from(terminal, settings, resume, may_mark_out=True)
    tailoring.require_facts(source)
    posting = posting_from(job)
    check_folder(settings, options.out, COMPARISON_FILES, resume, job)

    async def work(session: Session) -> CommandResult:
        from cli.following import follow
        from runtime.runs import reserve_run_id

        provider = await ready_model(session, terminal, "compare")
        request = tailoring.request_for(source, posting, settings, provider, options)
        run_id = await reserve_run_id(session, "compare", posting.title)
        record = await start(session, "Compare", request, run_id, options.out, resume)
        return await follow(session, terminal, record, ask=False)

    return in_session(terminal, settings, work)


def _show(terminal: Terminal, comparison: Comparison) -> None:
    single, result = comparison.single_prompt, comparison.workflow
    if (deadlock := result.deadlock) and deadlock.chosen:
        taken = deadlock.options[deadlock.chosen - 1]
        terminal.say(f"{deadlock.verdict}.\nBoth sides took this: {taken.description}", "yellow")
    rules = [
        (r.rule, r.requirement, _cell(r.single_prompt), _cell(r.workflow)) for r in comparison.rules
    ]
    sides = ("Single prompt", "Workflow")
    terminal.table([("Rule", "Requirement", *sides), *rules], f"{result.model}, rule by rule")
    unchecked = [rule.single_prompt for rule in comparison.rules]
    enforced = [rule.workflow for rule in comparison.rules]
    names = ("Rules broken", "Bullets by the model", "Bullets in your own words", "Model calls")
    totals = zip(
        (*names, "Tokens in / out"),
        _totals(unchecked, single.positions, single.usage),
        _totals(enforced, result.positions, result.usage),
        strict=True,
    )
    terminal.table([("", *sides), *totals])
    _show_faults(terminal, single)
    terminal.say(
        f"The workflow's resume is {result.status}. The single prompt's is not written out."
    )


def _cell(measure: Measure | None) -> str:
    return f"{measure.status}  {measure.actual}" if measure else "-"


def _totals(
    measures: Sequence[Measure | None], positions: Sequence[TailoredPosition], usage: Usage
) -> tuple[str, ...]:
    statuses = [measure.status for measure in measures if measure]
    origins = [bullet.origin for position in positions for bullet in position.bullets]
    return (
        f"{statuses.count('FAIL')} of {len(statuses)}" if statuses else "no usable reply",
        str(origins.count("model")),
        str(origins.count("original")),
        str(usage.model_calls),
        f"{usage.input_tokens:,} / {usage.output_tokens:,}",
    )


def _show_faults(terminal: Terminal, single: SinglePrompt) -> None:
    if single.unusable:
        terminal.say(
            f"The single prompt's reply could not be measured. {single.unusable}", "yellow"
        )
    lines: list[tuple[str, Bullet | Summary]] = [
        (position.id, bullet) for position in single.positions for bullet in position.bullets
    ]
    lines += [("Summary", single.summary)] if single.summary else []
    untrue = [(place, line) for place, line in lines if untruths(line.violations)]
    if untrue:
        terminal.say(f"Lines of the single prompt that break a truth rule: {len(untrue)}", "bold")
    for place, line in untrue[:UNTRUTHS_SHOWN]:
        terminal.say(f"  {place}  {line.text}")
        terminal.say(f"      {untruths(line.violations)[0]}", "red")


def _render(record: RunRecord, comparison: Comparison) -> Rendered:
    rendered = tailoring.render(record, comparison.workflow)
    data = f"{comparison.model_dump_json(indent=2)}\n".encode()
    return replace(rendered, contents={**rendered.contents, "comparison.json": data})


DELIVERY = Delivery(Comparison, _show, _render, COMPARISON_FILES)
