"""The one exception that users see."""


class InputError(Exception):
    """Something the user can mend. Shown once, with no traceback, and exits 2."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(f"{cause} {remedy}".strip())
        self.cause = cause
        self.remedy = remedy
