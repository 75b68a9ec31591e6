"""The embedded Temporal server. Commands share one, and the last one out stops it."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, cast

import psutil
from filelock import FileLock

from documents.atomic import write_files
from domain.errors import InputError
from runtime.server.binary import temporal_binary
from runtime.server.database import DATABASE, is_damaged, put_back, set_aside
from runtime.server.processes import HOST, Interest, Process, ServerRecord, User
from runtime.settings import UI_OFFSET, Settings

START_SECONDS = 60
if sys.platform == "win32":
    # Ctrl-C in one terminal must not stop a shared server. Windows ignores `start_new_session`.
    DETACHED = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    GATE: tuple[str, ...] = ()
else:
    DETACHED = 0
    # The server starts only on a line of input, which it is sent once it is on record. So neither
    # a kill nor a full disk leaves one that no command knows of.
    GATE = ("/bin/sh", "-c", 'read -r _ && exec "$@"', "sh")

TUNING = (
    # Without these four every retry waits a second, whatever its policy says.
    'history.timerProcessorMaxTimeShift="10ms"',
    'history.workflowIdReuseMinimalInterval="0s"',
    "history.transferProcessorMaxPollRPS=1000",
    "history.timerProcessorMaxPollRPS=1000",
    # Without this one, `forget` waits most of a minute for a queue's next checkpoint.
    "history.transferProcessorEnsureCloseBeforeDelete=false",
    # A queue's rate limit is split over its partitions, and with several, calls come in bursts.
    "matching.numTaskqueueReadPartitions=1",
    "matching.numTaskqueueWritePartitions=1",
)


class EmbeddedServer:
    def __init__(self, settings: Settings) -> None:
        self.folder = settings.home.absolute() / "server"
        self.log = self.folder / "server.log"
        self.damaged: Path | None = None
        """Where this process has put a database that the server could not use."""
        self._ports = (settings.port, settings.port and settings.port + UI_OFFSET)
        self._record = self.folder / "server.json"
        self._lock = FileLock(self.folder / "server.lock")
        self._child: subprocess.Popen[bytes] | None = None

    def join(self) -> ServerRecord:
        """Use the running server, even one that a killed command left behind, or start one."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._lock:
                record = self._read()
                users = tuple(user for user in (record.users if record else ()) if user.alive())
                previous = record if users else None
                if all(user.pid != os.getpid() for user in users):
                    users += (User.of(os.getpid()),)
                if record is None or not self._launched(record.server) or not self._ready(record):
                    return self._start(previous, users)
                self._write(record := record.replace(users=users))
                return record
        except OSError as error:
            cause = f"The embedded Temporal server cannot run in {self.folder}: {error.strerror}."
            raise InputError(cause, "Check that the disk has room and is writable.") from None

    def revive(self) -> ServerRecord | None:
        """The running server: this joins again if it has died while this process uses it."""
        with self._lock:
            record = self._read()
            in_use = record and any(user.pid == os.getpid() for user in record.users)
            return self.join() if record and in_use and not record.server.alive() else record

    def leave(self) -> None:
        # On a full disk this process stays in the record, where it counts only while it lives.
        with suppress(InputError, OSError), self._lock:
            if (record := self._read()) is None:
                return
            users = tuple(u for u in record.users if u.pid != os.getpid() and u.alive())
            if users:
                self._write(record.replace(users=users))
            else:
                self._stop(record.server)
                self._record.unlink()

    def declare(self, interest: Interest) -> None:
        """Tell the server's other users what this process waits for."""
        with self._lock:
            if record := self._read():
                users = (
                    u.replace(interest=interest) if u.pid == os.getpid() else u
                    for u in record.users
                )
                self._write(record.replace(users=tuple(users)))

    def interests(self) -> list[Interest]:
        """What each live user has declared."""
        if not self.folder.is_dir():
            return []
        with self._lock:
            record = self._read()
        return [user.interest for user in (record.users if record else ()) if user.alive()]

    def _start(self, previous: ServerRecord | None, users: tuple[User, ...]) -> ServerRecord:
        """A database is set aside if SQLite finds it damaged, or if only a new one will start."""
        binary = temporal_binary()
        if is_damaged(self.folder):
            self.damaged = set_aside(self.folder)
        if record := self._launch(binary, previous, users):
            return record
        # A kill during the first start leaves a sound file with half of its tables.
        aside = set_aside(self.folder)
        try:
            record = self._launch(binary, previous, users)
        finally:
            if record is None:
                put_back(self.folder, aside)
        if record is None:
            cause = "The embedded Temporal server did not start."
            raise InputError(cause, f"Check that the disk has room. Its log is {self.log}.")
        self.damaged = aside
        return record

    def _launch(
        self, binary: Path, previous: ServerRecord | None, users: tuple[User, ...]
    ) -> ServerRecord | None:
        """Keeps the ports of a server that died under its users, so that they find it again."""
        wanted = (previous.port, previous.ui_port) if previous else self._ports
        # Another program can take a port between our look at it and the server's bind.
        for ports in (wanted, wanted if previous else (0, 0), (0, 0)):
            port, ui_port, http_port, metrics_port = _free_ports(*ports, 0, 0)
            with self.log.open("wb") as output:
                self._child = subprocess.Popen(
                    [
                        *GATE,
                        *(binary, "server", "start-dev", "--ip", HOST, "--log-level", "error"),
                        *("--port", str(port), "--ui-port", str(ui_port)),
                        # No such file exists: it keeps the user's own Temporal settings out.
                        f"--env-file={self.folder / 'environment.yaml'}",
                        *("--http-port", str(http_port), "--metrics-port", str(metrics_port)),
                        # The server reads this as a URL, so a `#` or `?` in a path would end it.
                        *("--db-filename", DATABASE),
                        # As durable as the default journal, for less CPU.
                        *("--sqlite-pragma", "journal_mode=WAL"),
                        *(word for value in TUNING for word in ("--dynamic-config-value", value)),
                    ],
                    cwd=self.folder,
                    stdin=subprocess.PIPE,
                    stdout=output,
                    stderr=output,
                    env={**_without_secrets(), "TEMPORAL_VERSION_CHECK_DISABLED": "1"},
                    start_new_session=True,
                    creationflags=DETACHED,
                )
            server, gate = Process.of(self._child.pid), cast(IO[bytes], self._child.stdin)
            record = ServerRecord(server=server, port=port, ui_port=ui_port, users=users)
            try:
                self._write(record)
            except InputError:
                self._stop(server)
                raise
            else:
                with suppress(OSError):  # it has died, as `_ready` finds
                    os.write(gate.fileno(), b"\n")
            finally:
                gate.close()
            if self._ready(record):
                return record
        return None

    def _ready(self, record: ServerRecord) -> bool:
        """Waits until this very process holds both ports: another server there is not ours."""
        deadline = time.monotonic() + START_SECONDS
        while (process := record.server.alive()) and time.monotonic() < deadline:
            with suppress(psutil.Error):
                listening = (c for c in process.net_connections("tcp4") if c.status == "LISTEN")
                if {record.port, record.ui_port} <= {c.laddr.port for c in listening}:
                    return True
            time.sleep(0.02)
        self._stop(record.server)
        return False

    def _stop(self, server: Process) -> None:
        """SQLite has committed all that the server acknowledged, and a polite stop is slow."""
        if process := self._launched(server):
            with suppress(psutil.NoSuchProcess):
                process.kill()
            while server.alive():
                time.sleep(0.005)
        if self._child:
            self._child.poll()

    def _launched(self, server: Process) -> psutil.Process | None:
        """The recorded server. After a reboot, another program can have its pid and start time."""
        with suppress(psutil.Error):
            if process := server.alive():
                own_child = self._child is not None and self._child.pid == server.pid
                return process if own_child or "start-dev" in process.cmdline() else None
        return None

    def _read(self) -> ServerRecord | None:
        try:
            return ServerRecord.model_validate_json(self._record.read_bytes())
        except (FileNotFoundError, ValueError):
            return None

    def _write(self, record: ServerRecord) -> None:
        write_files({self._record: record.model_dump_json().encode()})


def _free_ports(*wanted: int) -> list[int]:
    """Each wanted port if it is free, and otherwise any free one."""
    with ExitStack() as held:
        ports = []
        for port in wanted:
            try:
                listener = socket.create_server((HOST, port))
            except OSError:
                listener = socket.create_server((HOST, 0))
            ports.append(held.enter_context(listener).getsockname()[1])
        return ports


def _without_secrets() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.endswith("_KEY")}
