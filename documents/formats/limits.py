"""What input is refused. Each limit is far past any real resume or posting."""

from domain.errors import InputError

MB = 1024 * 1024
MAX_BYTES = 10 * MB
MAX_PAGES = 30
MAX_UNZIPPED = 100 * MB
MAX_CHARACTERS = 300_000
MAX_LINES = 10_000
MAX_DEPTH = 40
MAX_VALUES = 20_000
SAVE_AS = "Save it as DOCX, PDF or plain text."


def too_large(name: str, excess: str) -> InputError:
    return InputError(
        f"{name} is too large: {excess}.", "Check that it is the right file, or shorten it."
    )


def too_deep(name: str) -> InputError:
    return too_large(name, f"it is nested more than {MAX_DEPTH} levels deep")


def encrypted(name: str) -> InputError:
    return InputError(f"{name} is encrypted with a password.", "Save a copy without one.")


def check_length(name: str, characters: int, lines: int = 0) -> None:
    if characters > MAX_CHARACTERS:
        raise too_large(name, f"it has more than {MAX_CHARACTERS:,} characters")
    if lines > MAX_LINES:
        raise too_large(name, f"it has more than {MAX_LINES:,} lines")
