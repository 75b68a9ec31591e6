"""What a resume plainly holds may open its summary. Each case has a false twin."""

import pytest

from documents.resumes.resume_file import resume_from
from tests.samples import TODAY
from validators.truth import check_summary

OWN = """# Luis Tran

## Experience
### Mechanic, Spoke Bikes
Summers 2022 and 2023
- Built and repaired bikes

### Team Leader, Tern Freight
2016 – 2021
- In charge of 18 pickers, up to 30 at Christmas
- Loaded 14 trailers a night, up to 20 in December
- Employee of the month twice, sold 90 upgrades

## Certifications
- {paper}

## Skills
{skills}
"""
ASE = "ASE A4 Steering, A5 Brakes. Studying for A8."


def is_true(text, paper=ASE, skills="Excel", delivered=None, upheld=False):
    resume = resume_from(OWN.format(paper=paper, skills=skills).encode(), "resume.md")
    return not check_summary(text, resume, TODAY, delivered, upheld=[text] * upheld)


@pytest.mark.parametrize(
    ("paper", "said", "stands"),
    [
        (ASE, "ASE-certified mechanic.", True),
        (ASE, "Mechanic, ASE-certified in A8.", False),
        ("Studying for ASE A4.", "ASE-certified mechanic.", False),
        ("ASE A4 Steering. Studying for the exam.", "ASE-certified mechanic.", False),
        ("ASE A4 Steering, expired. Studying for A8.", "ASE-certified mechanic.", False),
        ("ACCA F1, F2. Studying for F3.", "ACCA-certified mechanic.", False),
        ("CIA Part 1. Studying for Part 2.", "CIA-certified mechanic.", False),
    ],
)
def test_studying_for_one_more_certificate_leaves_the_others_held(paper, said, stands):
    assert is_true(said, paper, upheld=True) == stands


@pytest.mark.parametrize(
    ("skills", "name", "stands"),
    [
        ("SolidWorks (CSWA), MATLAB", "SolidWorks", True),
        ("SolidWorks (CSWA), MATLAB", "MATLAB", False),
        ("SolidWorks (CAD), MATLAB", "SolidWorks", False),
        ("SolidWorks (CSWA in progress), MATLAB", "SolidWorks", False),
        ("SolidWorks (CSWA prep), MATLAB", "SolidWorks", False),
    ],
)
def test_a_certificate_may_stand_among_the_skills(skills, name, stands):
    assert is_true(f"{name} certified mechanic.", skills=skills) == stands


@pytest.mark.parametrize(
    ("said", "stands"),
    [
        ("Mechanic with two summers building and repairing bikes.", True),
        ("Mechanic with three summers building and repairing bikes.", False),
        ("Mechanic with two summers loading trailers.", False),
        ("Twice named Employee of the Month.", True),
        ("Named Employee of the Month three times.", False),
        ("Employee of the Month who sold 90 upgrades.", False),
    ],
)
def test_seasons_and_honours_need_no_delivered_bullet(said, stands):
    assert is_true(said, delivered=["Built and repaired bikes"], upheld=True) == stands


@pytest.mark.parametrize(
    ("said", "stands"),
    [
        ("Led up to 30 people at peak.", True),
        ("Led 30 people.", False),
        ("Led up to 20 people at peak.", False),
        ("Led up to 30 managers at peak.", False),
    ],
)
def test_a_teams_second_number_counts_people_too(said, stands):
    assert is_true(said) == stands
