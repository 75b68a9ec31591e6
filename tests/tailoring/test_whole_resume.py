"""What a model's choices, given in line ids, make of the whole resume."""

import pytest

from documents.resumes.privacy import masks_for
from domain.limits import Limits
from domain.messages.draft_parts import position_in, reopened
from domain.messages.step import Attempts, Step, Turn, WriterPolicy
from domain.messages.tasks import AcceptedSummary, DraftTask, PlanTask, RunContext, SummaryTask
from domain.posting import Posting
from domain.replies import ProposedBullet
from domain.resume import Entry, Line, Resume, Section
from matching.postings import understand
from tailoring.introduction import rechecked
from tailoring.planning.feasibility import feasible_plan
from tailoring.posting_lines import MOST_CHARS, posting_lines
from tailoring.reconciliation import reconcile
from tasks.prompts import prompt_for
from tests.pipeline import tailored, trail_of
from tests.samples import TODAY, nonsense, position
from tests.tailoring.test_reconciliation import one_led_bullet_among_21
from validators.check.whole_resume import audit

FACTS = (
    "Organized the office holiday party",
    "Reconciled 40 bank accounts each month in QuickBooks",
    "Trained 3 clerks in payroll",
    "Answered supplier questions by phone",
)
JOB = "Bookkeeper\n\nRequirements\n- Experience with QuickBooks\n- Knowledge of GAAP\n"


def section(title, kind, *lines):
    entry = Entry(lines=tuple(Line(text=text) for text in lines))
    return Section(title=title, kind=kind, entries=(entry,))


RESUME = Resume(
    headline="Bookkeeper and keen cyclist",
    summary="Bookkeeper who likes tidy ledgers.",
    positions=(position(1, *FACTS, title="Bookkeeper"),),
    sections=(
        section("Skills", "skills", "JavaScript, Excel, GAAP, Payroll", "Basic: Python, SQL"),
        section("Education", "education", "Bachelor of Arts in History"),
        section("Interests", "interests", "Cycling"),
        section("More", "other", "Nationality: Ruritanian", "Keeps bees"),
        section("References", "references", "Priya Natarajan, owner"),
    ),
)
BRIEF = RunContext(
    resume=RESUME,
    posting=understand(Posting(text=JOB)),
    limits=Limits(rules="natural"),
    today=TODAY,
    rewording=True,
)


def plan_of(*bullets, **more):
    return {"positions": [{"id": "P1", "relevance": 90, "bullets": list(bullets)}], **more}


def draft_of(*numbers, **more):
    bullets = [{"facts": [number], "text": FACTS[number - 1]} for number in numbers]
    return {"positions": [{"id": "P1", "bullets": bullets}], "summary": RESUME.summary, **more}


def planned(reply, **options):
    task = PlanTask(brief=BRIEF, plan=feasible_plan(BRIEF), **options)
    return trail_of(task, reply).accepted.plan.rows[0].facts


def sent(**choices):
    result = tailored(BRIEF, plan_of("P1.2", "P1.3", **choices), draft_of(2, 3))
    return result, result.applied_to(RESUME)


def test_the_model_chooses_pairs_and_orders_the_facts():
    assert planned(plan_of("P1.3", "P1.2+P1.4")) == ((3,), (2, 4))


def test_the_best_evidence_for_a_requirement_goes_back_in_without_a_correction():
    assert planned(plan_of("P1.3", "P1.4")) == ((3,), (4,), (2,))


def test_a_deadlock_decision_fixes_the_count_but_not_the_order():
    facts = planned(plan_of("P1.3", "P1.2+P1.4"), counts_fixed=True)

    assert facts == ((3,), (2,), (4,), (1,))


def test_a_reviewed_plan_keeps_its_facts():
    assert planned(plan_of("P1.4"), pinned=True) == feasible_plan(BRIEF).rows[0].facts


@pytest.mark.parametrize(
    ("offered", "reviewed", "passes"),
    [((2, 4), False, True), ((2, 4), True, False), ((3, 4), False, False)],
    ids=["another fact", "another fact after a review", "in place of a requirement's evidence"],
)
def test_a_draft_may_swap_a_planned_fact_unless_it_is_needed(offered, reviewed, passes):
    row = feasible_plan(BRIEF).rows[0].replace(bullets=2, facts=((2,), (3,)))
    task = DraftTask(brief=BRIEF.replace(facts_fixed=reviewed), rows=(row,))

    assert trail_of(task, draft_of(*offered)).done is passes


def test_a_draft_may_cite_facts_by_the_ids_of_stage_1():
    assert ProposedBullet(facts=["P1.3", "1+2", 4], text="").facts == (3, 1, 2, 4)


def test_skills_are_grouped_but_keep_their_level_and_what_the_posting_names():
    result, resume = sent(skill_groups=[{"label": "Finance", "skills": ["K4", "K2", "K6"]}])

    assert resume.texts_of("skills") == ("Finance: Payroll, Excel, GAAP", "Basic: SQL")
    assert result.left_out == ("JavaScript", "Python")


def test_sections_move_and_go_but_a_degree_and_an_unseen_line_stay():
    _, resume = sent(order=["S2", "S1"], leave_out=["S3", "S4", "S5", "S6"])

    assert resume.headings[:2] == ("Skills", "Experience")
    assert resume.texts_of("education", "interests", "other", "references") == (
        "Bachelor of Arts in History",
        "Nationality: Ruritanian",
    )


def test_a_lapsed_certificate_may_be_left_out_but_not_one_that_is_held():
    papers = section(
        "Papers", "certificates", "Certified Payroll Clerk (lapsed)", "Certified Tutor"
    )
    brief = BRIEF.replace(resume=RESUME.replace(sections=(papers,)))

    result = tailored(brief, plan_of("P1.2", "P1.3", leave_out=["S2"]), draft_of(2, 3))

    assert result.applied_to(brief.resume).texts_of("certificates") == ("Certified Tutor",)


def written(**parts):
    result = tailored(BRIEF, plan_of("P1.2", "P1.3"), draft_of(2, 3, **parts))
    return result, result.applied_to(RESUME)


def test_the_spare_summary_stands_in_only_for_the_sentence_that_failed():
    opening, close = "Bookkeeper who reconciled 40 bank accounts.", "Experience covers payroll."

    result, _ = written(
        summary=f"{opening} Saved $9M with SAP.",
        spare_summary=f"Bookkeeper who trained 3 clerks. {close}",
    )

    assert (result.summary.text, result.summary.drafts) == (f"{opening} {close}", 1)


@pytest.mark.parametrize(
    ("second", "stands"),
    [("Bookkeeper: Payroll", "Payroll"), ("Finance Director", "QuickBooks"), ("", "QuickBooks")],
)
def test_a_correction_for_bullets_asks_again_for_a_headline_whose_spare_stands(second, stands):
    row = feasible_plan(BRIEF).rows[0].replace(bullets=2, facts=((2,), (3,)))
    task = DraftTask(brief=BRIEF, rows=(row,), asks=("headline", "summary"))
    first = draft_of(3, headline="Finance Director", spare_headline="Bookkeeper: QuickBooks")

    def prompt_after(*replies):
        writing, trail = WriterPolicy(provider="gemini"), trail_of(task, *replies)
        return prompt_for(Turn(step=Step(name="", writing=writing, task=task, trail=trail))).user

    trail = trail_of(task, first, draft_of(2, headline=second))

    assert "<rejected>Finance Director" in prompt_after(first)
    assert "Finance Director" not in prompt_after(first, first)
    assert (trail.done, trail.accepted.introduction.headline) == (True, f"Bookkeeper: {stands}")


def test_a_full_summary_loses_its_one_untrue_sentence_and_no_call(monkeypatch):
    monkeypatch.setattr("tailoring.introduction.FULL_ENOUGH_CHARS", 60)
    true = "Bookkeeper who reconciled 40 bank accounts. Experience covers payroll."

    result, _ = written(summary=f"{true} Saved $9M with SAP.")

    assert (result.summary.text, result.summary.drafts) == (true, 1)


def test_check_passes_the_headline_that_tailor_wrote():
    result, resume = written(headline="Bookkeeper: Accounting")

    assert result.headline.origin == "model"
    assert audit(resume, RESUME, TODAY, BRIEF.posting).untruths() == ()


def test_a_spare_headline_saves_the_correction():
    result, _ = written(headline="Finance Director", spare_headline="Bookkeeper: QuickBooks")

    assert result.headline.text == "Bookkeeper: QuickBooks"


def test_a_lying_model_gets_nothing_into_any_part():
    lie = "Certified Kubernetes Architect"
    groups = [{"label": lie, "skills": [lie, "K2", "K99"]}]
    draft = draft_of(2, 3, headline=lie, summary=f"{lie} with 20 years. Runs Kubernetes.")
    draft["positions"][0]["bullets"][0]["text"] += " on Kubernetes"
    plan = plan_of("P1.2", "P1.3", skill_groups=groups, order=[lie])

    result = tailored(BRIEF, plan, *[draft] * 4)

    resume = result.applied_to(RESUME)
    assert "Kubernetes" not in resume.model_dump_json()
    assert (resume.headline, resume.summary) == (RESUME.headline, RESUME.summary)
    assert [fact.text for fact in resume.positions[0].facts] == [f"{f}." for f in FACTS[1:3]]
    assert result.headline.rejected[0].violations[0].rule == "headline-held"


def test_coverage_and_the_fit_are_those_of_the_delivered_resume():
    result, _ = sent()

    assert [(each.in_resume, each.delivered) for each in result.coverage] == [(True, True)] * 2
    assert result.fit.requirements[0].evidence[0] == FACTS[1]
    assert result.fit.score == result.original_score


def test_no_prompt_holds_personal_details_or_referees():
    plan = feasible_plan(BRIEF)
    tasks = (
        PlanTask(brief=BRIEF, plan=plan),
        DraftTask(brief=BRIEF, rows=plan.rows, asks=("headline", "summary")),
    )
    for task in tasks:
        step = Step(name="", writing=WriterPolicy(provider="gemini"), task=task)
        prompt = prompt_for(Turn(step=step)).user
        assert "Keeps bees" in prompt
        assert "Ruritanian" not in prompt
        assert "Natarajan" not in prompt


def test_a_line_id_is_never_taken_for_a_house_number():
    school = "S3.2 Eagle Grove High School, 2013"

    assert masks_for(RESUME).hide(school) == school
    assert "Eagle" not in masks_for(RESUME).hide("S3.2 14 Eagle Grove")


def test_a_posting_past_the_limit_loses_boilerplate_and_keeps_its_qualifications():
    filler = "\n".join(nonsense(number, 200, "Enjoy") for number in range(200))
    posting = BRIEF.posting.replace(text=f"{filler}\n{JOB}")

    lines = posting_lines(posting).values()

    assert sum(map(len, lines)) <= MOST_CHARS
    assert "- Knowledge of GAAP" in lines


def test_a_summary_is_reopened_when_its_number_was_not_delivered():
    text = "Bookkeeper who reconciled 40 bank accounts. Experience covers payroll."
    drafted = Attempts(drafts=1, accepted=AcceptedSummary(text=text))

    def stands(*bullets):
        return rechecked(SummaryTask(brief=BRIEF, bullets={"P1": bullets}), drafted).done

    assert (stands(*FACTS), stands(FACTS[2])) == (True, False)


def test_a_repair_in_one_reply_keeps_each_positions_count_of_drafts():
    drafted = one_led_bullet_among_21(spare=False)
    [repair] = reconcile(drafted).repairs
    task = DraftTask(brief=drafted.brief, rows=(repair.task.row,))
    earlier = reopened({"P1": repair.trail})
    step = Step(name="", writing=WriterPolicy(provider="gemini"), task=task, trail=earlier)

    assert "Write 1 more bullet" in prompt_for(Turn(step=step)).user
    assert position_in(earlier, "P1").drafts == 1
