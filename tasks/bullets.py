"""Stage 2: the bullets of one position."""

from collections.abc import Sequence

from documents.resumes.privacy import masks_for
from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedBullets, BulletsTask, RunContext
from domain.plan import PlanRow
from domain.replies import BulletsReply
from language.verbs import CATEGORIES, assign, form_of
from language.words import words
from matching.relevance import nearest_asks, shown_keywords
from tailoring.drafts import judge_bullets, own_words
from tasks.kind import KEYWORDS_SHOWN, TaskKind
from validators.form.position import openers, phrase_counts
from validators.replies.json_reply import finished_bullets, parsed
from writers.local_models import models_for

BULLETS = '"bullets": [{"facts": [1], "text": ""}]'
ASKS_SHOWN = 2
# With this many words to spare under the ceiling, a model need not count.
ROOMY_WORDS = 50
USUAL_VERBS = {
    "Built": ("built", "created", "designed", "developed", "introduced"),
    "Led": ("led", "guided", "mentored", "trained", "supervised"),
    "Managed": ("managed", "ran", "coordinated", "maintained", "delivered"),
    "Improved": ("improved", "raised", "cut", "grew", "streamlined"),
    "Collaborated": ("partnered", "advised", "supported", "assisted"),
}


class BulletsKind(TaskKind[BulletsTask, AcceptedBullets]):
    reply = BulletsReply
    shape = f"{{{BULLETS}}}"

    def prompt_values(self, earlier: AcceptedBullets) -> dict[str, object]:
        """The positions are written side by side, so spares cost little time."""
        task, brief = self.task, self.task.brief
        limitations = (*task.position.limitations, *brief.resume.limitations)
        return bullet_rule_values(brief, [task.row]) | {
            "p": position_values(task, earlier, spares=True) | {"limitations": limitations},
            "asks": nearest_asks(task.position, brief.posting, ASKS_SHOWN),
            "keywords": shown_keywords(task.position.evidence, brief.posting)[:KEYWORDS_SHOWN],
        }

    def judge(self, text: str, earlier: AcceptedBullets) -> Verdict[AcceptedBullets]:
        models = models_for(self.task.brief)
        return judge_bullets(self.task, parsed(text, BulletsReply), earlier, models)

    def offline_answer(self) -> BulletsReply:
        return BulletsReply(bullets=tuple(own_words(self.task)[: self.task.row.bullets]))

    def finished_part(self, cut_off: str) -> str | None:
        """A small model rambles on to the cap. Its finished bullets are judged like any others."""
        return finished_bullets(cut_off)


def bullet_rule_values(brief: RunContext, rows: Sequence[PlanRow]) -> dict[str, object]:
    """For each verb category, the facts' own verbs and a few more."""
    facts = (fact for row in rows for fact in brief.resume.position(row.id).facts)
    own = (form_of(word) for fact in facts for word in words(fact.text))
    forms = dict.fromkeys(f for f in own if f and f.tense != "base")
    verbs = {
        category: dict.fromkeys((*(f.past for f in forms if category in f.categories), *usual))
        for category, usual in USUAL_VERBS.items()
    }
    return {"verb_lists": verbs}


def position_values(task: BulletsTask, earlier: AcceptedBullets, spares: bool) -> dict[str, object]:
    """A correction asks only for what is missing, with the words and verbs that are left."""
    row, position, limits, kept = task.row, task.position, task.brief.limits, earlier.bullets
    used = {fact for bullet in kept for fact in bullet.evidence}
    missing = max(row.bullets - len(kept), 1)
    taken = {*(assign(openers(b.text for b in kept)) or ()), *task.avoid_categories}
    free = [g for g in row.facts if used.isdisjoint(position.facts[n - 1].text for n in g)]
    # Masked first, since three words can hold half of a phone number.
    hide = masks_for(task.brief.resume, task.brief.posting.text).hide
    phrases = phrase_counts(tuple(map(hide, (*task.others, *(b.text for b in kept)))), limits)
    elsewhere = openers(task.others)
    counts = (f"{c} {sum(c in own for own in elsewhere)}" for c in CATEGORIES if elsewhere)
    return {
        "position": position,
        "facts": [(n, fact) for n, fact in enumerate(position.facts, 1) if fact.text not in used],
        "limitations": position.limitations,
        "kept": kept,
        "missing": missing,
        "spares": spares,
        "size": _size(task, sum(bullet.words for bullet in kept), missing),
        "planned": ", ".join("+".join(map(str, group)) for group in free),
        "categories": [category for category in row.categories if category not in taken],
        "phrases": [phrase for phrase, uses in phrases.items() if uses >= limits.phrase_uses][:20],
        "verb_counts": ", ".join(counts),
    }


def _size(task: BulletsTask, spent: int, missing: int) -> str:
    """Natural bullets get a number only when the ceiling is near."""
    low, high = max(task.min_words - spent, 1), max(task.max_words - spent, 1)
    aim = min(max(task.row.words - spent, low), high)
    if task.min_words:
        return f" of {low}-{high} words in all, about {round(aim / missing)} each"
    return f" of at most {aim} words in all" if high - aim < ROOMY_WORDS else ""
