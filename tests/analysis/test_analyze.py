from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cli.terminal import Terminal
from cli.views.analysis import show_analysis
from documents.exports import analysis_files
from documents.output_folder import OutputFolder
from documents.resumes import read_resume
from domain.analysis import SEVERITIES, Analysis
from domain.dates import PartialDate, Period
from domain.limits import Limits
from domain.result import Summary
from domain.resume import Contact, Entry, Fact, Line, Position, Resume, Section
from matching.analysis import analyze

TODAY = date(2025, 6, 15)
LIMITS = Limits(min_words=0, min_chars=20)
GOOD = (
    "Built a rota for 14 cooks.",
    "Mentored 3 apprentices to their exams.",
    "Managed a $90K produce budget.",
    "Reduced food waste by 12%.",
    "Partnered with local farms on menus.",
)


def when(text):
    return PartialDate(**dict(zip(("year", "month"), map(int, text.split("-")), strict=False)))


def job(start="2020-01", end=None, facts=GOOD, title="Chef", company="Fig Tree"):
    period = Period(start=when(start), end=end and when(end), current=end is None)
    return Position(
        title=title, company=company, period=period, facts=tuple(Fact(text=f) for f in facts)
    )


def resume_of(*positions, studied=None):
    diploma = Entry(title="Diploma", period=studied or Period())
    return Resume(
        contact=Contact(name="Ada Reed", email="ada@example.org"),
        summary="Chef of small kitchens.",
        positions=positions,
        sections=(
            Section(title="Education", kind="education", entries=(diploma,)),
            Section(title="Skills", kind="skills", entries=(Entry(lines=(Line(text="Pastry"),)),)),
        ),
    )


def analysis_of(*positions, **options):
    return analyze(resume_of(*positions, **options), TODAY, LIMITS)


def found(analysis):
    return [(repair.severity, repair.place, repair.kind) for repair in analysis.repairs]


def test_a_sound_resume_gets_full_marks_and_no_invented_faults():
    analysis = analysis_of(job())
    assert (analysis.grade.letter, analysis.grade.points, analysis.repairs) == ("A", 100, ())
    assert analysis.metric_coverage == 0.8
    assert set(analysis.verb_counts.values()) == {1}


def test_every_bullet_is_measured():
    bullet = analysis_of(job()).bullets[3]
    assert (bullet.place, bullet.text, bullet.chars) == ("P1-B4", GOOD[3], 26)
    assert (bullet.opener, bullet.category, bullet.metric) == ("Reduced", "Improved", "12%")


@pytest.mark.parametrize(
    ("fact", "severity", "kind"),
    [
        ("Cut costs by [X]% in 2 years.", "Blocker", "placeholder"),
        ("Responsible for 2 kitchens.", "Risk", "opener"),
        ("Manage 2 kitchens and a bar.", "Risk", "opener"),
        ("Tools: 2 ovens and a mixer.", "Risk", "opener"),
        ("Baked loaves " + " ".join(map(str, range(80))), "Risk", "long"),
        (GOOD[0], "Risk", "duplicate"),
        ("Baked 9 pies.", "Tweak", "short"),
        ("Worked on 4 seasonal menus.", "Tweak", "weak"),
        ("Trained my team of 4 porters.", "Tweak", "first-person"),
        ("Served 90 covers as a team player.", "Tweak", "cliche"),
    ],
)
def test_a_fault_is_ranked_and_located(fact, severity, kind):
    analysis = analysis_of(job(), job("2018-01", "2019-12", [fact]))
    assert found(analysis) == [(severity, "P2-B1", kind)]


@pytest.mark.parametrize(
    "fact",
    [
        "Staffed a Level I trauma bay of 6 beds.",
        "Tuned disk I/O on 40 servers.",
        "Trained 8 staff on MySQL and X-ray logs.",
    ],
)
def test_look_alikes_are_not_faults(fact):
    assert found(analysis_of(job(), job("2018-01", "2019-12", [fact]))) == []


def test_the_present_tense_in_a_current_position_needs_no_repair():
    assert analysis_of(job(facts=["Lead 2 kitchens and a bar."])).repairs == ()


def test_numbers_are_asked_for_only_until_the_aim_is_reached():
    facts = ["Built a rota for the cooks.", "Mentored the apprentices.", *GOOD[2:]]
    assert found(analysis_of(job(facts=facts))) == [
        ("Risk", "P1-B1", "metric"),
        ("Risk", "P1-B2", "metric"),
    ]


def test_a_repeated_verb_category_and_a_worn_phrase_are_found():
    facts = [
        "Built 2 menus in order to sell.",
        "Created 3 sauces in order to please.",
        "Cut 4 steps in order to save.",
    ]
    assert found(analysis_of(job(facts=facts))) == [
        ("Tweak", "P1", "variety"),
        ("Tweak", "P1-B3", "phrase"),
    ]


def test_a_blocker_caps_the_grade_and_leads_the_actions():
    resume = resume_of(job()).replace(contact=Contact(name="Ada Reed"))
    analysis = analyze(resume, TODAY, LIMITS)
    assert analysis.verdict == "Grade C (79/100). Mend 1 Blocker before you send it."
    assert analysis.actions[0] == "Add your name and a way to reach you."


@pytest.mark.parametrize(
    "period", [Period(), Period(start=when("2021"), end=when("2019")), Period(start=when("2201"))]
)
def test_missing_or_impossible_dates_block(period):
    assert ("Blocker", "P1", "dates") in found(analysis_of(job().replace(period=period)))


@pytest.mark.parametrize(
    ("periods", "gaps"),
    [
        ([("2020-01", None), ("2017-01", "2018-12")], [("P2", "Jan 2019 – Dec 2019", 12)]),
        ([("2020-01", None), ("2017-01", "2019-07")], []),
        ([("2020", None), ("2017", "2019")], []),
        ([("2021", None), ("2017", "2019")], [("P2", "Jan 2020 – Dec 2020", 12)]),
        ([("2020-01", None), ("2012-01", "2013-01"), ("2010-01", "2019-12")], []),
        ([("2020-01", "2024-06")], [("P1", "Jul 2024 – Present", 11)]),
    ],
    ids=["a year", "five months", "bare years", "a bare year missing", "covered", "until today"],
)
def test_a_gap_is_reported_only_where_the_dates_prove_one(periods, gaps):
    analysis = analysis_of(*(job(start, end) for start, end in periods))
    assert [(gap.after, gap.dates, gap.months) for gap in analysis.gaps] == gaps


def test_a_gap_spent_in_study_needs_no_repair():
    studied = Period(start=when("2019-02"), end=when("2019-11"))
    analysis = analysis_of(job(), job("2017-01", "2018-12", GOOD[:1]), studied=studied)
    assert analysis.gaps[0].studying == "Diploma"
    assert "gap" not in {repair.kind for repair in analysis.repairs}


def test_the_narrative_counts_overlapping_months_once():
    analysis = analysis_of(
        job("2021-07", company="Fig Inc."),
        job("2020-07", "2022-06", title="Cook", company="Fig Inc."),
    )
    assert analysis.narrative == (
        "5 years of experience in 2 positions at 1 organisation. Began as Cook at Fig Inc. in "
        "2020. Now Chef at Fig Inc. Moved within Fig Inc. from Cook to Chef. "
        "The dates show no gap of 6 months or more."
    )


def test_oldest_first_is_out_of_order():
    assert ("Risk", "resume", "order") in found(analysis_of(job("2017-01", "2019-12"), job()))


dates = st.none() | st.builds(
    PartialDate, year=st.integers(1990, 2030), month=st.none() | st.integers(1, 12)
)
positions = st.builds(
    Position,
    title=st.text(max_size=5),
    period=st.builds(Period, start=dates, end=dates, current=st.booleans()),
    facts=st.lists(st.builds(Fact, text=st.sampled_from(GOOD) | st.text()), max_size=7).map(tuple),
)


@given(st.lists(positions, max_size=4))
def test_any_history_gets_a_grade_that_follows_its_formula(history):
    analysis = analysis_of(*history)
    total = sum(score.points for score in analysis.grade.scores)
    assert analysis.grade.points == min(total, 79 if analysis.count("Blocker") else 100)
    ranks = [SEVERITIES.index(repair.severity) for repair in analysis.repairs]
    assert ranks == sorted(ranks)
    assert len(analysis.actions) == min(3, len({repair.kind for repair in analysis.repairs}))


def test_the_files_hold_the_analysis_and_a_history_that_reads_back_unchanged(tmp_path):
    resume = resume_of(job(facts=[*GOOD, "Cut prep to <1 hour with R&D."]))
    analysis = analyze(resume, TODAY, LIMITS).replace(
        master_summary=Summary(text="Chef for 5 years.")
    )
    exported = OutputFolder(tmp_path, tmp_path / "home").write(analysis_files(resume, analysis))
    names = {path.name for path in exported.files}
    assert names == {"analysis.md", "analysis.html", "analysis.json", "job-history.txt"}
    assert Analysis.model_validate_json((tmp_path / "analysis.json").read_bytes()) == analysis
    assert read_resume(tmp_path / "job-history.txt").history == resume.history
    text = (tmp_path / "analysis.md").read_text(encoding="utf-8")
    assert "Cut prep to <1 hour with R&D." in text
    last = text.rpartition("\n## ")[2]
    assert last.startswith("Master Summary")
    assert "Chef for 5 years." in last


def test_the_terminal_shows_the_verdict_first_the_summary_last_and_text_as_typed(capsys):
    analysis = analysis_of(job(title="[red]Chef")).replace(
        master_summary=Summary(text="[b]A* chef.")
    )
    show_analysis(Terminal(), analysis)
    lines = capsys.readouterr().out.splitlines()
    assert (lines[0], lines[-1]) == (analysis.verdict, "[b]A* chef.")
    assert any("[red]Chef" in line for line in lines)
