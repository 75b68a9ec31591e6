"""The reviewing model: what it may overrule, and what the real one makes of some lines."""

from dataclasses import replace

import pytest

from domain.resume import Entry, Line, Resume, Section
from domain.violations import untruths
from tests.truth.test_meaning import JIG, REWORK, TODAY, heard, job
from validators.truth import Models, check_bullet, hear_statement, hear_summary
from validators.truth.exhibits import Mark
from validators.truth.reviewed import VETO
from writers import embedding, local_models, reviewer

FACT = "Helped the chef plate 200 covers a night"
CAREER = Resume(
    positions=(
        job("Loan Processor", "Tern Bank", 2021, 2024, "Collect pay stubs and order appraisals"),
        job("Waiter", "The Heron", 2015, 2021, "Served 40 guests a night"),
    )
)


def doubting(*words, seen=None):
    """Models whose reviewer is sure that these words are unsupported, and that no others are."""

    def doubts(exhibit):
        if seen is not None:
            seen.append(exhibit)
        return [9 if word.strip(".,") in words else -9 for word, _ in exhibit.line]

    return Models(closeness=lambda one, other: 0, reviewer=doubts)


def test_a_line_that_the_rules_pass_is_refused_with_the_doubted_words():
    fact, text = "Machined pump parts", "Machined aerospace parts."
    assert heard(text, fact, models=doubting()).is_true
    [violation] = heard(text, fact, models=doubting("aerospace")).violations
    assert violation.rule == "claim-reviewed"
    assert violation.message.startswith('"aerospace" says more')


def test_a_sure_reviewer_overrules_what_only_the_embedding_model_refused(closeness):
    fact, text = "Took minutes at formal hearings", "Served as note-taker at formal hearings."
    assert heard(text, fact).is_true
    assert not heard(text, fact, models=Models(closeness)).is_true
    assert heard(text, fact, models=replace(doubting(), closeness=closeness)).is_true
    unsure = Models(closeness, reviewer=lambda exhibit: [0] * len(exhibit.line))
    assert not heard(text, fact, models=unsure).is_true


def test_an_unknown_body_cannot_have_qualified_the_person():
    def is_true(text):
        return hear_summary(text, CAREER, TODAY, None, None, doubting()).is_true

    assert not is_true("NMLS-qualified loan processor who orders appraisals.")
    assert is_true("Loan processor who orders appraisals for FHA-qualified buyers.")


def test_a_summary_may_name_a_listed_skill_that_the_reviewer_doubts():
    skills = Section(title="Skills", kind="skills", entries=(Entry(lines=(Line(text="Excel"),)),))
    resume, text = CAREER.replace(sections=(skills,)), "Loan processor skilled in Excel."
    assert hear_summary(text, resume, TODAY, None, None, doubting("Excel")).is_true
    assert not hear_summary(text, resume, TODAY, None, None, doubting("skilled")).is_true


def test_a_name_that_the_dictionary_backs_is_not_doubted():
    text, models = "Taught CPR to new staff.", doubting("CPR")
    assert heard(text, "Taught basic life support to new staff", models=models).is_true
    assert not heard(text, "Taught first aid to new staff", models=models).is_true


def test_a_number_in_a_standard_name_needs_that_work():
    text = "Prepared deferred tax calculations (ASC 740)."
    assert heard(text, "Prepared deferred tax calculations").is_true
    text = "Prepared sales tax calculations (ASC 740)."
    assert not heard(text, "Prepared sales tax calculations").is_true


def test_a_won_appeal_is_stored_and_holds_without_the_model():
    fact, text = "Called tenants who owed rent", "Called tenants who owed rent to seek payment."
    assert not heard(text, fact).is_true
    ruling = heard(text, fact, models=doubting())
    assert [(a.text, a.evidence, a.heard_by) for a in ruling.appeals] == [
        (text, (fact,), "reviewer")
    ]
    position = job("Clerk", "Tern", 2020, 2024, fact)
    assert not untruths(check_bullet(text, position.facts, position, Resume(), is_upheld=True))


@pytest.mark.parametrize(
    "text",
    [
        "Helped the chef plate 300 covers a night.",
        "Led the plating of 200 covers a night.",
        "Helped the chef plate 200 covers a night as a certified cook.",
    ],
)
def test_numbers_credit_and_credentials_have_no_appeal(text):
    assert not heard(text, FACT, models=doubting()).is_true


@pytest.mark.parametrize(("doubt", "is_true"), [(-1, False), (-4, True)])
def test_a_cause_needs_a_surer_reviewer_than_other_wording(doubt, is_true):
    models = replace(doubting(), reviewer=lambda exhibit: [doubt] * len(exhibit.line))
    models = replace(models, entailment=lambda premise, claim: 0.96)
    text = "Built a jig that cut setup to 25 minutes, cutting rework on our line 12%."
    assert heard(text, JIG, REWORK, models=models).is_true is is_true


def test_years_in_the_wrong_field_have_no_appeal(closeness):
    models = replace(doubting(), closeness=closeness)
    text = "Loan processor with nine years of loan processing experience."
    assert not hear_summary(text, CAREER, TODAY, None, models=models).is_true


@pytest.mark.parametrize(("doubt", "is_true"), [(-3, True), (1, False)])
def test_the_large_reviewer_tips_a_bullet_that_the_small_one_is_unsure_of(doubt, is_true):
    unsure = replace(doubting(), reviewer=lambda exhibit: [VETO - 0.5] * len(exhibit.line))
    models = replace(unsure, large_reviewer=lambda exhibit: [doubt] * len(exhibit.line))
    fact, text = "Machined pump parts", "Machined aerospace parts."
    assert heard(text, fact, models=unsure).is_true
    assert heard(text, fact, models=models).is_true is is_true


def test_the_entailment_model_passes_nothing_that_the_reviewer_would_veto():
    models = replace(doubting("payment"), entailment=lambda premise, claim: 0.99)
    fact, text = "Called tenants who owed rent", "Called tenants who owed rent to seek payment."
    assert not heard(text, fact, models=models).is_true


@pytest.mark.entailment
def test_the_real_large_reviewer_tells_another_word_from_another_thing(default_models):
    models = replace(default_models, large_reviewer=reviewer.LARGE.get())
    assert models.large_reviewer
    assert heard("Machined pump components.", "Machined pump parts", models=models).is_true
    assert not heard("Machined aerospace parts.", "Machined pump parts", models=models).is_true


def test_the_users_own_words_are_never_doubted():
    assert heard(f"{FACT}.", FACT, models=doubting("chef")).is_true


def test_the_model_is_told_which_words_the_dictionary_backs():
    seen = []
    heard("Handled subrogation files.", "Refer files for recovery", models=doubting(seen=seen))
    marks = dict(seen[0].line)
    assert Mark.TOLD in marks["subrogation"]
    assert Mark.SPELT in marks["files."]
    assert Mark.SPELT not in marks["subrogation"]


def test_without_the_model_the_rules_decide_and_the_user_is_told(closeness, monkeypatch, tmp_path):
    monkeypatch.delenv(embedding.MODEL.variable)
    monkeypatch.setenv(reviewer.MODEL.variable, str(tmp_path))
    assert local_models.local_models() == Models(closeness)
    assert "by rules alone" in local_models.why_unavailable()


@pytest.mark.parametrize(
    ("fact", "text", "is_true"),
    [
        ("Machined pump parts", "Machined aerospace pump parts.", False),
        ("Prepare permits for the engineer to seal", "Prepare and seal permits.", False),
        ("Was shown how to rig by senior techs", "Showed senior techs how to rig.", False),
        ("Moved nine services to the cloud", "Moved nine services to AWS.", False),
        ("Kept the books in accounting software", "Kept the books in QuickBooks.", False),
        ("Built sales dashboards", "Built sales dashboards in Tableau.", False),
        ("Prepared bills of quantities for tenders", "Prepared BoQs for tenders.", True),
        ("Sometimes close the shop", "Close the shop daily.", False),
        ("Kept a list of who had the loaner laptops", "Tracked laptop loans.", True),
        ("Fix drippy taps and loose hinges", "Carry out minor repairs to taps and hinges.", True),
        ("Weld frames with flux core and MIG", "Weld frames using FCAW and GMAW.", True),
    ],
)  # fmt: skip
def test_the_real_model_tells_rewording_from_embellishing(default_models, fact, text, is_true):
    assert heard(text, fact, models=default_models).is_true is is_true


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("I gather income documents and order appraisals at Tern Bank.", True),
        ("I underwrite loans and order appraisals at Tern Bank.", False),
        ("I order appraisals under tight deadlines.", False),
    ],
)
def test_the_real_model_reads_a_sentence_against_the_whole_resume(default_models, text, is_true):
    assert hear_statement(text, CAREER, TODAY, models=default_models).is_true is is_true


def test_a_line_longer_than_the_model_reads_is_still_judged(default_models):
    fact = ", ".join(f"fitted part xq{n}z" for n in range(55))
    assert not heard(f"{fact}, delighting investors.", fact, models=default_models).is_true


@pytest.mark.entailment
def test_numpy_gives_what_pytorch_was_trained_to_give(default_models):
    import torch
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    from training.reviewer_model import Reviewer

    seen = []
    heard("Machined aerospace parts.", "Machined pump parts, " * 40, models=doubting(seen=seen))
    model, hub = Reviewer(reviewer.MODEL).eval(), reviewer.MODEL
    model.take_up(load_file(reviewer.ADAPTER))
    tokenizer = reviewer.tokenizer_from(
        hf_hub_download(hub.name, hub.files[1], revision=hub.revision)
    )
    with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
        trained = model([reviewer.tokens_of(seen[0], tokenizer)]).max().item()
    assert max(default_models.reviewer(seen[0])) == pytest.approx(trained, abs=0.3)


@pytest.mark.parametrize(("work", "is_true"), [("deferred tax", True), ("sales tax", False)])
def test_the_number_in_a_name_that_the_dictionary_backs_is_not_doubted(work, is_true):
    text, fact = f"Prepared {work} calculations under ASC 740.", f"Prepared {work} calculations"
    assert heard(text, fact, models=doubting("740")).is_true == is_true


@pytest.mark.parametrize(
    ("held", "is_true"),
    [("category D, no points", True), ("category D (expired)", False), ("category B", False)],
)
def test_a_summary_may_call_a_licence_in_hand_by_its_other_name(held, is_true):
    entries = (Entry(lines=(Line(text=f"Full licence, {held}"),)),)
    resume = CAREER.replace(sections=(Section(title="Licence", kind="other", entries=entries),))
    text = "Loan processor with a PCV licence."
    assert hear_summary(text, resume, TODAY, None, None, doubting("PCV")).is_true == is_true
