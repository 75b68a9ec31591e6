"""Putting the answers to a correction back into the page, each in the place of its failed line."""

from collections.abc import Mapping, Sequence

from domain.messages.step import Verdict
from domain.messages.tasks import RunContext
from domain.page import AcceptedPage, FailedLine, Page, PageLine
from domain.replies import is_drop
from tailoring.page.judging import judge_page
from tailoring.spares import with_first_that_pass
from validators.truth import Models


def judge_answers(
    answers: Mapping[int, Sequence[str]], brief: RunContext, earlier: AcceptedPage, models: Models
) -> Verdict[AcceptedPage]:
    """`answers` has the wordings for each failed line, by its number from 1."""
    return with_first_that_pass(
        {line: answers[n] for n, line in enumerate(earlier.failed, 1) if n in answers},
        lambda wordings: judge_page(_corrected(earlier.draft, wordings), brief, earlier, models),
        _failed_again,
    )


def _failed_again(verdict: Verdict[AcceptedPage], line: FailedLine, wording: str) -> bool:
    failed = verdict.accepted.failed
    return any(each.line == line.line and each.text.rstrip(".") in wording for each in failed)


def _corrected(page: Page, wordings: Mapping[FailedLine, str]) -> Page:
    def mended(line: PageLine) -> PageLine:
        text = line.text
        for failed, new in wordings.items():
            if failed.line == line.number:
                text = text.replace(failed.text, _in_place_of(failed.text, new), 1)
        return line.replace(text=" ".join(text.split()))

    return tuple(
        part.replace(lines=tuple(line for line in map(mended, part.lines) if line.text))
        for part in page
    )


def _in_place_of(old: str, new: str) -> str:
    if is_drop(new):
        return ""
    return new if old.endswith((".", "!", "?")) else new.removesuffix(".")
