"""Nothing of the user's is lost in a folder that a run writes into."""

import json
import shutil
from dataclasses import replace

import pytest

from documents.output_folder import LETTER_FILES, RUN_FILES, OutputFolder, Rendered
from domain.errors import InputError

RESULT = json.dumps({"run_id": "tailor-1", "positions": [], "limits": {}}).encode()
FIRST = Rendered({"resume.md": b"first", "resume.pdf": b"pdf", "result.json": RESULT})
SECOND = Rendered({"resume.md": b"second", "result.json": RESULT}, stale=("resume.pdf",))


@pytest.fixture
def folder(tmp_path):
    made = OutputFolder(tmp_path / "out", tmp_path / "home")
    made.write(FIRST)
    return made


def test_files_that_are_as_we_wrote_them_are_replaced_with_no_copy(folder):
    folder.check(RUN_FILES)
    assert folder.write(SECOND).copies is None
    assert {path.name for path in folder.path.iterdir()} == {"resume.md", "result.json"}


@pytest.mark.parametrize("name", ["resume.md", "resume.pdf"], ids=["replaced", "removed"])
def test_an_edited_file_is_kept_with_its_mode(folder, name):
    (folder.path / name).write_text("my edits")
    (folder.path / name).chmod(0o600)
    exported = folder.write(SECOND)
    assert (exported.edited, exported.copies) == ((name,), folder.path / "versions" / "1")
    kept = exported.copies / name
    assert (kept.read_text(), kept.stat().st_mode & 0o777) == ("my edits", 0o600)


def test_an_earlier_run_s_letter_is_set_aside_and_the_user_s_own_stays(folder):
    folder.write(Rendered({"letter.txt": b"for the first job"}))
    (folder.path / "letter.docx").write_text("my own")

    exported = folder.write(replace(SECOND, set_aside=LETTER_FILES))

    assert [path.name for path in folder.path.glob("letter.*")] == ["letter.docx"]
    assert (exported.copies / "letter.txt").read_text() == "for the first job"


def test_a_file_that_no_run_wrote_is_refused_before_a_run_and_after_it(tmp_path):
    (tmp_path / "resume.md").write_text("my original")
    folder = OutputFolder(tmp_path, tmp_path / "home")
    for attempt in (lambda: folder.check(RUN_FILES), lambda: folder.write(FIRST)):
        with pytest.raises(InputError, match=r"resume\.md would be replaced"):
            attempt()
    assert (tmp_path / "resume.md").read_text() == "my original"


def test_a_folder_that_was_cleared_and_reused_is_the_user_s(folder):
    shutil.rmtree(folder.path)
    folder.path.mkdir()
    (folder.path / "resume.md").write_text("my original")
    with pytest.raises(InputError, match="no run wrote it"):
        folder.check(RUN_FILES)


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_an_input_is_refused_by_any_path_even_if_a_run_wrote_it(folder, tmp_path, link):
    getattr(tmp_path / "cv.md", link)(folder.path / "resume.md")
    with pytest.raises(InputError, match=r"cv\.md is an input"):
        folder.check(RUN_FILES, ["https://example.org/" + "x" * 5000, tmp_path / "cv.md"])


def test_a_run_s_folder_with_no_ledger_stays_usable_and_its_files_are_kept(folder, tmp_path):
    moved = OutputFolder(folder.path.rename(tmp_path / "moved"), tmp_path / "home")
    moved.check(RUN_FILES)
    assert (moved.write(SECOND).copies / "resume.md").read_text() == "first"
