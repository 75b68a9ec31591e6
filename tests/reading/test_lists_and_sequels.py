"""A table of tools keeps its labels, and a job stays one though its line tells what came next."""

from documents.resumes import read_resume

PAGE = """# Ann Lee
ann@example.com

## Stack

| Area | Tools |
|---|---|
| Office | Word, Excel |
| Tills | Square, Zonal |

## Experience

Cook, Elm Cafe, 2006 - 2015. Breakfasts, lunches and the weekly order.

Porter, Fell Mills, 1991 - 2000, then at home with family.
"""


def test_both_are_read_as_they_were_meant(tmp_path):
    (path := tmp_path / "resume.md").write_text(PAGE)
    resume = read_resume(path)
    assert [(p.title, p.company) for p in resume.positions][1:] == [("Porter", "Fell Mills")]
    assert "then at home with family" in resume.positions[1].model_dump_json()
    assert "Office: Word, Excel" in resume.texts_of("skills")
