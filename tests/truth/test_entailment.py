import pytest

from domain.errors import InputError
from domain.resume import Fact, Position
from validators.truth.entailed import bullet_inference
from writers import entailment

FACT = Fact(text="Checked parts against a gauge; scrap went from 10 a day to 4")
POSITION = Position(title="Operator", company="Stroud", facts=(FACT,))


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setattr(entailment, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'pip install "\.\[entailment\]"'):
        entailment.require_installed()


def test_the_model_is_told_only_arithmetic_that_holds():
    assert "a reduction of 60%" in bullet_inference("Cut scrap 60%", [FACT], POSITION).premise
    assert "70%" not in bullet_inference("Cut scrap 70%", [FACT], POSITION).premise


def test_the_model_cannot_reject_the_users_own_words(monkeypatch, resume):
    monkeypatch.setattr(entailment, "probability", lambda premise, claim: 0.0)
    assert entailment.unsupported(FACT.text, [FACT], POSITION) == []
    assert (
        entailment.unsupported_in_summary(
            "At TechCorp, " + resume.positions[0].facts[0].text, resume
        )
        == []
    )
    assert entailment.unsupported("Gauged parts", [FACT], POSITION)[0].rule == "claim-entailed"


@pytest.mark.entailment
def test_the_real_model_tells_an_invented_result_from_a_derived_one():
    assert not entailment.unsupported("Gauged parts, cutting scrap by 60%.", [FACT], POSITION)
    invented = "Checked parts against a gauge, which raised customer satisfaction."
    assert entailment.unsupported(invented, [FACT], POSITION)


@pytest.mark.entailment
def test_the_real_model_judges_a_summary_by_the_sentence(resume):
    text = "Senior Accountant with 8 years of experience. Automated reconciliation{}."
    assert not entailment.unsupported_in_summary(text.format(" to cut manual work"), resume)
    assert entailment.unsupported_in_summary(text.format(" for a bank in Ohio"), resume)
