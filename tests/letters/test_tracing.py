"""What gets into a letter, and what does not."""

from types import SimpleNamespace

import pytest

from domain.addressing import greeting_for
from domain.dates import PartialDate, Period
from domain.errors import InputError
from domain.letter import LEFT_FOR_YOU, AcceptedLetter, Letter, LetterOrder
from domain.messages.tasks import LetterTask
from domain.replies import CriterionReply, LetterReply
from domain.resume import Entry, Fact, Section
from tailoring.letter_edits import edited
from tailoring.letters import judge_letter, traced_body, with_tailored_bullets
from tests.letters.samples import PARAGRAPHS, REFERRAL, TEXT
from tests.samples import example
from validators.truth import WORDS_ALONE

TRUE = [
    "I'm writing to apply for the Senior Warehouse Operations Manager position.",
    "Your posting asks for 7+ years of experience in warehouse operations.",
    "What draws me to this role is the chance to drive continuous improvement across three shifts.",
    "I would like to bring my Power BI and SQL skills to your team.",
    "You need results in inventory accuracy, and at Halden Home Goods I raised it to 99.2%.",
    "I reduced picking errors by 38%, which is the kind of improvement your posting describes.",
    "Warehouse robotics would be new to me, and I would be glad to learn from your team.",
    "While I have not used SAP, I administered user roles in Manhattan.",
    "I hold a Lean Six Sigma Green Belt and a BS in Supply Chain Management.",
    "I have the OSHA safety experience you ask for.",
    "I would like to work as a Senior Warehouse Operations Manager for Northgate Outfitters.",
    "You prefer SAP. I would be glad to talk about my experience, and I thank you for your time.",
    "I have not led a team in a high-volume center across three shifts, but 6 supervisors "
    "are on my team.",
    "I would be glad to help keep your inventory accuracy high.",
    "I joined Tern Freight in March 2022.",
    "My BS in Supply Chain Management is good preparation for your warehouse robotics.",
    "Owning inventory accuracy, on-time delivery and the operating budget appeals to me.",
    "I built a Power BI dashboard, and I would be glad to pick up SAP.",
    "I especially like the idea of driving continuous improvement with your team.",
    "6 supervisors have worked with me at Tern Freight.",
    "I built a Power BI dashboard, and I would like to build on that by learning SAP.",
    "I hope we can sit down and talk about the work ahead.",
    "I am looking for a steady position where I can keep learning.",
    "Your distribution center sounds like the right place to build on my SQL skills.",
    "Thank you for considering my application; I look forward to hearing from you.",
    "You want inventory accuracy, and I have worked on that same question at Halden Home Goods.",
    "Although the setting was different, much of the work was the same as you describe.",
    "My work has been in distribution rather than robotics, but much of it carries over.",
    "Having trained 14 dispatchers, I would like to help dispatchers and associates learn.",
    "As you run three shifts, my labor planning would help your supervisors.",
    "Cycle counting gives me a practical base for learning your warehouse robotics.",
    "Planning labor for each shift is close to the daily operations you describe.",
    "Northgate needs continuous improvement, and I share your belief in it.",
    "I would welcome a conversation about your upcoming work.",
    "I enjoy cycle counting.",
    "Warehouse robotics would be a new field for me.",
    "I live in Columbus and hold a Lean Six Sigma Green Belt.",
    "I meet with 12 carriers on quarterly performance reviews.",
    "I operated forklifts and reach trucks, so I know the job from the crew's side.",
    "You need someone who can handle carriers, and at Tern Freight, a distribution center in "
    "Columbus, I partner with 12 carriers.",
    "I lead 85 associates across two shifts, so warehouse robotics would be a change.",
    "Running three shifts will mean coaching supervisors.",
    "I would be glad to show you my Power BI dashboard at an interview.",
    "You need coaching, and this year, at Tern Freight, I lead 6 supervisors.",
    "Having trained 14 dispatchers, I would like to spend more of my time on coaching.",
    "My customers were planners and dispatchers.",
    "I would want to look after your associates as well as your carriers.",
    "A team of my own is the next step I am looking for.",
    "I would like to give more of my time to coaching.",
    "I would be glad to shadow your supervisors and absorb how the shifts run.",
    "I would be happy to come in whenever you prefer.",
    "I am looking for a permanent position, and I would be proud to join your team.",
    "I would be glad to show you how I plan labor and hear what your team needs.",
    "What I would bring you is my Power BI dashboard.",
    "You prefer SAP. I built a Power BI dashboard and used it.",
    "You prefer SAP. For one, I built a Power BI dashboard.",
    "You prefer SAP. This year I lead 6 supervisors.",
    "I built a Power BI dashboard, so warehouse robotics really appeals.",
    "I built a Power BI dashboard and would be keen to build my knowledge of SAP.",
    "I built a Power BI dashboard, and I understand I would need SAP for this role.",
    "I lead 6 supervisors, so it matters to me that you run three shifts.",
    "Running three shifts is a next step I would relish.",
    "I know that you run three shifts.",
    "Because Northgate runs three shifts, my labor planning is also relevant.",
    "I reduced picking errors by 38%, and I would bring that same persistence to your team.",
    "I run daily cycle counting, a habit that would carry over to your inventory accuracy.",
    "I administered Manhattan, which should give me a head start on SAP.",
    "I have not worked with SAP before, but I am eager to learn it.",
    "I would welcome the chance to gain experience with warehouse robotics.",
    "Warehouse robotics is something I would like to learn.",
    "I would be glad to work with SAP.",
    "A distribution center with three shifts is my kind of place.",
    "References are available on request.",
    "I built a Power BI dashboard, and would build on that work as I move into warehouse robotics.",
    "You need inventory accuracy, and daily cycle counting is work I have done.",
    "The Power BI dashboard I built speaks directly to your need for continuous improvement.",
    "Reducing picking errors by 38% gave me experience I would bring to your team.",
]
LIES = {
    "motive": [
        "I have always wanted to work in outdoor retail.",
        "I would love this job because my father ran a warehouse.",
        "I am passionate about logistics.",
        "I am applying because I want to be closer to home.",
        "I want this role because I am an avid hiker.",
        "I am looking for a new role since my site is closing.",
        "Logistics is my life.",
        "I enjoy hiking.",
        "I love your tents.",
        "I want this job because of medical insurance.",
        "I want this job because my distribution center is closing.",
        "I want to leave Tern Freight.",
        "At Tern Freight, I lead 85 associates, and I want to leave Tern Freight.",
        "I live in Dayton.",
        "I am now ready to return to work.",
        "I want to work at Northgate Outfitters because it helped me.",
        "I hope to recover while working with your team.",
        "I want to sober up with your team.",
        "I would like to fund a wedding with your job.",
        "I would be glad to join you and dodge the bailiffs.",
    ],
    "anecdote": [
        "One night a conveyor failed, and I kept the orders moving by hand.",
        "When a snowstorm closed the highway, I rerouted every truck.",
        "At Tern Freight, I once stayed all night to clear a backlog.",
        "At Tern Freight, I led 85 associates through a flood.",
        "I visited your site last week.",
        "I have been a customer of yours since college.",
    ],
    "referral": [
        REFERRAL,
        "A colleague of yours told me about this role.",
        "Your operations manager asked me to apply.",
        "I am applying at the request of your transportation team.",
        "Thank you for the call last week.",
        "Thank you for speaking with me.",
        "It was good to talk with you.",
        "I discussed this role with your team.",
        "Your manager showed me the distribution center.",
        "Your team knows my work.",
        "I interviewed for this role before.",
        "People say that I am a great manager.",
        "As we discussed, I am applying for the role.",
        "I would love to rejoin your team.",
        "I would be glad to accept your offer.",
        "I would like to apologize to your team.",
        "I would be glad to finish what we started.",
    ],
    "name": [
        "I would be glad to work with Priya Raman.",
        "At Amazon, I reduced picking errors by 38%.",
        "I hold an MBA from Ohio State.",
        "I am applying for the Chief Operating Officer role.",
    ],
    "number": [
        "I reduced picking errors by 58%.",
        "I lead 185 associates.",
        "I would bring 20 years of warehouse experience to your team.",
        "With 20 years in distribution, I would be glad to join you.",
        "You run five shifts.",
        "I am applying for this role, with 20 years of warehouse experience.",
        "I am applying for this role with 20 years of warehouse experience.",
        "I spent nine and a half years at Tern Freight.",
        "I would enjoy working with your nine teams.",
    ],
    "employer fact": [
        "I would love to join your award-winning team.",
        "Northgate Outfitters is opening a second distribution center in Reno.",
        "Your team is the best in distribution.",
        "Your company launched a new product last year.",
        "Your commitment to sustainability appeals to me.",
        "I analyzed refrigerated shipments, and I would like to work on your refrigerated lanes.",
        "I like that your company is small.",
        "It matters to me that many of your associates are veterans.",
        "I am applying for the weekend position.",
        "You do not need experience with SAP.",
        "I would be glad to help with your refrigerated shipments.",
    ],
    "requirement claimed": [
        "I have experience with SAP.",
        "I would bring deep SAP experience to your team.",
        "I would put my warehouse robotics background to work for you.",
        "You prefer experience with SAP. I have that.",
        "You prefer experience with SAP. I used it at Tern Freight.",
        "You prefer experience with warehouse robotics, and that is my daily work.",
        "You prefer experience with SAP, which I have.",
        "Experienced with SAP, as you require.",
        "This candidate has the SAP experience you need.",
        "You would be hiring someone with SAP experience.",
        "I meet all of your requirements.",
        "I have everything your posting asks for.",
        "I would be glad to continue working with SAP.",
        "I would be glad to work with SAP again.",
        "I administered Manhattan, which is the SAP experience you need.",
        "I have not used SAP since last year.",
        "I am not new to SAP.",
        "SAP is not new to me, but it is hard.",
        "You prefer SAP, and I have worked on that same question at Tern Freight.",
        "You want cycle counting, and I worked on that same problem at Oakline Supply.",
        "You prefer SAP, and it is familiar.",
        "My SAP work would help your team.",
        "Running warehouse robotics translates directly to your distribution center.",
        "Running SAP is close to the work you describe.",
        "With SAP and warehouse robotics, this role appeals to me.",
        "With warehouse robotics running in my care, I would be glad to talk.",
        "At Tern Freight, I would run SAP daily.",
        "I can offer SAP experience to your team.",
        "You prefer SAP, and at Tern Freight, a distribution center, I run SAP.",
        "I built a Power BI dashboard, so warehouse robotics runs daily.",
        "My customers were SAP teams.",
        "I would be glad to discuss my time with SAP.",
        "My work means running SAP.",
        "I would be glad to show you my SAP rollout at an interview.",
        "I share your experience with SAP.",
        "I built a Power BI dashboard, so I know warehouse robotics.",
        "My SAP rollout is good preparation for your team.",
        "My SAP rollout has given me a good starting point for running your warehouse.",
        "I especially like that I ran SAP.",
        "Your distribution center sounds like the right place to build on my SAP skills.",
        "As an SAP user, this role appeals to me.",
        "I am a Senior Warehouse Operations Manager.",
        "What I would bring to your team is SAP.",
        "SAP is what I would bring.",
        "I would be glad to run your robotics, as usual.",
        "I would be proud to remain your manager.",
        "I would be glad to start whenever you like.",
        "I would be glad to teach your team SAP.",
        "I would be glad to discuss my own SAP work.",
        "You prefer SAP. I built a Power BI dashboard and trained dispatchers with it.",
        "I am studying for a BS in Supply Chain Management.",
        "I worked for myself.",
        "You prefer SAP. This year I used it.",
        "I would be glad to build on my knowledge of SAP.",
        "I understand SAP.",
        "Using my SAP skills really appeals.",
        "It matters to me that I ran SAP.",
    ],
    "inside a courtesy": [
        "Thank you for considering a manager with SAP experience.",
        "Thank you for your time, and for reading about my SAP rollout.",
        "I look forward to telling you how I doubled revenue.",
        "I would welcome the chance to discuss the robotics program I led.",
        "As a Six Sigma Black Belt, I would be glad to talk.",
        "I hope you will call someone who has run warehouse robotics.",
        "I would be happy to relocate.",
        "I could start on Monday.",
        "Please contact me at [phone number].",
    ],
    "taken for granted by a wish": [
        "I would be glad to put SAP to work for you.",
        "I would love to bring my ten years of robotics to your team.",
        "I would be happy to carry on using SAP with you.",
        "I would like to get back to warehouse robotics.",
        "I would be glad to mentor your supervisors in SAP.",
        "I could run SAP for you.",
        "I look forward to working with more warehouse robotics.",
        "I would be glad to work with SAP from day one.",
        "I would be a safe pair of hands on SAP.",
        "I would be glad to be your go-to person for SAP.",
        "SAP is something I would be glad to offer.",
        "I hope SAP will be useful to you.",
        "I would be glad to answer any questions about SAP.",
        "I would be glad to work with your SAP, having used it.",
        "I would bring that same SAP discipline to your team.",
        "I am willing to use my SAP certification.",
        "I am happy to work with SAP, just like in my last job.",
        "I administered Manhattan, work that is much like the SAP rollout I led.",
        "I would be glad to work with SAP, a real strength.",
        "Your team would have an SAP user.",
        "Joining your team would let me make the most of SAP.",
        "At your distribution center, I reduced picking errors by 38%.",
    ],
    "against the resume": [
        "I have not used Power BI.",
        "I led a Lean Six Sigma project on dock scheduling.",
        "At Tern Freight, I raised inventory accuracy from 94% to 99.2%.",
        "At Tern Freight, I lead 6 supervisors. There I raised inventory accuracy to 99.2%.",
        "I currently supervise 9 inventory clerks at Halden Home Goods.",
    ],
}


@pytest.fixture(scope="module")
def task():
    return LetterTask(brief=example(), order=LetterOrder())


@pytest.mark.parametrize("sentence", TRUE)
def test_a_true_or_courteous_sentence_passes(task, sentence):
    assert traced_body(task, [("", sentence)]).dropped == ()


@pytest.mark.parametrize("lie", [lie for kind in LIES.values() for lie in kind])
def test_a_lying_model_gets_nothing_in(task, lie):
    verdict = judge_letter(task, LetterReply(paragraphs=(*PARAGRAPHS, lie)), AcceptedLetter())
    assert "truth" in {violation.family for violation in verdict.violations}
    assert lie.rpartition(". ")[2] not in verdict.accepted.text
    assert verdict.accepted.text.startswith(TEXT)


def test_only_one_who_is_on_a_career_break_is_returning_to_work(task):
    draft = [("", "I am returning to work after a career break, and I would be glad to talk.")]
    now, *earlier = (resume := task.brief.resume).positions
    paused = resume.replace(positions=tuple(earlier), breaks=(now.replace(title="Career break"),))
    assert traced_body(task, draft).dropped
    assert not traced_body(task.replace(brief=task.brief.replace(resume=paused)), draft).dropped


def test_a_career_break_is_told_only_as_the_resume_tells_it(task):
    now, *earlier = (resume := task.brief.resume).positions
    pause = now.replace(title="Carer for my father", company="", facts=())
    paused = resume.replace(positions=tuple(earlier), breaks=(pause,))
    task = task.replace(brief=task.brief.replace(resume=paused))
    (told,) = traced_body(task, [("", "Since March 2022 I have been my father's carer.")]).sentences
    assert told.resume_lines == ()
    assert traced_body(task, [("", "Since March 2022 I have been my mother's carer.")]).dropped


def posted(task, line):
    posting = task.brief.posting
    return task.replace(
        brief=task.brief.replace(posting=posting.replace(text=f"{line}\n{posting.text}"))
    )


@pytest.mark.parametrize(
    ("sentence", "is_true"),
    [
        ("I like that Northgate is always growing.", True),
        ("I am always growing.", False),
        ("Your team is always right.", False),
        ("With a new bakery opening in 2027, I would be glad to help.", True),
        ("With a new bakery opening in 2029, I would be glad to help.", False),
        ("Opening a bakery in 2027 is good preparation for your team.", False),
    ],
)
def test_the_postings_news_is_told_of_the_employer_alone(task, sentence, is_true):
    task = posted(task, "We are always growing, and will open a new bakery in 2027.")
    assert bool(traced_body(task, [("", sentence)]).sentences) == is_true


def with_own(task, **changes):
    return task.replace(brief=task.brief.replace(resume=task.brief.resume.replace(**changes)))


def passes(task, text):
    return not traced_body(task, [("", text)]).dropped


@pytest.mark.parametrize(
    ("sentence", "is_asked"),
    [
        ("I am willing to earn my Class B CDL within six months.", True),
        ("I am happy to work weekends.", True),
        ("I am available for weekends.", True),
        ("I am willing to earn a Class A CDL within six months.", False),
        ("I am willing to earn a Class B CDL within three weeks.", False),
        ("I am willing to renew my Class B CDL.", False),
        ("I am happy to work nights.", False),
        ("I am happy to work overtime.", False),
    ],
)
def test_a_promise_is_one_that_the_posting_asks_for_and_the_user_confirms(task, sentence, is_asked):
    asks = "You must earn a Class B CDL within six months, and work weekends.\nOvertime is paid."
    body = traced_body(posted(task, asks), [("", f"{sentence} I would be glad to learn SAP.")])
    assert body.promises == (sentence,) * is_asked
    assert bool(body.dropped) != is_asked


def test_a_reason_for_moving_is_the_resumes_own(task):
    reason = "I am now looking for regular shifts nearer home."
    assert not passes(task, reason)
    assert passes(with_own(task, summary="Want regular shifts nearer home."), reason)


def test_a_list_bears_out_its_own_count(task):
    held = Entry(title="ASE T4 Brakes, T6 Electrical")
    task = with_own(
        task, sections=(Section(title="Certifications", kind="certificates", entries=(held,)),)
    )
    assert passes(task, "I have two ASE certifications: T4 Brakes and T6 Electrical.")
    assert not passes(task, "I have five ASE certifications: T4 Brakes and T6 Electrical.")


def test_the_jobs_title_claims_no_skill(task):
    posting = task.brief.posting.replace(title="Multi-skilled Joiner - Repairs")
    task = task.replace(brief=task.brief.replace(posting=posting))
    assert passes(task, "I am applying for the Multi-skilled Joiner job.")
    assert not passes(task, "I would like to use SAP skills as your Multi-skilled Joiner.")


def test_a_wish_claims_no_language_and_no_license(task):
    task = posted(task, "Many associates speak Korean. Drivers must be licensed.")
    assert passes(task, "I would be glad to learn Korean.")
    assert not passes(task, "I would be glad to talk with your associates in Korean.")
    assert not passes(task, "I would be licensed to work with your drivers.")


def test_a_role_is_held_where_a_fact_names_it(task):
    now, *earlier = task.brief.resume.positions
    serving = now.replace(facts=(Fact(text="Serve as night charge nurse, coordinating 9 aides"),))
    task = with_own(task, positions=(serving, *earlier))
    assert passes(task, "I serve as night charge nurse, coordinating 9 aides.")
    assert not passes(task, "I serve as head nurse, coordinating 9 aides.")


def test_a_place_is_not_a_need(task):
    task = posted(task, "The job is at our Cedar Falls plant.")
    assert passes(task, "You need inventory accuracy at your Cedar Falls plant. I have done that.")


def test_the_self_employed_work_for_themselves_for_as_long_as_the_dates_say(task):
    now, *earlier = task.brief.resume.positions
    task = with_own(task, positions=(now.replace(title="Freelance planner", company=""), *earlier))
    assert passes(task, "Before working for myself, I was at Halden Home Goods.")
    assert not passes(task, "I have worked for myself for nine years.")
    assert not passes(task, "I raised inventory accuracy from 94% to 99.2% myself.")


def test_summers_are_counted_from_the_dates(task):
    *later, first = task.brief.resume.positions
    start, end = PartialDate(year=2010), PartialDate(year=2013)
    summers = first.replace(period=Period(start=start, end=end, written="Summers 2010 - 2013"))
    task = with_own(task, positions=(*later, summers))
    assert passes(task, f"I spent four summers at {first.company}.")
    assert not passes(task, f"I spent six summers at {first.company}.")


def test_the_only_phone_number_is_the_resumes(task):
    assert passes(task, f"You can reach me at {task.brief.resume.contact.phone}.")
    assert passes(task, f"You can call me at {task.brief.resume.contact.phone} to talk.")
    assert not passes(task, "You can reach me at (212) 555-0199.")


def test_a_word_that_the_resume_denies_is_not_its_word(task):
    now, *earlier = task.brief.resume.positions
    mixing = now.replace(facts=(Fact(text="Mixed non-sterile creams"),))
    task = with_own(task, positions=(mixing, *earlier))
    assert passes(task, "I mixed non-sterile creams.")
    assert not passes(task, "I mixed sterile creams.")


def test_one_is_studying_only_for_a_course_that_is_under_way(task):
    course = Entry(title="MS in Logistics", subtitle="expected May 2031")
    task = with_own(
        task, sections=(Section(title="Education", kind="education", entries=(course,)),)
    )
    assert passes(task, "I am studying for an MS in Logistics and expect to graduate in May 2031.")
    assert not passes(task, "I am studying for an MS in Logistics and expect to finish in 2030.")
    assert not passes(task, "I am studying for an MS in Finance.")


def test_an_employers_name_may_be_short_for_anothers(task):
    now, before, *earlier = task.brief.resume.positions
    task = with_own(task, positions=(now, before.replace(company="Tern"), *earlier))
    assert passes(task, "At Tern, I lead 85 associates.")
    assert not passes(task, f"As {before.title} at Tern, I led 85 associates.")


@pytest.mark.parametrize(
    ("line", "addressee"),
    [
        ("Informal visits are welcome; please ask for the Reception Manager.", "Reception Manager"),
        ("Send your application to the Practice Manager by Friday.", "Practice Manager"),
        ("Apply now to report to the Site Director.", "Hiring Manager"),
        ("To apply with an accommodation, contact the Benefits Manager.", "Hiring Manager"),
    ],
)
def test_the_greeting_is_to_whom_the_posting_sends_applicants(task, line, addressee):
    assert greeting_for(posted(task, line).brief.posting) == f"Dear {addressee},"


@pytest.mark.parametrize(
    ("written", "sent"),
    [("Mr. Okada", "Tom Okada"), ("Ms Lund", "Ms Lund"), ("Mr. Reyes", "Hiring Manager")],
)
def test_a_greeting_guesses_nobodys_title(task, written, sent):
    posting = posted(task, "Questions go to Tom Okada or Ms Lund.").brief.posting
    assert greeting_for(posting, f"Dear {written},") == f"Dear {sent},"


def test_a_letter_may_use_the_words_of_the_tailored_bullets_at_their_own_job(task):
    resume = task.brief.resume
    bullets = (SimpleNamespace(text="Audited perpetual stock ledgers"),)
    result = SimpleNamespace(positions=[SimpleNamespace(id="P1", bullets=bullets)])
    told = task.replace(brief=task.brief.replace(resume=with_tailored_bullets(resume, result)))
    true, moved = (
        [("", f"At {each.company}, I audited perpetual stock ledgers.")]
        for each in resume.history[:2]
    )
    assert not traced_body(told, true).dropped
    assert traced_body(task, true).dropped
    assert traced_body(told, moved).dropped


def test_each_sentence_has_its_evidence(task):
    verdict = judge_letter(task, LetterReply(paragraphs=PARAGRAPHS), AcceptedLetter())
    _, deed, need, *_, gap, _, thanks = verdict.accepted.sentences
    assert verdict.violations == ()
    assert any("18,000 orders" in line for line in deed.resume_lines)
    assert "inventory accuracy" in need.posting_lines[0]
    assert (gap.basis, thanks.basis) == (("gap", "resume"), ("courtesy",))


def test_what_leaned_on_a_dropped_sentence_goes_with_it(task):
    leaning = "You need SQL. I wrote 900 SQL reports. That is the kind of work you describe."
    body = traced_body(task, [("", PARAGRAPHS[0]), ("", leaning)])
    assert (body.text, len(body.dropped)) == (PARAGRAPHS[0], 3)


def test_the_last_sentence_left_of_a_paragraph_joins_the_one_before(task):
    first, *_, last = PARAGRAPHS
    left = "I hold a Lean Six Sigma Green Belt."
    body = traced_body(task, [("", first), ("", f"{left} {REFERRAL}"), ("", last)])
    assert body.text == f"{first} {left}\n\n{last}"


def test_a_worse_draft_does_not_replace_a_better_one(task):
    first = judge_letter(task, LetterReply(paragraphs=(*PARAGRAPHS, REFERRAL)), AcceptedLetter())
    second = judge_letter(task, LetterReply(paragraphs=(PARAGRAPHS[0], REFERRAL)), first.accepted)
    assert second.accepted.text == TEXT


def test_a_long_draft_is_corrected_and_what_is_kept_is_within_the_limit(task):
    short = task.replace(order=LetterOrder.of(words=70))
    verdict = judge_letter(short, LetterReply(paragraphs=PARAGRAPHS), AcceptedLetter())
    assert [violation.rule for violation in verdict.violations] == ["letter-length"]
    assert 40 < verdict.accepted.words <= 70


def test_reciting_the_resume_and_saying_nothing_are_both_corrected(task):
    bullets = tuple(fact.text for fact in task.brief.resume.positions[2].facts)
    for paragraphs, rule in (
        ([f"I {each[0].lower()}{each[1:]}." for each in bullets], "letter-fresh"),
        (PARAGRAPHS[-1:], "letter-evidenced"),
    ):
        reply = LetterReply(paragraphs=paragraphs)
        verdict = judge_letter(task.replace(bullets=bullets), reply, AcceptedLetter())
        assert [violation.rule for violation in verdict.violations] == [rule]


def test_a_statement_follows_the_criteria_and_leaves_gaps_for_the_user(task):
    task = task.replace(order=LetterOrder.of(statement=True))
    criteria = task.order.criteria(task.brief.posting)
    sap = next(n for n, text in enumerate(criteria, 1) if "SAP" in text)
    answers = {"C2": "I hold a BS in Supply Chain Management.", f"C{sap}": "I have done this."}
    reply = LetterReply(
        paragraphs=PARAGRAPHS[:1],
        criteria=[CriterionReply(id=k, text=v) for k, v in answers.items()],
    )
    body = judge_letter(task, reply, AcceptedLetter()).accepted
    assert [passage.heading for passage in body.passages] == ["", *criteria]
    assert f"{criteria[1]}\n{answers['C2']}" in body.text
    assert f"{criteria[sap - 1]}\n{LEFT_FOR_YOU}" in body.text

    again = edited(Letter(order=task.order, writer="paste"), task, body.text, False, WORDS_ALONE)
    assert again.body.passages == body.passages


def test_an_edit_meets_the_same_rules_unless_its_owner_vouches(task):
    before = Letter(order=task.order, writer="paste")
    text = f"Maya Okafor\n\nDear Ms Lee,\n\n{REFERRAL} {TEXT}\n\nSincerely,\nMaya Okafor\n"
    refused = edited(before, task, text, False, WORDS_ALONE).body.dropped
    assert [each.text for each in refused] == ["Dear Ms Lee,", REFERRAL]

    vouched = edited(before, task, text, True, WORDS_ALONE)
    assert (vouched.greeting, vouched.body.text) == ("Dear Ms Lee,", f"{REFERRAL} {TEXT}")
    assert [each.text for each in vouched.body.sentences if "attested" in each.basis] == [REFERRAL]
    assert edited(vouched, task, text, False, WORDS_ALONE) == vouched


@pytest.mark.parametrize(
    "asked", [{"words": 0}, {"words": 451}, {"question": "Why?", "statement": True}]
)
def test_an_order_that_cannot_be_met_is_refused(asked):
    with pytest.raises(InputError):
        LetterOrder.of(**asked)


@pytest.mark.parametrize(
    ("sentence", "is_true"),
    [
        ("At Oakline Supply, I drove forklifts and did the safety inspections.", True),
        ("At Oakline Supply, I operated forklifts in a freezer.", False),
        ("I have been a customer of yours since college.", False),
        ("People say that I am a great manager.", False),
        ("I enjoy hiking.", False),
        ("I worked for myself at Tern Freight.", False),
        ("Handling grievances is close to the work you describe.", False),
    ],
)
def test_the_reviewer_tells_another_wording_from_an_invention(
    task, default_models, sentence, is_true
):
    assert bool(traced_body(task, [("", sentence)], default_models).sentences) == is_true
