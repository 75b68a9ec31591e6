"""A worker's log. It holds names, counts and times, and never a resume's text or a key."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

LogFormat = Literal["text", "json"]

log = logging.getLogger("bulletproof")
# Some of the SDK's messages end in a dump of what a server or a workflow said.
_DUMP = re.compile(r"(\n| \(?\{).*", re.DOTALL)


def event(name: str, level: int = logging.INFO, **fields: object) -> None:
    log.log(level, name, extra={"fields": fields})


def keep_quiet() -> None:
    """For a command: its progress display already reports retries and a lost server."""
    logging.getLogger().addHandler(logging.NullHandler())


def write_logs(form: LogFormat) -> None:
    """One line an event, on standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(form))
    # The SDK's report of a failed activity says less than ours does.
    handler.addFilter(lambda record: not str(record.msg).startswith("Completing activity as"))
    logging.getLogger().addHandler(handler)
    log.setLevel(logging.INFO)


class Lines(logging.Formatter):
    def __init__(self, form: LogFormat) -> None:
        super().__init__()
        self._form = form

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        head = {
            "time": time,
            "level": record.levelname.lower(),
            "event": _DUMP.sub("", record.getMessage()),
        }
        fields = {**getattr(record, "fields", {"source": record.name})}
        if record.exc_info and (error := record.exc_info[1]):
            fields |= error_fields(error)
        if self._form == "json":
            return json.dumps(head | fields, default=str)
        pairs = (f"{name}={json.dumps(value, default=str)}" for name, value in fields.items())
        return " ".join((*head.values(), *pairs))


def error_fields(error: BaseException) -> dict[str, str]:
    """What was raised and where. Its message stays out, since it may quote its input."""
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    places = (f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames)
    return {"error": type(error).__name__, "at": " > ".join(places)}
