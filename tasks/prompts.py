"""Prompts. Each holds only its stage's rules, and its data is marked as data."""

from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from documents.resumes.privacy import Masks, has_masks
from domain.messages.step import Exchange, Turn
from domain.violations import Rejection, Violation
from tasks.registry import kind_of
from writers.writer import TOOL, AnsweredReply, Prompt

TEMPLATES = Path(__file__).with_name("templates")


def prompt_for(turn: Turn, hosted: bool = False) -> Prompt:
    task, attempts, writing = turn.step.task, turn.step.trail, turn.step.writing
    kind, brief = kind_of(task), getattr(task, "brief", None)
    accepted = attempts.for_task(task).accepted
    values = {
        "task": task,
        "shape": "" if kind.is_prose and writing.profile.pasted else kind.shape,
        "correction": kind.correction,
        "accepted": accepted,
        "brief": brief,
        "limits": brief and brief.limits,
        "masks": kind.masks(),
        **kind.prompt_values(accepted),
    }
    user = _render(f"{task.kind}.j2", values)
    if attempts.violations:
        user += "\n\n" + _correction(attempts.violations, attempts.last_rejected, values)
    # A local model may be small: it needs a worked example, and would copy an empty shape.
    local = writing.profile.may_be_local and not hosted
    example = example_of(task.kind) if local else ()
    # The system prompt holds none of the user's text.
    about = {
        "example": example,
        "masked": has_masks(user),
        "masks": None,
    }
    return Prompt(
        system=_render("system.j2", values | about),
        user=user,
        schema=kind.schema(bounded=local),
        exchanges=tuple(
            _answered(exchange, values, last=exchange is turn.exchanges[-1] and not turn.may_call)
            for exchange in turn.exchanges
        ),
        may_call=turn.may_call,
        example=example,
        correcting=bool(attempts.violations or turn.exchanges),
        offer=_render("tool_offer.j2", {"tool": TOOL}),
        timeout_seconds=writing.timeout_seconds,
    )


def text_to_paste(turn: Turn, prompt_id: str) -> str:
    """The whole prompt as one message, which needs nothing from earlier in the chat."""
    prompt = prompt_for(turn)
    values = {"id": prompt_id, "system": prompt.system, "user": prompt.user}
    values["form"] = "prose" if kind_of(turn.step.task).is_prose else "json"
    return _render("paste.j2", values) + "\n"


def _answered(exchange: Exchange, values: dict[str, Any], last: bool) -> AnsweredReply:
    """A result for every call, even those past the cap: a provider refuses a call with none."""
    results = []
    for _, verdict in zip_longest(exchange.reply.calls, exchange.results):
        objection = ""
        if verdict and verdict.violations:
            objection = _correction(verdict.violations, verdict.rejected, values)
        state = {"checked": verdict is not None, "objection": objection, "last": last}
        results.append(_render("tool_result.j2", state))
    return AnsweredReply(exchange.reply, tuple(results))


def _correction(
    violations: tuple[Violation, ...], rejected: tuple[Rejection, ...], values: dict[str, Any]
) -> str:
    """A part that is settled is not asked for, so nothing is said of its rejected drafts."""
    rejected = tuple(each for each in rejected if each.place not in values.get("settled", ()))
    shown = {violation for rejection in rejected for violation in rejection.violations}
    rest = [violation for violation in violations if violation not in shown]
    return _render(values["correction"], {**values, "rejected": rejected, "violations": rest})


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
