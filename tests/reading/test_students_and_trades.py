import pytest

from documents.resumes import require_history
from documents.resumes.layout.lines import is_sentence
from domain.errors import InputError
from tests.reading.samples import TOP, jobs

SCHOOL = f"{TOP}EDUCATION\nBS Radiography, Elm College, Expected May 2027\n\n"
TABLE = """Rotation | Site | Hours | Term
Trauma | Elm Hospital | 90 | Fall 2025
Imaging | Oak Clinic | 45 | Spring 2025

- Positioned 12 patients a day
"""


def test_rotations_and_activities_stand_in_for_jobs(read):
    text = f"{SCHOOL}CLINICAL ROTATIONS\n{TABLE}\nACTIVITIES\n- Ran a book sale for the choir"
    rotations, activities = require_history(read(text), "cv").positions
    assert rotations.context[0] == "Trauma, Elm Hospital, 90 hours, Fall 2025"
    assert [fact.text for fact in rotations.facts] == ["Positioned 12 patients a day"]
    assert (activities.heading, len(activities.facts)) == ("ACTIVITIES", 1)


def test_a_list_of_pastimes_is_no_experience(read):
    with pytest.raises(InputError, match="No experience"):
        require_history(read(f"{SCHOOL}ACTIVITIES\n- Chess\n- Choir"), "cv")


def test_hours_keep_their_unit_in_a_table_of_jobs(read):
    (rotations,) = read(f"{SCHOOL}CLINICAL EXPERIENCE\n{TABLE}").positions
    assert rotations.context[0] == "Trauma, Elm Hospital, 90 hours, Fall 2025"


def test_a_title_may_open_on_a_word_that_is_also_a_verb(read):
    header = "Train driver (days), Elm Rail, Derby depot, May 2020 - now"
    (job,) = read(f"{TOP}Jobs\n\n{header}\n- drive 6 routes").positions
    assert (job.title, job.period.current) == ("Train driver (days)", True)
    assert is_sentence("Train new starters, Monday to Friday")


def test_a_heading_may_name_the_service_after_a_colon_and_two_ranks_are_one_title(read):
    resume = read(
        f"{TOP}== SERVICE HISTORY: ROYAL SIGNALS, 2012 TO 2020 ==\n\n"
        "Signaller / Lance Corporal\nField squadron, Leeds (2012 - 2020)\n- Laid cable\n\n"
        "== EDUCATION ==\n\nElm School, 2011\n\n== SKILLS ==\n\nRadio"
    )
    assert {position.heading for position in resume.positions} == {"SERVICE HISTORY"}
    assert jobs(resume) == [("Signaller / Lance Corporal", "ROYAL SIGNALS", "2012 – 2020", 1)]
    assert resume.positions[0].location == "Field squadron, Leeds"


def test_a_rise_through_the_ranks_is_no_employer(read):
    (job,) = read(f"{TOP}EXPERIENCE\nPrivate to Corporal, Driver, 2005 - 2012\n- Drove").positions
    assert (job.title, job.company) == ("Private to Corporal, Driver", "")
