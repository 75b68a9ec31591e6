"""Changing a line of a finished run. None of this needs a server."""

import errno
import io
import os
from dataclasses import replace

import pytest

from app.delivery import deliver
from app.revise import judge_wording, revisable
from app.session import settings_with
from cli.revising import ReviseFlags, revise_run
from cli.terminal import Terminal
from documents.batch_index import write_index
from documents.output_folder import OutputFolder
from domain.batch import Application, Batch, BatchRequest
from domain.changes import lost_requirements
from domain.errors import InputError
from domain.messages.requests import TailorRequest
from domain.result import TailorResult
from domain.revision import SUMMARY, place_named, places_in
from runtime.storage.store import BATCH, RunRecord, RunStore
from tailoring.edits import Unsupported, redone_offline, reverted, reworded
from validators.truth import Models

ERRORS = "Reduced picking errors"
FAITHFUL = (
    "Cut picking errors by 38% in one year by introducing barcode verification at packing "
    "stations and reviewing root causes each morning."
)
INFLATED = FAITHFUL.replace("38%", "83%")


def place_of(version, opening):
    return next(
        p for p in places_in(version.result) if p.text_in(version.result).startswith(opening)
    )


def test_a_faithful_wording_is_taken_with_its_fact_and_totals_are_counted_again(version):
    place = place_of(version, ERRORS)
    after = reworded(
        version, place, FAITHFUL.replace(" and reviewing root causes each morning", "")
    )
    bullet = place.bullet_in(after.result)

    assert (bullet.origin, bullet.evidence) == ("user", place.bullet_in(version.result).evidence)
    words = next(gate for gate in after.result.audit.gates if gate.rule == "word-budget")
    assert int(words.actual) == sum(p.words for p in version.result.positions) - 6


def test_a_form_miss_is_delivered_for_review_and_a_revert_mends_it(version):
    place = place_of(version, ERRORS)
    short = reworded(version, place, "Reduced picking errors by 38%.")

    assert short.result.status == "needs_review"
    assert (str(place), "bullet-length") in [(where, v.rule) for where, v in short.misses()]
    assert reverted(short, place).result == version.result


def test_wording_beyond_the_evidence_needs_an_attestation_which_outlasts_other_changes(version):
    place = place_of(version, ERRORS)
    with pytest.raises(Unsupported, match=r"number-traceable.*83%"):
        reworded(version, place, INFLATED)

    attested = reworded(version, place, INFLATED, attest=True)
    later = reworded(attested, place, INFLATED.replace("Cut", "Reduced"))
    later = reworded(later, SUMMARY, "Reduced picking errors by 83% in one year.")
    assert place.bullet_in(later.result).evidence == (INFLATED,)
    assert (later.untruths(), len(later.attested)) == ([], 1)

    back = reverted(later, place)
    assert back.attested == ()
    assert place.bullet_in(back.result) == place.bullet_in(version.result)
    assert "83%" not in back.result.summary.text


def test_an_attestation_that_was_corrected_backs_nothing(version):
    place = place_of(version, ERRORS)
    slip = reworded(version, place, INFLATED, attest=True)
    corrected = reworded(slip, place, INFLATED.replace("83%", "43%"), attest=True)

    with pytest.raises(Unsupported):
        reworded(corrected, SUMMARY, "Reduced picking errors by 83% in one year.")
    assert reverted(corrected, place).result.positions == version.result.positions


def test_an_attestation_cannot_overrule_a_stated_limitation(version):
    resume = version.given.resume.replace(limitations=("No experience with SAP",))
    limited = replace(version, given=version.given.replace(resume=resume))
    with pytest.raises(InputError, match="limitation-respected"):
        reworded(limited, place_of(version, ERRORS), "Built SAP reports.", attest=True)


def test_an_attested_summary_sentence_stays_while_one_that_lost_its_bullet_goes(version):
    vouched, result = "Speaks at 3 industry conferences a year.", "Reduced picking errors by 38%."
    with pytest.raises(Unsupported):
        reworded(version, SUMMARY, f"{vouched} {result}")
    attested = reworded(version, SUMMARY, f"{vouched} {result}", attest=True)

    after = redone_offline(attested, place_of(version, ERRORS))
    assert (after.result.summary.text, after.untruths()) == (vouched, [])
    assert result in after.remarks[0]


@pytest.mark.parametrize("text", ["", " \n", "...", "word " * 500])
def test_text_that_cannot_be_a_line_is_refused(version, text):
    with pytest.raises(InputError, match="The new text"):
        reworded(version, SUMMARY, text, attest=True)


def test_a_line_is_named_loosely_and_a_wrong_name_lists_the_right_ones(version):
    assert str(place_named("p1b2", version.result)) == "P1-B2"
    with pytest.raises(InputError, match=r"P1-B1 to P1-B\d.*summary or headline"):
        place_named("P1-B0", version.result)


@pytest.mark.parametrize(
    "flags",
    [
        {"line": "P1-B1", "revert": True, "redo": True},
        {"line": "P1-B1", "attest": True},
        {"line": "P1-B1", "hint": "shorter"},
        {"line": "P1-B1", "undo": True},
        {"revert": True},
        {"line": "P1-B1", "drop": True, "move": 0},
        {"add": 1},
    ],
)
def test_flags_that_make_no_single_change_are_refused(flags):
    with pytest.raises(InputError):
        ReviseFlags(**flags)


class Delivered:
    def __init__(self, folder, version):
        self.store, self.out = RunStore(folder / "home"), folder / "out"
        request = TailorRequest(brief=version.given)
        self.record = RunRecord.of("tailor-1", "TailorResume", request, self.out, None)
        self.raw, self.line = version.result.model_dump(), str(place_of(version, ERRORS))
        deliver(self.store, self.record, self.raw)

    def revise(self, run="tailor-1", **flags):
        return revise_run(Terminal(), str(run), ReviseFlags(**flags), None)

    def files(self):
        return {p: p.read_bytes() for p in self.out.iterdir() if p.is_file()}

    def resume(self, *inside):
        return self.out.joinpath(*inside, "resume.md").read_text(encoding="utf-8")


@pytest.fixture
def run(tmp_path, monkeypatch, version):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BULLETPROOF_HOME", str(tmp_path / "home"))
    return Delivered(tmp_path, version)


def test_files_are_rewritten_earlier_ones_kept_and_only_undo_takes_a_change_back(run):
    first = run.resume()
    assert run.revise(run.out, line=run.line, text=INFLATED, attest=True).code == 0
    assert (INFLATED in run.resume(), run.resume("versions", "1")) == (True, first)
    assert "Attested by you" in (run.out / "report.md").read_text(encoding="utf-8")

    deliver(run.store, run.record, run.raw, out=run.out)
    assert INFLATED in run.resume()

    run.revise(undo=True)
    assert (run.resume(), run.store.load("tailor-1").attested) == (first, ())
    assert INFLATED in run.resume("versions", "2")
    with pytest.raises(InputError, match="no change to take back"):
        run.revise(undo=True)
    assert not (run.store.root.parent / "server").exists()


@pytest.mark.parametrize("writes", [0, 6])
def test_a_refusal_or_a_full_disk_leaves_the_earlier_version_whole(run, monkeypatch, writes):
    before, record, room = run.files(), run.store.load("tailor-1"), iter(range(writes))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(Unsupported):
        run.revise(line=run.line, text=INFLATED)
    with pytest.raises(InputError, match="No space left"):
        run.revise(line=run.line, text=FAITHFUL)
    assert (run.files(), run.store.load("tailor-1")) == (before, record)


def test_edits_by_hand_outlast_a_revision_and_a_second_delivery(run, capsys):
    (run.out / "job.txt").write_text("the posting, with my notes")
    run.revise(line=run.line, text=FAITHFUL)
    assert (run.out / "versions" / "1" / "job.txt").read_text() == "the posting, with my notes"
    assert "Kept job.txt as you left it in out/versions/1/" in capsys.readouterr().out

    (run.out / "resume.md").write_text("my own edits")
    deliver(run.store, run.record, run.raw, out=run.out)
    assert (run.resume("versions", "2"), FAITHFUL in run.resume()) == ("my own edits", True)


def test_stepping_through_shows_old_beside_new_and_asks_before_it_attests(run, monkeypatch, capsys):
    keys = ["e", INFLATED, "n", "x", "e", FAITHFUL, "", "q"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(keys)))
    run.revise(line=run.line)

    said = capsys.readouterr().out
    assert all(words in said for words in ("Your resume", "Tailored", "Is it true?", "not one of"))
    assert FAITHFUL in run.resume()
    assert [path.name for path in (run.out / "versions").iterdir()] == ["1"]


def test_a_finished_batch_and_its_index_follow_a_revision(run):
    record = run.store.load("tailor-1")
    run.store.save(record.replace(request=record.request | {"batch": "batch-1"}))
    lines = (Application(job="job.md", run_id="tailor-1", status="compliant"),)
    request = BatchRequest(**record.request, applications=lines)
    parent = RunRecord.of("batch-1", BATCH, request, run.out, None)
    batch = Batch(run_id="batch-1", writer="offline", applications=lines)
    run.store.save(parent.finished(batch, "compliant"))
    write_index(batch, OutputFolder(run.out, run.store.home), "index.csv")

    assert run.revise(line=run.line, text="Reduced picking errors by 38%.").code == 3
    assert run.store.load("batch-1").status == "needs_review"
    assert "needs_review" in (run.out / "index.csv").read_text(encoding="utf-8")


def test_a_bullet_is_moved_dropped_and_put_back_by_flags(run, version, capsys):
    first, second = (bullet.text for bullet in version.result.positions[0].bullets[:2])
    run.revise(line="P1-B2", move=1)
    assert run.resume().index(second) < run.resume().index(first)

    dropped = run.revise(line="P1-B1", drop=True).value.positions[0]
    number = dropped.left_out.index(version.result.positions[0].bullets[1].evidence[0]) + 1
    assert second not in run.resume()
    assert f"  {number}. {dropped.left_out[number - 1]}" in capsys.readouterr().out

    assert run.revise(line="p1", add=number).value.positions[0].bullets[-1].text == second
    run.revise(undo=True)
    assert second not in run.resume()


def test_fit_and_coverage_follow_a_dropped_bullet(run, version):
    budget = next(p for p in places_in(version.result) if "$6.5M" in p.text_in(version.result))
    result = run.revise(line=str(budget), drop=True).value

    assert any("budget" in each.text for each in lost_requirements(result))
    assert result.fit.score < version.result.fit.score
    assert "it was left out" in (run.out / "report.md").read_text(encoding="utf-8")


def test_a_score_from_an_earlier_matcher_is_not_blamed_on_a_revision(run, version):
    generous = tuple(
        each.replace(in_resume=True, credit=each.credit or 0.5) for each in version.result.coverage
    )
    stored = version.result.replace(coverage=generous, original_score=99)
    run.store.save(run.store.load("tailor-1").finished(stored, stored.status))
    result = run.revise(line="P1-B2", move=1).value

    assert (lost_requirements(result), result.original_score) == ([], result.fit.score)


def test_stepping_through_goes_on_with_the_bullet_after_a_dropped_one(run, version, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("drop\n\ndrop\nq\n"))
    bullets = [bullet.text for bullet in version.result.positions[0].bullets]

    left = run.revise().value.positions[0].bullets
    assert [bullet.text for bullet in left] == [bullets[1], *bullets[3:]]


def test_a_wording_is_judged_with_nothing_changed_and_no_lock_taken(run, version):
    settings, place, before = settings_with(), place_of(version, ERRORS), run.files()
    with revisable(settings, "tailor-1", print):
        true, untrue, short = (
            judge_wording(settings, "tailor-1", place, text)
            for text in (FAITHFUL, INFLATED, "Reduced picking errors by 38%.")
        )

    assert (true.untrue, true.misses) == ((), ())
    assert (untrue.untrue[0].rule, untrue.may_attest) == ("number-traceable", True)
    assert (str(place), "bullet-length") in [(where, v.rule) for where, v in short.misses]
    assert run.files() == before


def test_two_revisions_of_one_run_cannot_overwrite_each_other(run):
    with (
        revisable(settings_with(), "tailor-1", print),
        pytest.raises(InputError, match="elsewhere"),
    ):
        run.revise(line=run.line, revert=True)


def test_a_won_appeal_is_stored_and_honoured_by_later_edits(version):
    place = place_of(version, ERRORS)
    text = FAITHFUL.replace("each morning", "each morning for order integrity assurance")
    with pytest.raises(Unsupported):
        reworded(version, place, text)

    won = reworded(version, place, text, models=Models(entailment=lambda premise, claim: 1.0))
    stored = replace(won, result=TailorResult.model_validate_json(won.result.model_dump_json()))
    later = reverted(stored, SUMMARY)

    assert [appeal.text for appeal in place.bullet_in(later.result).appeals] == [text]
    assert later.untruths() == []


def test_a_stored_line_that_a_newer_rule_flags_blocks_no_other_edit(version):
    place = place_of(version, ERRORS)
    other = next(p for p in places_in(version.result) if p.position not in ("", place.position))
    old = other.bullet_in(version.result)
    flagged = version.with_bullet(other, old.replace(text=f"{old.text} Won a national award."))
    edited = reworded(flagged, place, "Reduced picking errors by 38%.")

    assert {where for where, _ in edited.untruths()} == {str(other)}
    assert edited.untruths_since(flagged) == []
    assert flagged.untruths_since(version) != []
