"""What the user wrote keeps its capitals, its heading and its sense wherever it is printed."""

from documents.exports.layout import lay_out
from documents.resumes.layout.heading_words import kind_of
from documents.resumes.resume_file import resume_from
from tests.tailoring.pages import OWN, PAGE, brief_of, tailored
from tests.tailoring.test_page_shape import lines_of

OBJECTIVE = OWN.replace("## Summary", "## Objective")


def headings(own):
    return [row.text for row in lay_out(brief_of(own).resume).rows if row.style == "heading"]


def test_letters_after_the_name_keep_their_capitals_in_a_title():
    own, page = (text.replace("### Cashier", "### Cashier, then RVN") for text in (OWN, PAGE))

    assert "Cashier, then RVN" in lines_of(page, own.replace("Nwosu", "Nwosu RVN"))


def test_a_stray_line_joins_the_rest_of_its_section():
    own = OWN.replace("## Other", "## A bit more") + "- Sings in a choir\n"
    page = PAGE.replace("at closing", "at closing\n- Keeps bees\n## Interests\n- Sings in a choir")

    lines = lines_of(page, own)
    assert lines[lines.index("- Sings in a choir") + 1] == "- Keeps bees"


def test_same_college_follows_the_college():
    own, page = (text.replace("Oak Institute", "same college") for text in (OWN, PAGE))

    text = "\n".join(lines_of(page, own))
    assert text.index("Elm College") < text.index("same college")


def test_an_objective_keeps_its_heading_while_the_text_is_the_users():
    assert headings(OBJECTIVE)[0] == "Objective"
    resume = brief_of(OBJECTIVE).resume
    assert not tailored(PAGE).applied_to(resume).summary_heading


def test_a_closing_offer_of_references_gets_no_heading():
    own = OWN.partition("## Other")[0] + "References gladly furnished on request.\n"

    assert headings(own)[-1] == "Certifications"
    assert lay_out(brief_of(own).resume).texts[-1] == "References gladly furnished on request."


def test_how_a_job_began_is_no_title():
    work = [
        "Started as apprentice",
        "New houses and apartments, rough in, top out, set fixtures",
        "PEX, copper, PVC, black iron",
        "Worked off prints and walked jobs with the city inspector",
    ]
    top = ["ADA LANE", "ada@example.com", "", "JOBS", "", "Oak Mechanical, Arlington   2017-2022"]
    text = "\n".join([*top, *work, "", "Elm Wheel & Tire   2015-2017", "Tire tech"])

    job, _ = resume_from(text.encode(), "resume.txt").positions
    assert [fact.text for fact in job.facts] == work


def test_software_projects_are_no_list_of_skills():
    assert (kind_of("Software Projects"), kind_of("Skills and Projects")) == ("projects", "skills")


def test_marks_and_modules_are_no_part_of_a_degrees_name():
    degree = "**BSc Physics, Elm University** (2024 - 2027, predicted 2:1)"
    marks = "Second year average 66%. Modules: Optics (74), Quantum Mechanics (71), Fluid Dynamics"
    own = f"{OWN.partition('## Education')[0]}## Education\n{degree}\n\n{marks}\n"

    assert marks in brief_of(own).resume.entries[-1].texts
