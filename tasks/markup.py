"""Mark out the positions of a resume in which code found none, by quoting its text."""

from typing import Any

from documents.resumes.layout.markup import confirm_markup
from domain.markup import Markup
from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedMarkup, MarkupTask
from tasks.kind import TaskKind
from validators.replies.json_reply import parsed


class MarkupKind(TaskKind[MarkupTask, AcceptedMarkup]):
    reply = Markup
    shape = '{"positions": [{"title": "", "company": "", "dates": "", "facts": [""]}]}'

    def judge(self, text: str, earlier: AcceptedMarkup) -> Verdict[AcceptedMarkup]:
        markup = parsed(text, Markup)
        if violations := confirm_markup(markup, self.task.text):
            return Verdict.rejecting(text, violations, earlier)
        return Verdict(accepted=AcceptedMarkup(markup=markup))

    def schema(self, bounded: bool = False) -> dict[str, Any]:
        """Never bounded: a position has as many facts as its owner wrote."""
        return super().schema()

    def masks(self) -> None:
        """Its text is masked already, since the reply must quote it as it stands."""
