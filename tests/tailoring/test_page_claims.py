"""What a label, a loose line or a mended summary may say."""

import pytest

from tests.tailoring.pages import BRIEF, OWN, PAGE, brief_of, tailored
from tests.tailoring.test_page_shape import lines_of
from validators.truth import Models, check_bullet
from validators.truth.other_lines import OtherLines

SOFTWARE = "**Software:** Excel; Python (basic)"
OPENING = "Bookkeeper who reconciled 40 bank accounts each month."
TRAINED = "Trained 3 clerks in payroll at Tern Freight."


@pytest.mark.parametrize("is_upheld", [False, True])
@pytest.mark.parametrize(
    ("label", "stands"),
    [
        ("Training", True),
        ("Payroll Training", True),
        ("Sage", False),
        ("Xero", False),
        ("Paychex training", False),
        ("Expert", False),
        ("Advanced payroll", False),
        ("Director", False),
        ("Head of payroll", False),
    ],
)
def test_a_bullets_label_has_no_new_tool_level_or_rank(label, stands, is_upheld):
    job = BRIEF.resume.history[0]
    text = f"{label}: Trained 3 clerks"
    found = check_bullet(text, job.facts[2:3], job, BRIEF.resume, is_upheld=is_upheld)

    assert (found == []) == stands, found


@pytest.mark.parametrize(
    ("line", "stands"), [("Newsletter sent to 430 families", True), ("Family caregiver", False)]
)
def test_one_shared_word_does_not_trace_a_line(line, stands):
    own = OWN.replace("Keeps bees", "Sent the newsletter to 430 families")
    others = OtherLines(brief_of(own).resume, models=Models(closeness=lambda *_: 0.2))

    assert (others.line(line).violations == ()) == stands


@pytest.mark.parametrize(
    ("written", "delivered"),
    [
        ("Languages: English, fluent Igbo", "Languages: English, fluent Igbo"),
        ("Languages: French, fluent Igbo", "Languages: Fluent Igbo"),
        ("Languages: Native English, fluent Igbo", "Languages: English, fluent Igbo"),
        ("Teaching: English, Excel", "Teaching: Excel"),
    ],
)
def test_english_goes_without_saying_among_languages(written, delivered):
    own = OWN.replace("GAAP,", "GAAP, fluent Igbo,")

    assert f"- {delivered}" in lines_of(PAGE.replace(SOFTWARE, written), own)


@pytest.mark.parametrize(
    ("written", "delivered"),
    [
        (f"Ran 900 funds. {TRAINED}", f"Bookkeeper who likes tidy ledgers. {TRAINED}"),
        (f"{OPENING} Ran 900 funds.", OPENING),
        (f"{OPENING} Ran 900 funds. Runs Kubernetes.", f"{OPENING} Patient with new staff."),
    ],
)
def test_the_users_sentences_stand_in_beside_the_true_ones(written, delivered):
    repeat = "Works well alone or in a team and reconciled 40 bank accounts each month."
    brief = brief_of(OWN.replace("ledgers.", f"ledgers. {repeat} Patient with new staff."))
    result = tailored(PAGE.replace(f"{OPENING} {TRAINED}", written), brief=brief)

    assert (result.summary.text, result.status) == (delivered, "compliant")


@pytest.mark.parametrize(("remark", "stands"), [("Overnight post", True), ("Armed post", False)])
def test_a_true_remark_before_the_dates_becomes_a_scope_line(remark, stands):
    own = OWN.replace("- Counted", "- Overnight post\n- Counted")
    page = PAGE.replace("Foods | 2015", f"Foods\n{remark} | 2015")

    assert (remark in lines_of(page, own)) == stands


@pytest.mark.parametrize(
    ("own", "stands"), [("Food card good thru 10/2028", True), ("Food fan since 2020", False)]
)
def test_a_card_with_an_expiry_date_is_a_certificate(own, stands):
    plain = OWN.replace("## Certifications\n- Notary license (expired 2021)", "")
    others = OtherLines(brief_of(plain.replace("Keeps bees", own)).resume)

    assert others.is_plain("Certification") == stands


def test_an_objective_does_not_open_a_summary():
    brief = brief_of(OWN.replace("Bookkeeper who likes", "To return to"))

    assert tailored(PAGE.replace(OPENING, "Ran 900 funds."), brief=brief).summary.text == TRAINED


def test_a_shift_in_the_title_is_not_printed_again():
    own = OWN.replace(
        "Cashier, Halden Foods\n2015 – 2018", "Cashier, Halden Foods\n2015 – 2018 (Nights)"
    )
    page = PAGE.replace("Cashier,", "Cashier (Nights),")

    assert "".join(lines_of(page, own.replace("at closing", "on nights"))).count("Nights") == 1
