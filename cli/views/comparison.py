"""The two sides of a comparison."""

from collections.abc import Sequence

from cli.terminal import Terminal
from domain.comparison import Comparison, Measure, SinglePrompt
from domain.result import Bullet, Summary, TailoredPosition, Usage
from domain.violations import untruths

UNTRUTHS_SHOWN = 5


def show_comparison(terminal: Terminal, comparison: Comparison) -> None:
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
