import json

import pytest

from app.read import start_correction
from app.resumes import read_source
from documents.resumes import read_resume
from documents.resumes.resume_file import laid_out_document, resume_from
from documents.resumes.second_reader.lines import masked_text, numbered
from documents.resumes.second_reader.merging import with_markup
from domain.markup import MarkedPosition, Markup
from domain.messages.tasks import AcceptedMarkup, MarkupTask
from runtime.settings import Settings
from tasks.registry import kind_of
from tests.reading.samples import PLAIN, facts, jobs

STORY = """Noor Baker
noor@example.com, 555-201-3344, 14 Mill Lane

People call me Noor and say that I am calm under pressure. From 2019 to 2022 I was the head baker
at Crumb and Sons. I trained 14 apprentices. I never ran the accounts.
"""
BAKER = {"title": "L2:8-9", "company": "L2:11-13", "dates": "L2:2-4", "facts": ["L3", "L4"]}
ODD = """Jo Park
jo@example.com

Profile
Night Porter at Harbour Inn, known for calm and for tidy records.

Experience
Harbour Inn Night Porter 2019 - 2021
- Checked in 40 guests a night and balanced the till
- Kept the fire log for 3 floors
Things I Enjoy
- Sea swimming in all weathers
"""


@pytest.fixture
def source(tmp_path):
    def of(text, **settings):
        (path := tmp_path / "resume.txt").write_text(text)
        return read_source(Settings(home=tmp_path, **settings), path, lambda notice: None)

    return of


def verdict(source, position, *sections):
    reply = {"positions": [position], "sections": sections or [{"lines": ["L1"]}]}
    task = MarkupTask(text=source.unstructured)
    return kind_of(task).judge(json.dumps(reply), AcceptedMarkup())


def test_the_model_sees_numbered_lines_and_no_contact_details(source):
    shown = "\n".join(numbered(source(STORY).unstructured))
    assert not any(private in shown for private in ("Noor", "example.com", "3344", "Mill Lane"))
    assert "L3 <1>I <2>trained <3>14 <4>apprentices." in shown


def test_labelled_text_moves_into_the_positions(source):
    story = source(STORY)
    resume = with_markup(story.resume, verdict(story, BAKER).accepted.markup)
    assert jobs(resume) == [("head baker", "Crumb and Sons", "2019 – 2022", 2)]
    assert resume.summary == "People call me Noor and say that I am calm under pressure."
    assert [doubt[:18] for doubt in resume.doubts] == ["A model marked out"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"title": "Bakery Manager"}, "no id of a line"),
        ({"title": "L2:30"}, "has 13 words"),
        ({"title": "", "company": ""}, "no title"),
        ({"title": "L2:8-13"}, "overlap"),
        ({"dates": "L2:5-6"}, "not a date"),
        ({"facts": ["L3"]}, "L4: no label"),
        ({"facts": ["L3", "L3", "L4"]}, "L3: given more than once"),
        ({"facts": ["L4+L3"]}, "do not follow"),
    ],
)
def test_labels_that_add_lose_or_twist_text_are_rejected(source, change, reason):
    assert reason in verdict(source(STORY), BAKER | change).violations[0].message


def test_a_doubtful_reading_is_replaced_and_nothing_is_lost(source):
    odd = source(ODD)
    porter = {"heading": "L3", "title": "L4:3-4", "company": "L4:1-2", "dates": "L4:5-7"}
    sections = {"heading": "L1", "lines": ["L2"]}, {"heading": "L7", "lines": ["L8"]}
    markup = verdict(odd, porter | {"facts": ["L5-L6"]}, *sections).accepted.markup
    resume = with_markup(odd.resume, markup)
    assert jobs(resume) == [("Night Porter", "Harbour Inn", "2019 – 2021", 2)]
    assert resume.summary == odd.resume.summary != ""
    assert resume.texts_of("other") == ("Sea swimming in all weathers",)
    assert len(resume.doubts) == 1


def test_no_model_is_asked_about_a_clear_or_a_corrected_resume(source, tmp_path):
    assert source(PLAIN).unstructured == source(ODD, writer="offline").unstructured == ""
    start_correction(tmp_path / "resume.txt")
    assert source(ODD).unstructured == ""


def test_the_markup_of_a_stored_run_still_applies(source):
    quoted = MarkedPosition(
        title="head baker", dates="2019 to 2022", facts=("trained 14 apprentices",)
    )
    resume = with_markup(read_resume(source(STORY).path), Markup(positions=(quoted,)))
    assert facts(resume) == ["trained 14 apprentices"]
    assert "apprentices" not in resume.summary


def test_a_dated_line_in_lower_case_between_bullets_is_doubted():
    text = """Ann Lee
EXPERIENCE
Summer intern – Tern Planning, Leeds (July–Aug 2025)
- Looked up site histories
Bar staff / shift key holder – The Heron (Oct 2023–now)
- Cash up and lock up
"""
    [doubt] = resume_from(text.encode(), "resume.txt").layout_doubts

    assert "a position of its own" in doubt


def marked(source, text, *positions, sections=({"lines": ["L1"]},)):
    given = source(text)
    task = MarkupTask(text=masked_text(laid_out_document(given.path), given.resume))
    reply = json.dumps({"positions": positions, "sections": sections})
    judged = kind_of(task).judge(reply, AcceptedMarkup())
    assert not judged.violations
    return with_markup(given.resume, judged.accepted.markup)


def test_part_of_a_sentence_gives_the_whole_of_it_once(source):
    resume = marked(source, STORY, BAKER | {"facts": ["L3", "L4:1-2", "L4:3-5"]})
    assert facts(resume) == ["I trained 14 apprentices.", "I never ran the accounts."]


@pytest.mark.parametrize("fact", ["L2", "L2:7-10"])
def test_a_header_line_that_is_also_a_fact_gives_only_the_rest(source, fact):
    text = """Jo Park
jo@example.com
Experience
Porter, Harbour Inn, 2019 - 2021, ran the front desk
- Checked in 40 guests a night
"""
    porter = {"title": "L2:1", "company": "L2:2-3", "dates": "L2:4-6", "facts": [fact, "L3"]}
    [job] = marked(source, text, porter).positions
    assert (job.facts[0].text, len(job.facts), job.context) == ("ran the front desk", 2, ())


def test_a_table_row_is_shown_in_parts_and_its_head_is_not_printed(source):
    text = """Jo Park
jo@example.com
Experience
When\tWhere\tWhat
2017 - 2020\tElm Coaches\tDriver. Did school runs. Checked the coach.
"""
    driver = {"title": "L3:6", "company": "L3:4-5", "dates": "L3:1-3", "facts": ["L4"]}
    resume = marked(source, text, driver, sections=[{"heading": "L1", "lines": ["L2"]}])
    assert facts(resume) == ["Did school runs.", "Checked the coach."]
    assert not resume.sections


def test_a_job_with_no_title_goes_by_its_employer(source):
    assert jobs(marked(source, STORY, BAKER | {"title": ""}))[0][:2] == ("Crumb and Sons", "")


def test_titles_above_one_list_stay_one_position(source):
    text = """Jo Park
jo@example.com
Experience
Harlan LLP
Audit Senior (2021 – 2022); Audit Associate (2019 – 2021)
- Audited 12 clients a year
"""
    senior = {"title": "L3:1-2", "company": "L2", "dates": "L3:3-4", "facts": ["L4"]}
    associate = {"title": "L3:5-6", "company": "L2", "dates": "L3:7-8"}
    resume = marked(source, text, senior, associate)
    assert jobs(resume) == [("Audit Senior / Audit Associate", "Harlan LLP", "2019 – 2022", 1)]
    assert len(resume.positions[0].context) == 1
