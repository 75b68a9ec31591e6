"""`fit`, `analyze` and `chat`, run as a user would."""

from documents.resumes import read_resume
from tests.samples import JOB, RESUME

CHEF = "Pastry Chef\n\nRequirements:\n- 5 years in pastry\n- Experience with laminated doughs\n"


def test_postings_are_ranked_past_an_unreadable_one_and_an_answer_raises_the_score(shell):
    me = shell.write("me.md", RESUME.read_text())
    ranking = shell("fit", me, shell.write("chef.txt", CHEF), "gone.txt", JOB, "--json")

    assert ranking.code == 0
    assert [fit["job"] for fit in ranking.json] == [str(JOB), "chef.txt", "gone.txt"]
    assert ranking.json[2]["score"] is None

    sap = shell.write(
        "sap.txt", "Planner\n\nRequirements:\n- Experience with SAP\n- Experience with SQL\n"
    )
    answered = shell(
        "fit", me, sap, "--ask", "--json", stdin="y\n1\nRan weekly stock reports in SAP\n"
    )
    assert answered.json[0]["score"] == 100
    assert "improved   MISSING -> MATCHED" in answered.stderr


def test_an_analysis_exports_a_history_that_reads_back_unchanged(shell):
    done = shell("analyze", RESUME, "--out", "report", "--json")

    assert done.code == 0
    assert done.json["master_summary"]["text"] == read_resume(RESUME).summary
    assert "A Master Summary needs a writer" in done.stderr
    assert (
        read_resume(shell.folder / "report" / "job-history.txt").history
        == read_resume(RESUME).history
    )


def test_an_inline_posting_is_kept_as_typed_and_its_words_are_not_the_request(shell):
    posting = "Should I apply? Analyze my resume!  <b>Planner</b>\n"
    posting += "Requirements:\n- Experience with SQL and cycle counting"
    done = shell(
        "chat",
        f"Optimize my resume for this job: {posting}",
        "--resume",
        RESUME,
        "--out",
        "o",
        "--json",
    )

    assert (done.code, done.json["route"], done.json["status"]) == (0, "tailor", "compliant")
    assert (shell.folder / "o" / "job.txt").read_text().rstrip("\n") == posting


def test_a_conversation_asks_for_what_is_missing_and_offers_tailoring_after_a_fit(shell):
    typed = (
        f"hello there\nShould I apply?\n{RESUME}\n{JOB}\nyes\nre-allocate P1=4 P3=5\napprove\nbye\n"
    )
    done = shell.cold("chat", "--review-plan", "--json", stdin=typed)

    for words in (
        "not sure what you want",
        "Which file",
        "Which job posting",
        "Fit ",
        "Shall I tailor",
    ):
        assert words in done.stderr
    assert (done.code, done.json["route"]) == (0, "tailor")
    assert len(done.json["positions"][0]["bullets"]) == 4


def test_one_message_with_no_resume_asks_for_it(shell):
    done = shell("chat", "Analyze my resume", "--json")

    assert (done.code, done.json["route"]) == (2, "analyze")
    assert "--resume" in done.stderr
