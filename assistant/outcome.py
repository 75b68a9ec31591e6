"""What a tool gives back. Results and errors both leave through here, and are masked here."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from mcp.types import CallToolResult, TextContent

from app.events import Event, Notice
from app.masking import Masking
from domain.errors import ErrorCode, InputError

SEE_STATUS = "Call `status` with this run_id for the next step."
ONLY_THE_USER = (
    "Stay within what the resume says. You cannot vouch for more: if it is true, the user can add "
    "it to their resume, or vouch for it themselves in the Bulletproof web app or terminal."
)
# In place of remedies that name the terminal's commands and flags.
REMEDIES: dict[ErrorCode, str] = {
    "no_such_run": "Call `status` with no run_id to list the runs.",
    "not_waiting": SEE_STATUS,
    "not_finished": SEE_STATUS,
    "decision_refused": SEE_STATUS,
    "already_ended": SEE_STATUS,
    "reply_refused": "It cost no correction. `status` shows the open prompt: answer that one.",
    "unsupported_wording": ONLY_THE_USER,
    "untraced": ONLY_THE_USER,
    "not_written": "The resume stays as it is. `letter` starts again.",
    "unconfirmed_address": (
        "Nothing was sent. Only the user can allow that address, by running `bulletproof list` "
        "in that folder at a terminal. Tell them, and do not do it for them."
    ),
}


@dataclass(frozen=True)
class Outcome:
    status: str
    next: str
    """Our own words, with nothing of the user's."""
    details: Mapping[str, object] = field(default_factory=dict)
    """Texts, numbers and paths, in lists and mappings. Keys are ours, or ids such as `P1`."""
    prompt: str = ""
    """Masked when it was rendered."""


@dataclass
class Call:
    """What one call of a tool has learnt so far about whose resume it concerns."""

    masking: Masking = field(default_factory=Masking)
    run_id: str = ""
    files: dict[str, Path] = field(default_factory=dict)
    """By the name of the argument that gave them."""
    warnings: list[str] = field(default_factory=list)

    def tell(self, event: Event) -> None:
        if isinstance(event, Notice) and event.kind == "warning":
            self.warnings.append(event.text.strip())

    def result(self, outcome: Outcome) -> CallToolResult:
        """JSON, and then the prompt as plain text."""
        shown = {
            "run_id": public_id(self.run_id, self.masking),
            "status": outcome.status,
            **{name: self._masked(value) for name, value in outcome.details.items()},
            "warnings": [self._message(each) for each in dict.fromkeys(self.warnings)],
            "next": outcome.next,
        }
        return _texts(json.dumps(_filled(shown), indent=1, ensure_ascii=False), outcome.prompt)

    def error(self, error: InputError) -> CallToolResult:
        remedy = REMEDIES.get(error.code) or self._message(error.remedy).strip()
        space = "\n" if "\n" in error.cause else " "
        return _texts(f"{self._message(error.cause)}{space}{remedy}".strip(), is_error=True)

    def _masked(self, value: object) -> object:
        match value:
            case Verbatim():
                return value
            case str():
                return self.masking.text(value)
            case Path():
                return self.masking.path(value)
            case Mapping():
                return _filled({name: self._masked(each) for name, each in value.items()})
            case list() | tuple():
                return [self._masked(each) for each in value]
            case None | int() | float():
                return value
        raise TypeError(f"A {type(value).__name__} cannot be masked.")

    def _message(self, text: str) -> str:
        """A file may be named after its owner, who is unknown if it cannot be read."""
        for argument, path in reversed(self.files.items()):
            forms = f"{re.escape(str(path))}|(?<![\\w/]){re.escape(path.name)}"
            text = re.sub(
                forms if path.suffix else re.escape(str(path)), f"<{argument} file>", text
            )
        parts = text.split(self.run_id) if self.run_id else [text]
        return public_id(self.run_id, self.masking).join(map(self.masking.message, parts))


class Verbatim(str):
    """A text that is known to hold nothing private, and that a mask would spoil."""


def public_id(run_id: str, masking: Masking) -> str:
    """An id comes from the posting's title. If that holds the name, its end stands for it."""
    return re.sub(r".*-(?=[0-9a-f]{6})", "", run_id) if masking.holds_name(run_id) else run_id


def _filled(values: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in values.items() if value not in (None, "", [], {})}


def _texts(*texts: str, is_error: bool = False) -> CallToolResult:
    # A file name or a JSON text can hold half of a character, which could not be sent.
    whole = (text.encode(errors="replace").decode() for text in texts if text)
    return CallToolResult(
        content=[TextContent(type="text", text=text) for text in whole], is_error=is_error
    )
