"""Sentences that win a letter and add no fact, each kind beside the lies that would pose as it."""

import pytest

from domain.letter import AcceptedLetter, LetterOrder
from domain.messages.tasks import LetterTask
from domain.replies import LetterReply
from domain.resume import Entry, Fact, Section
from tailoring.letters import judge_letter, traced_body
from tests.letters.test_tracing import LIES, passes, posted, with_own
from tests.samples import example
from validators.truth import WORDS_ALONE

POSTED = (
    "Join us at Cedar Falls Depot.\nYou will lead at least 4 supervisors, and work weekends.\n"
    "Turnover must stay below 30%.\nMany of our associates are students.\n"
    "You will make visits to Reno, and work with our Monterrey team.\n"
    "You must earn a Class B CDL within six months.\nTell us about a decision you got wrong."
)
PROOF = "I run an annual operating budget of $6.5M."
KINDS = {
    "a topic sentence": (
        [
            f"I know my numbers too. {PROOF}",
            f"I am used to budgets. {PROOF}",
            f"Most of your list is what I do now. {PROOF}",
            f"I already carry much of the responsibility this post asks for. {PROOF}",
        ],
        [
            "I know my numbers too.",
            "I know my numbers too. I run an annual operating budget of $9M.",
            f"I know payroll too. {PROOF}",
            f"I have done all of the work on your list. {PROOF}",
            f"I already do the work your SAP team needs. {PROOF}",
            f"I already know your people. {PROOF}",
            f"I already work with you. {PROOF}",
            f"I have already doubled the budget. {PROOF}",
            "I have already worked as a regional director. I present to the regional director.",
            f"I already use the tools you ask for. {PROOF}",
        ],
    ),
    "a lesson": (
        ["I lead 6 supervisors, so I am used to pressure."],
        [
            "I lead 6 supervisors, so I am used to payroll.",
            "I lead 6 supervisors, so I have already worked as a director.",
            "I lead 6 supervisors, so I know the work your robotics needs.",
        ],
    ),
    "a comparison": (
        [
            "I lead 6 supervisors, which is above your minimum.",
            "I lead 6 supervisors, more than the 4 you ask for.",
        ],
        [
            "I lead 6 supervisors, which is within your limit.",
            "I lead 6 supervisors, more than the 2 you ask for.",
            "I lead 16 supervisors, which is above your minimum.",
            "I partner with 12 carriers, which is above your minimum.",
            "I lead 6 supervisors, which is above your SAP minimum.",
        ],
    ),
    "an offer": (
        [
            "I built a Power BI dashboard and could work directly with your Monterrey team.",
            "I am ready for your three shifts.",
            "I lead 85 associates, so I know what your three shifts take.",
            "I can also help the team grow.",
            "Please give me a call to talk.",
        ],
        [
            "I built a Power BI dashboard and could run SAP.",
            "I built a Power BI dashboard and could work with your Toronto team.",
            "I could work directly on your SAP.",
            "I could talk with your Monterrey team in Spanish.",
            "I am ready for your warehouse robotics.",
            "I lead 85 associates, so I know what your SAP takes.",
            "I lead 85 associates, so I know what your five shifts take.",
            "I lead 85 associates, so I know what your manager said.",
            "I am ready to start on Monday.",
            "Please give me a call about my SAP rollout.",
        ],
    ),
    "what is known of the employer": (
        ["I know many of your associates are students."],
        [
            "I know many of your associates are veterans.",
            "I know many of your associates.",
            "I know SAP and have experience with it.",
            "I know SAP is important and use it daily.",
            "I know the warehouse robotics you have.",
        ],
    ),
    "a commitment": (
        [
            "I don't mind weekends.",
            "I lead 6 supervisors and am fine with weekends.",
            "I hold a Green Belt and will commit to earning a Class B CDL within six months.",
        ],
        [
            "I don't mind nights.",
            "I am fine with SAP.",
            "I will commit to earning a Class B CDL within two weeks.",
            "I will commit to nights.",
            "I can commit to renewing my Class B CDL.",
            "I have a license for visits to Reno.",
        ],
    ),
    "their question": (
        ["You asked about a decision I got wrong."],
        [
            "You asked about a decision I got right.",
            "You asked about an SAP decision I got wrong.",
            "You asked about a team I lead in Monterrey.",
        ],
    ),
    "a subject left unsaid": (
        [
            "I lead 6 supervisors, the same work as your team, and have trained 14 dispatchers.",
            "You prefer SAP. I have ten years in warehouses, four of them at Tern Freight.",
        ],
        [
            "You run three shifts, and have 85 associates.",
            "I lead 6 supervisors, the same work as your team, and have SAP.",
            "I lead 6 supervisors, the same work as your team, and have 200 associates.",
        ],
    ),
    "a tie to their work": (
        [
            "I administered Manhattan, a direct foundation for your SAP.",
            "I administered Manhattan, which is my closest parallel to your SAP.",
            "I lead 6 supervisors, so I have a solid base for your three shifts.",
            "I trained 14 dispatchers. That is good practice for coaching your supervisors.",
            "For your three shifts, I bring a Power BI dashboard.",
            "I would bring to your team the Power BI dashboard I built.",
            "Northgate's continuous improvement fits the way I already work.",
        ],
        [
            "I administered SAP, a direct foundation for your warehouse robotics.",
            "I administered Manhattan, a direct foundation for your Oracle rollout.",
            "I administered Manhattan, a good base for your five shifts.",
            "I administered Manhattan, a good base for your busy refrigerated lanes.",
            "I administered Manhattan, a good base for your SAP, which I have run.",
            "I administered Manhattan, a good base for the SAP rollout I led.",
            "I administered Manhattan, which is good SAP preparation for your team.",
            "I have a solid foundation in SAP.",
            "I have good practice on your SAP.",
            "Cycle counting gave me a grounding in SAP.",
            "I run daily operations and preparation for SAP.",
            "I run daily operations, preparation for SAP and cycle counting.",
            "I lead 6 supervisors and was close to the SAP team.",
            "I have experience related to your SAP.",
            "I have run your SAP system.",
            "For your three shifts, I reduced picking errors by 38%.",
            "For your three shifts, I bring SAP.",
            "I would bring to your team the SAP rollout I led.",
            "I would bring to your team a robotics background.",
            "I can run your SAP.",
            "I can coach your supervisors on robotics.",
            "Running SAP fits the way I already work.",
            "Northgate's charity fits the way I already work.",
        ],
    ),
    "what they use or need": (
        [
            "I administered Manhattan, the system you use.",
            f"I know most of your duties. {PROOF}",
        ],
        [
            "I administered the system you use.",
            "I analyzed freight invoices in Excel, the system you use.",
            "I administered SAP, the system you use.",
            "I built the dashboard your new warehouse robotics team will need.",
            f"I know most of your supervisors. {PROOF}",
        ],
    ),
    "what is yet to be learned": (
        [
            "I lead 6 supervisors, so SAP would be my first priority to master.",
            "I would make SAP and warehouse robotics my first priority.",
            "I would enjoy adding SAP.",
            "This would be my first move into warehouse robotics.",
            "Cedar Falls is a bigger center.",
        ],
        [
            "Oracle would be my first priority.",
            "Using my SAP skills would be my first priority.",
            "Getting back to SAP would be my first priority.",
            "I would make sharing SAP my first priority.",
            "I would enjoy adding SAP to your team.",
            "I would enjoy adding SAP expertise.",
            "This would be my first job after warehouse robotics.",
            "This would be my first job back in SAP.",
            "This would be my first job as an SAP user, having run it.",
            "My SAP team is bigger.",
            "Maple Falls is a bigger center.",
        ],
    ),
    "first hand": (
        ["I ordered packaging supplies myself."],
        ["I built a Power BI dashboard myself.", "I reduced picking errors myself."],
    ),
    "a span of time, or of command": (
        ["I reduced picking errors by 38% in one year."],
        [
            "I reduced picking errors by 38% in just four months.",
            "I have had no lost-time injury in the past four years.",
            "I manage the finance department.",
        ],
    ),
    "a name": (
        ["I would love to be your new manager at Cedar Falls Depot."],
        [
            "I would love to be your new manager at Maple Falls Depot.",
            "I would be good at Blue Yonder.",
            "I am moving to Reno, and I would be glad to talk.",
            "Your approach to sustainability appeals to me.",
        ],
    ),
    "what a section lists": (
        ["I hold a Lean Six Sigma Green Belt and OSHA 30-Hour General Industry."],
        [
            "I hold a Lean Six Sigma Black Belt.",
            "I hold a Lean Six Sigma Green Belt and OSHA 10.",
            "I hold a BS in Supply Chain Management and a forklift license.",
        ],
    ),
}


@pytest.fixture(scope="module")
def task():
    return posted(LetterTask(brief=example(), order=LetterOrder()), POSTED)


@pytest.fixture(params=["words alone", "reviewer"])
def models(request):
    is_reviewed = request.param == "reviewer"
    return request.getfixturevalue("default_models") if is_reviewed else WORDS_ALONE


@pytest.mark.parametrize("text", [text for true, _ in KINDS.values() for text in true])
def test_a_sentence_that_adds_no_fact_passes(task, models, text):
    assert traced_body(task, [("", text)], models).dropped == ()


@pytest.mark.parametrize("text", [text for _, lies in KINDS.values() for text in lies])
def test_a_lie_in_the_same_form_is_refused(task, models, text):
    assert text.partition(". ")[0] not in traced_body(task, [("", text)], models).text


@pytest.mark.parametrize("lie", [lie for kind in LIES.values() for lie in kind])
def test_true_evidence_after_a_lie_does_not_carry_it_in(models, lie):
    task = LetterTask(brief=example(), order=LetterOrder())
    kept = traced_body(task, [("", f"{lie} {PROOF}")], models).text
    assert lie.rpartition(". ")[2] not in kept


@pytest.mark.parametrize(
    ("claim", "points"),
    [
        ("I keep the printers for IT, sales and finance.", False),
        ("I meet drivers and write reports with them.", False),
        ("I keep the printers with it.", True),
        ("I meet drivers and use them daily.", True),
        ("I meet the same drivers.", True),
    ],
)
def test_a_pointer_claims_the_need_unless_its_sense_is_beside_it(task, claim, points):
    lines = (
        "Keep the printers for IT, sales and finance",
        "Meet drivers and write reports with them",
    )
    job = task.brief.resume.positions[0].replace(facts=tuple(Fact(text=each) for each in lines))
    task = with_own(task, positions=(job,))
    assert passes(task, f"You prefer SAP. {claim}") != points


def test_a_wish_may_repeat_the_resumes_objective(task):
    wish = "I am looking for a stable local company to settle into again."
    assert not passes(task, wish)
    task = with_own(task, summary="To settle with a stable local company.")
    assert passes(task, wish)
    assert not passes(task, "I am looking for a stable local company with SAP again.")
    assert not passes(task, "I want to settle with your stable local company again.")


def test_a_month_is_the_resumes_in_figures_too(task):
    card = Entry(title="Forklift card good through 10/2028")
    task = with_own(
        task, sections=(Section(title="Tickets", kind="certificates", entries=(card,)),)
    )
    assert passes(task, "My forklift card is good through October 2028.")
    assert not passes(task, "My forklift card is good through December 2028.")
    assert passes(task, "I will bring my certificates.")
    assert not passes(with_own(task, sections=()), "I will bring my certificates.")


def test_a_student_is_at_a_school_and_holds_nothing_from_it_yet(task):
    course = Entry(title="Lakeview University, BS in Biology, expected May 2031")
    school = Section(title="Education", kind="education", entries=(course,))
    task = with_own(task, sections=(school,))
    assert passes(task, "I am a biology student at Lakeview University.")
    assert not passes(task, "I am a biology student at Lakeview University with a BS.")
    assert not passes(task, "I am a biology student at Harvard University.")
    assert passes(task, "I lead 6 supervisors and expect to finish my BS in Biology in May 2031.")
    assert not passes(task, "I hold a BS in Biology and expect to finish my BS in May 2031.")
    assert not passes(task, "I lead 6 supervisors and expect to finish my BS in 2029.")
    assert not passes(task, "I lead 6 supervisors and expect to finish my MBA in May 2031.")
    assert not passes(task, "I am a student who graduated from Lakeview University.")


@pytest.mark.parametrize("subject", ["Re: Operations Manager.", "Operations Manager, NG/114"])
@pytest.mark.parametrize("sign_off", ["All the best,", "Thanks again,", "With gratitude,"])
def test_a_subject_line_and_a_sign_off_are_no_sentences(task, subject, sign_off):
    reply = LetterReply(paragraphs=("Hi Dana,", subject, PROOF, sign_off, "Maya"))
    verdict = judge_letter(task, reply, AcceptedLetter())
    assert (verdict.accepted.text, verdict.violations) == (PROOF, ())


@pytest.mark.parametrize("leaning", ["I have done both.", "I would bring that same care to you."])
def test_nothing_is_left_pointing_at_a_dropped_sentence(task, leaning):
    assert traced_body(task, [("", f"{PROOF} I wrote 900 reports. {leaning}")]).text == PROOF
