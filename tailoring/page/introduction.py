"""The headline and the summary of a model's page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from domain.messages.tasks import SummaryTask
from domain.page import FailedLine, Page, PageLine
from domain.violations import Appeal, Violation, blocking, untruths
from language.counting import char_count, sentences
from language.safe_edits import is_unchanged, mended
from language.words import is_quoted
from tailoring.introduction import check_headline
from tailoring.page.notes import SAME_LINE
from tailoring.summaries import summary_ruling
from validators.form.summary import length_for, summary_form, summary_fresh, summary_truth
from validators.truth import Models
from validators.truth.application_line import as_application, is_application, speaks_of_applying
from validators.truth.resume_lines import same_words, share_told

_NO_HEADLINE = re.compile(
    r"@|\d{3}\W{0,2}\d{3}|https?:|www\.|\.com\b|\[|:$|!$|^(?:your |full )?name$|contact details"
    r"|^(?:here(?:['’]s| is)|below is|sure|certainly)\b",
    re.I,
)
_BETWEEN_FIELDS = re.compile(r"( [|·•] )")
_OBJECTIVE = re.compile(r"(?:To|Seeking|Looking) ")
_MOST_HEADLINE_WORDS = 20
_PHRASE = 5


@dataclass
class IntroductionReader:
    task: SummaryTask
    models: Models
    failed: list[FailedLine] = field(default_factory=list)

    def headline(self, page: Page) -> str:
        """Empty where the page has none. The user's own stands in for one that fails."""
        own = self.task.brief.resume.headline
        title = self._posted_title(page)
        for line in page[0].lines[bool(title) :]:
            if _is_prose(line) or not (text := self._without_details(line.text)):
                continue
            if is_unchanged(text, own):
                return own
            if broken := blocking(check_headline(text, self.task)):
                self._fail("headline", line, text, broken)
                return own
            return text
        return own if title else ""

    def application(self, page: Page) -> str:
        """The line that names the job applied for, or the end of a line that does."""
        for fields in (_BETWEEN_FIELDS.split(line.text) for line in page[0].lines):
            for text in ("".join(fields[start:]) for start in range(0, len(fields), 2)):
                said = as_application(text)
                if speaks_of_applying(text) and is_application(said, self.task.brief.posting):
                    return said
        title = self._posted_title(page)
        return title and as_application(title)

    def _posted_title(self, page: Page) -> str:
        """As the first line, a title that is the posting's and not the user's names the job."""
        posting, history = self.task.brief.posting, self.task.brief.resume.history
        line = "".join(each.text for each in page[0].lines[:1])
        text = self._without_details(line)
        title, *rest = _BETWEEN_FIELDS.split(text)[::2]
        is_posted = title and same_words(title, posting.title or "")
        is_posted = is_posted and all(is_quoted(each, posting.text) for each in rest)
        if not is_posted or any(same_words(title, each.title) for each in history):
            return ""
        is_no_headline = speaks_of_applying(line) or blocking(check_headline(text, self.task))
        return title if is_no_headline else ""

    def summary(self, page: Page) -> tuple[str, tuple[Appeal, ...]]:
        """The sentences that pass, if any do. The user's own stand in for a lost opening, and
        fill up a summary that has lost most of its sentences.
        """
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
        if not kept:
            return "", ()
        mine = sentences(resume.summary)
        if kept[0] != mended(said[0][1], own):
            kept[:0] = [each for each in mine[:1] if self._may_join([each, *kept], each, appeals)]
        for each in mine[1:] if 2 * len(kept) < len(said) else ():
            kept += [each] * self._may_join([*kept, each], each, appeals)
        return " ".join(kept), tuple(appeals)

    def _may_join(self, whole: Sequence[str], own: str, appeals: Sequence[Appeal]) -> bool:
        """Whether a sentence of the user's adds something to the model's, and passes with them."""
        text, others = " ".join(whole), [*whole]
        others.remove(own)
        found = (*summary_truth(text, self.task, appeals), *summary_form(text, self.task))
        is_statement = own.endswith(".") and not _OBJECTIVE.match(own)
        return is_statement and not _is_told(own, others) and not blocking(found)

    def _has_room(self, text: str) -> bool:
        return char_count(text) <= length_for(self.task).high

    def _summary_lines(self, page: Page) -> Sequence[PageLine]:
        part = next((each for each in page if each.kind == "summary"), None)
        return (
            part.lines
            if part
            else [
                each
                for each in page[0].lines
                if _is_prose(each) and not _NO_HEADLINE.search(each.text)
            ]
        )

    def _without_details(self, line: str) -> str:
        """A headline may share its line with contact details, and stands before them."""
        contact = self.task.brief.resume.contact
        details = (contact.name.partition(",")[0], *contact.location.split(",")[:1], *contact.other)

        def is_headline(text: str) -> bool:
            is_contact = is_quoted(text, contact.location) or any(
                is_quoted(each, text) for each in details
            )
            return not (is_contact or _NO_HEADLINE.search(text) or speaks_of_applying(text))

        fields = _BETWEEN_FIELDS.split(line)
        kept = list(takewhile(is_headline, fields[::2]))
        return "".join(fields[: max(2 * len(kept) - 1, 0)]).removesuffix(".")

    def _fail(self, place: str, line: PageLine, text: str, broken: tuple[Violation, ...]) -> None:
        self.failed.append(FailedLine(place=place, line=line.number, text=text, violations=broken))


def _is_told(sentence: str, others: Sequence[str]) -> bool:
    """They have most of its words, or a whole phrase of it."""
    words = sentence.split()
    phrases = (" ".join(words[n : n + _PHRASE]) for n in range(len(words) - _PHRASE + 1))
    is_repeated = any(is_quoted(phrase, each) for phrase in phrases for each in others)
    return is_repeated or share_told(sentence, others) >= SAME_LINE


def _is_prose(line: PageLine) -> bool:
    return len(line.text.split()) > _MOST_HEADLINE_WORDS and line.text.endswith(".")
