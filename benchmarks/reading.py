"""How well and how fast resumes are read.

`python -m benchmarks.reading FOLDER` scores the files in FOLDER against its `resumes.json`, or
FOLDER.json beside it:
`{"file name": {"positions": [{"title", "company", "start", "end", "bullets"}]}}`, where dates are
ISO, a null end means current, and `bullets` is their number or the list of their texts.
With no folder, it times the readers on a two-page resume and on one ten times as long.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from documents.resumes import read_resume
from domain.dates import PartialDate
from domain.errors import InputError
from domain.resume import Position, Resume

ROOT = Path(__file__).parent.parent
REPEATS = 5
POSITIONS_ON_TWO_PAGES = 9


def as_label(position: Position, with_texts: bool) -> dict[str, Any]:
    def month(date: PartialDate | None) -> str | None:
        return date.iso[:7] if date else None

    bullets = [fact.text for fact in position.facts if fact.kind == "bullet"]
    return {
        "title": position.title,
        "company": position.company or None,
        "start": month(position.period.start),
        "end": month(position.period.end),
        "bullets": bullets if with_texts else len(bullets),
    }


def caseless(label: dict[str, Any]) -> str:
    """A template may print in capitals a name that its label gives as it was typed."""
    return json.dumps(label, sort_keys=True, ensure_ascii=False).casefold()


def score(folder: Path) -> bool:
    inside = folder / "resumes.json"
    labels = json.loads((inside if inside.exists() else folder.with_suffix(".json")).read_bytes())
    right = total = extra = silent = reread = recased = needless = 0
    for name, label in labels.items():
        expected = label["positions"]
        with_texts = any(isinstance(position["bullets"], list) for position in expected)
        try:
            resume = read_resume(folder / name)
        except InputError as error:
            print(f"{name}: {error}")
            resume = Resume(doubts=(str(error),))
        found = [as_label(position, with_texts) for position in resume.positions]
        missed = [p for p in expected if caseless(p) not in map(caseless, found)]
        recased += sum(p not in found for p in expected) - len(missed)
        total += len(expected)
        right += len(expected) - len(missed)
        extra += max(0, len(found) - len(expected))
        silent += 0 if resume.doubts else len(missed)
        reread += len(missed) if resume.layout_doubts else 0
        needless += bool(resume.doubts) and not missed
        for position in missed:
            nearest = max(found, key=lambda f: sum(f[k] == position[k] for k in f), default={})
            wrong = {k: (v, nearest.get(k)) for k, v in position.items() if v != nearest.get(k)}
            print(f"{name}: (expected, read) {wrong}")
    print(f"{right} of {total} positions read right ({right / total:.1%}) in {len(labels)} files")
    print(f"{recased} of those differ from their labels in capitals")
    print(f"{extra} positions read that are not there")
    print(f"{silent} misread in files that raised no doubt")
    print(f"{reread} misread in files whose doubts are about the layout")
    print(f"{needless} files raised a doubt although their positions were right")
    return right >= 0.9 * total


def write_samples(folder: Path, count: int) -> list[Path]:
    import docx
    import typst

    bullet = "Scheduled {} weekly deliveries across three depots and cut late arrivals by a fifth, "
    bullet += "working with drivers, dispatchers and customers to agree realistic time windows"
    lines = [("#", "Pat Example"), ("##", "Experience")]
    for number in range(count):
        lines.append(("###", f"Planner | Depot {number} Ltd | Jan 2019 - Mar 2021"))
        lines += [("-", bullet.format(item + 10)) for item in range(4)]
    paths = [folder / f"{count}.{suffix}" for suffix in ("pdf", "docx", "md")]
    source = "\n".join(f"{mark.replace('#', '=')} {text}" for mark, text in lines)
    paths[0].write_bytes(typst.compile(source.encode(), ignore_system_fonts=True))
    document = docx.Document()
    for mark, text in lines:
        document.add_paragraph(text, "List Bullet" if mark == "-" else f"Heading {len(mark)}")
    document.save(str(paths[1]))
    paths[2].write_text("\n".join(map(" ".join, lines)), encoding="utf-8")
    return paths


def processor_time() -> float:
    """Unlike the clock, this leaves out whatever else the machine is doing."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def fastest(job: Callable[..., object], *arguments: object) -> float:
    def once() -> float:
        start = processor_time()
        job(*arguments)
        return processor_time() - start

    return min(once() for _ in range(REPEATS))


def run_command(path: Path) -> None:
    command = [sys.executable, str(ROOT / "starter.py"), "read", str(path), "--json"]
    subprocess.run(command, check=True, capture_output=True)


def time_readers() -> None:
    print(f"Best of {REPEATS}, in seconds of processor time")
    print("format  two pages  ten times  whole command, two pages")
    with tempfile.TemporaryDirectory() as folder:
        short = write_samples(Path(folder), POSITIONS_ON_TWO_PAGES)
        long = write_samples(Path(folder), 10 * POSITIONS_ON_TWO_PAGES)
        for small, large in zip(short, long, strict=True):
            times = fastest(read_resume, small), fastest(read_resume, large)
            whole = fastest(run_command, small)
            print(f"{small.suffix:6}  {times[0]:9.3f}  {times[1]:9.3f}  {whole:13.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    if folder := parser.parse_args().folder:
        sys.exit(0 if score(folder) else 1)
    time_readers()
