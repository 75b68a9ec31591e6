"""Whatever a resume says is either in what was read, or named in a doubt."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reading.samples import pdf
from tests.reading.test_layouts import HEADERS
from tests.reading.test_pdf import EXPECTED, MAIN, NAME

SHAPES = [
    "", "", "@", "@ @", "@ @ @:", "@: @, @", "@\t@\t@", "@ | @ | @", "@ - @ (@)", "@, @, OH",
    "- Built @ for @.", "    - @ @", "1. @ @", "Ran @ for @. Trained @ and", "  the @ too",
    "@ Manager", "@ Hospital, @", "@ Inc.\t2019 - 2021", "@ Clerk, 2018", "May 2020 - Present",
    "Tools: @, @", "Duties: @ @", "Client: @", "Location: @", "Title: @", "Employer: @", "Date: @",
    "Worked as a @ at @ from 2015 to 2017.", "Cook, @ (2019-2021): Ran the @ for years.",
    "@@example.com | 555-201-3344 | @.com/@", "12 @ Street, @", "Name: @", "Updated @ for @",
    "EXPERIENCE", "Education", "SKILLS", "Summary", "Contact", "Projects", "Achievements:",
    "@ Experience", "@ Skills", "Leadership", "Software", "Training", "-----",
    "# @ @", "## @", "## Experience", "### @ | @", "**@** @", "*@*, @", "| @ | @ |", "> @",
    "[@](#)",
    *(header.format(title="@ Nurse", company="@", dates="2012 - 2014") for header in HEADERS),
]  # fmt: skip
# These words may name a section, but they may as well be skills.
KEPT = re.compile(r"\bzq[a-z]+|leadership|software|training")


def with_unique_words(shapes):
    numbers = (str(number) for number in range(10_000))
    letters = str.maketrans("0123456789", "bcfghjkmpv")
    return re.sub("@(?!example)", lambda _: f"Zq{next(numbers).translate(letters)}x", shapes)


def lost_words(text, resume):
    empty_headings = [doubt for doubt in resume.doubts if doubt.startswith("Nothing was found")]
    held = resume.replace(doubts=tuple(empty_headings)).model_dump_json().lower()
    return {word for word in KEPT.findall(text.lower()) if word not in held}


@settings(max_examples=200)
@given(st.lists(st.sampled_from(SHAPES), min_size=4, max_size=30), st.sampled_from(["md", "txt"]))
def test_every_word_of_a_text_is_somewhere_in_the_resume(read, shapes, suffix):
    text = with_unique_words("\n".join(["@ @", *shapes]))
    assert lost_words(text, read(text, f"resume.{suffix}")) == set()


SCAN = 'image(bytes((0, 255) * 8), format: (encoding: "luma8", width: 4, height: 4), width: 100%)'


@pytest.mark.parametrize(
    "page",
    [f"#{SCAN}", f"#{SCAN} Scanned with a phone", "#rotate(90deg, reflow: true)[#lorem(60)]"],
    ids=["scan", "scan with a stamp", "sideways"],
)
def test_a_page_that_cannot_be_read_is_named(read, page):
    resume = read(pdf(f"{NAME}{MAIN}#pagebreak()\n{page}"))
    assert len(resume.positions) == len(EXPECTED)
    assert resume.doubts[0].startswith("Page 2 is a scan, a picture or set sideways")


def test_a_blank_page_or_a_photograph_beside_text_is_no_doubt(read):
    page = f"{NAME}#box(width: 60%, {SCAN})\n{MAIN}#pagebreak()#pagebreak()"
    assert read(pdf(page)).doubts == ()


def test_letters_that_could_not_be_decoded_are_a_doubt(read):
    assert "could not be read" in read("Ren\ufffde Okafor\n" + "Cooks well.\n" * 9).doubts[-1]
