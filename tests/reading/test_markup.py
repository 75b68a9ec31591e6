import pytest

from documents.resumes import read_resume
from documents.resumes.layout.markup import confirm_markup, masked_text, with_markup
from domain.markup import MarkedPosition, Markup
from tests.reading.samples import jobs

STORY = """Noor Baker
noor@example.com, 555-201-3344, 14 Mill Lane

People call me Noor and say that I am calm under pressure. From 2019 to 2022 I was the head baker
at Crumb and Co. I trained 14 apprentices. I never ran the accounts.
"""
BAKER = MarkedPosition(
    title="head baker",
    company="Crumb and Co",
    dates="2019 to 2022",
    facts=("trained 14 apprentices",),
)


@pytest.fixture
def story(tmp_path):
    (path := tmp_path / "story.txt").write_text(STORY)
    return path


def test_the_model_sees_no_contact_details(story):
    text = masked_text(story)
    assert not any(private in text for private in ("Noor", "example.com", "3344", "Mill Lane"))
    assert "From 2019 to 2022 I was the head baker" in text


def test_quoted_text_is_accepted(story):
    assert confirm_markup(Markup(positions=(BAKER,)), masked_text(story)) == []


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"title": "Bakery Manager"}, "not in the document"),
        ({"facts": ("4 apprentices",)}, "not in the document"),
        ({"facts": ("ran the accounts",)}, "middle of a clause"),
        ({"facts": BAKER.facts * 2}, "given 2 times"),
        ({"company": "[private]"}, "holds [private]"),
        ({"title": " "}, "no title"),
    ],
)
def test_anything_else_is_rejected(story, change, reason):
    (violation,) = confirm_markup(Markup(positions=(BAKER.replace(**change),)), masked_text(story))
    assert reason in violation.message


def test_marked_text_moves_into_the_positions(story):
    resume = with_markup(read_resume(story), Markup(positions=(BAKER,)))
    assert jobs(resume) == [("head baker", "Crumb and Co", "2019 – 2022", 1)]
    assert "apprentices" not in resume.summary
    assert "calm under pressure" in resume.summary
    assert "A model marked out" in resume.doubts[-1]
