"""Whole commands, start-up and the embedded server included: `python -m benchmarks.startup`."""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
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
        for number in range(30):
            text = f"{JOB.read_text()}\nReference {number}\n"
            (folder / "jobs" / f"{number}.md").write_text(text)
        commands: dict[str, list[object]] = {
            "--help": ["--help"],
            "the demo": ["tailor", RESUME, JOB, "--out", "demo"],
            "read, its PDF": ["read", "demo/resume.pdf"],
            "check, its PDF": ["check", "demo/resume.pdf", "--against", RESUME, "--job", JOB],
            "fit, 30 postings": ["fit", RESUME, "jobs"],
        }
        for label, arguments in commands.items():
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
