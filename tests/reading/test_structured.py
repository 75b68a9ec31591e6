import json

import pytest

from documents.resumes import to_json_resume, write_history
from domain.errors import InputError
from domain.resume import Fact
from tests.reading.samples import PLAIN, SYMBOLS, facts, jobs

HISTORY = """Format: v2.0 Schema
<!-- <position id="9">old</position> -->
<education><degree type="bachelors"><title>BA Music</title>
  <institution>Elm College</institution></degree></education>
<master_skills_inventory>Tuning, Regulation</master_skills_inventory>
========== POSITION 0: Piano Tuner/Bell & Co ==========
<position id="0">
  <job_metadata><job_title>Piano Tuner</job_title><company>Bell & Co</company>
    <dates><start>May 2022</start><end>Present</end></dates></job_metadata>
  <core_responsibilities>
    - Tuned 20 pianos a week for R&D
  </core_responsibilities>
  <key_achievements>
    <achievement id="1"><context>Paper diary</context><action>Set up online booking</action>
      <result>Admin fell to <1 hour</result><impact>Not specified</impact></achievement>
  </key_achievements>
  <favourite_tools>Tuning lever</favourite_tools>
  <honest_limitations>
    - No experience with organs
  </honest_limitations>
<position id="1"><job_title>Usher</job_title><company>Town Hall</company><dates>Summer 2019</dates>
  <bullets><bullet>Seated 400 guests</bullet></bullets></position>
"""
HISTORY_VIEW = """# Job History
## Position 1: Piano Tuner/Bell & Co
**Role:** Piano Tuner
**Period:** May 2022 - Present
### 🎯 Core Responsibilities
- Tuned 20 pianos a week for R&D
### 🏆 Key Achievements
- **Context:** Paper diary
- **Action:** Set up online booking
- **Result:** Admin fell to <1 hour
### Tools & Technologies
Tuning lever
### ⚠️ Honest Limitations
- No experience with organs
"""
RENDERCV = """cv:
  name: Jo Park
  phone: null
  sections:
    work_experience:
      - company: "**Aldi**"
        position: Cook
        start_date: 2019-03
        end_date: present
        highlights:
          - Opened a kitchen
            - Hired six
    skills:
      - {label: Food, details: "Sauces, pastry"}
"""
JSON_RESUME = {
    "basics": {"name": "Jo Park", "image": "jo.png", "summary": "Old summary."},
    "work": [
        {"name": "Aldi", "position": "Cook", "startDate": "2019-03", "url": "https://aldi.example",
         "summary": "Ran the canteen.", "highlights": ["Fed 60"]},
    ],
    "skills": [{"name": "Food", "keywords": ["Sauces"]}],
    "theme": "plain",
}  # fmt: skip


def content(resume):
    return resume.replace(doubts=(), layout_doubts=(), left_out=(), source_json="")


@pytest.mark.parametrize("text", [HISTORY, HISTORY_VIEW], ids=["tagged", "markdown"])
def test_a_job_history_gives_facts_context_and_limitations(read, text):
    position = read(text).positions[0]
    assert (position.name, position.period.label) == (
        "Piano Tuner, Bell & Co",
        "May 2022 – Present",
    )
    assert position.facts == (
        Fact(text="Tuned 20 pianos a week for R&D"),
        Fact(text="Set up online booking. Admin fell to <1 hour", details=("Paper diary",)),
    )
    assert position.context == ("Tuning lever",)
    assert position.limitations == ("No experience with organs",)


def test_a_job_history_may_be_flat_and_leave_a_position_open(read):
    resume = read(HISTORY)
    assert jobs(resume)[1:] == [("Usher", "Town Hall", "Summer 2019", 1)]
    assert resume.texts_of("education", "skills") == ("BA Music, Elm College", "Tuning, Regulation")


def test_rendercv_entries_become_positions_and_sections(read):
    resume = read(RENDERCV, "cv.yaml")
    assert jobs(resume) == [("Cook", "Aldi", "Mar 2019 – Present", 1)]
    assert resume.positions[0].facts[0].details == ("Hired six",)
    assert (resume.contact.phone, resume.texts_of("skills")) == ("", ("Food: Sauces, pastry",))


@pytest.mark.parametrize(
    "write", [write_history, lambda r: json.dumps(to_json_resume(r))], ids=["history", "json"]
)
@pytest.mark.parametrize(
    "source",
    [PLAIN, HISTORY, RENDERCV, json.dumps(JSON_RESUME)],
    ids=["text", "history", "yaml", "json"],
)
def test_what_is_written_reads_back_unchanged(read, source, write):
    resume = read(source)
    odd = (
        Fact(text=f"{SYMBOLS} </position> &amp;", kind="answer"),
        Fact(text="Led.", kind="prose"),
    )
    first = resume.positions[0]
    first = first.replace(facts=first.facts + odd, heading='"Shop" floor')
    resume = resume.replace(positions=(first, *resume.positions[1:]), limitations=("No degree",))
    if write is write_history:  # It is no page: it has no order, and its context is private.
        resume = resume.replace(order=(), prints_context=False)
    assert content(read(write(resume))) == content(resume)


def test_corrections_to_the_standard_fields_win(read):
    document = to_json_resume(read(PLAIN + "\nLimitations\n".upper() + "No baking"))
    document["basics"]["name"] = "R. Okafor"
    document["work"][0] |= {"position": "Sous Chef", "endDate": "2024", "highlights": ["Cooked"]}
    document["skills"] = [{"name": "Grilling"}]
    resume = read(json.dumps(document))
    assert resume.contact.name == "R. Okafor"
    assert jobs(resume)[0] == ("Sous Chef", "Café Lumen", "Mar 2021 – 2024", 1)
    assert resume.texts_of("skills", "other") == ("Tulsa to Dallas", "Grilling")
    assert resume.limitations == ("No baking",)


def test_tailored_fields_replace_the_source_and_unknown_ones_survive(read):
    resume = read(json.dumps(JSON_RESUME))
    assert facts(resume) == ["Ran the canteen.", "Fed 60"]
    position = resume.positions[0].replace(facts=(Fact(text="Fed 60 a day"),))
    document = to_json_resume(resume.replace(positions=(position,), summary=""))
    assert document["basics"] == {"name": "Jo Park", "image": "jo.png"}
    assert document["work"] == [
        {"name": "Aldi", "position": "Cook", "startDate": "2019-03", "url": "https://aldi.example",
         "highlights": ["Fed 60 a day"]},
    ]  # fmt: skip
    assert (document["skills"], document["theme"]) == (JSON_RESUME["skills"], "plain")


def test_private_evidence_does_not_survive_through_the_source(read):
    resume = read(json.dumps(to_json_resume(read(HISTORY).replace(limitations=("No degree",)))))
    bare = tuple(p.replace(facts=(), context=(), limitations=()) for p in resume.positions)
    written = json.dumps(to_json_resume(resume.replace(positions=bare, limitations=())))
    assert not any(word in written for word in ("organs", "lever", "diary", "No degree"))


def test_a_file_from_a_later_version_is_refused(read):
    with pytest.raises(InputError, match="newer Bulletproof"):
        read(json.dumps({"work": [], "meta": {"x-bulletproof": {"version": 2}}}))


def test_blank_fields_of_a_template_are_not_written_back(read):
    source = {"basics": {"name": "Jo", "url": ""}, "education": [{"area": "Art", "endDate": None}]}
    written = to_json_resume(read(json.dumps(source), "resume.json"))
    assert (written["basics"], written["education"]) == ({"name": "Jo"}, [{"area": "Art"}])


def test_yaml_indented_with_tabs_is_refused_with_the_remedy(read):
    with pytest.raises(InputError) as refusal:
        read("cv:\n\tname: Jo", "cv.yaml")
    assert "not tabs" in refusal.value.remedy


def test_reactive_resume_5_is_read_without_its_hidden_items(read):
    roles = [{"position": "Cook", "period": "2019 - 2021", "description": "<ul><li>Fed</li></ul>"}]
    items = [{"company": "Aldi", "roles": roles}, {"company": "Lidl", "hidden": True}]
    document = {
        "basics": {"name": "Jo Park", "website": {"url": "https://jo.example"}},
        "summary": {"content": "<p>Calm <strong>cook</strong>.</p>"},
        "sections": {
            "experience": {"title": "Work", "items": items},
            "skills": {"items": [{"name": "Food", "level": 4, "keywords": ["Sauces", "Pastry"]}]},
        },
    }
    resume = read(json.dumps(document))
    assert (resume.summary, jobs(resume)) == ("Calm cook.", [("Cook", "Aldi", "2019 – 2021", 1)])
    assert resume.texts_of("skills") == ("Food: Sauces, Pastry",)
    assert resume.doubts == ('Text that cannot be seen on the page was left out: "Lidl".',)
