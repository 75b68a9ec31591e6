"""Time, memory and history of an offline batch: `python -m benchmarks.batch [COUNT...]`."""

import argparse
import asyncio
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from runtime.session import open_session
from runtime.settings import Settings

ROOT = Path(__file__).parent.parent
SKILLS = (
    "SQL", "Power BI", "SAP", "Excel", "Tableau", "cycle counting", "demand forecasting", "OSHA",
    "Lean Six Sigma", "labor planning", "procurement", "slotting", "freight", "budgeting", "5S",
)  # fmt: skip
PERKS = ("parking", "leave", "meals", "pension", "training", "travel", "childcare", "insurance")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[30])
    parser.add_argument("--kilobytes", type=int, default=10, help="the size of each posting")
    parser.add_argument("--resume", type=Path, default=ROOT / "examples" / "resume.md")
    arguments = parser.parse_args()
    for count in arguments.counts:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), arguments.resume.absolute(), count, arguments.kilobytes)


def posting(number: int, kilobytes: int) -> str:
    """Each asks for other skills, so that no run can reuse another's work."""
    chance = random.Random(number)
    text = (ROOT / "examples" / "job.md").read_text(encoding="utf-8")
    asked = "".join(f"- Experience with {skill}\n" for skill in chance.sample(SKILLS, 5))
    text = text.replace("Northgate", f"Northgate {number}")
    text = text.replace("## Requirements\n\n", f"## Requirements\n\n{asked}")
    while len(text) < 1000 * kilobytes:
        perks = ", ".join(chance.sample(PERKS, 4))
        text += f"\nStaff at site {chance.randrange(10**4)} are also offered {perks} and more.\n"
    return text


def measure(folder: Path, resume: Path, count: int, kilobytes: int) -> None:
    (folder / "jobs").mkdir()
    for number in range(count):
        (folder / "jobs" / f"{number}.md").write_text(posting(number, kilobytes), encoding="utf-8")
    command = [sys.executable, str(ROOT / "starter.py"), "batch", str(resume), "jobs"]
    flags = ["--offline", "--on-deadlock", "recommended", "--out", "week"]
    os.environ.pop("TEMPORAL_ADDRESS", None)
    own = {"BULLETPROOF_HOME": str(folder / "home"), "BULLETPROOF_PORT": "0"}
    started = time.perf_counter()
    process = subprocess.Popen(
        [*command, *flags], cwd=folder, env=os.environ | own, stdout=subprocess.DEVNULL
    )
    megabytes, cpu = watch(process)
    seconds = time.perf_counter() - started

    with (folder / "week" / "index.csv").open(encoding="utf-8-sig", newline="") as index:
        statuses = Counter(row["status"] for row in csv.DictReader(index))
    histories = asyncio.run(histories_of_the_batch(folder / "home"))
    print(f"{count} postings of {kilobytes} KB: exit {process.returncode}, {dict(statuses)}")
    print(f"  {seconds:.1f} s; CPU seconds: {', '.join(f'{n} {s:.0f}' for n, s in cpu.items())}")
    print(f"  peak memory: {megabytes:.0f} MB, server included")
    print(
        f"  histories of the batch: {len(histories)}; the longest has "
        f"{max(events for events, _ in histories)} events, and the largest "
        f"{max(size for _, size in histories) / 1e6:.1f} MB"
    )


def watch(process: "subprocess.Popen[bytes]") -> tuple[float, dict[str, float]]:
    """The most resident memory of the command and its server together, and the CPU of each."""
    root, peak, cpu = psutil.Process(process.pid), 0, dict[str, float]()
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [root, *root.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
            cpu |= {each.name(): sum(each.cpu_times()[:2]) for each in family}
        time.sleep(0.2)
    return peak / 1e6, cpu


async def histories_of_the_batch(home: Path) -> list[tuple[int, int]]:
    """The events and the bytes of each."""
    async with open_session(Settings(home=home, port=0)) as session:
        sizes, attempt = [], None
        batch_id = next(session.store.latest("batch")).run_id
        while attempt != "":
            handle = session.client.get_workflow_handle(batch_id, run_id=attempt)
            events = (await handle.fetch_history()).events
            sizes.append((len(events), sum(event.ByteSize() for event in events)))
            started = events[0].workflow_execution_started_event_attributes
            attempt = started.continued_execution_run_id
        return sizes


if __name__ == "__main__":
    main()
