"""Messages that were written for a terminal, as a page shows them."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from app.previews import download_name
from documents.postings import posting_from_text
from domain.errors import InputError
from web.guard import Tokens
from web.wording import plain, said_plainly

JOBS = [SimpleNamespace(id="P1", title="Charge Nurse")]


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("P1-B2 is short, and so is P1.", "Charge Nurse, line 2 is short, and so is Charge Nurse."),
        (
            '"P1 incidents" is not in the cited facts',
            '"P1 incidents" is not in your original lines',
        ),
        ("The key was refused. Set GEMINI_API_KEY, or use --offline.", "The key was refused."),
        ("It took 1.5 s. Raise timeout_seconds. Wait.", "It took 1.5 s. Wait."),
        ('"Ran `make`. Used --force" was left out.', '"Ran `make`. Used --force" was left out.'),
        ('A 6" pipe is listed twice.', 'A 6" pipe is listed twice.'),
    ],
)
def test_ids_and_commands_go_and_what_is_quoted_stays(message, shown):
    assert plain(message, JOBS) == shown


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("Sign in\nEmail\nPassword\nForgot your password?", "asks you to sign in"),
        ("Please log in to view this job.", "asks you to sign in"),
        ("This job is no longer available.", "no longer available"),
    ],
)
def test_a_page_with_no_posting_is_to_be_pasted_and_not_passed_as_a_file(page, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        posting_from_text(page, "the link")
    assert said_plainly(refusal.value)[1].endswith("paste it here.")


def test_a_short_posting_may_speak_of_signing_in():
    assert posting_from_text("Receptionist\nSign in visitors.\nSign in to apply", "the link").text


def test_an_error_keeps_its_cause_and_loses_its_rule_names():
    error = InputError(
        "P1-B2 was not changed.\n  number-supported: 9", "Reword it. Or add --attest."
    )
    assert said_plainly(error) == ("This line was not changed.", "Reword it.")


def test_a_download_has_a_name_that_any_system_can_save():
    record = SimpleNamespace(owner="Zoë O'Neil", company='../A/B: "C"\r\n\u202egpj', title="")
    assert download_name(record, Path("resume.pdf")) == "Zoë O'Neil - Resume - A B C gpj.pdf"


def test_the_token_on_the_browsers_command_line_works_once():
    tokens = Tokens()
    tries = (tokens.for_browser, tokens.for_browser, tokens.printed, tokens.printed, "", "é")
    assert [tokens.admit(each) for each in tries] == [True, False, True, True, False, False]
