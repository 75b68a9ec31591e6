from datetime import date

import pytest

from domain.errors import InputError
from domain.resume import Fact, Position, Resume
from domain.violations import Appeal
from validators.truth import Models, hear_bullet, hear_summary
from validators.truth.entailed import bullet_inference
from writers import entailment

FACT = Fact(text="Checked parts against a gauge; scrap went from 10 a day to 4")
POSITION = Position(title="Operator", company="Stroud", facts=(FACT,))
RESUME = Resume(positions=(POSITION,))
TODAY = date(2024, 7, 1)


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setattr(entailment, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'pip install "\.\[entailment\]"'):
        entailment.require_installed()


def test_the_model_is_told_only_arithmetic_that_holds():
    assert "a reduction of 60%" in bullet_inference("Cut scrap 60%", [FACT], POSITION).premise
    assert "70%" not in bullet_inference("Cut scrap 70%", [FACT], POSITION).premise


def sure(premise, claim):
    return 1.0


def doubtful(premise, claim):
    return 0.0


def heard(text, model):
    return hear_bullet(text, [FACT], POSITION, RESUME, models=Models(entailment=model))


def test_the_model_cannot_reject_the_users_own_words(resume):
    own = "At TechCorp, " + resume.positions[0].facts[0].text

    assert heard(FACT.text, doubtful).is_true
    assert hear_summary(own, resume, TODAY, None, models=Models(entailment=doubtful)).is_true
    assert heard("Gauged parts", doubtful).violations[0].rule == "claim-entailed"


def test_a_won_appeal_holds_the_text_and_its_evidence():
    text = "Checked parts against a gauge for dimensional conformance."

    assert not heard(text, None).is_true
    assert not heard(text, lambda premise, claim: 0.8).is_true
    ruling = heard(text, sure)
    assert ruling.is_true
    assert ruling.appeals == (Appeal(text=text, evidence=(FACT.text,), heard_by="entailment"),)


@pytest.mark.parametrize(
    "text",
    [
        "Checked parts against a gauge, cutting scrap by 70%.",
        "Led the checking of parts against a gauge.",
        "Checked parts against a gauge for [name].",
    ],
)
def test_numbers_ownership_and_placeholders_have_no_appeal(text):
    assert not heard(text, sure).is_true


@pytest.mark.entailment
def test_the_real_model_tells_an_invented_result_from_a_derived_one():
    assert heard("Gauged parts, cutting scrap by 60%.", entailment.probability).is_true
    invented = "Checked parts against a gauge, which raised customer satisfaction."
    assert not heard(invented, entailment.probability).is_true


@pytest.mark.entailment
def test_the_real_model_judges_a_summary_by_the_sentence(resume):
    text = "Senior Accountant with 8 years of experience. Automated reconciliation{}."
    models = Models(entailment=entailment.probability)

    def is_true(ending):
        return hear_summary(text.format(ending), resume, TODAY, None, models=models).is_true

    assert is_true(" to cut manual work")
    assert not is_true(" for a bank in Ohio")
