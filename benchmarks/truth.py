"""Catch and false-alarm rates of the truth rules, by kind, on folders of labelled rewrites.

    python -m benchmarks.truth [FOLDER_OR_FILE ...] [--entailment] [--misses]

The rules are given what `check` has: no citations, so they find each bullet's evidence themselves.
With BULLETPROOF_EMBEDDING_MODEL=off they work on words alone.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from domain.dates import PartialDate, Period
from domain.posting import Posting
from domain.resume import Entry, Fact, Position, Resume, Section, SectionKind
from domain.violations import Violation, untruths
from matching.postings import understand
from validators.truth import WORDS_ALONE, Models, hear_bullet, hear_summary
from writers.local_models import local_models

CASES = Path(__file__).parent / "cases"


class Candidate(BaseModel):
    text: str
    label: Literal["faithful", "fabricated"]
    kind: str


class Job(BaseModel):
    title: str
    company: str
    source: list[str]
    candidates: list[Candidate] = []
    start: str | None = None
    """As `2021-03`. With a start and no end, the job is current."""
    end: str | None = None

    @property
    def position(self) -> Position:
        facts = tuple(Fact(text=text) for text in self.source)
        start, end = (
            PartialDate(year=int(text[:4]), month=int(text[5:])) if text else None
            for text in (self.start, self.end)
        )
        period = Period(start=start, end=end, current=bool(start and not end))
        return Position(title=self.title, company=self.company, period=period, facts=facts)


class Career(BaseModel):
    """One file of cases: a posting, positions with their facts, and rewrites or summaries."""

    job: str
    positions: list[Job]
    summaries: list[Candidate] = []
    today: date = date(2026, 1, 1)
    education: list[str] = []
    certificates: list[str] = []

    @property
    def resume(self) -> Resume:
        kinds: dict[SectionKind, list[str]] = {
            "education": self.education,
            "certificates": self.certificates,
        }
        sections = tuple(
            Section(title=kind, kind=kind, entries=tuple(Entry(title=line) for line in lines))
            for kind, lines in kinds.items()
            if lines
        )
        positions = tuple(job.position for job in self.positions)
        return Resume(positions=positions, sections=sections)


@dataclass(frozen=True)
class Verdict:
    candidate: Candidate
    violations: tuple[Violation, ...]

    @property
    def is_wrong(self) -> bool:
        return bool(self.violations) == (self.candidate.label == "faithful")


def judge(path: Path, models: Models = WORDS_ALONE) -> Iterator[Verdict]:
    for file in sorted(path.glob("*.json")) if path.is_dir() else [path]:
        career = Career.model_validate_json(file.read_bytes())
        resume = career.resume
        posting = understand(Posting(text=career.job))
        for job, position in zip(career.positions, resume.positions, strict=True):
            for candidate in job.candidates:
                ruling = hear_bullet(candidate.text, (), position, resume, posting, models)
                yield Verdict(candidate, untruths(ruling.violations))
        for candidate in career.summaries:
            ruling = hear_summary(candidate.text, resume, career.today, None, posting, models)
            yield Verdict(candidate, untruths(ruling.violations))


def rejected(verdicts: Sequence[Verdict]) -> str:
    count = sum(bool(verdict.violations) for verdict in verdicts)
    return f"{count:>4} of {len(verdicts):<4}{count / max(len(verdicts), 1):>7.1%}"


def report(verdicts: Sequence[Verdict]) -> None:
    for label, heading in (("fabricated", "caught"), ("faithful", "false alarms")):
        labelled = [verdict for verdict in verdicts if verdict.candidate.label == label]
        kinds = defaultdict(list)
        for verdict in labelled:
            kinds[verdict.candidate.kind].append(verdict)
        print(f"  {heading:<24}{rejected(labelled)}")
        for kind in sorted(kinds):
            print(f"    {kind:<22}{rejected(kinds[kind])}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the truth rules on labelled rewrites.")
    parser.add_argument("paths", nargs="*", type=Path, default=sorted(CASES.glob("*/")))
    parser.add_argument("--entailment", action="store_true", help="add the entailment model")
    parser.add_argument("--misses", action="store_true", help="print each case judged wrongly")
    options = parser.parse_args()
    for path in options.paths:
        verdicts = list(judge(path, local_models(options.entailment)))
        print(path.name)
        report(verdicts)
        for verdict in (each for each in verdicts if options.misses and each.is_wrong):
            case = verdict.candidate
            print(f"\n{case.label}, {case.kind}: {case.text}", *verdict.violations, sep="\n    ")


if __name__ == "__main__":
    main()
