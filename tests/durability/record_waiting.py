"""Record a home folder whose runs all wait, for later releases to finish on a live worker.

Replaying a history runs no activity, so it cannot show that old payloads are still understood.
`python -m tests.durability.record_waiting` writes releases/VERSION/waiting.tar.xz.
"""

import json
import lzma
import socket
import sqlite3
import sys
import tarfile
import tempfile
import threading
from contextlib import closing
from itertools import product
from pathlib import Path

from tests.durability.histories import RELEASES, VERSION
from tests.durability.record import (
    TAILOR,
    Recorder,
    assert_no_trace,
    make_paths_relative,
    prepare,
    untrue_in_p2,
)
from tests.fakes.gemini import FakeGemini, first
from tests.samples import ROOT
from tests.shell import Shell, until


def play(recorder):
    """Few, since each costs the test suite seconds. The histories hold the other ways to wait."""
    recorder.run("review", 4, *TAILOR, "--review-plan")
    _, answer = recorder.paste_until_the_draft("paste")
    recorder.shell.write("answer.json", answer)
    kill_in_a_correction(recorder)


def kill_in_a_correction(recorder):
    """Leaves a model call scheduled, with this release's payload, for another to make."""
    shell, gemini, never = recorder.shell, recorder.gemini, threading.Event()
    before = set((shell.home / "runs").iterdir())
    gemini.reset()
    gemini.script = first("draft", untrue_in_p2, lambda _: never.wait(60))
    process = shell.start(*TAILOR)
    until(lambda: len(gemini.calls_of("draft")) == 2)
    server = shell.server.server
    process.kill()
    server.alive().kill()
    until(lambda: not server.alive())
    [folder] = set((shell.home / "runs").iterdir()) - before
    recorder.names[folder.name] = "killed"


def scrub(database, traces):
    """Overwrites each trace of this machine with as many bytes, so that records stay whole."""

    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute("DELETE FROM cluster_membership")
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'").fetchall():
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            for column, trace in product(columns, traces):
                mended = f"CAST(replace({column}, ?1, ?2) AS BLOB)"
                found = f"typeof({column}) = 'blob' AND instr({column}, ?1)"
                if db.execute(f"SELECT 1 FROM {table} WHERE {found}", [trace]).fetchone():
                    update = f"UPDATE {table} SET {column} = {mended} WHERE {found}"
                    db.execute(update, [trace, b"x" * len(trace)])
        db.execute("PRAGMA journal_mode=DELETE")
        db.execute("VACUUM")
    left = [trace for trace in traces if trace in database.read_bytes()]
    assert not left, left


def pack(shell, names, archive):
    scenes = {name: run_id for run_id, name in names.items()}
    shell.write("scenes.json", json.dumps(scenes, indent=1))
    records = sorted(shell.home.glob("runs/*/run.json"))
    make_paths_relative(shell)
    database = shell.home / "server" / "temporal.db"
    traces = (ROOT, Path(sys.prefix).resolve(), shell.folder, f"@{socket.gethostname()}")
    scrub(database, [str(trace).encode() for trace in traces])

    def anonymous(member):
        member.uid = member.gid = member.mtime = 0
        member.uname = member.gname = ""
        return member

    with tarfile.open(archive, "w:xz") as tar:
        for path in (*filter(Path.is_file, shell.folder.iterdir()), *records, database):
            tar.add(path, path.relative_to(shell.folder), filter=anonymous)
    assert_no_trace(lzma.decompress(archive.read_bytes()), archive.name)


def main():
    archive = RELEASES / VERSION / "waiting.tar.xz"
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(FakeGemini()) as gemini,
        Shell(Path(scratch)) as shell,
    ):
        prepare(shell)
        shell.env |= gemini.env
        recorder = Recorder(shell, gemini)
        play(recorder)
        pack(shell, recorder.names, archive)
    print(f"Recorded {archive.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
