import json

import pytest

from app.read import correction_rows, discard_correction, save_correction, start_correction
from documents.resumes import read_resume, to_json_resume, write_history
from domain.errors import InputError
from tests.reading.samples import PLAIN, SYMBOLS, facts, jobs
from tests.reading.test_structured import HISTORY, JSON_RESUME, RENDERCV, content


@pytest.fixture
def path(tmp_path):
    (saved := tmp_path / "resume.txt").write_text(PLAIN)
    return saved


def edit(path, old, new, encoding="utf-8"):
    file = start_correction(path)
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new), encoding, newline="\r\n")
    return file


@pytest.mark.parametrize(
    "source", [PLAIN + f"- {SYMBOLS}", HISTORY, RENDERCV, json.dumps(JSON_RESUME)]
)
def test_an_unedited_file_reads_as_the_resume_did(path, source):
    path.write_text(source)
    before = read_resume(path)
    save_correction(path, correction_rows(path))
    assert content(read_resume(path)) == content(before)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_correction_is_remembered_and_may_be_given_in_place_of_the_resume(path, encoding):
    file = edit(path, "job: Cashier", "job: Head Cashier", encoding)
    assert jobs(read_resume(path))[1][0] == jobs(read_resume(file))[1][0] == "Head Cashier"
    assert start_correction(path) == file
    assert jobs(read_resume(path))[1][0] == "Head Cashier"
    discard_correction(path)
    assert jobs(read_resume(path))[1][0] == "Cashier"


@pytest.mark.parametrize(
    "marked",
    [
        "[private] - Trained 12 new hires",
        "- Trained 12 new hires (Private)",
        "private: - Trained 12 new hires",
    ],
)
def test_a_private_line_is_in_nothing_that_is_sent_or_printed(path, marked):
    edit(path, "- Trained 12 new hires", marked)
    resume = read_resume(path)
    assert resume.private == ("Trained 12 new hires",)
    written = (
        resume.replace(private=()).model_dump_json(),
        to_json_resume(resume),
        write_history(resume),
    )
    assert "new hires" not in str(written)
    assert len(facts(resume)) == 2


def test_a_private_job_or_section_is_hidden_whole(path):
    edit(path, "job: Line Cook", "job: Line Cook [private]")
    edit(path, "section: CHARITY", "[private] section: CHARITY")
    resume = read_resume(path)
    assert [job[0] for job in jobs(resume)] == ["Cashier"]
    assert [section.kind for section in resume.sections] == ["education", "skills"]


def test_private_lines_stay_private_when_the_resume_changes(path):
    edit(path, "job: Cashier", "job: Head Cashier")
    edit(path, "phone:", "[private] phone:")
    file = edit(path, "- Trained", "[private] - Trained")
    path.write_text(PLAIN.replace("12 new", "14 new").replace("3344", "9000"))
    resume = read_resume(path)
    assert (resume.contact.phone, jobs(resume)[1][0], len(facts(resume))) == ("", "Cashier", 2)
    assert "has changed" in resume.doubts[0]
    start_correction(path)
    assert read_resume(path).doubts == ()
    assert "Head Cashier" in file.with_suffix(".old").read_text()


@pytest.mark.parametrize("line", ["Cashier", "title: Cashier"])
def test_a_line_that_cannot_be_understood_is_named(path, line):
    file = edit(path, "job: Cashier", line)
    number = file.read_text().splitlines().index(line) + 1
    with pytest.raises(InputError, match=f"Line {number} of resume.txt.reading.txt"):
        read_resume(path)


def test_the_resumes_own_word_private_is_no_mark(path):
    path.write_text(PLAIN.replace("Cashier", "Tutor (Private)"))
    start_correction(path)
    save_correction(path, correction_rows(path))
    assert jobs(read_resume(path))[1][0] == "Tutor (Private)"
