"""How often `fit` agrees with labelled cases, from each posting's text to its statuses.

python -m benchmarks.fit [FOLDER_OR_LABELS ...] [--words | --entailment] [--misses]

A folder holds resumes, postings and `labels.json`. `--words` leaves the embedding model out.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from documents.postings import read_posting
from documents.resumes import read_resume
from documents.resumes.careers import as_lived
from domain.fit import Match
from language.meaning import Closeness
from language.stems import stems
from matching.fit import assess
from matching.fit.confirming import with_confirmed
from matching.postings import understand
from matching.postings.phrases import content_words
from writers import embedding, entailment

CASES = Path(__file__).parent / "cases"
TODAY = date(2026, 12, 29)
"""The day on which the cases were labelled."""


def counterparts(label: str, matches: Sequence[Match]) -> list[Match]:
    """The listed requirements that word the same demand: the likest one, or its parts."""

    def words(text: str) -> set[str]:
        return set(stems(" ".join(content_words(text)) or text))

    wanted = words(label)
    listed = [(words(match.text), match) for match in matches]
    if same := [match for has, match in listed if has == wanted]:
        return same[:1]
    if parts := [match for has, match in listed if has <= wanted]:
        return parts
    alike = [(len(has & wanted) / len(has | wanted), match) for has, match in listed
             if len(has & wanted) >= 0.6 * min(len(has), len(wanted))]  # fmt: skip
    return [max(alike, key=lambda each: each[0])[1]] if alike else []


def outcomes(
    labels: Path, closeness: Closeness | None, confirm: bool = False
) -> Iterator[tuple[str, str, str]]:
    """Each label's status, ours, and what to print for it. A listed gap with no label is `junk`."""
    for case in json.loads(labels.read_text(encoding="utf-8")):
        resume = as_lived(read_resume(labels.parent / case["resume"]), TODAY)
        posting = understand(read_posting(str(labels.parent / case["job"])))
        fit = assess(resume, posting, TODAY, closeness=closeness)
        if confirm:
            reading = with_confirmed(None, fit, entailment.probability)
            fit = assess(resume, posting, TODAY, reading=reading, closeness=closeness)
        matches = fit.requirements
        labelled: set[Match] = set()
        for label in case["requirements"]:
            found = counterparts(label["text"], matches)
            labelled.update(found)
            statuses = {match.status for match in found} or {"unlisted"}
            ours = statuses.pop() if len(statuses) == 1 else "PARTIAL"
            why = "; ".join(f"{match.reason} {match.evidence[:1]}" for match in found)
            if found and (found[0].priority == "required") != label["required"]:
                yield "priority", "wrong", label["text"]
            yield label["status"], ours, f"{label['text']}\n    {why}\n    label: {label['fact']}"
        for match in matches:
            if match.status != "MATCHED":
                yield "gap", "labelled" if match in labelled else "junk", match.text


def report(labels: Path, closeness: Closeness | None, confirm: bool, misses: bool) -> None:
    rows = list(outcomes(labels, closeness, confirm))
    counts = Counter((label, ours) for label, ours, _ in rows)
    totals = Counter(label for label, _, _ in rows)

    def share(label: str, *ours: str) -> str:
        count = sum(counts[label, each] for each in ours)
        return f"{count} of {totals[label]} ({count / max(totals[label], 1):.0%})"

    print(labels.parent.name)
    print(f"  met: found {share('met', 'MATCHED', 'PARTIAL')}, MATCHED {share('met', 'MATCHED')}")
    partly = share("partly", "MATCHED", "PARTIAL")
    print(f"  partly met: found {partly}, MATCHED {share('partly', 'MATCHED')}")
    print(f"  unmet: MATCHED {share('unmet', 'MATCHED')}, PARTIAL {share('unmet', 'PARTIAL')}")
    print(f"  listed gaps that are no labelled requirement: {share('gap', 'junk')}")
    print(f"  required taken for preferred, or the reverse: {totals['priority']}")
    wrong = {
        ("priority", "wrong"),
        ("met", "MISSING"),
        ("unmet", "MATCHED"),
        ("unmet", "PARTIAL"),
        ("gap", "junk"),
    }
    for label, ours, detail in rows if misses else ():
        if (label, ours) in wrong or ours == "unlisted":
            print(f"{label} / {ours}: {detail}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", type=Path, default=sorted(CASES.glob("fit-*")))
    parser.add_argument("--words", action="store_true")
    parser.add_argument("--entailment", action="store_true")
    parser.add_argument("--misses", action="store_true")
    given = parser.parse_args()
    closeness = None if given.words else embedding.closeness()
    if not given.words and not closeness:
        raise SystemExit(embedding.why_unavailable() or "The embedding model is turned off.")
    for path in given.cases:
        labels = path / "labels.json" if path.is_dir() else path
        report(labels, closeness, given.entailment, given.misses)


if __name__ == "__main__":
    main()
