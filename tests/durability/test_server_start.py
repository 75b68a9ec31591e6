"""The embedded server can open its port and then die, as when another port is taken from it."""

import os
import sys

import pytest

from runtime.binary import temporal_binary
from runtime.embedded import EmbeddedServer
from runtime.settings import Settings

FALSE_START = """#!{python}
import os, pathlib, select, socket, sys

tried = pathlib.Path(__file__).with_name("tried")
if tried.exists():
    os.execv({real!r}, sys.argv)
tried.write_text(str(os.getpid()))
ports = [int(sys.argv[sys.argv.index(flag) + 1]) for flag in {flags!r}]
select.select([socket.create_server(("127.0.0.1", port)) for port in ports], [], [], {seconds})
"""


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
