"""The embedded server starts despite false starts, odd paths, kills and damage."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from temporalio.testing import WorkflowEnvironment

from domain.errors import InputError
from runtime.server.binary import _from_sdk, temporal_binary
from runtime.server.embedded import EmbeddedServer
from runtime.server.processes import Process, ServerRecord
from runtime.settings import Settings
from tests.samples import JOB, RESUME, ROOT
from tests.shell import until

FALSE_START = """#!{python}
import os, pathlib, select, socket, sys

tried = pathlib.Path(__file__).with_name("tried")
if tried.exists():
    os.execv({real!r}, sys.argv)
tried.write_text(str(os.getpid()))
ports = [int(sys.argv[sys.argv.index(flag) + 1]) for flag in {flags!r}]
select.select([socket.create_server(("127.0.0.1", port)) for port in ports], [], [], {seconds})
"""


def test_a_command_starts_the_server_before_it_imports_the_sdk():
    script = "import sys, cli.starting; print('temporalio' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"


@pytest.fixture
def false_start(tmp_path):
    """A `temporal` that first only opens these ports, and dies when it is called or has waited."""

    def install(*flags, seconds):
        program = tmp_path / "temporal"
        real = str(temporal_binary())
        program.write_text(
            FALSE_START.format(python=sys.executable, real=real, flags=flags, seconds=seconds)
        )
        program.chmod(0o755)
        return f"{tmp_path}{os.pathsep}{os.environ['PATH']}"

    return install


def test_a_server_without_its_web_ui_port_is_not_joined(false_start, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", false_start("--port", seconds=1))
    server = EmbeddedServer(Settings(home=tmp_path, port=0))
    try:
        assert server.join().server.pid != int((tmp_path / "tried").read_text())
    finally:
        server.leave()


def test_a_command_outlasts_a_server_that_dies_before_it_answers(false_start, tmp_path, shell):
    done = shell("list", PATH=false_start("--port", "--ui-port", seconds=60))

    assert (done.code, done.stderr) == (0, "")
    assert (tmp_path / "tried").exists()
    assert shell.server is None


def started_once(home):
    server = EmbeddedServer(Settings(home=home, port=0))
    try:
        assert server.join().server.alive()
    finally:
        server.leave()
    return server


def test_the_database_is_in_the_home_whatever_its_name(tmp_path):
    home = tmp_path / "C# 100%?"
    server = started_once(home)

    assert list(tmp_path.iterdir()) == [home]
    assert (server.folder / "temporal.db").stat().st_size > 0
    assert started_once(home).damaged is None


def test_a_database_that_a_kill_left_half_made_is_set_aside(tmp_path):
    (tmp_path / "server").mkdir()
    with closing(sqlite3.connect(tmp_path / "server" / "temporal.db")) as database:
        database.execute("CREATE TABLE namespaces (id)")

    assert (started_once(tmp_path).damaged / "temporal.db").exists()


def test_a_damaged_database_is_kept_as_found_and_finished_runs_still_open(shell):
    run = shell("tailor", RESUME, JOB, "--json").json["run_id"]
    folder, damaged = shell.home / "server", b"not a database" * 1000
    for name in ("temporal.db-wal", "temporal.db-shm"):
        (folder / name).unlink(missing_ok=True)
    (folder / "temporal.db").write_bytes(damaged)

    done = shell("list")
    assert shell("attach", run, "--out", "again").code == 0
    [kept] = folder.glob("damaged-*/temporal.db")
    assert (done.code, kept.read_bytes()) == (0, damaged)
    assert str(kept.parent) in done.stdout
    assert (shell.folder / "again" / "resume.md").exists()


def test_a_database_stays_in_place_when_no_server_starts_at_all(tmp_path, monkeypatch):
    database = started_once(tmp_path).folder / "temporal.db"
    before = database.read_bytes()
    monkeypatch.setattr("runtime.server.embedded.temporal_binary", lambda: shutil.which("false"))

    with pytest.raises(InputError, match="did not start"):
        started_once(tmp_path)
    assert database.read_bytes() == before
    assert not list(database.parent.glob("damaged-*"))


def test_a_full_disk_leaves_no_server_running(tmp_path, monkeypatch):
    launched = []

    def full(files):
        launched.extend(ServerRecord.model_validate_json(data).server for data in files.values())
        raise InputError("No space left on device.")

    monkeypatch.setattr("runtime.server.embedded.write_files", full)
    with pytest.raises(InputError, match="No space"):
        started_once(tmp_path)
    assert [server.alive() for server in launched] == [None]


def test_a_kill_before_the_server_is_on_record_leaves_none_running(tmp_path):
    killed = (
        "import os, runtime.server.embedded as e\n"
        "e.write_files = lambda files: (os.write(1, *files.values()), os._exit(9))\n"
        f"e.EmbeddedServer(e.Settings(home={str(tmp_path)!r}, port=0)).join()"
    )
    record = subprocess.run([sys.executable, "-c", killed], cwd=ROOT, stdout=subprocess.PIPE).stdout
    server = ServerRecord.model_validate_json(record).server

    until(lambda: not server.alive(), 10)
    assert not (tmp_path / "server" / "temporal.db").exists()


def test_a_stale_record_never_ends_another_program(tmp_path):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        stale = ServerRecord(server=Process.of(other.pid), port=1, ui_port=2)
        (tmp_path / "server").mkdir()
        (tmp_path / "server" / "server.json").write_text(stale.model_dump_json())
        EmbeddedServer(Settings(home=tmp_path, port=0)).leave()

        assert other.poll() is None


async def test_a_finished_download_is_kept_when_the_server_is_slow_to_start(tmp_path, monkeypatch):
    async def too_slow(download_dest_dir):
        (tmp_path / name).write_text("the program")
        raise RuntimeError("did not start within 5 seconds")

    monkeypatch.setattr(WorkflowEnvironment, "start_local", too_slow)
    monkeypatch.setenv("TEMPORAL_VERSION_CHECK_DISABLED", "1")
    name = "temporal-sdk.downloading"
    with pytest.raises(RuntimeError):
        await _from_sdk(tmp_path)
    (tmp_path / name).unlink()
    name = "temporal-sdk"
    assert await _from_sdk(tmp_path) == tmp_path / name


def test_on_windows_a_process_is_still_known_after_the_clock_is_set(monkeypatch):
    process = SimpleNamespace(create_time=lambda: 5000.0)
    clock = SimpleNamespace(Process=lambda _: process, boot_time=iter([100.0, 400.0]).__next__)
    monkeypatch.setattr("runtime.server.processes.psutil", clock)
    monkeypatch.setattr("runtime.server.processes.sys", SimpleNamespace(platform="win32"))

    assert Process.of(7) == Process.of(7)
