"""A letter's length, and that it is more than the resume read aloud."""

from collections.abc import Iterator, Sequence

from domain.letter import LetterBody, LetterOrder
from domain.resume import Fact
from validators.rule import rule
from validators.truth.citations import restates
from validators.truth.first_person import impersonal

MOST_RECITED = 2


@rule("letter-length", "form")
def letter_length(words: int, order: LetterOrder) -> Iterator[str]:
    """A cover letter has at most 350 words, an answer 200 and a statement 800, unless `--words`
    gives another number.

    Bad: a cover letter of 420 words
    Good: a cover letter of 280 words
    """
    if words > order.words:
        yield f"it has {words} words; the most is {order.words}"


@rule("letter-fresh", "form")
def letter_fresh(body: LetterBody, bullets: Sequence[str]) -> Iterator[str]:
    """A cover letter repeats at most two of the resume's bullets word for word.

    Bad: five bullets in a row, each with "I" before it
    Good: the employer's need, then the two results that answer it
    """
    facts = [Fact(text=bullet) for bullet in bullets]
    recited = sum(restates(impersonal(sentence.text), facts) for sentence in body.sentences)
    if recited > MOST_RECITED:
        yield f"{recited} sentences are bullets word for word; retell all but {MOST_RECITED}"


@rule("letter-evidenced", "form")
def letter_evidenced(body: LetterBody) -> Iterator[str]:
    """A letter tells something from the resume. One that does not is never delivered.

    Bad: "I am applying for this job. Thank you for your time."
    Good: the same, with a result that bears on the job between the two
    """
    if not any({"resume", "attested"} & {*sentence.basis} for sentence in body.sentences):
        yield "no sentence that passed tells anything from the resume"
