"""Stage 2: the bullets of one position."""

from documents.resumes.privacy import masks_for
from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedBullets, BulletsTask
from domain.replies import BulletsReply
from language.verbs import CATEGORIES, assign
from matching.relevance import nearest_asks, shown_keywords
from tailoring.drafts import judge_bullets, own_words
from tasks.kind import KEYWORDS_SHOWN, TaskKind
from validators.form.position import openers, phrase_counts
from validators.replies.json_reply import finished_bullets, parsed
from writers import entailment

BULLETS = '"bullets": [{"facts": [1], "text": ""}]'
ASKS_SHOWN = 2


class BulletsKind(TaskKind[BulletsTask, AcceptedBullets]):
    reply = BulletsReply
    shape = f"{{{BULLETS}}}"

    def prompt_values(self, earlier: AcceptedBullets) -> dict[str, object]:
        """A correction asks only for what is missing, with the words and verbs that are left."""
        task, kept = self.task, earlier.bullets
        row, position, limits = task.row, task.position, task.brief.limits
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
            "phrases": [phrase for phrase, uses in phrases.items() if uses >= limits.phrase_uses][
                :20
            ],
            "verb_counts": ", ".join(
                f"{c} {sum(c in own for own in elsewhere)}" for c in CATEGORIES
            ),
        }

    def judge(self, text: str, earlier: AcceptedBullets) -> Verdict[AcceptedBullets]:
        second_opinion = entailment.unsupported if self.task.needs_entailment else None
        return judge_bullets(self.task, parsed(text, BulletsReply), earlier, second_opinion)

    def offline_answer(self) -> BulletsReply:
        return BulletsReply(bullets=tuple(own_words(self.task)[: self.task.row.bullets]))

    def finished_part(self, cut_off: str) -> str | None:
        """A small model rambles on to the cap. Its finished bullets are judged like any others."""
        return finished_bullets(cut_off)
