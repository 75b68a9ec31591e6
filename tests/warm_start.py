"""Running `starter.py` in a fork of a process that has done the imports, which take two seconds."""

import gc
import multiprocessing
import os
import runpy
import sys
from contextlib import chdir
from functools import cache
from multiprocessing import forkserver
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.samples import ROOT, clean_environment

IMPORTED = [
    *(__name__, "cli.app", "app.delivery", "runtime.client", "runtime.workers"),
    *("documents.exports.folders", "writers.gemini.writer", "openai"),
]


@cache
def _forks():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(IMPORTED)
    with chdir(ROOT), patch.dict(os.environ, clean_environment(), clear=True):
        forkserver.ensure_running()
    return context


def run(arguments, folder, env, stdin, seconds):
    """The exit code, standard output and standard error."""
    with TemporaryDirectory() as temporary:
        streams = [Path(temporary, name) for name in ("stdin", "stdout", "stderr")]
        for stream, text in zip(streams, (stdin, "", ""), strict=True):
            stream.write_text(text, encoding="utf-8")
        command = _forks().Process(target=_command, args=(arguments, folder, env, streams))
        command.start()
        try:
            command.join(seconds)
            said = [stream.read_text("utf-8") for stream in streams[1:]]
            assert not command.is_alive(), f"Still running after {seconds} s: {said}"
        finally:
            command.kill()
    return command.exitcode, *said


def _command(arguments, folder, env, streams):
    gc.freeze()  # Or else a collection copies every page that it shares with its parent.
    for number, stream in enumerate(streams):
        with stream.open("ab" if number else "rb") as file:
            os.dup2(file.fileno(), number)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    runpy.run_path(str(ROOT / "starter.py"), run_name="__main__")
