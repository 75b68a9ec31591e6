"""Pass and fail tables for the form rules."""

import pytest

from domain.dates import PartialDate, Period
from domain.limits import Limits
from domain.messages.tasks import BulletsTask, SummaryTask
from domain.plan import PlanRow
from domain.posting import Posting
from domain.replies import SummaryReply
from domain.result import Bullet
from domain.resume import Resume
from tests.samples import ROOT, brief_of, history, nonsense, position
from validators.form import bullet as one
from validators.form import position as several
from validators.form.plan import Allocation, chronology
from validators.form.summary import summary_form
from validators.form.verb_share import spread_of, verb_share
from validators.reference import all_rules, reference
from validators.replies.json_reply import Unreadable, finished_bullets, parsed


@pytest.mark.parametrize(
    ("rule", "text", "source", "passes"),
    [
        (one.bullet_length, "x" * 100, "", True),
        (one.bullet_length, "x" * 99, "", False),
        (one.bullet_length, "x" * 211, "", False),
        (one.bullet_length, "e\u0301" * 210, "", True),
        *(
            (one.past_tense_opener, f"{verb} it", "", True)
            for verb in ("Led", "Taught", "Cut", "Co-wrote", "Debrided", "Organised")
        ),
        *(
            (one.past_tense_opener, f"{word} it", "", False)
            for word in (
                "Leading",
                "Leads",
                "Lead",
                "Responsible",
                "Experienced",
                "Exceed",
                "Was",
                "40%",
            )
        ),
        (one.punctuation, "Cut waste — fast", "Cut waste fast", False),
        (one.punctuation, "Cut waste - fast", "Cut waste fast", False),
        (one.punctuation, "Cut **waste**", "Cut waste", False),
        (one.punctuation, "Ran “Open Day” — twice", "Run “Open Day” — twice", True),
        (one.punctuation, "Wrote C#, A* and a_b_c", "", True),
        (one.metric_kept, "Reduced waste by nine percent", "Cut waste 9%", True),
        (one.metric_kept, "Reduced waste considerably", "Cut waste 9%", False),
        (one.credit_kept, "Helped implement the rota", "Implemented the rota", False),
        (one.credit_kept, "Collaborated on the rota", "Implemented the rota", False),
        (one.credit_kept, "Collaborated with HR on the rota", "Drew up the rota with HR", True),
        (one.credit_kept, "Supported the audit", "Assisted with the audit", True),
        (one.credit_kept, "Helped customers choose paint", "Advised customers on paint", True),
        (one.credit_kept, "Support 8 to 10 clients a day", "Visit 8 to 10 clients a day", True),
        (one.credit_kept, "Helped train 8 supervisors", "Trained 8 supervisors", False),
        (one.credit_kept, "Contributed to a score of 93", "Shopper score went up to 93", True),
        (one.metric_kept, "Used a hoist on double-up calls", "Double up calls using hoist", True),
    ],
)
def test_one_bullet(rule, text, source, passes):
    assert (rule(one.Wording(text, (source,), Limits())) == []) == passes


@pytest.mark.parametrize(
    ("text", "source", "passes"),
    [
        ("Debone hams for the deli", "debone hams", True),
        ("Debone hams for the deli", "Cut the bones out of hams", True),
        ("Hams deboned for the deli", "Cut the bones out of hams", False),
        ("The hams are deboned", "Debone hams", False),
        ("Twelve hams a day", "Debone 12 hams a day", False),
        ("Deboning hams", "Cut the bones out of hams", False),
        ("Responsible for the deli", "Responsible for deli", False),
    ],
)
def test_a_current_job_may_open_on_a_verb_that_the_lexicon_lacks(text, source, passes):
    bullet = one.Wording(text, (source,), Limits(rules="natural"), current=True)
    assert (one.past_tense_opener(bullet) == []) == passes


def lineup(*texts, words=(0, 99), others=(), source="Wrote SQL", evidence=None):
    brief = brief_of(position(1, source)).replace(
        posting=Posting(keywords=("SQL", "Excel", "SAP", "Jira"))
    )
    row = PlanRow(id="P1", title="", recency="High", relevance=0, bullets=2, words=10)
    task = BulletsTask(brief=brief, row=row, min_words=words[0], max_words=words[1], others=others)
    bullets = (
        Bullet(text=text, evidence=(evidence or f"fact {n}",)) for n, text in enumerate(texts)
    )
    return several.Lineup(tuple(bullets), task)


@pytest.mark.parametrize(
    ("given", "broken"),
    [
        (lineup("Built a report", "Cut errors"), []),
        (lineup("Built a report"), ["bullet-count"]),
        (lineup("Built a report", "Created a chart"), ["verb-variety"]),
        (lineup("Automated a report", "Created a chart"), []),
        (lineup("Debrided wounds", "Sutured cuts"), []),
        (lineup("Built a report", "Cut errors", words=(8, 12)), ["position-words"]),
        (lineup("Built a report", "Cut errors", evidence="one fact"), ["fact-once"]),
        (lineup("Used the till", "Used the till."), ["fact-once"]),
        (
            lineup("Built it, in order to", "Cut it in order to", others=("In order to win",)),
            ["phrase-repeat"],
        ),
        (lineup("Built it in order to", "Cut costs in order to"), []),
        (lineup("Built SQL, Excel, SAP and Jira", "Cut errors"), ["keyword-stuffing"]),
        (lineup("Built SQL", "Cut SQL", others=("Ran SQL",)), ["keyword-stuffing"]),
        (lineup("Built SQL", "Cut SQL", others=("Ran SQL",), source="SQL, SQL and SQL"), []),
    ],
)
def test_a_positions_bullets(given, broken):
    assert [violation.rule for violation in several.check_lineup(given)] == broken


@pytest.mark.parametrize(("others", "passes"), [(19, True), (20, False)])
def test_verb_share_is_compared_without_rounding(others, passes):
    positions = [[Bullet(text="Led it")], *[[Bullet(text="Built it")]] * others]
    assert (verb_share(spread_of(positions, Limits())) == []) == passes


def test_a_verb_in_two_categories_counts_for_the_one_that_keeps_the_shares():
    positions = [[Bullet(text="Automated it")], *[[Bullet(text="Improved it")]] * 25]
    assert spread_of(positions, Limits()).counts["Built"] == 0


def test_a_current_position_comes_before_a_later_one_that_has_ended():
    current = position(1, title="Tutor", period=Period(start=PartialDate(year=2015), current=True))
    resume = Resume(positions=(position(5), position(2), current))
    assert [p.title for p in resume.history] == ["Tutor", "Grade B Clerk", "Grade E Clerk"]

    rows = [
        PlanRow(id=id_, title="", recency="Low", relevance=0, bullets=0, words=0)
        for id_ in ("P2", "P1")
    ]
    assert chronology(Allocation(tuple(rows), brief_of(*resume.positions), {"P1": {}, "P2": {}}))


FULL = {"P1": tuple(nonsense(number, 150) for number in range(5))}


def prose(count, chars):
    return " ".join(f"{nonsense(50 + number, chars)}." for number in range(count))


@pytest.mark.parametrize(
    ("text", "bullets", "broken"),
    [
        (prose(3, 110), FULL, []),
        (prose(2, 160), FULL, ["summary-length"]),
        (prose(3, 130), FULL, ["summary-length"]),
        (prose(1, 60), FULL, ["summary-length"]),
        (prose(1, 60), {"P1": FULL["P1"][:1]}, []),
        (f"{FULL['P1'][0]}. {prose(2, 85)}", FULL, ["summary-fresh"]),
        (prose(4, 170), None, []),
        (prose(3, 110), None, ["summary-length"]),
    ],
)
def test_summaries(text, bullets, broken):
    task = SummaryTask(brief=history(3, 4, 150), bullets=bullets)
    assert [violation.rule for violation in summary_form(text, task)] == broken


@pytest.mark.parametrize(
    "reply",
    [
        '```json\n{"summary": "x"}\n```',
        'Sure [1]: {"summary": "x", "PASS": true} Done.',
        '<think>{"summary": "y"}</think>{"summary": "x"}',
    ],
)
def test_json_is_found_in_an_untidy_reply(reply):
    assert parsed(reply, SummaryReply).summary == "x"


@pytest.mark.parametrize(
    "reply",
    ["", "PASS", '{"summary": "cut', '{"summary": 5}', "[" * 9999, '{"summary": "\\ud800"}'],
)
def test_anything_else_is_unreadable(reply):
    with pytest.raises(Unreadable):
        parsed(reply, SummaryReply)


def test_a_cut_off_reply_keeps_only_its_finished_bullets():
    whole = '{"bullets": [{"facts": [1], "text": "Cut waste"}'
    assert finished_bullets(f'```json\n{whole}, {{"facts": [2], "text": "Led the') == f"{whole}]}}"
    assert finished_bullets('{"bullets": [{"facts": [1], "text": "Cut wa') is None


def test_the_rule_reference_is_up_to_date():
    assert all("Bad:" in rule.doc and "Good:" in rule.doc for rule in all_rules().values())
    assert (ROOT / "docs" / "rules.md").read_text(encoding="utf-8") == reference(), (
        "run `make docs`"
    )
