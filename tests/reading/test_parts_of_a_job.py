import pytest

from documents.exports.layout import lay_out
from documents.resumes.corrections.reader import from_text
from documents.resumes.corrections.writer import as_text
from documents.resumes.second_reader.labels import markup_from
from documents.resumes.second_reader.merging import with_markup
from domain.markup import LabelledPosition, Labels, MarkedPosition, Markup
from domain.result import Bullet, TailoredPosition, TailorResult
from tests.reading.test_plain_habits import read

STACK = """### Elm Consulting Ltd — London
**Office Manager** | Jun 2015 – Jan 2020
**Team Secretary** | Sep 2013 – May 2015

- Arranged 20 trips a year
"""
JOB = "### Therapist\n*Elm NHS Trust, 2018 to 2021*\n\n"
FIRST, SECOND = "Reablement (9 months)", "Acute medicine and frailty (13 months, extended twice)"
ROTATIONS = f"""{JOB}**{FIRST}**

- Visited people at home
- Wrote programmes

**{SECOND}**

- Assessed patients
"""


def printed(resume, *bullets):
    tailored = [
        TailoredPosition(id="P1", title="", bullets=bullets),
        TailoredPosition(id="P2", title=""),
    ]
    limits = TailorResult.model_fields["limits"].annotation()
    result = TailorResult.model_construct(positions=tailored, limits=limits, summary=None)
    rows = lay_out(result.applied_to(resume)).rows
    return [row.text for row in rows if row.style in ("paragraph", "bullet")]


def test_bullets_that_name_one_of_two_titles_leave_the_rest_to_the_other(tmp_path):
    resume = read(tmp_path, f"{STACK}- As Team Secretary, formatted reports")
    assert [(p.title, [f.text for f in p.facts]) for p in resume.positions[:2]] == [
        ("Office Manager", ["Arranged 20 trips a year"]),
        ("Team Secretary", ["As Team Secretary, formatted reports"]),
    ]


def test_bullets_that_name_neither_title_belong_to_both(tmp_path):
    resume = read(tmp_path, STACK)
    job = resume.positions[0]
    assert (job.title, job.period.label) == (
        "Office Manager / Team Secretary",
        "Sep 2013 – Jan 2020",
    )
    assert job.context == (
        "Titles held: Office Manager (Jun 2015 – Jan 2020); Team Secretary (Sep 2013 – May 2015)",
    )
    sent = f"### {job.title}\n{job.company} | London | {job.period.label}\n- {job.facts[0].text}"
    assert read(tmp_path, f"{sent}\n\n{job.context[0]}").positions[0] == job
    assert not resume.doubts


def test_tailored_bullets_stay_under_their_subheadings(tmp_path):
    assert printed(
        read(tmp_path, ROTATIONS),
        Bullet(text="Assessed frail patients", evidence=("Assessed patients",)),
        Bullet(text="Wrote programmes", evidence=("Wrote programmes",)),
        Bullet(text="Saw people", evidence=("Visited people at home", "Assessed patients")),
    ) == ["Saw people", f"{FIRST}:", "Wrote programmes", f"{SECOND}:", "Assessed frail patients"]


def test_a_subheading_goes_with_the_last_of_its_bullets(tmp_path):
    bullet = Bullet(text="Wrote programmes", evidence=("Wrote programmes",))
    assert printed(read(tmp_path, ROTATIONS), bullet) == [f"{FIRST}:", "Wrote programmes"]


@pytest.mark.parametrize("label", ["**Key achievements**", "Accomplishments:"])
def test_a_label_stays_above_the_achievements(tmp_path, label):
    resume = read(tmp_path, f"{JOB}- Ran clinics\n\n{label}\n\n- Halved the waiting list")
    under = [fact.under for fact in resume.positions[0].facts]
    assert under == ["", label.strip("*")]


def test_subheadings_outlast_a_correction_file_and_the_second_reader(tmp_path):
    resume = read(tmp_path, ROTATIONS)
    job = resume.positions[0]
    assert from_text(as_text(resume), "file").positions[0] == job
    facts = tuple(f"- {fact.text}" for fact in job.facts)
    marked = MarkedPosition(title=job.title, facts=(*facts, SECOND), notes=(FIRST,))
    again = with_markup(resume, Markup(positions=(marked,))).positions[0]
    assert (again.facts, again.context) == (job.facts, job.context)


@pytest.mark.parametrize(
    ("heading", "table", "texts"),
    [
        ("SKILLS", "|Area|Tools|\n|--|--|\n|Cloud|AWS, GCP|", ("Cloud: AWS, GCP",)),
        ("SKILLS", "|Data|SQL, R|\n|--|--|\n|Cloud|AWS, GCP|", ("Data: SQL, R", "Cloud: AWS, GCP")),
        ("COURSES", "|Course|Year|\n|--|--|\n|Splinting|2022|", ("Splinting, 2022",)),
    ],
)
def test_a_table_is_read_without_its_column_names(tmp_path, heading, table, texts):
    resume = read(tmp_path, f"{JOB}- Ran clinics", f"**{heading}**\n\n{table}\n")
    assert tuple(text for entry in resume.entries for text in entry.texts) == texts
    assert not resume.doubts


def test_a_students_headers_are_read_whole(tmp_path):
    resume = read(
        tmp_path,
        "**Summer intern – Oak Planning, Nottingham** (6 weeks, July–Aug 2025)\n- Drew maps\n\n"
        "**Bar staff / shift key holder – The Drovers Rest** (Oct 2023–now)\n- Locked up",
    )
    bar = resume.positions[1]
    assert (bar.title, bar.company) == ("Bar staff / shift key holder", "The Drovers Rest")
    assert not resume.doubts


@pytest.mark.parametrize(("aside", "notes"), [("6 weeks", ()), ("night shifts", ("night shifts",))])
def test_the_second_reader_does_not_repeat_a_header(aside, notes):
    labelled = LabelledPosition(title="L1:1", company="L1:2", dates="L1:5")
    markup, _ = markup_from(Labels(positions=(labelled,)), f"Intern, Oakes ({aside}, 2025)")
    assert markup.positions[0].notes == notes
