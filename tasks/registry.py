"""Every kind of task, by the `kind` of its message."""

from typing import Any

from domain.messages.step import Reply
from domain.messages.tasks import Task
from tasks import (
    bullets,
    draft,
    extract,
    letter,
    markup,
    page,
    plan,
    posting_reading,
    single_prompt,
    summary,
)
from tasks.kind import TaskKind

KINDS: dict[str, type[TaskKind[Any, Any]]] = {
    "plan": plan.PlanKind,
    "bullets": bullets.BulletsKind,
    "draft": draft.DraftKind,
    "page": page.PageKind,
    "summary": summary.SummaryKind,
    "reading": posting_reading.ReadingKind,
    "markup": markup.MarkupKind,
    "extract": extract.ExtractKind,
    "letter": letter.LetterKind,
    "single": single_prompt.SinglePromptKind,
}


def kind_of(task: Task) -> TaskKind[Any, Any]:
    return KINDS[task.kind](task)


def write_offline(task: Task) -> Reply:
    """The offline writer. It answers in a model's JSON, so that it meets the same validators."""
    return Reply(text=kind_of(task).offline_answer().model_dump_json())
