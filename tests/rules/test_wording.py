import pytest

from language.safe_edits import in_past_tense, joined, mended, trimmed


@pytest.mark.parametrize(
    ("fact", "edited"),
    [
        ("Manage the monthly close", "Managed the monthly close"),
        ("Teaches maths and prepares lessons", "Taught maths and prepared lessons"),
        ("Hire, train, and retain staff", "Hired, trained, and retained staff"),
        (
            "Responsible for running the bar and training the staff",
            "Ran the bar and trained the staff",
        ),
        ("Titrate pressors; monitor lines", "Titrated pressors; monitored lines"),
        ("I co-lead the rota", "Co-led the rota"),
        ("Give meds and collaborate with doctors", "Gave meds and collaborated with doctors"),
        ("Manage budgets and reports", "Managed budgets and reports"),
        ("Perform checks, triage, and care", "Performed checks, triage, and care"),
        ("Teach staff to lift and carry boxes", "Taught staff to lift and carry boxes"),
        ("Led 9 clerks, setting their schedules", None),
        (
            "Supervising 9 clerks, setting their schedules",
            "Supervised 9 clerks, set their schedules",
        ),
        ("Lead generation for B2B sales", None),
        ("Lead line cook on a grill station that serves 200 covers", None),
        ("Head cashier and trainer", None),
        ("Train driver on the coast line", None),
        ("Managing director of a bakery", None),
        ("Volunteer at the food bank", None),
        ("Test plans for 4 releases", None),
        ("Research and design lab assistant", None),
        ("Marketing campaigns for 3 brands", None),
        ("Lead 6 line cooks", "Led 6 line cooks"),
        ("Lead line cooks on a grill station", "Led line cooks on a grill station"),
        ("Design and build data pipelines", "Designed and built data pipelines"),
        ("Partner with sales on pricing", "Partnered with sales on pricing"),
        ("I design signage", "Designed signage"),
        ("Design of pump stations", None),
        ("Research integrated into the product", None),
        ("Training: forklifts, first aid", None),
        ("Responsible for the budget", None),
        ("", None),
    ],
)
def test_only_what_is_plainly_a_verb_changes_tense(fact, edited):
    assert in_past_tense(fact) == (edited or fact)


def test_a_text_in_lower_case_gets_its_capitals_but_a_name_keeps_its_own():
    assert mended("nurse of 8 years. ran a ward", []) == "Nurse of 8 years. Ran a ward."
    assert mended("iOS developer at Acme Inc. since 2020.", []).endswith("Inc. since 2020.")


def test_added_marks_are_mended_and_the_users_own_stay():
    assert mended("- **Cut** waste — by “half”\n", ["Cut waste"]) == 'Cut waste, by "half".'
    assert (
        mended("Ran “Open Day” for C# and A*", ["Ran “Open Day”"])
        == "Ran “Open Day” for C# and A*."
    )


def test_trimming_drops_only_whole_sentences():
    assert (
        trimmed("Cut waste at Acme Inc. in May. It took a year.", 35)
        == "Cut waste at Acme Inc. in May."
    )
    assert trimmed("Cut waste by a tenth", 10) == "Cut waste by a tenth"


def test_joining_claims_no_cause():
    assert joined("Built a report.", "Cut errors.") == "Built a report; cut errors."
