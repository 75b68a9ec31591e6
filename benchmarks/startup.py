"""Whole commands, start-up and any embedded server included: `python -m benchmarks.startup`.

With a word after it, such as `fit`, only the commands that open with that word are run.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from statistics import median

import psutil

from cli.terminal import Terminal
from tests.samples import JOB, RESUME, ROOT, clean_environment

ROUNDS = 7


def run(arguments: list[object], folder: Path, weigh: bool) -> float:
    """Seconds; or, when weighing, the peak resident megabytes of the command and its server."""
    env = clean_environment() | {"BULLETPROOF_HOME": str(folder / "home")}
    command = [sys.executable, ROOT / "starter.py", *map(str, arguments)]
    started, peak = time.perf_counter(), 0
    with psutil.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL) as process:
        while weigh and process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(p.memory_info().rss for p in (process, *process.children())))
            time.sleep(0.02)
        if code := process.wait():
            raise SystemExit(f"{arguments[0]} exited {code}")
    return peak / 1e6 if weigh else time.perf_counter() - started


def main() -> None:
    rows = [("Command", "Median s", "Slowest s", "Peak MB")]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "jobs").mkdir()
        # Different postings, because a text's meaning is worked out only once.
        postings = sorted((ROOT / "benchmarks" / "cases").glob("fit-*/*.job.txt"))
        for number, posting in zip(range(30), cycle(postings)):
            text = f"{posting.read_text()}\nReference {number}\n"
            (folder / "jobs" / f"{number}.txt").write_text(text)
        (folder / "pounds.md").write_bytes(JOB.read_bytes() + "\nSalary: £60,000\n".encode())
        commands: dict[str, list[object]] = {
            "--help": ["--help"],
            "the demo": ["tailor", RESUME, JOB, "--out", "demo"],
            "read, its PDF": ["read", "demo/resume.pdf"],
            "check, its PDF": ["check", "demo/resume.pdf", "--against", RESUME, "--job", JOB],
            "fit, one posting": ["fit", RESUME, JOB],
            "fit, one posting that is not ASCII": ["fit", RESUME, "pounds.md"],
            "fit, 30 postings": ["fit", RESUME, "jobs"],
        }
        for label, arguments in commands.items():
            if sys.argv[1:] and not label.startswith(sys.argv[1]):
                continue
            megabytes = run(arguments, folder, weigh=True)
            seconds = []
            for _ in range(ROUNDS):
                shutil.rmtree(folder / "home", ignore_errors=True)
                seconds.append(run(arguments, folder, weigh=False))
            rows.append(
                (label, f"{median(seconds):.2f}", f"{max(seconds):.2f}", f"{megabytes:.0f}")
            )
    Terminal().table(rows)


if __name__ == "__main__":
    main()
