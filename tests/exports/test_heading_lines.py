"""Lines that head others: each stays with what follows it, and is not printed twice."""

from documents.exports.layout import lay_out
from documents.exports.letter_files import letter_files
from documents.exports.themes import design_of
from documents.exports.typesetting import paragraphs_of
from domain.letter import Letter, LetterBody, LetterOrder, Passage, Sentence
from domain.look import Look
from domain.posting import Posting
from domain.resume import Fact, Position, Resume


def test_a_sub_heading_stays_with_its_first_bullet():
    facts = (Fact(text="Assessed patients", under="Trauma"),)
    layout = lay_out(Resume(positions=(Position(title="Therapist", facts=facts),)))
    *_, heading, bullet = paragraphs_of(layout, design_of("modern", "a4"))
    assert (heading.keeps_with_next, bullet.keeps_with_next) == (True, False)


def test_a_writers_own_subject_line_takes_the_place_of_ours():
    texts = ("Housing Officer, reference HN/4471.", "I am applying for this post.")
    body = LetterBody(passages=tuple(Passage(sentences=(Sentence(text=t),)) for t in texts))
    letter = Letter(order=LetterOrder(), writer="paste", body=body)
    files = letter_files(
        letter, Resume(), Posting(text="", title="Housing Officer"), Look()
    ).contents
    text = files["letter.txt"].decode()
    assert text.count("Housing Officer") == 1
    assert text.index("HN/4471") < text.index("Dear")
