"""Time and memory of writing a run's files: `python -m benchmarks.exports RESUME RUN_FOLDER`."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from documents.resumes import read_resume
from domain.posting import Posting
from domain.result import TailorResult


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("resume", type=Path)
    parser.add_argument("run", type=Path, help="a folder that `tailor` wrote for that resume")
    parser.add_argument("--exports", type=int, default=300)
    arguments = parser.parse_args()
    resume = read_resume(arguments.resume)
    result = TailorResult.model_validate_json((arguments.run / "result.json").read_bytes())
    posting = Posting(text=(arguments.run / "job.txt").read_text(encoding="utf-8"))

    started = time.perf_counter()
    from documents.exports import run_files
    from documents.output_folder import OutputFolder

    print(f"import: {time.perf_counter() - started:.2f} s")
    seconds, megabytes = [], []
    with tempfile.TemporaryDirectory() as folder:
        for number in range(arguments.exports):
            started = time.perf_counter()
            rendered = run_files(resume, posting, numbered(result, number))
            OutputFolder(Path(folder, str(number)), Path(folder)).write(rendered)
            seconds.append(time.perf_counter() - started)
            megabytes.append(psutil.Process().memory_info().rss / 1e6)
    print(f"first export: {seconds[0]:.2f} s; median of all: {statistics.median(seconds):.3f} s")
    for count in (len(seconds) // 6, len(seconds) // 2, len(seconds)):
        print(f"memory after {count} exports: {megabytes[count - 1]:.0f} MB")


def numbered(result: TailorResult, number: int) -> TailorResult:
    """Every bullet made new, so that Typst cannot reuse the layout of the export before."""
    positions = (
        p.replace(bullets=tuple(b.replace(text=f"{b.text} {number}") for b in p.bullets))
        for p in result.positions
    )
    return result.replace(positions=tuple(positions))


if __name__ == "__main__":
    main()
