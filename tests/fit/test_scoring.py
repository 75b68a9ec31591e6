import pytest

from cli.terminal import Terminal
from cli.views.fit import show_changes, show_fit, show_ranking
from domain.fit import Match, Preferences
from matching.fit import assess, changes, ranked
from matching.fit.scoring import score, verdict
from tests.fit.samples import TODAY, fit_of, job, resume
from tests.postings.samples import ANALYST, COOK, NURSE, PLUMBER, understood


def matches(priority, status, count=1):
    return [Match(text="x", priority=priority, status=status)] * count


def test_the_score_weighs_required_preferred_and_inferred_items():
    mixed = matches("required", "MATCHED") + matches("preferred", "PARTIAL")
    assert score(mixed + matches("inferred", "MISSING")) == round(100 * 2 / 3)


@pytest.mark.parametrize(("missing", "expected"), [(1, 98), (2, 85), (3, 79), (4, 79)])
def test_missing_required_items_cap_the_score(missing, expected):
    assert (
        score(matches("required", "MATCHED", 40) + matches("required", "MISSING", missing))
        == expected
    )


@pytest.mark.parametrize(
    ("points", "band"),
    [(85, "apply"), (84, "apply and address the gaps"), (74, "a stretch"), (64, "skip")],
)
def test_the_verdict_follows_the_bands(points, band):
    assert verdict(points, stopped=False) == band


def test_a_posting_with_no_requirement_gets_no_score_and_ranks_last():
    empty = assess(resume(), understood("Come and join our happy team."), TODAY)
    assert (empty.score, empty.verdict) == (None, "could not assess")
    assert ranked([empty, fit_of(resume(), "Terraform")])[-1] == empty


@pytest.mark.parametrize(
    ("position", "posting"),
    [
        (job("Gave critical care on ventilators, charted in Epic", title="Nurse"), NURSE),
        (job("Built Tableau dashboards from SQL and Python", title="Data Analyst"), ANALYST),
        (job("Ran the grill in a 90-seat kitchen", title="Cook"), COOK),
        (job("Installed water heaters and gas piping", title="Plumber"), PLUMBER),
    ],
    ids=["nurse", "analyst", "cook", "plumber"],
)
def test_each_trade_ranks_its_own_posting_first(position, posting):
    postings = map(understood, (NURSE, ANALYST, COOK, PLUMBER))
    best, *_ = ranked(assess(resume(position), each, TODAY) for each in postings)
    assert best.posting == understood(posting)


@pytest.mark.parametrize(
    ("posting", "preferences", "stops"),
    [
        (NURSE, Preferences(), ["Licence"]),
        (ANALYST, Preferences(), []),
        (ANALYST, Preferences(remote_only=True, needs_sponsorship=True), ["Remote", "Sponsorship"]),
        (ANALYST, Preferences(locations=("Austin, Texas",)), []),
        (ANALYST, Preferences(locations=("TX",)), []),
        (ANALYST, Preferences(locations=("Austin, MN", "Dallas")), ["Location"]),
        ("Clerk\nLocation: Remote", Preferences(remote_only=True, locations=("Leeds",)), []),
        ("Clerk\nMust hold a valid driver's license.", Preferences(), []),
        ("Clerk\nActive Top Secret clearance required.", Preferences(), ["Clearance"]),
        ("Clerk\nActive Secret clearance required.", Preferences(), []),
        ("Clerk\nMust be able to obtain a Top Secret clearance.", Preferences(), []),
    ],
)
def test_hard_stops_come_from_the_posting_and_the_users_limits(posting, preferences, stops):
    fit = assess(resume(other="Secret clearance"), understood(posting), TODAY, preferences)
    assert [stop.partition(":")[0] for stop in fit.hard_stops] == stops


def test_a_second_run_shows_what_improved_and_what_regressed(capsys):
    asked = ("Tableau", "Excel", "SAP")
    before = fit_of(resume(job("Kept Excel logs")), *asked)
    moved = changes(before, fit_of(resume(job("Built Tableau views")), *asked))
    assert [(c.text, c.after) for c in moved.improved] == [("Tableau", "MATCHED")]
    assert [(c.text, c.after) for c in moved.regressed] == [("Excel", "MISSING")]
    assert not changes(before, before).moved
    show_changes(Terminal(), moved)
    assert "regressed  MATCHED -> MISSING  Excel" in capsys.readouterr().out


def test_the_terminal_shows_hard_stops_first_and_the_users_text_literally(capsys):
    fit = assess(resume(job("Charted [red] flags in critical care")), understood(NURSE), TODAY)
    show_fit(Terminal(), fit)
    show_ranking(Terminal(), [fit])
    shown = capsys.readouterr().out
    assert shown.index("HARD STOP") < shown.index("MISSING") < shown.index(f"Fit {fit.score}/100")
    assert "[red]" in shown
