"""The baseline's own prompts: those of 0.1.0, without the spares, which it could not use."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from domain.messages.tasks import BulletsTask, PlanTask, SummaryTask
from language.verbs import CATEGORIES
from matching.relevance import nearest_asks, shown_keywords
from tailoring.planning.bullet_sets import reach_of
from validators.form.position import openers, phrase_counts
from validators.form.summary import length_for

BaselineTask = PlanTask | BulletsTask | SummaryTask

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("prompts")),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters["data"] = str
_SHAPES = {
    "plan": '{"rows": [{"id": "P1", "relevance": 0, "bullets": 0, "words": 0}], "posting": '
    '{"keywords": [""], "requirements": [{"text": "", "priority": "required", "evidence": [""]}]}}',
    "bullets": '{"bullets": [{"facts": [1], "text": ""}]}',
    "summary": '{"summary": ""}',
}


def messages_for(task: BaselineTask) -> list[dict[str, str]]:
    values = {"task": task, "brief": task.brief, "limits": task.brief.limits, **_values(task)}
    system = _TEMPLATES.get_template("system.j2").render(values, shape=_SHAPES[task.kind])
    user = _TEMPLATES.get_template(f"{task.kind}.j2").render(values)
    return [
        {"role": "system", "content": system.strip()},
        {"role": "user", "content": user.strip()},
    ]


def _values(task: BaselineTask) -> dict[str, object]:
    posting, limits = task.brief.posting, task.brief.limits
    if isinstance(task, PlanTask):
        return {"reach": reach_of(task.brief)}
    if isinstance(task, SummaryTask):
        keywords = shown_keywords("\n".join(task.delivered or ()), posting)[:8]
        return {"length": length_for(task), "keywords": keywords}
    phrases, elsewhere = phrase_counts(task.others, limits), openers(task.others)
    return {
        "asks": nearest_asks(task.position, posting, 2),
        "suggested": ", ".join("+".join(map(str, group)) for group in task.row.facts),
        "categories": task.row.categories,
        "keywords": shown_keywords(task.position.evidence, posting)[:8],
        "phrases": [phrase for phrase, uses in phrases.items() if uses >= limits.phrase_uses][:20],
        "verb_counts": ", ".join(f"{c} {sum(c in own for own in elsewhere)}" for c in CATEGORIES),
    }
