"""Putting the answers to a correction back into the page, each in the place of its failed line."""

from collections.abc import Mapping, Sequence

from domain.messages.step import Verdict
from domain.messages.tasks import RunContext
from domain.page import AcceptedPage, FailedLine, Page, PageLine
from domain.replies import is_drop
from tailoring.page.judging import judge_page
from validators.truth import Models


def judge_answers(
    answers: Mapping[int, Sequence[str]], brief: RunContext, earlier: AcceptedPage, models: Models
) -> Verdict[AcceptedPage]:
    """By each failed line's number from 1, a wording and perhaps a spare for if that fails too."""
    asked = [(line, answers[n]) for n, line in enumerate(earlier.failed, 1) if n in answers]
    first = {line: wordings[0] for line, wordings in asked}
    verdict = judge_page(_corrected(earlier.draft, first), brief, earlier, models)
    spares = {
        line: wordings[-1]
        for line, wordings in asked
        for again in verdict.accepted.failed
        if wordings[1:] and again.line == line.line and again.text.rstrip(".") in first[line]
    }
    if not spares:
        return verdict
    return judge_page(_corrected(earlier.draft, first | spares), brief, verdict.accepted, models)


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
    return new if old.endswith(".") else new.removesuffix(".")
