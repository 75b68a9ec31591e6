"""What a kind of task must say about itself. Prompting, retrying and masking are shared."""

import json
import re
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from documents.resumes.privacy import Masks, masks_for
from domain.frozen import Frozen
from domain.messages.step import Verdict
from domain.messages.tasks import RunContext
from tasks.schemas import schema_of
from validators.replies.json_reply import Unreadable, parsed

Message = TypeVar("Message")
Result = TypeVar("Result")
KEYWORDS_SHOWN = 8
_OPENS_AS_JSON = re.compile(r'^\s*\{\s*"', re.MULTILINE)


@dataclass(frozen=True)
class TaskKind(ABC, Generic[Message, Result]):
    task: Message

    reply: ClassVar[type[Frozen]]
    """The model of the JSON that is asked for."""
    shape: ClassVar[str] = ""
    """An empty reply, which the prompt shows. `prompt_values` may give another."""
    is_prose: ClassVar[bool] = False
    """Whether a chat is asked for plain text, where a model service is asked for JSON."""
    correction: ClassVar[str] = "correction.j2"

    @abstractmethod
    def judge(self, text: str, earlier: Result) -> Verdict[Result]:
        """Measures a draft, given what earlier drafts had accepted. May raise `Unreadable`."""

    def prompt_values(self, earlier: Result) -> dict[str, object]:
        """What its templates need besides `task`, `brief`, `limits` and `accepted`."""
        return {}

    def as_json(self, text: str) -> str:
        """A reply as the JSON that `judge` reads."""
        return text

    def offline_answer(self) -> Frozen:
        """The reply when there is no model. It is judged like any other."""
        return Frozen()

    def schema(self, bounded: bool = False) -> dict[str, Any]:
        return schema_of(self.reply, bounded)

    def masks(self) -> Masks | None:
        """What hides private details in the prompt. A task with no `brief` must say for itself."""
        context: RunContext = vars(self.task)["brief"]
        return masks_for(context.resume, context.posting.text)

    def finished_part(self, cut_off: str) -> str | None:
        """What can still be judged of a reply that was cut off."""
        return None


class ProseKind(TaskKind[Message, Result]):
    """A task that a chat answers in plain text."""

    is_prose = True

    @abstractmethod
    def reply_of(self, prose: str) -> Frozen:
        """What a model service would have sent for the same words."""

    def as_json(self, text: str) -> str:
        """Broken JSON stays as it is, so that the correction says what is wrong with it."""
        with suppress(Unreadable):
            return parsed(text, self.reply).model_dump_json()
        return text if _OPENS_AS_JSON.search(text) else json.dumps(self.reply_of(text).model_dump())
