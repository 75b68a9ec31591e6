"""The one exception that users see."""

from typing import Literal

ErrorCode = Literal[
    "bad_input",
    "unconfirmed_address",
    "unsupported_wording",
    "needs_model",
    "server_refused",
    "no_such_run",
    "no_such_person",
    "not_in_library",
    "changed_elsewhere",
    "expired",
    "not_finished",
    "already_ended",
    "not_waiting",
    "decision_refused",
    "reply_refused",
    "being_revised",
    "not_written",
    "untraced",
]


class InputError(Exception):
    """Something the user can mend. Shown once, with no traceback; a command then exits 2.

    `code` lets a front end offer a way on of its own, such as a button in place of a command.
    """

    def __init__(self, cause: str, remedy: str = "", code: ErrorCode = "bad_input") -> None:
        super().__init__(f"{cause} {remedy}".strip())
        self.cause, self.remedy, self.code = cause, remedy, code
