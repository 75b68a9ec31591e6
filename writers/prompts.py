"""Prompts. Each holds only its stage's rules, and its data is marked as data."""

from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from documents.resumes.privacy import Masks, has_masks, masks_for
from documents.resumes.recognising import resume_in
from domain.dates import years_of_experience
from domain.messages.step import Attempts, Exchange, Turn, Verdict
from domain.messages.tasks import (
    BulletsTask,
    ExtractTask,
    MarkupTask,
    PlanTask,
    RunContext,
    SinglePromptTask,
    SummaryTask,
    Task,
)
from language.verbs import CATEGORIES, assign
from matching.relevance import nearest_asks, shown_keywords
from tailoring.planning.bullet_sets import reach_of
from validators.form.position import openers, phrase_counts
from validators.form.summary import length_for
from writers.schemas import schema_for, shape_of
from writers.writer import TOOL, Answered, Prompt

TEMPLATES = Path(__file__).with_name("templates")
KEYWORDS_SHOWN, ASKS_SHOWN = 8, 2


def prompt_for(turn: Turn, hosted: bool = False) -> Prompt:
    task, trail, writing = turn.step.task, turn.step.trail, turn.step.writing
    brief = getattr(task, "brief", None)
    values = {
        "task": task,
        "trail": trail,
        "brief": brief,
        "limits": brief and brief.limits,
        "masks": masks_of(task),
        **_values_for(task, trail),
    }
    user = _render(f"{task.kind}.j2", values)
    if trail.violations:
        user += "\n" + _correction(
            Verdict(violations=trail.violations, rejected=trail.last_rejected), values
        )
    # A local model may be small: it needs a worked example, and would copy an empty shape.
    local = writing.provider == "openai" and not hosted
    example = example_of(task.kind) if local else ()
    # The system prompt holds none of the user's text.
    about = {"shape": "" if example else shape_of(task), "masked": has_masks(user), "masks": None}
    return Prompt(
        system=_render("system.j2", values | about),
        user=user,
        schema=schema_for(task, bounded=local),
        exchanges=tuple(
            _answered(exchange, values, last=exchange is turn.exchanges[-1] and not turn.may_call)
            for exchange in turn.exchanges
        ),
        may_call=turn.may_call,
        example=example,
        correcting=bool(trail.violations or turn.exchanges),
        offer=_render("tool_offer.j2", {"tool": TOOL}),
        timeout_seconds=writing.timeout_seconds,
    )


def masks_of(task: Task) -> Masks | None:
    match task:
        case MarkupTask():
            return None  # Its text is masked already, since the reply must quote it as it stands.
        case ExtractTask():
            resume = resume_in(task.text)
            return masks_for(resume, task.text) if resume else None
        case _:
            return masks_for(task.brief.resume, task.brief.posting.text)


def _values_for(task: Task, trail: Attempts) -> dict[str, Any]:
    match task:
        case PlanTask():
            return {"reach": reach_of(task.brief)}
        case BulletsTask():
            return _bullet_values(task, trail)
        case SummaryTask():
            brief, said = task.brief, "\n".join(sum(task.sources.values(), ()))
            return {
                "length": length_for(task),
                "years": _years(brief),
                "keywords": shown_keywords(said, brief.posting)[:KEYWORDS_SHOWN],
            }
        case SinglePromptTask():
            return {"years": _years(task.brief), "rows": {row.id: row for row in task.plan.rows}}
        case _:
            return {}


def _years(brief: RunContext) -> int:
    periods = (position.period for position in brief.resume.positions)
    return int(years_of_experience(periods, brief.today))


def _bullet_values(task: BulletsTask, trail: Attempts) -> dict[str, Any]:
    """A correction asks only for what is missing, with the words and the verbs that are left."""
    kept, row, position, limits = trail.accepted.bullets, task.row, task.position, task.brief.limits
    used = {fact for bullet in kept for fact in bullet.evidence}
    missing, spent = max(row.bullets - len(kept), 1), sum(bullet.words for bullet in kept)
    low, high = max(task.min_words - spent, 1), max(task.max_words - spent, 1)
    taken = {*(assign(openers(b.text for b in kept)) or ()), *task.avoid_categories}
    free = [g for g in row.facts if used.isdisjoint(position.facts[n - 1].text for n in g)]
    # Masked first, since three words can hold half of a phone number.
    hide = masks_for(task.brief.resume, task.brief.posting.text).hide
    phrases = phrase_counts(tuple(map(hide, (*task.others, *(b.text for b in kept)))), limits)
    elsewhere = openers(task.others)
    return {
        "used": used,
        "missing": missing,
        "asks": nearest_asks(position, task.brief.posting, ASKS_SHOWN),
        "words": (low, high),
        "words_each": round(min(max(row.words - spent, low), high) / missing),
        "suggested": ", ".join("+".join(map(str, group)) for group in free),
        "categories": [category for category in row.categories if category not in taken],
        "keywords": shown_keywords(position.evidence, task.brief.posting)[:KEYWORDS_SHOWN],
        "phrases": [phrase for phrase, uses in phrases.items() if uses >= limits.phrase_uses][:20],
        "verb_counts": ", ".join(f"{c} {sum(c in own for own in elsewhere)}" for c in CATEGORIES),
    }


def _answered(exchange: Exchange, values: dict[str, Any], last: bool) -> Answered:
    """A result for every call, even those past the cap: a provider refuses a call with none."""
    results = []
    for _, verdict in zip_longest(exchange.reply.calls, exchange.results):
        objection = verdict and verdict.violations and _correction(verdict, values)
        state = {"checked": verdict is not None, "objection": objection, "last": last}
        results.append(_render("tool_result.j2", state))
    return Answered(exchange.reply, tuple(results))


def _correction(verdict: Verdict, values: dict[str, Any]) -> str:
    shown = {violation for rejection in verdict.rejected for violation in rejection.violations}
    rest = [violation for violation in verdict.violations if violation not in shown]
    return _render("correction.j2", {**values, "rejected": verdict.rejected, "violations": rest})


def _render(template: str, values: dict[str, Any]) -> str:
    return _templates().get_template(template).render(values).strip()


@cache
def example_of(kind: str) -> tuple[str, ...]:
    path = TEMPLATES / "examples" / f"{kind}.txt"
    return tuple(path.read_text("utf-8").strip().split("\n---\n")) if path.exists() else ()


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        finalize=_hidden,
    )
    templates.filters.update(data=_data)
    return templates


def _data(text: str) -> str:
    """Data cannot close the tag that it stands in."""
    return text.replace("</", "< /")


@pass_context
def _hidden(context: Context, value: object) -> object:
    """Every value in every template passes through here, so none can forget to mask."""
    masks: Masks | None = context.get("masks")
    return masks.hide(str(value)) if masks and not isinstance(value, int) else value
