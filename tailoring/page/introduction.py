"""The headline and the summary of a model's page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from domain.messages.tasks import SummaryTask
from domain.page import FailedLine, Page, PageLine
from domain.violations import Appeal, Violation, blocking, untruths
from language.counting import char_count, sentences
from language.safe_edits import is_unchanged, mended
from language.words import is_quoted
from tailoring.introduction import check_headline
from tailoring.summaries import summary_ruling
from validators.form.summary import length_for, summary_fresh, summary_truth
from validators.truth import Models

_NO_HEADLINE = re.compile(
    r"@|\d{3}\W{0,2}\d{3}|https?:|www\.|\.com\b|\[|:$|!$|^(?:your |full )?name$|contact details"
    r"|^(?:appl(?:ying|ication)|here(?:['’]s| is)|below is|sure|certainly)\b",
    re.I,
)
_MOST_HEADLINE_WORDS = 20


@dataclass
class IntroductionReader:
    task: SummaryTask
    models: Models
    failed: list[FailedLine] = field(default_factory=list)

    def headline(self, page: Page) -> str:
        """Empty where the page has none. The user's own stands in for one that fails."""
        own = self.task.brief.resume.headline
        line = next((each for each in self._top(page) if not _is_prose(each)), None)
        if line is None:
            return ""
        if is_unchanged(line.text, own):
            return own
        text = line.text.removesuffix(".")
        if broken := blocking(check_headline(text, self.task)):
            self._fail("headline", line, line.text, broken)
            return own
        return text

    def summary(self, page: Page) -> tuple[str, tuple[Appeal, ...]]:
        """The sentences that pass. Empty where the user's own summary is the better one."""
        resume = self.task.brief.resume
        own = [resume.summary, *(position.evidence for position in resume.positions)]
        said = [(line, each) for line in self._summary_lines(page) for each in sentences(line.text)]
        kept: list[str] = []
        appeals: list[Appeal] = []
        for line, sentence in said:
            text = mended(sentence, own)
            ruling = summary_ruling(text, self.task, self.models)
            so_far = " ".join((*kept, text))
            # Only the sentences together show a deed that is put down to the wrong employer.
            broken = untruths(ruling.violations) or untruths(
                summary_truth(so_far, self.task, (*appeals, *ruling.appeals))
            )
            if broken:
                self._fail("summary", line, sentence, broken)
            elif self._has_room(so_far) and not blocking(summary_fresh(text, self.task)):
                kept.append(text)
                appeals += ruling.appeals
        if resume.summary and 2 * len(kept) < len(said):
            return "", ()
        return " ".join(kept), tuple(appeals)

    def _has_room(self, text: str) -> bool:
        return char_count(text) <= length_for(self.task).high

    def _summary_lines(self, page: Page) -> Sequence[PageLine]:
        part = next((each for each in page if each.kind == "summary"), None)
        return part.lines if part else [each for each in self._top(page) if _is_prose(each)]

    def _top(self, page: Page) -> Iterator[PageLine]:
        contact = self.task.brief.resume.contact
        details = (contact.name.partition(",")[0], contact.location.partition(",")[0])
        for line in page[0].lines:
            is_contact = any(is_quoted(each, line.text) for each in (*details, *contact.other))
            if not _NO_HEADLINE.search(line.text) and (_is_prose(line) or not is_contact):
                yield line

    def _fail(self, place: str, line: PageLine, text: str, broken: tuple[Violation, ...]) -> None:
        self.failed.append(FailedLine(place=place, line=line.number, text=text, violations=broken))


def _is_prose(line: PageLine) -> bool:
    return len(line.text.split()) > _MOST_HEADLINE_WORDS and line.text.endswith(".")
