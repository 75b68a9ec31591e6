"""What belongs to one line, job or project is not given to its neighbour."""

import pytest

from documents.resumes.resume_file import resume_from
from tests.reading.test_as_typed import JOB, TOP, experience, read
from tests.reading.test_typed_by_hand import COOK, names


def told(position):
    return [fact.text for fact in position.facts]


def test_a_licence_does_not_take_the_year_of_the_line_below():
    lines = "BA History, Elm College    2014\nTeaching License, Grades 6-8\nCertified Coach    2025"
    entries = read(f"{TOP}{JOB}## Education\n{lines}").sections[0].entries
    assert [entry.period.label for entry in entries] == ["2014", "", "2025"]


def test_also_belongs_to_the_dates():
    text = "Elm Freight Inc\nDriver 3/2019 to present\nTrainer also since 6/2023\n- Hauled grain"
    (position,) = experience(text).positions
    assert position.title == "Driver / Trainer"
    assert position.context[-1].endswith("Trainer (also since 6/2023)")


@pytest.mark.parametrize("mark", ["~", "*", "::"])
def test_a_mark_parts_the_name_from_the_trade(mark):
    resume = read(f"ADA LANE {mark} BAKER\nada@example.com\n\n{JOB}")
    assert (resume.contact.name, resume.headline) == ("ADA LANE", "BAKER")


@pytest.mark.parametrize("marks", [("a)", "b)"), ("(a)", "(b)"), ("i)", "ii)"), ("a.", "b.")])
def test_lettered_items_are_not_joined_to_the_line_above(marks):
    parent = "Took over two more duties when the owner was away"
    items = "   {} Ordering stock\n   {} Cashing up".format(*marks)
    fact = experience(f"{COOK}- {parent}\n{items}").positions[0].facts[-1]
    assert (fact.text, fact.details) == (parent, ("Ordering stock", "Cashing up"))


def test_numbered_headings_are_headings():
    work = "1. Present position\n\nCook, Elm Cafe Ltd (Easter 2020 onwards)\n\nI make the lunches."
    rest = "2. Education\n\nGED 2015\n\n3. Personal\n\nTwo dogs."
    resume = read(f"Ada Lane\nada@example.com\n\n{work}\n\n{rest}")
    assert names(resume) == [("Cook", "Elm Cafe Ltd")]
    assert [section.title for section in resume.sections] == ["Education", "Personal"]


def test_a_line_of_work_heads_jobs():
    work = f"**KITCHEN WORK**\n\n{COOK}\n**OTHER WORK**\n\nClerk, Ash Mutual, 2008 - 2013"
    resume = read(f"**ADA LANE**\nada@example.com\n\n{work}\n\n**ODDS AND ENDS**\n\nChess.")
    assert [position.heading for position in resume.positions] == ["KITCHEN WORK", "OTHER WORK"]


def test_an_employer_may_be_described_on_its_own_line():
    employer = "**Tillo** — *payment software for small shops and market stalls*"
    roles = "Manager (2021 - 2023)\n- Led a team\n\nAnalyst (2019 - 2021)\n- Wrote reports"
    resume = experience(f"{employer}\n\n{roles}")
    assert names(resume) == [("Manager", "Tillo"), ("Analyst", "Tillo")]


def test_a_sentence_dated_before_a_job_is_no_part_of_it():
    earlier = "Ten months on a fruit and dairy farm in Chile (2018 to 2019)."
    cook, farm = experience(f"{COOK}\n{earlier}").positions
    assert told(cook) == ["Made 80 lunches a day"]
    assert farm.period.label == "2018 – 2019"


def test_a_town_is_not_made_a_title_by_the_order_of_other_headers():
    text = "Snipz, Belmont 2022 - 2024\n- Cut hair\n\nElm Freight Inc, driver, 2019 - 2022\n- Drove"
    assert names(experience(text))[0] == ("Snipz, Belmont", "")


def test_a_project_stays_with_its_caption():
    project = "*Mill Yard. 20 homes.*\nLed the design. Won consent.\n\n*Elm Hall.*\nRan the site."
    text = f"### Architect, Elm Ltd, 2019 - 2022\n\n{project}\n\nWrote five bids."
    assert told(experience(text).positions[0]) == [
        "Mill Yard. 20 homes. Led the design. Won consent.",
        "Elm Hall. Ran the site.",
        "Wrote five bids.",
    ]


def test_labels_may_be_padded_out_to_a_colon_and_a_phone_labelled_mob():
    text = "Ada Nwosu\nMob 07700 900562\n\nSKILLS\nRouting/switching : BGP\nCloud        : Azure\n"
    resume = resume_from(text.encode(), "resume.txt")
    assert resume.texts_of("skills")[-1] == "Cloud: Azure"
    assert (resume.headline, resume.contact.other) == ("", ())
