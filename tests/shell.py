"""Running `python starter.py ...` as a user would."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass

import psutil

from runtime.server.processes import ServerRecord
from tests import warm_start
from tests.samples import ROOT, clean_environment

PATIENCE_SECONDS = 180


@dataclass
class Done:
    code: int
    stdout: str
    stderr: str

    def __post_init__(self):
        assert "Traceback" not in self.said, self.stderr

    @property
    def json(self):
        return json.loads(self.stdout)

    @property
    def said(self):
        return self.stdout + self.stderr


class Shell:
    def __init__(self, folder):
        self.folder, self.home = folder, folder / "home"
        self.env = clean_environment() | {
            "BULLETPROOF_HOME": str(self.home),
            "BULLETPROOF_PORT": "0",
        }
        self._started = []

    def __call__(self, *arguments, stdin="", **env):
        """A command in a process of its own, with the imports already done."""
        words = list(map(str, arguments))
        return Done(*warm_start.run(words, self.folder, self.env | env, stdin, PATIENCE_SECONDS))

    def cold(self, *arguments, stdin="", **env):
        """A command in a new interpreter, for tests of how it starts and exits."""
        return self.finish(self.start(*arguments, **env), stdin)

    def start(self, *arguments, **env):
        process = subprocess.Popen(
            [sys.executable, ROOT / "starter.py", *map(str, arguments)],
            cwd=self.folder,
            env=self.env | env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._started.append(process)
        return process

    def finish(self, process, stdin=""):
        stdout, stderr = process.communicate(stdin, timeout=PATIENCE_SECONDS)
        return Done(process.returncode, stdout, stderr)

    def worker(self, *arguments, **env):
        """A worker, once it is ready."""
        process = self.start("worker", *arguments, **env)
        assert any("Worker ready" in line for line in process.stdout), process.stderr.read()
        return process

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    @property
    def server(self):
        """The embedded server's record, while one runs."""
        path = self.home / "server" / "server.json"
        return ServerRecord.model_validate_json(path.read_bytes()) if path.exists() else None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._started:
            if process.poll() is None:
                process.kill()
                process.communicate()
        if self.server and (left := self.server.server.alive()):
            with suppress(psutil.Error):
                left.kill()


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found
