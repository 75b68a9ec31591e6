import pytest

from app.session import save_rules
from domain.limits import Limits
from domain.posting import Posting
from domain.resume import Entry, Line, Resume, Section
from domain.violations import blocking
from runtime.settings import load_settings
from tailoring.planning.alternatives import deadlock_of
from tailoring.planning.coverage import needs_of
from tailoring.planning.feasibility import feasible_plan
from tailoring.planning.skills import ordered_sections
from tests.pipeline import tailored_offline
from tests.samples import brief_of, example, history, position
from validators.form.bullet import Wording, check_wording
from validators.form.plan import requirement_covered
from validators.truth.own_lines import lines_from_source

NATURAL = Limits(rules="natural")
INTERN = position(
    1,
    "Built a REST API for claims",
    "Presented the project to 25 engineers",
    "Migrated 3 nightly batch jobs",
    "Wrote 40 tests",
    "Duties: whatever came up",
    "Built a dashboard",
)


def texts(result):
    return [bullet.text for each in result.positions for bullet in each.bullets]


@pytest.mark.parametrize(
    ("text", "current", "limits", "broken"),
    [
        ("Cut waste.", False, NATURAL, []),
        ("Cut waste.", False, NATURAL.replace(stated=("min_chars",)), ["bullet-length"]),
        ("Manage waste.", True, NATURAL, []),
        ("Manage waste.", False, NATURAL, []),
        ("Safely cut waste.", False, NATURAL, []),
        ("Waste duty.", False, NATURAL, []),
        ("Waste duty.", False, Limits(), ["bullet-length", "past-tense-opener"]),
    ],
)
def test_what_the_natural_rules_still_enforce(text, current, limits, broken):
    found = check_wording(Wording(text, ("Waste duty",), limits, current))

    assert [violation.rule for violation in blocking(found)] == broken


def test_keeping_the_bullets_is_recommended_and_changes_no_word():
    brief = brief_of(INTERN)
    kept = deadlock_of(brief).recommended
    result = tailored_offline(brief.replace(limits=kept.limits), kept.plan)

    assert (kept.number, kept.limits.rules, result.status) == (1, "natural", "compliant")
    assert sorted(texts(result)) == sorted(fact.text for fact in INTERN.facts)
    assert (result.summary.text, result.summary.origin) == ("", "original")


def test_a_line_that_looks_back_stays_under_its_subject_and_is_never_joined():
    keep, *joining = (option.plan.rows[0].facts for option in deadlock_of(brief_of(INTERN)).options)
    joins = [group for facts in joining for group in facts if len(group) > 1]

    assert keep[keep.index((1,)) + 1] == (2,)
    assert joins
    assert not any({1, 2} & set(group) for group in joins)


def test_a_floor_that_the_user_states_still_halts():
    assert feasible_plan(brief_of(INTERN, rules="natural")) is not None
    assert feasible_plan(brief_of(INTERN, rules="natural", stated=("min_words",))) is None


def test_too_many_positions_for_the_ceiling_still_get_three_ways_out():
    options = deadlock_of(history(9, 2, 140, rules="natural", min_words=0, max_words=100)).options

    assert len({option.plan.bullets for option in options}) == 3


@pytest.mark.parametrize(
    "limits", [{}, {"rules": "natural", "min_words": 0, "max_words": 200}], ids=str
)
def test_a_required_qualification_keeps_its_evidence(limits):
    brief = example(**limits)
    plan = feasible_plan(brief)
    result = tailored_offline(brief, plan)

    assert any(position.left_out for position in result.positions)
    assert any("OSHA" in text for text in texts(result))
    assert requirement_covered(plan.rows, needs_of(brief), plan.rows) == []


def test_a_plan_that_drops_it_is_refused_unless_there_is_no_room():
    brief, tight = example(), example(rules="natural", min_words=0, max_words=90)
    roomy, cramped = feasible_plan(brief), feasible_plan(tight)

    assert blocking(requirement_covered(cramped.rows, needs_of(brief), roomy.rows))
    assert "no room" in cramped.notes[0]


def test_the_users_own_summary_stands_whatever_it_says():
    brief = brief_of(INTERN, rules="natural")
    brief = brief.replace(resume=brief.resume.replace(summary="Back after 2 years. Free at once."))
    result = tailored_offline(brief, feasible_plan(brief))

    assert (result.summary.text, result.summary.violations) == (brief.resume.summary, ())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Word, AWS (EC2, S3), SQL"], ["SQL, Word, AWS (EC2, S3)"]),
        (["Office: Word", "Data: R • SQL"], ["Data: SQL • R", "Office: Word"]),
        (["Proficient in Word, SQL"], None),
        (["Word, Excel and SQL, and some R"], None),
        (["Office", "Word", "Data", "SQL"], None),
    ],
)
def test_skills_that_the_posting_asks_for_move_up_where_that_is_safe(before, after):
    entry = Entry(lines=tuple(Line(text=text) for text in before))
    resume = Resume(sections=(Section(title="Skills", kind="skills", entries=(entry,)),))
    sections = ordered_sections(resume, Posting(keywords=("SQL",)))

    assert list(sections[0].entries[0].texts) == (after or before)
    assert lines_from_source(sections, resume) == []


def test_the_choice_is_saved_beside_the_other_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("BULLETPROOF_HOME", str(tmp_path))
    (tmp_path / "bulletproof.toml").write_text("# mine\n[limits]\nmax_words = 400\n")

    saved = save_rules(load_settings(), "natural")
    limits = load_settings().limits

    assert "# mine" in saved.read_text()
    assert (limits.rules, limits.word_floor, limits.max_words) == ("natural", 0, 400)
    assert load_settings(rules="strict").limits.word_floor == 350
    assert load_settings(limits={"min_words": 300}).limits.word_floor == 300
