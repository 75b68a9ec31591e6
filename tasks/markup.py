"""The second reader: label the numbered lines of a resume whose layout is doubtful, in ids."""

from typing import Any

from documents.resumes.second_reader.labels import markup_from
from documents.resumes.second_reader.lines import numbered
from domain.markup import Labels
from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedMarkup, MarkupTask
from domain.violations import Violation
from tasks.kind import TaskKind
from validators.replies.json_reply import parsed


class MarkupKind(TaskKind[MarkupTask, AcceptedMarkup]):
    reply = Labels
    shape = (
        '{"positions": [{"heading": "", "title": "", "company": "", "place": "", "dates": "", '
        '"facts": [""], "notes": []}], "sections": [{"heading": "", "lines": [""]}]}'
    )

    def prompt_values(self, earlier: AcceptedMarkup) -> dict[str, object]:
        return {"lines": "\n".join(numbered(self.task.text))}

    def judge(self, text: str, earlier: AcceptedMarkup) -> Verdict[AcceptedMarkup]:
        markup, problems = markup_from(parsed(text, Labels), self.task.text)
        if problems:
            found = [Violation(rule="markup-labels", family="truth", message=p) for p in problems]
            return Verdict.rejecting(text, found, earlier)
        return Verdict(accepted=AcceptedMarkup(markup=markup))

    def schema(self, bounded: bool = False) -> dict[str, Any]:
        """Never bounded: a position has as many facts as its owner wrote."""
        return super().schema()

    def masks(self) -> None:
        """Its text is masked already."""
