"""How a letter is headed, and what the report asks of its owner."""

import pytest

from documents.exports.letter_files import letter_blocks, letter_files
from documents.exports.report_blocks import Items
from domain.addressing import reference_in
from domain.letter import Letter, LetterBody, LetterOrder, Passage, Sentence
from domain.look import Look
from tests.samples import example

PROMISE = Sentence(text="I am happy to work weekends.", basis=("promise",))
LETTER = Letter(
    order=LetterOrder(), writer="paste", body=LetterBody(passages=(Passage(sentences=(PROMISE,)),))
)


def test_the_head_has_the_reference_and_no_tagline_or_emoji():
    resume, posting = example().resume, example().posting
    resume = resume.replace(headline="Doer", contact=resume.contact.replace(name="Zoë Ng 🌻"))
    posting = posting.replace(text=f"Job ID: R-20931\n{posting.text}")
    text = letter_files(LETTER, resume, posting, Look()).contents["letter.txt"].decode()
    lines = text.splitlines()
    assert (lines[0], lines[-1]) == ("Zoë Ng", "Zoë Ng")
    assert "Doer" not in text
    assert "Operations Manager (reference R-20931)" in text


@pytest.mark.parametrize(
    ("line", "reference"),
    [
        ("37 hours | Reference HN/4471", "HN/4471"),
        ("Apply by Friday, quoting ref. IT-0127.", "IT-0127"),
        ("Send your CV, quoting TB/114.", "TB/114"),
        ("Cite Announcement 2026-214.", "2026-214"),
        ("Write to us, referencing job R-20931.", "R-20931"),
        ("Provides reference help to 4000 patrons", ""),
        ("Days, Ref: 1001. Nights, Ref: 1002.", ""),
    ],
)
def test_the_reference_is_the_postings_only_one(line, reference):
    assert reference_in(example().posting.replace(text=line)) == reference


def test_the_report_lists_each_promise():
    assert Items((PROMISE.text,), "Promises for you to confirm") in list(letter_blocks(LETTER))


@pytest.mark.parametrize(
    ("name", "signed"),
    [
        ("SEAN O'NEIL-MCKAY, CPhT", "Sean O'Neil-McKay, CPhT"),
        ("JO PRITT MAAT", "JO PRITT MAAT"),
        ("Jean ROUX", "Jean ROUX"),
        ("ELI M. ROSS, CPA", "Eli M. Ross, CPA"),
    ],
)
def test_a_name_in_capitals_is_not_signed_so(name, signed):
    resume = example().resume
    resume = resume.replace(contact=resume.contact.replace(name=name))
    files = letter_files(LETTER, resume, example().posting, Look())
    assert files.contents["letter.txt"].decode().splitlines()[-1] == signed
