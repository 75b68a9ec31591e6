"""A cover letter, the answer to an application's question, or a supporting statement."""

from datetime import date
from typing import Literal

from domain.errors import InputError
from domain.frozen import Frozen
from domain.posting import Posting
from domain.violations import Rejection, Violation

LetterForm = Literal["letter", "answer", "statement"]
Basis = Literal["resume", "posting", "gap", "promise", "courtesy", "attested"]
Draft = tuple[tuple[str, str], ...]
"""Each paragraph's heading, if it has one, and its text."""

NAMES: dict[LetterForm, str] = {
    "letter": "Cover letter",
    "answer": "Answer",
    "statement": "Supporting statement",
}
BASES: dict[Basis, str] = {
    "resume": "Your resume",
    "posting": "The posting",
    "gap": "A gap in your resume: check that it is so",
    "promise": "A promise made for you: check that you mean it",
    "courtesy": "Courtesy, or a link between sentences",
    "attested": "Your own word, not checked",
}
USUAL_WORDS: dict[LetterForm, int] = {"letter": 350, "answer": 200, "statement": 800}
MOST_WORDS: dict[LetterForm, int] = {"letter": 450, "answer": 450, "statement": 1500}
FEWEST_WORDS = 40
MOST_QUESTION_CHARS = 1000
MOST_CRITERIA = 15
GREETING = "Dear Hiring Manager,"
TOWN = "[TOWN]"
"""What a writer puts for where the person lives, which it is not told."""
OUTLINE_NOTICE = (
    "This is an outline, not a letter to send: no model wrote it. It lists what the posting asks "
    "for, with the lines of your resume that show it best. Write from it in your own words."
)
LEFT_FOR_YOU = "[Add an example of your own here, or take this heading out.]"


class LetterOrder(Frozen):
    """What the user asked for."""

    form: LetterForm = "letter"
    words: int = USUAL_WORDS["letter"]
    """The most that it may have."""
    question: str = ""

    @staticmethod
    def of(words: int | None = None, question: str = "", statement: bool = False) -> "LetterOrder":
        question = " ".join(question.split())
        if question and statement:
            raise InputError("Ask for an answer to a question or for a statement, not both.")
        if len(question) > MOST_QUESTION_CHARS:
            raise InputError(f"The question is over {MOST_QUESTION_CHARS:,} characters.")
        form: LetterForm = "statement" if statement else "answer" if question else "letter"
        if words is not None and not FEWEST_WORDS <= words <= MOST_WORDS[form]:
            span = f"{FEWEST_WORDS} to {MOST_WORDS[form]}"
            raise InputError(f"The {NAMES[form].lower()} can have {span} words, not {words}.")
        return LetterOrder(form=form, words=words or USUAL_WORDS[form], question=question)

    @property
    def name(self) -> str:
        return NAMES[self.form]

    @property
    def title(self) -> str:
        """What tells it from the run's other letters."""
        return ": ".join(filter(None, (self.name, self.question)))

    def criteria(self, posting: Posting) -> tuple[str, ...]:
        """A statement's headings, in the posting's words. Essential ones come first."""
        ranked = sorted(posting.requirements, key=lambda each: each.priority != "required")
        texts = dict.fromkeys(" ".join(each.text.split()) for each in ranked)
        return tuple(texts)[:MOST_CRITERIA] if self.form == "statement" else ()


class Sentence(Frozen):
    text: str
    basis: tuple[Basis, ...] = ()
    resume_lines: tuple[str, ...] = ()
    posting_lines: tuple[str, ...] = ()


class Passage(Frozen):
    """A paragraph. One that has a heading and no sentence is left for the user to fill."""

    heading: str = ""
    sentences: tuple[Sentence, ...] = ()

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences) or LEFT_FOR_YOU


class LetterBody(Frozen):
    """Only sentences that have passed the truth rules."""

    passages: tuple[Passage, ...] = ()
    dropped: tuple[Rejection, ...] = ()
    """The sentences of the same draft that did not, or that leaned on one that did not."""
    violations: tuple[Violation, ...] = ()
    """The form rules that it misses."""

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for passage in self.passages for sentence in passage.sentences)

    @property
    def words(self) -> int:
        return sum(len(sentence.text.split()) for sentence in self.sentences)

    @property
    def text(self) -> str:
        return "\n\n".join(f"{each.heading}\n{each.text}".strip() for each in self.passages)

    @property
    def admissions(self) -> tuple[str, ...]:
        """A resume's silence does not prove a gap, so the user is asked to check these."""
        return tuple(sentence.text for sentence in self.sentences if "gap" in sentence.basis)

    @property
    def promises(self) -> tuple[str, ...]:
        """What the person is said to be willing to do, which only they can confirm."""
        return tuple(sentence.text for sentence in self.sentences if "promise" in sentence.basis)

    @property
    def left_for_user(self) -> tuple[str, ...]:
        return tuple(passage.heading for passage in self.passages if not passage.sentences)


class AcceptedLetter(LetterBody):
    """The best draft so far, while the writer is being corrected."""

    greeting: str = ""
    draft: Draft = ()
    """All of it, refused sentences too, if mending those is all that it needs."""

    @property
    def refused(self) -> tuple[Rejection, ...]:
        return tuple(dict.fromkeys(each for each in self.dropped if each.violations))

    @property
    def body(self) -> LetterBody:
        return LetterBody(passages=self.passages, dropped=self.dropped, violations=self.violations)


class Point(Frozen):
    """One item of an outline: what the posting asks for, and the resume's lines that show it."""

    need: str
    evidence: tuple[str, ...] = ()


class Letter(Frozen):
    schema_version: int = 1
    order: LetterOrder
    writer: str
    dated: date | None = None
    """The day on which it was last written, edited or brought back."""
    greeting: str = GREETING
    body: LetterBody = LetterBody()
    outline: tuple[Point, ...] = ()
    """Stands in for the body when no model wrote."""

    @property
    def is_outline(self) -> bool:
        return not self.body.passages

    @property
    def why_dropped(self) -> list[str]:
        leaned = "it leaned on a sentence that was left out"
        reasons = ((each.text, "; ".join(map(str, each.violations))) for each in self.body.dropped)
        return [f'"{text}" ({reason or leaned})' for text, reason in reasons]

    @property
    def status(self) -> Literal["compliant", "needs_review"]:
        body = self.body
        unmet = body.dropped or body.violations or body.left_for_user
        return "needs_review" if unmet else "compliant"
