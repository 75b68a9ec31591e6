"""With the real embedding model."""

import pytest

from domain.answers import Answer, Answers, open_questions
from domain.messages.tasks import RunContext
from domain.posting_reading import Proposal, Reading
from matching.fit import assess, with_related_work
from matching.fit.confirming import with_confirmed
from tailoring.planning.coverage import needs_of
from tests.fit.samples import TODAY, fit_of, job, resume, status
from tests.samples import example
from writers import embedding

LIAISON = "Experience of speaker liaison and logistics"
BRIEFED = "Brief presenters, collect their slides and book their flights"


def test_work_in_other_words_is_related_and_the_user_can_confirm_it(closeness):
    candidate = resume(job("Counted the till each night", BRIEFED))
    assert status(candidate, LIAISON) == "MISSING"
    fit = fit_of(candidate, LIAISON, closeness=closeness)
    [match] = fit.requirements
    assert (match.status, match.related, match.evidence[0]) == ("PARTIAL", True, BRIEFED)

    asked = open_questions(fit, Answers())
    confirmed = Answers(answers=[Answer.yes(q.skill, candidate.history[0], BRIEFED) for q in asked])
    assert status(confirmed.applied_to(candidate), LIAISON, closeness=closeness) == "MATCHED"


def test_a_model_can_confirm_a_line_that_is_on_the_subject_and_no_other(closeness):
    candidate = resume(job("Polished the brass", BRIEFED))

    def offering(line):
        reading = Reading(requirements=(Proposal(text=LIAISON, evidence=(line,)),))
        return status(candidate, LIAISON, closeness=closeness, reading=reading)

    assert (offering(BRIEFED), offering("Polished the brass")) == ("MATCHED", "PARTIAL")


@pytest.mark.parametrize(
    ("requirement", "fact"),
    [
        ("Working knowledge of ADP payroll software", "Ran weekly payroll on Sage software"),
        ("Eight or more years of payroll", "Ran weekly wages for 380 staff"),
        ("Master's degree in education", "Taught chemistry to 150 pupils"),
        ("Current RN license", "Nursed 6 patients a shift"),
        ("Fluent French", "Translated Spanish contracts"),
        ("Completion of an electrical apprenticeship", "Wired 40 homes"),
        ("Tile setting experience", "Prepared quarterly tax returns"),
    ],
)
def test_closeness_stands_in_for_no_tool_years_degree_or_licence(closeness, requirement, fact):
    assert status(resume(job(fact)), requirement, closeness=closeness) == "MISSING"


def test_closeness_does_not_overrule_a_limitation(closeness):
    denied = resume(job(BRIEFED)).replace(limitations=("No experience with speaker liaison",))
    assert status(denied, LIAISON, closeness=closeness) == "MISSING"


def test_a_folder_without_the_model_leaves_words_and_says_why(monkeypatch, tmp_path):
    monkeypatch.setenv(embedding.MODEL.variable, str(tmp_path))
    assert embedding.closeness() is None
    assert "words alone" in embedding.why_unavailable()


def test_a_model_that_is_turned_off_is_not_fetched_or_spoken_of():
    state = embedding.closeness(), embedding.why_unavailable(), embedding.MODEL.needs_fetching()
    assert state == (None, None, False)


def test_with_no_network_fit_says_so_once_and_scores_by_words(shell, gemini):
    """The scripted Gemini server stands in for a hub that does not answer as one."""
    shell.write("resume.md", "# Ann Lee\n\n## Experience\n### Clerk, Tern\n2020 - 2024\n- Ran SAP")
    shell.write("job.txt", "Clerk\n\nRequirements\n- Experience with SAP")
    hub = {
        "HF_ENDPOINT": gemini.env["GOOGLE_GEMINI_BASE_URL"],
        "HF_HUB_CACHE": str(shell.folder),
        "no_proxy": "127.0.0.1",
    }
    done = shell("fit", "resume.md", "job.txt", **hub, BULLETPROOF_EMBEDDING_MODEL="")
    assert (done.code, done.said.count("words alone")) == (0, 1)
    assert "Fit 100/100" in done.said


def test_work_of_the_same_trade_is_not_related_for_that_alone(closeness):
    brief = example()
    fit = assess(brief.resume, brief.posting, brief.today, closeness=closeness)
    [robotics] = [match for match in fit.requirements if "robotics" in match.text]
    assert robotics.status == "MISSING"


def test_planning_keeps_the_line_that_only_meaning_finds(closeness):
    candidate = resume(job("Counted the till each night", BRIEFED))
    fit = fit_of(candidate, LIAISON, closeness=closeness)
    brief = RunContext(resume=candidate, posting=fit.posting, today=TODAY)
    assert needs_of(brief) == ()
    [need] = needs_of(brief.replace(posting=with_related_work(fit)))
    assert (need.requirement, need.fact) == (LIAISON, 2)


@pytest.mark.parametrize(
    ("asked", "probability", "expected"),
    [
        ("Experience of speaker liaison", 0.95, "MATCHED"),
        ("Experience of speaker liaison", 0.5, "PARTIAL"),
        (LIAISON, 0.95, "PARTIAL"),
    ],
)
def test_entailment_confirms_one_thing_when_it_is_sure(closeness, asked, probability, expected):
    candidate = resume(job(BRIEFED))
    fit = fit_of(candidate, asked, closeness=closeness)
    reading = with_confirmed(None, fit, lambda line, claim: probability)
    assert status(candidate, asked, closeness=closeness, reading=reading) == expected


def test_a_line_that_answers_another_requirement_is_not_related_for_its_neighbour(closeness):
    candidate = resume(
        job("Examine suspicious emails reported by staff, checking headers and links")
    )
    malware, phishing = "Malware reverse engineering skills", "Experience triaging phishing reports"
    assert status(candidate, malware, closeness=closeness) == "PARTIAL"
    both = fit_of(candidate, malware, phishing, closeness=closeness).requirements
    assert [match.status for match in both] == ["MISSING", "PARTIAL"]


@pytest.mark.parametrize(
    ("requirement", "title", "expected"),
    [
        ("Two years as a software engineer", "Backend Developer", "PARTIAL"),
        ("Three years as a registered nurse", "Nursing Assistant", "MISSING"),
        ("Twelve months as a purser or cabin manager", "Cabin Crew", "MISSING"),
    ],
)
def test_years_in_a_role_need_a_like_title_of_that_rank(closeness, requirement, title, expected):
    candidate = resume(job("Kept the log", title=title))
    assert status(candidate, requirement, closeness=closeness) == expected


def test_a_word_shared_by_chance_is_not_related_work(closeness):
    candidate = resume(
        job("Watched 12 clients try the food bank's signup site while thinking aloud")
    )
    assert status(candidate, "Background in banking or fintech", closeness=closeness) == "MISSING"
