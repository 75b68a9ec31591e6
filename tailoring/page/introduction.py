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
from tailoring.page.trimming import shorter_sentences
from tailoring.summaries import summary_ruling
from validators.form.summary import (
    length_for,
    summary_form,
    summary_fresh,
    summary_length,
    summary_truth,
)
from validators.truth import Models
from validators.truth.application_line import as_application, is_application, speaks_of_applying
from validators.truth.resume_lines import same_words, share_told

_NO_HEADLINE = re.compile(
    r"@|\d{3}\W{0,2}\d{3}|https?:|www\.|\.com\b|\[|:$|!$|^(?:your |full )?name$|contact details"
    r"|^(?:here(?:['’]s| is)|below is|sure|certainly)\b",
    re.I,
)
_BETWEEN_FIELDS = re.compile(r"( [|·•] )")
_BETWEEN_NAMES = re.compile(r", | [|·•(]| at ")
_OBJECTIVE = re.compile(r"(?:To|Seeking|Looking) ")
_MOST_HEADLINE_WORDS = 20
_PHRASE = 5


@dataclass
class IntroductionReader:
    task: SummaryTask
    models: Models
    failed: list[FailedLine] = field(default_factory=list)
    too_long: list[FailedLine] = field(default_factory=list)
    """True sentences that the summary has no room for. They alone call for no correction."""

    def headline(self, page: Page) -> str:
        """Empty where the page has none, or only names the job. The user's own stands in if its
        first field fails.
        """
        own = self.task.brief.resume.headline
        title = self._posted_title(page)
        for line in page[0].lines[bool(title) :]:
            if _is_prose(line) or not (text := self._without_details(line.text)):
                continue
            if is_unchanged(text, own):
                return own
            if broken := blocking(check_headline(text, self.task)):
                self.failed.append(_failure("headline", line, text, broken))
                return self._true_fields(text) or own
            return text
        return own if title and not speaks_of_applying(page[0].lines[0].text) else ""

    def _true_fields(self, headline: str) -> str:
        kept, *rest = _BETWEEN_FIELDS.split(headline)
        if blocking(check_headline(kept, self.task)):
            return ""
        for more in map("".join, zip(rest[::2], rest[1::2], strict=True)):
            kept += "" if blocking(check_headline(kept + more, self.task)) else more
        return kept

    def application(self, page: Page) -> str:
        """The line that names the job applied for, or the end of a line that does."""
        for fields in (_BETWEEN_FIELDS.split(line.text) for line in page[0].lines):
            for text in ("".join(fields[start:]) for start in range(0, len(fields), 2)):
                if speaks_of_applying(text) and (said := self._true_application(text)):
                    return said
        title = self._posted_title(page)
        return title and as_application(title)

    def _true_application(self, text: str) -> str:
        """Less any last fields, such as a place, that are not the posting's."""
        posting, said = self.task.brief.posting, as_application(text)
        openings = (said[: mark.start()] for mark in _BETWEEN_NAMES.finditer(said))
        titled = [each for each in openings if posting.title and is_quoted(posting.title, each)]
        return next((x for x in (said, *reversed(titled)) if is_application(x, posting)), "")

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
        said = [(line, each) for line in self._summary_lines(page) for each in _sentences(line)]
        kept: list[str] = []
        appeals: list[Appeal] = []
        has_opening = False
        for line, sentence in said:
            if true := self._true_part(line, sentence, mended(sentence, own), kept, appeals):
                kept.append(true[0])
                appeals += true[1]
                has_opening |= (line, sentence) == said[0]
        if not kept:
            return "", ()
        mine = sentences(resume.summary)
        if not has_opening:
            kept[:0] = [each for each in mine[:1] if self._may_join([each, *kept], each, appeals)]
        for each in mine[1:] if 2 * len(kept) < len(said) else ():
            kept += [each] * self._may_join([*kept, each], each, appeals)
        return " ".join(kept), tuple(appeals)

    def _true_part(
        self, line: PageLine, sentence: str, whole: str, kept: list[str], won: Sequence[Appeal]
    ) -> tuple[str, tuple[Appeal, ...]] | None:
        """The sentence, or else the most of it that is true and fits after those that are kept."""
        room = length_for(self.task).high - sum(char_count(each) + 1 for each in kept)
        for text in (whole, *shorter_sentences(whole)):
            ruling = summary_ruling(text, self.task, self.models)
            # Only the sentences together show a deed that is put down to the wrong employer.
            broken = untruths(ruling.violations) or untruths(
                summary_truth(" ".join((*kept, text)), self.task, (*won, *ruling.appeals))
            )
            if not broken and char_count(text) <= room:
                return None if blocking(summary_fresh(text, self.task)) else (text, ruling.appeals)
            if text == whole:
                long = summary_length.violation(f"only {max(room, 0)} characters are left for it")
                failure = _failure("summary", line, sentence, broken or (long,))
                (self.failed if broken else self.too_long).append(failure)
        return None

    def _may_join(self, whole: Sequence[str], own: str, appeals: Sequence[Appeal]) -> bool:
        """Whether a sentence of the user's adds something to the model's, and passes with them."""
        text, others = " ".join(whole), [*whole]
        others.remove(own)
        found = (*summary_truth(text, self.task, appeals), *summary_form(text, self.task))
        is_statement = own.endswith(".") and not _OBJECTIVE.match(own)
        return is_statement and not _is_told(own, others) and not blocking(found)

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


def _failure(place: str, line: PageLine, text: str, broken: tuple[Violation, ...]) -> FailedLine:
    return FailedLine(place=place, line=line.number, text=text, violations=broken)


def _sentences(line: PageLine) -> list[str]:
    """Each field of `Available in March | Full licence` is one."""
    return [each for text in _BETWEEN_FIELDS.split(line.text)[::2] for each in sentences(text)]


def _is_told(sentence: str, others: Sequence[str]) -> bool:
    """They have most of its words, or a whole phrase of it."""
    words = sentence.split()
    phrases = (" ".join(words[n : n + _PHRASE]) for n in range(len(words) - _PHRASE + 1))
    is_repeated = any(is_quoted(phrase, each) for phrase in phrases for each in others)
    return is_repeated or share_told(sentence, others) >= SAME_LINE


def _is_prose(line: PageLine) -> bool:
    return len(line.text.split()) > _MOST_HEADLINE_WORDS and line.text.endswith(".")
