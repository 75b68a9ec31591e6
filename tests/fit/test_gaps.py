"""What is named as lacking must make sense by itself, and really be lacking."""

import pytest

from matching.fit.gaps import without_repeats
from tests.fit.samples import fit_of, job, resume, status


def gaps(requirement, candidate=None):
    [match] = fit_of(candidate or resume(), requirement).requirements
    return match.gaps


@pytest.mark.parametrize(
    ("requirement", "expected"),
    [
        ("Experience of coaching junior account managers", ()),
        ("Comfort working with large amounts of data", ()),
        ("The ability to design menus and plans that are simple", ("menus",)),
        ("Experience with Xero for client groups", ("Xero",)),
        ("Experience of product development", ("product development",)),
        ("Leadership: Ability to lead a team to meet harvest quotas", ()),
        ("Leadership: Ability to lead a team that works in Xero", ("Xero",)),
    ],
)
def test_a_gap_is_a_skill_and_not_a_scrap_of_its_sentence(requirement, expected):
    assert gaps(requirement) == expected


def test_what_a_title_says_is_no_gap():
    engineer = resume(job("Kept a log", title="Software Engineer"))
    asked = "Experience delivering projects, tools or products as part of an engineering team"
    assert "engineering" not in gaps(asked, engineer)


def test_a_plain_keyword_is_not_repeated_but_a_name_is():
    keywords = ["pricing strategy", "pricing", "Excel macros", "Excel"]
    assert without_repeats(keywords) == ("pricing strategy", "Excel macros", "Excel")


def test_one_skill_under_its_level_does_not_hide_the_others():
    asked = "Experience with Ruby and advanced SQL"
    rubyist = resume(job("Wrote a billing service in Ruby"), skills="SQL (basic)")
    assert status(rubyist, asked) == "PARTIAL"
    assert gaps(asked, resume(skills="SQL (basic)")) == ("Ruby",)


def test_a_headline_lists_its_field_of_work():
    asked = "Experience of programming"
    assert status(resume(), asked) == "MISSING"
    assert status(resume().replace(headline="Web Developer"), asked) == "PARTIAL"
