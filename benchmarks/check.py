"""Wall time of `check`, start-up included, on a two-page resume and on larger ones.

python -m benchmarks.check [--runs N]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median

from benchmarks.truth import CASES, Career, Job

STARTER = Path(__file__).parent.parent / "starter.py"
TWO_PAGES = 5
"""Positions, each with six rewritten bullets: about 650 words."""


def resume(jobs: Sequence[Job], bullets: Iterable[Sequence[str]]) -> str:
    lines = ["# Ada Marsh", "ada@example.com", "", "## Experience"]
    for age, (job, texts) in enumerate(zip(jobs, bullets, strict=True)):
        lines += ["", f"### {job.title} | {job.company}", f"{2023 - age} - {2024 - age}"]
        lines += (f"- {text}" for text in texts)
    return "\n".join(lines)


def seconds(jobs: Sequence[Job], posting: str, folder: Path) -> float:
    files = {
        "original.md": resume(jobs, (job.source for job in jobs)),
        "tailored.md": resume(jobs, ([c.text for c in job.candidates[::2]] for job in jobs)),
        "job.txt": posting,
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    arguments = ["check", "tailored.md", "--against", "original.md", "--job", "job.txt"]
    started = time.perf_counter()
    done = subprocess.run([sys.executable, STARTER, *arguments], cwd=folder, capture_output=True)
    if done.returncode != 1 or done.stderr:
        raise SystemExit(f"check should have found fabrications:\n{done.stderr.decode()}")
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description="Time `check` at three sizes.")
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    files = sorted(CASES.glob("tuned/*.json"))
    careers = [Career.model_validate_json(path.read_bytes()) for path in files]
    jobs = [job for career in careers for job in career.positions]
    with tempfile.TemporaryDirectory() as folder:
        for scale in (1, 5, 10):
            chosen = jobs[: TWO_PAGES * scale]
            times = [seconds(chosen, careers[0].job, Path(folder)) for _ in range(runs)]
            print(f"{scale:>3}x {6 * len(chosen):>4} bullets  {median(times):.2f} s")


if __name__ == "__main__":
    main()
