"""Does the offline writer ever make a resume worse? `python -m benchmarks.offline RESUMES JOBS`

Every resume in one folder is tailored to every posting in another, under the natural rules.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from documents.exports.layout import lay_out
from documents.postings import read_posting
from documents.resumes import read_resume, require_history
from documents.resumes.careers import as_lived
from domain.limits import Limits
from domain.messages.tasks import RunContext
from domain.resume import lines_of
from language.counting import word_count
from matching.fit import assess
from matching.postings import understand
from tailoring.planning.feasibility import feasible_plan
from tests.pipeline import tailored_offline


def harms(brief: RunContext) -> Iterator[str]:
    plan = feasible_plan(brief)
    if plan is None:
        yield "halted"
        return
    result = tailored_offline(brief, plan)
    sent = result.applied_to(brief.resume)
    facts = [fact for position in brief.resume.positions for fact in position.facts]
    page = " ".join(lay_out(sent).texts)
    is_under = sum(word_count(fact.text) for fact in facts) <= brief.limits.max_words
    if is_under and any(" ".join(line.split()) not in page for line in lines_of(facts)):
        yield "lost or reworded a line under the ceiling"
    if any(len(bullet.evidence) > 1 for p in result.positions for bullet in p.bullets):
        yield "joined facts"
    before, after = (assess(each, brief.posting, brief.today) for each in (brief.resume, sent))
    if (after.score or 0) < (before.score or 0):
        yield "lowered the fit"
    if result.status != "compliant":
        yield result.status


def main(resumes: Path, jobs: Path) -> None:
    today, found = date.today(), Counter[str]()
    postings = {path: understand(read_posting(str(path))) for path in sorted(jobs.iterdir())}
    for path in sorted(resumes.iterdir()):
        resume = require_history(as_lived(read_resume(path), today), path.name)
        for job, posting in postings.items():
            limits = Limits(rules="natural")
            own = list(
                harms(RunContext(resume=resume, posting=posting, limits=limits, today=today))
            )
            found.update(["pairs", *own])
            if own:
                print(f"{path.name} for {job.name}: {'; '.join(own)}")
    pairs = found.pop("pairs")
    print(f"{pairs} pairs. {dict(found) or 'None was made worse.'}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
