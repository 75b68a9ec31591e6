"""The embedded Temporal server. Commands share one, and the last one out stops it."""

import os
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import psutil
from filelock import FileLock

from documents.atomic import write_files
from domain.errors import InputError
from domain.frozen import Frozen
from runtime.binary import temporal_binary
from runtime.settings import UI_OFFSET, Settings

HOST = "127.0.0.1"
START_SECONDS = 60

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


class Process(Frozen):
    """A pid is reused, so a process is known by its start time too."""

    pid: int
    started: float

    @staticmethod
    def of(pid: int) -> "Process":
        return Process(pid=pid, started=psutil.Process(pid).create_time() - psutil.boot_time())

    def alive(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            same = abs(Process.of(self.pid).started - self.started) < 1
            # A killed process is a zombie at once, while its other threads still hold its files.
            ended = process.status() == psutil.STATUS_ZOMBIE and process.num_threads() < 2
            return process if same and not ended else None
        return None


class ServerRecord(Frozen):
    schema_version: int = 1
    server: Process
    port: int
    ui_port: int
    users: tuple[Process, ...] = ()

    @property
    def address(self) -> str:
        return f"{HOST}:{self.port}"


class EmbeddedServer:
    def __init__(self, settings: Settings) -> None:
        self.folder = settings.home / "server"
        self.log = self.folder / "server.log"
        self._ports = (settings.port, settings.port and settings.port + UI_OFFSET)
        self._record = self.folder / "server.json"
        self._lock = FileLock(self.folder / "server.lock")
        self._child: subprocess.Popen[bytes] | None = None

    def join(self) -> ServerRecord:
        """Use the running server, even one that a killed command left behind, or start one."""
        # The database holds resumes as plain text.
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._lock:
            record = self._read()
            users = tuple(user for user in (record.users if record else ()) if user.alive())
            if record is None or not self._ready(record):
                record = self._start(record if users else None)
            joined = record.but(users=tuple(dict.fromkeys((*users, Process.of(os.getpid())))))
            if joined != record:
                self._write(joined)
            return joined

    def revive(self) -> ServerRecord | None:
        """The running server: this joins again if it has died while this process uses it."""
        with self._lock:
            record = self._read()
            in_use = record and any(user.pid == os.getpid() for user in record.users)
            return self.join() if record and in_use and not record.server.alive() else record

    def leave(self) -> None:
        with self._lock:
            if (record := self._read()) is None:
                return
            users = tuple(u for u in record.users if u.pid != os.getpid() and u.alive())
            if users:
                self._write(record.but(users=users))
            else:
                self._stop(record.server)
                self._record.unlink()

    def _start(self, previous: ServerRecord | None) -> ServerRecord:
        """Keeps the ports of a server that died under its users, so that they find it again."""
        wanted = (previous.port, previous.ui_port) if previous else self._ports
        binary = temporal_binary()
        # Another program can take a port between our look at it and the server's bind.
        for ports in (wanted, wanted if previous else (0, 0), (0, 0)):
            port, ui_port, http_port, metrics_port = _free_ports(*ports, 0, 0)
            with self.log.open("wb") as output:
                self._child = subprocess.Popen(
                    [
                        *(binary, "server", "start-dev", "--ip", HOST, "--log-level", "error"),
                        *("--port", str(port), "--ui-port", str(ui_port)),
                        *("--http-port", str(http_port), "--metrics-port", str(metrics_port)),
                        *("--db-filename", self.folder / "temporal.db"),
                        # As durable as the default journal, for less CPU.
                        *("--sqlite-pragma", "journal_mode=WAL"),
                        *(word for value in TUNING for word in ("--dynamic-config-value", value)),
                    ],
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    env={**_without_secrets(), "TEMPORAL_VERSION_CHECK_DISABLED": "1"},
                    start_new_session=True,  # Ctrl-C in one terminal must not stop a shared server
                )
            users = previous.users if previous else ()
            server = Process.of(self._child.pid)
            record = ServerRecord(server=server, port=port, ui_port=ui_port, users=users)
            self._write(record)
            if self._ready(record):
                return record
        raise InputError("The embedded Temporal server did not start.", f"Its log is {self.log}.")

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
        if process := server.alive():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        while server.alive():
            time.sleep(0.005)
        if self._child:
            self._child.poll()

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
