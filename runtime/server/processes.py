"""The embedded server's record of its own process, and of the commands that use it."""

import sys
from contextlib import suppress
from typing import Self

import psutil

from domain.frozen import Frozen

HOST = "127.0.0.1"


class Process(Frozen):
    """A pid is reused, so a process is known by its start time too."""

    pid: int
    started: float

    @classmethod
    def of(cls, pid: int) -> Self:
        # Setting the clock moves both times, except on Windows, where only the boot time moves.
        since = 0 if sys.platform == "win32" else psutil.boot_time()
        return cls(pid=pid, started=psutil.Process(pid).create_time() - since)

    def alive(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            same = abs(Process.of(self.pid).started - self.started) < 1
            # A killed process is a zombie at once, while its other threads still hold its files.
            ended = process.status() == psutil.STATUS_ZOMBIE and process.num_threads() < 2
            return process if same and not ended else None
        return None


class Interest(Frozen):
    """The runs that a process waits for, and where it sends their prompts."""

    runs: frozenset[str] = frozenset()
    every_run: bool = False
    """True of `worker`, which finishes any run that was started from this home."""
    hosts: dict[str, str] = {}  # noqa: RUF012 (pydantic copies defaults)
    """The address of the model behind each task queue that the process works on."""


class User(Process):
    interest: Interest = Interest()


class ServerRecord(Frozen):
    schema_version: int = 1
    server: Process
    port: int
    ui_port: int
    users: tuple[User, ...] = ()

    @property
    def address(self) -> str:
        return f"{HOST}:{self.port}"
