"""For a front end whose reader is a model: all that it shows is masked, as a prompt is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from documents.resumes import require_history
from documents.resumes.careers import as_lived
from documents.resumes.privacy import MASK, Masks, masks_for, numbered_masks
from domain.errors import InputError
from domain.messages.tasks import RunContext
from domain.resume import Resume
from runtime.storage.store import RunRecord
from tailoring.line_ids import shown_lines

__all__ = ["Masking", "lines_for_a_model"]

# A word of a path or of an id, which stands next to a slash or a hyphen.
_IN_A_LABEL = re.compile(r"(?<=[/\\-])\w+|\b\w+(?=[/\\]|-\D)")


@dataclass(frozen=True)
class Masking:
    """With no resume, it hides only what is private by its shape, such as an e-mail address."""

    resumes: Sequence[Resume] = ()
    posting: str = ""

    @staticmethod
    def of(record: RunRecord) -> "Masking":
        """Its masks have the numbers that they have in the run's prompts."""
        context = RunContext.model_validate(record.request["brief"])
        return Masking([context.resume], context.posting.text)

    def text(self, text: str) -> str:
        for masks in self._masks:
            text = masks.hide(text)
        return text

    def message(self, text: str) -> str:
        """An error or a warning, which may hold a path or quote the contact block."""
        text = self._from_home(text)
        for resume in self.resumes:
            for line in filter(None, (resume.contact.location, *resume.contact.other)):
                text = re.sub(rf"(?<!\w){re.escape(line)}(?!\w)", MASK, text)
        return _IN_A_LABEL.sub(lambda word: self._label(word[0]), self.text(text))

    def path(self, path: Path) -> str:
        """The user's home folder is `~`, since it is usually named after them."""
        return re.sub(r"[^/\\]+", lambda part: self._label(part[0]), self._from_home(str(path)))

    def holds_name(self, label: str) -> bool:
        return any(masks.holds_name(label) for masks in self._masks)

    def public_words(self, text: str) -> str:
        """Those that may go into the name of a run or a folder."""
        words = re.findall(r"[^\W_]+", re.sub(r"\[[^\]]*\]", " ", self.text(text)))
        return " ".join(word for word in words if not self.holds_name(word))

    def restore(self, text: str) -> str:
        """Only masks that a model was shown: a rule's message could spell out any other."""
        shown = (str(line) for resume in self.resumes for line in shown_lines(resume))
        known = numbered_masks(self.text("\n".join((*shown, self.posting))))
        restored = self._masks[0].restore(text)
        if unknown := numbered_masks(text) - known or self._masks[0].left_in(restored):
            cause = f"{min(unknown)} stands for nothing in the resume's lines."
            raise InputError(cause, "Leave it out, or copy the mask as it was shown.")
        return restored

    @property
    def _masks(self) -> list[Masks]:
        return [masks_for(resume, self.posting) for resume in self.resumes or [Resume()]]

    def _label(self, label: str) -> str:
        return MASK if self.holds_name(label) else label

    @staticmethod
    def _from_home(text: str) -> str:
        home = Path.home()
        return re.sub(rf"{re.escape(str(home))}(?![\w.-])", "~", text) if home.name else text


def lines_for_a_model(resume: Resume, name: str) -> list[str]:
    """Without personal lines, referees and career breaks. A file with no experience is refused."""
    return [
        str(line) for line in shown_lines(require_history(as_lived(resume, date.today()), name))
    ]
