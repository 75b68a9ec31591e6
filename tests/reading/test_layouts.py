import pytest

from tests.reading.samples import PLAIN, SYMBOLS, TOP, facts, jobs

HEADERS = [
    "{title} | {company} | {dates}",
    "{company} | {title} | {dates}",
    "{title}\t{dates}\n{company}\tLeeds, UK",
    "{company}\tDayton, OH\n{title}\t{dates}",
    "{title}\n{company}\nRemote\n{dates}",
    "{dates}\n{title}\n{company}",
    "{dates}: {title}, {company}, Dayton, OH",
    "{title} at {company} ({dates})",
    "{company} — Washington, DC\n{title}, {dates}",
    "{company}: {title} ({dates})",
    "{dates} / {company} / Ely, Cambridgeshire\n{title}",
    "{title} ({dates})\n{company} – Ely, Cambridgeshire",
    "{company}, {title}\tUpper Slaughter, Glos\n{dates}",
    "Employer: {company}\nPosition: {title}\nDates: {dates}",
    "• {title}, {company}, {dates}",
    "{company} ........ {dates}\n{title}",
    "{title}, {dates}, 40 hrs/week, $22/hour\n{company}, 400 Oak Rd, Cary, NC 27511",
    "{dates}\n{company} l 12 Elm St., Any City\n{title}",
    "{title} @ {company} ({dates})",
    "Worked as a {title} at {company} from {dates}.",
    "\n1) {company} - Dubai, UAE\n   Position: {title}\n   {dates}",
]
JOBS = [
    ("Charge Nurse, ICU", "St. Mary's Hospital", "Mar 2021 – Present"),
    ("Paralegal", "Whitman, Cole & Reyes LLP", "2018 – 2021"),
    ("Front Desk", "Marriott", "Jun 2016 – Aug 2018"),
]


def experience(text):
    return f"{TOP}EXPERIENCE\n{text}\n"


@pytest.mark.parametrize("header", HEADERS)
def test_title_company_and_dates_come_in_any_order(read, header):
    entries = (header.format(title=t, company=c, dates=d) for t, c, d in JOBS)
    text = "".join(f"{entry}\n    - Trained 12 hires\n    - Kept records\n" for entry in entries)
    assert jobs(read(experience(text))) == [(*job, 2) for job in JOBS]


def test_clerk_then_manager_at_one_employer_keep_their_facts_apart(read):
    text = (
        "Tern Freight\nManager\t2020 - 2023\n- Ran the depot\n\nClerk\t2018 - 2020\n- Filed orders"
    )
    resume = read(experience(text))
    assert [(p.name, p.facts[0].text) for p in resume.positions] == [
        ("Manager, Tern Freight", "Ran the depot"),
        ("Clerk, Tern Freight", "Filed orders"),
    ]


def test_an_employer_with_its_own_dates_and_description_is_no_position(read):
    text = """Midwest Castings, Gary, IN\t2012 - Present
A maker of iron parts for trucks, with five plants.
Engineer, Tooling Services (2016 - Present)
- Redesigned the moulds
Machinist (2012 - 2016)
- Ran the lathes
Clerk, Kroger, 2009 - 2011"""
    assert [job[:2] for job in jobs(read(experience(text)))] == [
        ("Engineer, Tooling Services", "Midwest Castings"),
        ("Machinist", "Midwest Castings"),
        ("Clerk", "Kroger"),
    ]


def test_freelance_work_does_not_inherit_the_employer_above(read):
    text = "Aldi\nCashier\t2020 - 2023\n- Ran a till\nFreelance Writer\t2018 - 2020\n- Wrote ads"
    resume = read(experience(text))
    assert resume.positions[1].company == ""
    assert resume.doubts == ()


def test_a_number_that_ends_a_bullet_is_not_the_month_of_the_next_job(read):
    text = "Clerk, Aldi\t2012 - 2016\n- Cut the close to 5.\nCook, Nando's\t2004 - 2012\n- Cooked"
    assert [job[2] for job in jobs(read(experience(text)))] == ["2012 – 2016", "2004 – 2012"]


def test_a_number_that_ends_a_title_is_not_the_day_of_its_start(read):
    resume = read(experience("Analyst, Tier 1\nAldi\tJun 2019 - Dec 2021\n- Counted"))
    assert resume.positions[0].title == "Analyst, Tier 1"


def test_prose_becomes_sentences_and_unmarked_lines_become_bullets(read):
    text = """Cashier, Aldi (2019-2021): Ran the till at St. Johns. Trained four starters.

Server, Olive Garden, 2017 - 2019
Waited on up to eight tables
Employee of the Month, March 2018"""
    prose, listed = read(experience(text)).positions
    assert [(f.kind, f.text) for f in prose.facts] == [
        ("prose", "Ran the till at St. Johns."),
        ("prose", "Trained four starters."),
    ]
    assert [fact.kind for fact in listed.facts] == ["bullet", "bullet"]


def test_wrapped_bullets_are_joined_and_nested_ones_are_details(read):
    text = "Cook, Aldi, 2019 - 2021\n* Opened the kitchen in\n  Tulsa\n    o Hired six\n* Cooked"
    first, second = read(experience(text)).positions[0].facts
    assert (first.text, first.details) == ("Opened the kitchen in Tulsa", ("Hired six",))
    assert second.text == "Cooked"


def test_labels_inside_a_job_open_no_section(read):
    job = "Cook, {}, 2019 - 2021\nResponsibilities\n- Cooked\nAchievements:\n- Won\nTools: Wok\n\n"
    resume = read(experience(job.format("Aldi") + job.format("Lidl")))
    assert facts(resume) == ["Cooked", "Won"] * 2
    assert resume.positions[1].notes == ("Tools: Wok",)
    assert resume.sections == ()


def test_a_contract_job_still_says_so(read):
    resume = read(experience("Analyst | Aldi | Contract | Tulsa, OK | 2019 - 2021\n- Counted"))
    assert resume.positions[0].location == "Tulsa, OK (Contract)"


def test_every_section_is_kept_under_its_own_heading(read):
    resume = read(PLAIN)
    assert [(s.title, s.kind) for s in resume.sections] == [
        ("EDUCATION", "education"),
        ("SKILLS", "skills"),
        ("CHARITY RIDES", "other"),
    ]
    assert resume.summary == "Dependable cook who trains others."
    assert resume.contact.model_dump(exclude_defaults=True) == {
        "name": "Renée Okafor",
        "email": "renee@example.com",
        "phone": "(555) 201-3344",
        "location": "Tulsa, OK",
    }
    assert resume.doubts == ()


def test_dates_that_mean_something_else_stay_in_their_line(read):
    lines = ("CPR card, expires 2027", "Sauces at scale (CookConf 2022)")
    resume = read(PLAIN + "\nCERTIFICATIONS\n" + "\n".join(lines))
    assert resume.texts_of("certificates") == lines


def test_two_experience_sections_keep_their_headings(read):
    job = "Nurse, Elm Clinic, 2019 - 2021\n- Gave care\n\n"
    resume = read(f"{TOP}C LINICAL E XPERIENCE\n{job}AVIATION EXPERIENCE\n{job}")
    assert [p.heading for p in resume.positions] == ["CLINICAL EXPERIENCE", "AVIATION EXPERIENCE"]


def test_jobs_under_no_heading_are_found_with_a_doubt(read):
    resume = read(f"{TOP}Welder, Apex, 2019-2023\n- Welded tanks\n\nEducation: Central High School")
    assert jobs(resume) == [("Welder", "Apex", "2019 – 2023", 1)]
    assert resume.texts_of("education") == ("Central High School",)
    assert "no experience heading" in resume.doubts[0]


def test_a_sidebar_before_the_name_gives_the_right_name_and_jobs(read):
    sidebar = "Contact\nsam@example.com\n\nSkills\nCold Calling\n\nSam Whitaker\nSales Manager\n\n"
    resume = read(sidebar + "Experience\nCorvid\nSales Manager\n2021 - 2023\nGrew revenue 30%.")
    assert (resume.contact.name, resume.contact.email) == ("Sam Whitaker", "sam@example.com")
    assert jobs(resume) == [("Sales Manager", "Corvid", "2021 – 2023", 1)]


@pytest.mark.parametrize(
    ("header", "doubt"),
    [
        ("Zephyr | Quill | 2019 - 2021", 'Is "Zephyr" the title'),
        ("Cook | Aldi | 2021 - 2019", "ends before it starts"),
        ("Cook | Aldi | 03/04/2017 - 05/06/2019", "other way round"),
        ("Cook | Aldi", "No dates"),
        ("Cook | Zephyr | Quill & Ink | 2019 - 2021", '"Zephyr" the company?'),
        ("Cook | Aldi | May 20XX - June 20XX", 'No dates were understood for "Cook, Aldi"'),
    ],
)
def test_what_is_unsure_is_said(read, header, doubt):
    assert doubt in read(experience(f"{header}\n- Cooked")).doubts[0]


@pytest.mark.parametrize("literal", [SYMBOLS, "Moved 2*3*4 List<String> to __init__.py & R&D"])
def test_markdown_emphasis_goes_and_the_users_symbols_stay(read, literal):
    job = (
        "### **Cook** at [Aldi](https://aldi.example)\n_2019 - 2021_\n\n- **Cut** *waste* in `SAP`"
    )
    resume = read(f"# Jo Park\n## Where I've Worked\n{job}\n- {literal}\n", "resume.md")
    assert jobs(resume) == [("Cook", "Aldi", "2019 – 2021", 2)]
    assert facts(resume) == ["Cut waste in SAP", literal]


def test_an_abbreviation_alone_on_a_line_is_no_heading(read):
    resume = read(f"{PLAIN}\nLICENSES\nCPR\nHACCP\nFood handler card\nOSHA")
    assert resume.texts_of("certificates") == ("CPR", "HACCP", "Food handler card", "OSHA")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Client: Cigna, Erie, PA\t2019 - 2021\nRole: Developer", ("Developer", "Cigna")),
        ("Employer\tTitle\tFrom\tTo\nKiewit\tWelder\t2019\t2021", ("Welder", "Kiewit")),
        ("Nopa | 2019 - 2021\nbusy family restaurant\nChef", ("Chef", "Nopa")),
        ("Agent\nCompass · Self-employed\n2019 - 2021", ("Agent", "Compass")),
        ("Cashier\nKroger-Maumee, OH\n2019 - 2021", ("Cashier", "Kroger")),
        ("Driver\nUline, Pleasant Prairie WI\n2019 - 2021", ("Driver", "Uline")),
        ("Aldi\t2019 - 2021\nCashier, full-time", ("Cashier", "Aldi")),
        ("B&R Fab- Helper 2019-2021", ("Helper", "B&R Fab")),
        ("Vocational\n2019 - 2021\nClerk, Decathlon.", ("Clerk", "Decathlon")),
    ],
)
def test_what_is_neither_title_nor_company_is_set_aside(read, text, expected):
    resume = read(experience(f"{text}\nIn this role I was responsible for:\n- Stock"))
    assert jobs(resume) == [(*expected, "2019 – 2021", 1)]


def test_tools_beside_a_title_are_not_its_employer(read):
    text = (
        "Stripe\nEngineer | Go & SQL\t2020 - 2023\n- Built\nTester | Scala\t2018 - 2020\n- Tested"
    )
    assert [p.name for p in read(experience(text)).positions] == [
        "Engineer, Stripe",
        "Tester, Stripe",
    ]


def test_jobs_under_another_heading_are_taken_or_named(read):
    job = "Director, Elm Church, 2015 - 2018\n- Played\n\nTutor, Elm Choir, 2012 - 2015\n- Led"
    taken, left = (read(f"{PLAIN}\n{heading}\n{job}") for heading in ("ON STAGE", "MEMBERSHIPS"))
    assert (len(taken.positions), len(left.positions)) == (4, 2)
    assert '"ON STAGE" was taken as work experience.' in taken.doubts
    assert 'reads as a job, but was left under "MEMBERSHIPS"' in left.doubts[0]


def test_a_link_to_an_employer_keeps_its_name(read):
    text = experience("**Writer** @ [GitLab](https://gitlab.com) _(2019 - 2021)_\n- Wrote")
    assert read(text, "resume.md").positions[0].name == "Writer, GitLab"


def test_an_unfamiliar_title_stands_where_the_other_titles_do(read):
    entry = "2019 - 2021\t{}\tSyston\n{}\n- Drove\n- Loaded\n\n"
    text = entry.format("Tern Freight", "Driver") + entry.format("Kumho", "Yard Jockey")
    assert [p.name for p in read(experience(text)).positions] == [
        "Driver, Tern Freight",
        "Yard Jockey, Kumho",
    ]


def test_a_misleading_word_does_not_outvote_the_order_of_the_other_headers(read):
    entry = "{}\n{}, Durham, NC\n2019 - 2021\n- Tested\n\n"
    text = entry.format("Chemist", "Duke Institute") + entry.format("Lab Tech", "Labcorp")
    assert read(experience(text)).positions[1].name == "Lab Tech, Labcorp"


def test_an_employer_described_in_italics_is_no_fact(read):
    text = experience("**Buyer**, Nordlaks, 2019 - 2021\n*A family-owned salmon farm.*\n- Bought")
    position = read(text, "resume.md").positions[0]
    assert (len(position.facts), position.context) == (1, ("A family-owned salmon farm.",))


def test_a_date_of_birth_is_no_phone_number(read):
    contact = read("Jo Park\njo@example.com\n\nPERSONAL DETAILS\nDate of birth\t04.05.1998").contact
    assert (contact.phone, contact.other) == ("", ("Date of birth: 04.05.1998",))


@pytest.mark.parametrize(
    ("header", "place"),
    [
        ("Clerk, H-E-B, Gary, IN 2019 - 2021", "Gary, IN"),
        ("2019–2021 | H-E-B\nClerk", ""),
        ("H-E-B, Waco, TX – Clerk\n2019 - 2021", "Waco, TX"),
        ("Clerk\t2019 - 2021\nH-E-B, Nové Mesto (Slovakia)", "Nové Mesto, Slovakia"),
        ("2019 - Clerk\n2021     H-E-B", ""),
        ("Employer   : H-E-B\nPosition   : Clerk\nTenure   : 2019 - 2021\nCity   : Waco", "Waco"),
    ],
)
def test_dates_and_places_are_found_wherever_they_stand(read, header, place):
    resume = read(experience(f"Cook, Aldi, 2022 - 2023\n- Cooked\n\n{header}\n- Stocked"))
    assert jobs(resume)[1] == ("Clerk", "H-E-B", "2019 – 2021", 1)
    assert resume.positions[1].location == place


def test_tags_under_a_list_are_context_for_that_job_and_not_the_next_company(read):
    entry = "{}\t2019 - 2021\nDeveloper\n- Built\nReact · Go · SQL\n\n"
    resume = read(experience(entry.format("Farfetch") + entry.format("Blip")))
    assert [(p.company, p.context) for p in resume.positions] == [
        ("Farfetch", ("React · Go · SQL",)),
        ("Blip", ("React · Go · SQL",)),
    ]


def test_a_plain_heading_above_dated_jobs_opens_the_experience(read):
    resume = read(PLAIN.replace("EXPERIENCE", "Jobs"))
    assert (jobs(resume), resume.doubts) == (jobs(read(PLAIN)), ())


def test_a_greeting_is_no_part_of_the_name(read):
    resume = read(PLAIN.replace("Renée Okafor", "Hello\nI'm Renée Okafor"))
    assert (resume.contact.name, resume.headline) == ("Renée Okafor", "")


@pytest.mark.parametrize(
    ("footer", "email"), [("jpark@example.com", "jpark@example.com"), ("lee@example.com", "")]
)
def test_an_address_at_the_foot_is_the_persons_own_if_it_holds_their_name(read, footer, email):
    resume = read(f"Jo Park\n\nEXPERIENCE\nCook, Aldi, 2019 - 2021\n- Fed\n\nSKILLS\nWok\n{footer}")
    assert resume.contact.email == email
    assert (footer in resume.texts_of("skills")) == (not email)


def test_a_lead_in_above_an_indented_list_without_markers_is_no_fact(read):
    text = "Cook, Aldi, 2019 - 2021\nNotable results:\n    Fed 200 a night.\n    Cut waste."
    assert facts(read(experience(text))) == ["Fed 200 a night.", "Cut waste."]


def test_labelled_city_and_country_make_one_place(read):
    text = "Cook\nAldi [ 2019 - 2021 ]\nCity: Bremen | Country: Germany\n- Fed"
    assert read(experience(text)).positions[0].location == "Bremen, Germany"


def test_months_in_other_languages_are_dates(read):
    resume = read(f"{TOP}Berufserfahrung\nMärz 2016 – Okt. 2019   Ingenieurin, Bosch GmbH\n- Baute")
    assert jobs(resume) == [("Ingenieurin", "Bosch GmbH", "Mar 2016 – Oct 2019", 1)]
