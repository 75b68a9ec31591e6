"""Whose turn it is in a batch, and what its index holds."""

import csv
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from documents.batch_index import write_index
from documents.output_folder import OutputFolder
from domain.batch import Application, Batch
from domain.messages.progress import Pause

QUOTA = Pause(reason="Today's quota is used up.", until=datetime(2026, 6, 2, tzinfo=UTC))
REFUSED = Pause(reason="The request was refused.")


def batch_of(*standings):
    applications = (
        Application(job="job.md", run_id=f"run-{number}", status="paused", pause=standing)
        if isinstance(standing, Pause)
        else Application(job="job.md", run_id=f"run-{number}", status=standing)
        for number, standing in enumerate(standings)
    )
    return Batch(run_id="batch", writer="gemini", applications=tuple(applications))


@pytest.mark.parametrize(
    ("earlier", "due"),
    [
        ((), 2),
        (("compliant", "running"), 2),
        (("compliant",) * 9, 4),
        (("compliant",) * 9 + ("running",) * 4, 0),
        (("failed", "awaiting_decision", "cancelled"), 2),
        ((REFUSED,), 2),
        ((REFUSED,) * 3, 0),
        (("compliant", QUOTA), 0),
    ],
    ids=[
        "starts narrow",
        "widens as runs finish",
        "up to its bound",
        "never past it",
        "a run that fails or waits frees its place",
        "one refused posting holds up no other",
        "a bad key is not tried on every posting",
        "nor is a spent quota",
    ],
)
def test_how_many_postings_may_start(earlier, due):
    batch = batch_of(*earlier, *["queued"] * 10)
    assert batch.due(at_once=4) == batch.having("queued")[:due]


def test_a_batch_is_held_up_only_when_no_run_moves_and_says_when_it_goes_on():
    assert batch_of(QUOTA, "running").hold_up() is None
    assert batch_of(REFUSED, QUOTA, "queued").hold_up() == QUOTA
    assert "decision" in batch_of("awaiting_decision", "compliant").hold_up().reason


@pytest.mark.parametrize(
    ("standings", "outcome"),
    [
        (("compliant", "skipped"), "compliant"),
        (("compliant", "unreadable"), "needs_review"),
        (("needs_review", "failed"), "failed"),
    ],
)
def test_a_batch_ends_as_its_worst_posting(standings, outcome):
    assert batch_of(*standings).outcome() == outcome


def indexed(folder, company):
    application = Application(job="job.md", company=company, fit=81, status="compliant")
    write_index(
        batch_of().replace(applications=(application,)),
        OutputFolder(folder, folder / "home"),
        "index.csv",
    )
    with (folder / "index.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    return row


@pytest.mark.parametrize(
    "name", ["=1+1", "+Plus", "-Dash", "@Home", "007", "7-11", "1E5", "March 2", "TRUE", "5 PM"]
)
def test_a_cell_that_a_spreadsheet_would_run_or_reformat_is_marked_as_text(tmp_path, name):
    assert indexed(tmp_path, f"\t{name}")["company"] == f"'{name}"


@pytest.mark.parametrize("name", ["3M", "AT&T", 'Ames, "Big" Ltd', "Łódź 李明", "May Foods", ""])
def test_an_ordinary_cell_reads_back_as_it_was(tmp_path, name):
    row = indexed(tmp_path, name)
    assert (row["company"], row["fit"], row["status"]) == (name, "81", "compliant")


def test_a_second_batch_in_one_folder_leaves_the_first_index_alone(tmp_path):
    folder = OutputFolder(tmp_path, tmp_path / "home")
    with ThreadPoolExecutor() as pool:
        names = set(pool.map(folder.reserve, ["index.csv"] * 3))
    assert names == {"index.csv", "index-2.csv", "index-3.csv"}


def test_notes_in_the_index_are_kept_when_it_is_rewritten(tmp_path):
    indexed(tmp_path, "Fernhill")
    indexed(tmp_path, "Fernhill Stores")
    assert not (tmp_path / "versions").exists()
    (tmp_path / "index.csv").write_text("company;my notes\nFernhill;phoned on Monday")
    assert indexed(tmp_path, "Fernhill")["company"] == "Fernhill"
    assert "phoned on Monday" in (tmp_path / "versions" / "1" / "index.csv").read_text()
