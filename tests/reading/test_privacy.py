import json

import pytest

from activities.validate import validate
from documents.resumes.privacy import masks_for
from domain.messages.step import Step, Submission, Turn, WriterPolicy
from domain.messages.tasks import ExtractTask
from domain.resume import Contact, Fact, Position, Resume
from tasks.prompts import prompt_for
from tests.samples import RESUME

CONTACT = Contact(
    name="Renée A. Park, RN",
    phone="(555) 201-3344",
    location="14 Mill Lane, Tulsa, OK",
    links=("https://www.sunnyside.dev/",),
)


def masks(fact, contact=CONTACT, title="Nurse", posting=""):
    position = Position(title=title, facts=(Fact(text=fact),))
    return masks_for(Resume(contact=contact, positions=(position,)), posting)


@pytest.mark.parametrize(
    "private",
    ["Renée", "Renee", "RENÉE PARK", "renée park", "Ms. Park", "Park, R.", "PARK Renée",
     "R. A. Park", "Renée A. Park", "@reneepark", "rpark77", "reneepark.dev", "sunnyside.dev",
     "github.com/x", "boss@x.io", "jo.b [at] example.com", "jo at example dot com",
     "555.201.3344", "5552013344", "(614)-555-0188", "020 7946 0958", "+44 (0)7700 900123",
     "06 12 34 56 78", "201-3344", "000-12-3456", "QQ 12 34 56 C", "X1234567", "RN-884213",
     "884213", "14 Mill Lane", "Mill Lane", "418 W. Wrenfield Ln, Apt 4", "Lindenstraße 12",
     "LS1 4AB"],
)  # fmt: skip
def test_a_private_detail_is_hidden_and_comes_back_whole(private):
    fact = f"Wrote {private} on it"
    hidden = masks(fact).hide(fact)
    assert hidden.startswith("Wrote [")
    assert hidden.endswith("] on it")
    assert masks(fact).hide(hidden) == hidden
    assert masks(fact).restore(hidden) == fact


@pytest.mark.parametrize(
    "public",
    ["CPA and RN in Tulsa", "1 200 000 rows", "250000 rows", "ASP.NET, Node.js, socket.io", "+15%",
     "2019-2021", "01/2019 - 03/2023", "2021-03-15", "500-1000 units", "$1234567", "99.995% uptime",
     "ISO 27001 and NIST 800-53", "Parking for 14 orders on the way", "the car park", "ranked #1",
     "License 2019"],
)  # fmt: skip
def test_figures_dates_and_technologies_are_left_to_read(public):
    assert masks(public).hide(public) == public


def test_a_labelled_number_stays_hidden_without_its_label():
    own = masks("Ohio CDL, License No. 48-213")
    assert own.hide("License No. 48-213; 48-213") == "License No. [ID-1]; [ID-1]"


def test_a_name_that_is_also_a_month_or_a_trade_hides_neither():
    fact = "May Baker, Head Baker since May 2019. Ask May or Ms Baker"
    hidden = masks(fact, Contact(name="May Baker"), "Head Baker").hide(fact)
    assert (
        hidden == "[NAME-1] [NAME-2], Head Baker since May 2019. Ask [NAME-1] or [NAME-3] [NAME-2]"
    )


def test_a_degree_after_the_name_is_left_for_the_model_to_read():
    fact = "Noor Haddad, MPharm 2013"
    hidden = masks(fact, Contact(name="Noor Haddad MPharm PGDip")).hide(fact)
    assert hidden == "[NAME-1] [NAME-2], MPharm 2013"


def test_a_name_in_a_script_without_spaces_is_hidden():
    assert masks("由李明负责", Contact(name="李明")).hide("由李明负责") == "由[NAME-1]负责"


def test_a_restored_reply_is_still_json():
    own = masks('See x.com/a"b')
    assert json.loads(own.restore_json(json.dumps(own.hide('See x.com/a"b')))) == 'See x.com/a"b'


def test_a_mask_that_stands_for_nothing_is_found():
    own = masks("Cooked")
    assert own.left_in(own.restore(own.hide("Call 614 555 0100") + " [PHONE-9] [NAME-1]")) == [
        "[private]",
        "[PHONE-9]",
    ]


def test_the_users_own_text_is_not_taken_for_a_mask():
    fact = "Closed ticket ID-1 under licence 884213"
    assert masks(fact).restore(masks(fact).hide(fact)) == fact


def test_a_street_stays_hidden_when_a_correction_quotes_it_in_lower_case():
    assert masks("Ran 12 Acacia Avenue").hide("12 acacia avenue") == "[private]"


def extraction(text):
    schema = {"type": "object", "properties": {"email": {"type": "string"}}}
    task = ExtractTask(text=text, json_schema=json.dumps(schema))
    return task, prompt_for(Turn(step=Step(name="extract", writing=WriterPolicy(), task=task))).user


def test_a_resume_is_masked_for_extraction_and_its_details_come_back():
    task, prompt = extraction(RESUME.read_text("utf-8"))
    assert "okafor" not in prompt.lower()
    verdict = validate(Submission(task=task, text='{"email": "[EMAIL-1]"}'))
    assert json.loads(verdict.accepted.text) == {"email": "maya.okafor@example.com"}


def test_other_text_is_extracted_from_as_it_is():
    assert "jo@example.com" in extraction("Invoice 12, 2024. Write to jo@example.com")[1]
