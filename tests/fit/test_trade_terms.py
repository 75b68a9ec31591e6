"""The dictionary shows work in other words, and a shared word alone does not."""

import pytest

from domain.answers import Answer, Answers, open_questions
from language.trade_terms import meaningful_stems
from language.trade_words import kinship, rarity, terms_worded_in
from matching.fit import with_related_work
from tests.fit.samples import fit_of, job, resume, status


@pytest.mark.parametrize(
    ("requirement", "fact", "is_matched"),
    [
        ("Experience with A/B testing", "Tested two versions of each email", True),
        ("Experience with A/B testing", "Tested the alarms; kept two versions of the log", False),
        ("Experience with Sabre or similar", "Issued fares in Amadeus", True),
        ("Experience with Sabre", "Issued fares in Amadeus", False),
        ("Experience of recruitment", "Hired as the first employee", False),
        ("FCAW experience", "Ran flux core on barge hulls", True),
        ("Experience with POS systems", "Made toast and swept the square", False),
        ("Experience with an ATS", "Helped at two job fairs", False),
        ("Knowledge of health and safety", "Chaired the health and safety committee", True),
        ("Experience ordering ingredients", "Printed ingredient labels", False),
        ("Experience preparing invoices", "Sent 40 invoices a week", True),
        ("Experience on cranes of 200 tonnes and above", "Drove cranes of 90 tonnes", False),
        ("Experience on cranes of 200 tonnes and above", "Drove cranes of 300 tonnes", True),
    ],
)
def test_a_line_must_show_the_demand_and_not_only_share_a_word(requirement, fact, is_matched):
    assert (status(resume(job(fact)), requirement) == "MATCHED") == is_matched


def test_a_title_does_not_show_what_is_done_to_people_of_that_title():
    officer = resume(job("Paid 300 staff each month", title="Payroll Officer"))
    assert status(officer, "Payroll experience") == "MATCHED"
    assert status(officer, "Experience training payroll staff") != "MATCHED"


@pytest.mark.parametrize(
    ("requirement", "held", "expected"),
    [
        ("Current NMC registration", "On the Nursing and Midwifery Council register", "MATCHED"),
        ("An HGV licence", "Category C driving licence", "MATCHED"),
        ("Able Seaman endorsement", "Ordinary Seaman", "MISSING"),
    ],
)
def test_a_credential_is_known_by_its_whole_name_or_another(requirement, held, expected):
    assert status(resume(certificates=held), requirement) == expected


def test_a_product_in_a_skills_list_lists_its_kind():
    assert status(resume(skills="Amadeus, Word"), "GDS proficiency") == "PARTIAL"


def test_doing_the_work_is_not_holding_its_certificate():
    assert status(resume(job("Gave chest compressions")), "CPR certification") == "MISSING"


def test_a_limitation_under_another_name_overrules_the_dictionary():
    denied = resume(job("Tested two versions of each email"))
    denied = denied.replace(limitations=("No experience with split testing",))
    assert status(denied, "Experience with A/B testing") == "MISSING"


def test_an_answer_meets_the_requirement_whose_gap_it_was_asked_for():
    candidate, asked = resume(), "Experience ordering ingredients"
    questions = open_questions(fit_of(candidate, asked), Answers())
    answers = [Answer.yes(q.skill, candidate.history[0], "Rang the mill weekly") for q in questions]
    assert status(Answers(answers=answers).applied_to(candidate), asked) == "MATCHED"


def test_a_likely_line_with_most_of_a_demand_is_matched_and_kept_for_planning(closeness):
    line = "Check bills of lading, commercial invoices and packing lists"
    asked = "Knowledge of international shipping documentation"
    fit = fit_of(resume(job(line)), asked, closeness=closeness)
    assert fit.requirements[0].status == "MATCHED"
    assert [found for _, found in with_related_work(fit).related_work] == [line]


def test_a_name_is_found_with_its_words_in_another_order():
    names = [name for term in terms_worded_in("Able to read a blueprint") for name in term.names]
    assert "blueprint reading" in names


def test_the_dictionary_tells_which_words_are_rare_and_which_go_together():
    [fifo], [report] = meaningful_stems("FIFO"), meaningful_stems("report")
    assert rarity(fifo) > rarity(report)
    assert kinship(fifo, meaningful_stems("oldest")) > kinship(fifo, meaningful_stems("violin"))
