import json

import pytest

from cli.app import main

ORIGINAL = """\
# Ada Marsh
ada@example.com

## Summary
Cheerful baker with 12 years in kitchens.

## Experience

### Senior Baker, Crumb & Co
Mar 2020 - Present
- Bake 400 loaves a day with two apprentices
- Helped the owner plan the holiday menu

### Assistant Cook, Tern Cafe
Jan 2017 - Feb 2020
- Cut food waste from 10% to 4% by weighing portions

## Education
BA History, Lakeview College, 2016

## Certifications
- ServSafe Manager (expired 2021)

## Skills
Sourdough, Excel
"""


@pytest.fixture
def check(tmp_path, capsys):
    def run(*edits, options=("--json",)):
        tailored = ORIGINAL
        for old, new in edits:
            assert old in tailored
            tailored = tailored.replace(old, new)
        paths = tmp_path / "tailored.md", tmp_path / "original.md"
        for path, text in zip(paths, (tailored, ORIGINAL), strict=True):
            path.write_text(text, encoding="utf-8")
        with pytest.raises(SystemExit) as stop:
            main(["check", str(paths[0]), "--against", str(paths[1]), *options])
        printed = capsys.readouterr()
        return stop.value.code, printed.out or printed.err

    return run


@pytest.mark.parametrize(
    "edit",
    [
        ("Ada", "Ada"),
        ("Bake 400 loaves", "Produced four hundred loaves"),
        ("Senior Baker", "Sr. Baker"),
        ("Jan 2017 - Feb 2020", "2017 - 2020"),
        ("Sourdough, Excel", "Tools: Microsoft Excel, menu planning"),
        ("BA History", "Bachelor of Arts in History"),
        ("Cheerful baker with 12 years in kitchens.", "Baker with 12 years in kitchens and Excel."),
    ],
)
def test_a_faithful_resume_exits_0(check, edit):
    code, output = check(edit)
    assert code == 0, output


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (("400", "900"), "number-traceable"),
        (("Helped the owner plan", "Led planning of"), "ownership"),
        (("Senior Baker", "Head Baker"), 'the title "Head Baker" was "Senior Baker"'),
        (("Assistant Cook", "Cook"), 'the title "Cook" was "Assistant Cook"'),
        (("Tern Cafe", "The Ritz"), 'the employer "The Ritz" was "Tern Cafe"'),
        (("Jan 2017", "Jan 2015"), "the dates"),
        (
            ("## Education", "### Chef, Noma\n2010 - 2012\n- Ran it\n\n## Education"),
            "not a position",
        ),
        (("Sourdough, Excel", "Sourdough, Excel, butchery"), '"butchery" is not in the original'),
        (("BA History", "MA History"), "Education"),
        (("College, 2016", "College, 2018"), "2018"),
        ((" (expired 2021)", ""), 'drops "expired"'),
        (("12 years", "20 years"), "summary-traceable"),
    ],
)
def test_each_kind_of_change_exits_1_and_is_named(check, edit, complaint):
    code, output = check(edit, options=())
    assert code == 1
    assert complaint in output


def test_json_gives_each_bullet_in_order_with_its_evidence(check):
    _, output = check(("Bake 400", "Baked 900"))
    first, second = json.loads(output)["positions"][0]["bullets"]
    assert first["evidence"] == ["Bake 400 loaves a day with two apprentices"]
    assert [(v["rule"], v["family"]) for v in first["violations"]] == [
        ("number-traceable", "truth")
    ]
    assert (second["origin"], second["violations"]) == ("original", [])


def test_a_position_left_out_is_noted_and_no_lie(check):
    start, end = ORIGINAL.index("### Assistant"), ORIGINAL.index("## Education")
    code, output = check((ORIGINAL[start:end], ""))
    assert (code, json.loads(output)["notes"]) == (0, ["Assistant Cook, Tern Cafe is left out."])


def test_the_posting_exposes_a_planted_keyword(check, tmp_path):
    job = tmp_path / "job.txt"
    needs = "Requirements:\n- Lamination\n- Five years of baking bread"
    job.write_text(f"Baker\n\nWe are hiring a baker for our shop.\n\n{needs}")
    edit = ("two apprentices", "two apprentices, including lamination")
    code, output = check(edit, options=("--job", str(job)))
    assert code == 1
    assert "posting" in output


def test_a_url_is_refused_because_check_fetches_no_page(check):
    code, output = check(options=("--job", "https://jobs.invalid/baker"))
    assert code == 2
    assert "fetches no page" in output
