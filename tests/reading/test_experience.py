import json

import pytest

from cli.commands.read import read as read_command
from documents.resumes import require_history
from domain.errors import InputError
from domain.resume import Fact
from tests.reading.samples import PLAIN, SYMBOLS, TOP, jobs

STUDENT = f"""{TOP}EDUCATION
BS Biology, Elm College, Expected May 2027

PROJECTS
Stream Survey\tJan 2025 - May 2025
- Sampled 12 sites

Herbarium App
- Built a catalogue

VOLUNTEER EXPERIENCE
Habitat for Humanity — Crew Leader\tSummer 2024
- Led crews of six
"""
POSTING = """Line Cook
We are looking for a cook to join our team.

Experience
- You will have 2 years of experience in a busy kitchen

Benefits
- Free meals
"""


def test_a_students_dated_projects_and_volunteering_stand_in_for_jobs(read):
    assert read(STUDENT).positions == ()
    resume = require_history(read(STUDENT), "cv")
    assert jobs(resume) == [
        ("Stream Survey", "", "Jan 2025 – May 2025", 1),
        ("Crew Leader", "Habitat for Humanity", "Summer 2024", 1),
    ]
    assert [p.heading for p in resume.positions] == ["PROJECTS", "VOLUNTEER EXPERIENCE"]
    assert resume.texts_of("projects", "volunteer") == ("Herbarium App", "Built a catalogue")


def test_a_resume_with_jobs_is_left_alone(read):
    assert require_history(resume := read(PLAIN), "cv") == resume


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"{TOP}SKILLS\nTyping", "No experience of any kind"), (POSTING, "looks like a job posting")],
)
def test_nothing_to_tailor_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(InputError, match=cause):
        require_history(read(text), "cv")


def test_a_resume_too_big_for_a_workflow_is_refused(read):
    position = read(PLAIN).positions[0].replace(facts=(Fact(text="Cooked " * 50_000),))
    with pytest.raises(InputError, match="limit is 300 KB"):
        require_history(read(PLAIN).replace(positions=(position,)), "cv")


def test_read_shows_text_literally_with_its_doubts_and_json_alone_on_stdout(tmp_path, capsys):
    path = tmp_path / "cv.txt"
    path.write_text(f"{TOP}EXPERIENCE\nCook, 2019 - 2021\n- {SYMBOLS}", encoding="utf-8")
    read_command(path)
    shown = capsys.readouterr().out
    assert SYMBOLS in shown
    assert "No company was found" in shown
    read_command(path, as_json=True)
    printed = capsys.readouterr()
    assert json.loads(printed.out)["work"][0]["highlights"] == [SYMBOLS]
    assert "No company was found" in printed.err
