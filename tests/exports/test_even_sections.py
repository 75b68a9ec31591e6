from documents.exports.layout import lay_out
from documents.exports.losses import losses
from domain.dates import Period
from domain.limits import Limits
from domain.result import TailorResult
from domain.resume import Entry, Line, Resume, Section

SCHOOL = Entry(title="Hills High School", period=Period(written="2014"))


def printed(*entries):
    section = Section(title="Education", kind="education", entries=entries)
    return [(row.style, row.text) for row in lay_out(Resume(sections=(section,))).rows[1:]]


def plain(*texts):
    return Entry(lines=tuple(Line(text=text, bullet=True) for text in texts))


def test_a_bare_title_beside_plain_lines_is_printed_like_them():
    assert printed(plain("Apprenticeship, completed 2021"), SCHOOL) == [
        ("bullet", "Apprenticeship, completed 2021"),
        ("bullet", "Hills High School, 2014"),
    ]


def test_titles_stay_titles_among_their_own_kind():
    assert printed(SCHOOL) == [("entry", "Hills High School")]


def test_lines_end_alike_but_for_abbreviations_and_prose():
    kept = ("First aid", "Course at Acme Inc.", "Passed. Top of the class.")

    assert [text for _, text in printed(plain("Own tools.", *kept))] == ["Own tools", *kept]
    assert printed(plain("Own tools.")) == [("bullet", "Own tools.")]


def test_a_line_that_lost_only_its_stop_is_not_reported_as_lost():
    resume = Resume(sections=(Section(title="Other", entries=(plain("Own tools.", "Van"),)),))
    result = TailorResult(run_id="test", status="running", writer="offline", limits=Limits())
    assert not list(losses(resume, result, lay_out(resume)))
