"""What a model wrote outside the positions is shown beside its source."""

from app.review import WrittenLine, review_sections
from domain.result import TailorResult
from domain.resume import Entry, Line, Resume, Section
from domain.written_lines import NamedSkill, Rewording, SkillLine


def section(title, *texts):
    return Section(title=title, entries=(Entry(lines=tuple(Line(text=t) for t in texts)),))


def test_new_words_are_marked_against_the_line_that_shows_them():
    own = (section("Skills", "ECG reading, CPR"), section("Volunteer", "I ran a fair", "Coach"))
    named = (
        NamedSkill(text="EKG reading", evidence="ECG reading"),
        NamedSkill(text="CPR", evidence="CPR"),
    )
    skills = SkillLine(label="Care", skills=named)
    result = TailorResult.model_construct(
        sections=(
            section("Skills", skills.text),
            section("Volunteer", "Organized a fair", "Coach"),
        ),
        skill_lines=(skills,),
        headings={"My jobs": "Experience"},
        rewordings=(
            Rewording(section="Volunteer", source="I ran a fair", lines=("Organized a fair",)),
        ),
    )

    first, second, heading = review_sections(Resume(sections=own), result)

    marked = [("Care:", False), ("EKG", True), ("reading,", False), ("CPR", False)]
    assert (first.written, first.own) == ([WrittenLine(marked, ("ECG reading", "CPR"))], [])
    reworded = WrittenLine([("Organized", True), ("a fair", False)], ("I ran a fair",))
    assert (second.written, second.own) == ([reworded], ["Coach"])
    assert heading.written == [WrittenLine([("Experience", True)], ("My jobs",))]
