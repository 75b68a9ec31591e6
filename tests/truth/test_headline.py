import pytest

from domain.posting import Posting
from domain.resume import Entry, Line, Resume, Section
from tests.samples import TODAY, position
from validators.truth.headline import headline_held
from validators.truth.own_lines import lines_from_source


def section(title, kind, *lines):
    entry = Entry(lines=tuple(Line(text=text) for text in lines))
    return Section(title=title, kind=kind, entries=(entry,))


SKILLS = section(
    "Skills", "skills", "Tools: Excel, SQL, Docker, AWS (EC2, S3)", "Basic: Python, Tableau"
)
DEGREES = section("Education", "education", "BA in History, 2015", "MBA, expected 2028")
PAPERS = section("Certificates", "certificates", "Food handler licence", "First aid course")
RESUME = Resume(
    headline="Number cruncher",
    positions=(
        position(
            1,
            "Built financial dashboards for the senior director of a 3-location cafe group",
            title="Data Analyst",
        ),
        position(2, "Ran the P&L and customer service of a restaurant", title="Marketing Manager"),
        position(3, "Wired panels", title="Apprentice Electrician"),
    ),
    sections=(SKILLS, DEGREES, PAPERS),
)


@pytest.mark.parametrize(
    ("headline", "passes"),
    [
        ("Number cruncher", True),
        ("Data Analyst with restaurant P&L experience", True),
        ("Data Analyst | SQL, Docker and Customer Service", True),
        ("Data Analyst and former Marketing Manager", True),
        ("Marketer with 3 years of experience", True),
        ("Restaurant professional", True),
        ("MBA student and Data Analyst", True),
        ("Apprentice Electrician", True),
        ("Data Analyst | Senior Director Support", True),
        ("Data Analyst | Senior Director", False),
        ("Financial Analyst", False),
        ("Senior Data Analyst", False),
        ("Data Analyst | Director", False),
        ("Director of Marketing", False),
        ("Data Manager", False),
        ("Data Scientist", False),
        ("Electrician", False),
        ("Data Analyst, MBA", False),
        ("Certified Data Analyst", False),
        ("Data Analyst | Terraform", False),
        ("SQL expert", False),
        ("Award-winning Data Analyst", False),
        ("Data Analyst with 10 years of experience", False),
        ("Data Analyst for a 30-location cafe group", False),
    ],
)
def test_headline_held(headline, passes):
    found = headline_held(headline, RESUME, TODAY, Posting(title="Financial Analyst"))

    assert (found == []) == passes, found


@pytest.mark.parametrize(
    ("line", "passes"),
    [
        ("Tools: SQL, Excel", True),
        ("Data and reporting: SQL, AWS (EC2, S3)", True),
        ("Basic: Tableau", True),
        ("Tools: SQL, Terraform", False),
        ("Tools: AWS (EC2, S3, Lambda)", False),
        ("Tools: SQL, Python", False),
        ("Expert: SQL", False),
        ("Kubernetes: Docker", False),
        ("Ten years of SQL, and a gift for Excel", False),
    ],
)
def test_skills_are_the_users_own(line, passes):
    found = lines_from_source([section("Skills", "skills", line), DEGREES, PAPERS], RESUME)

    assert (found == []) == passes, found


def test_other_lines_may_move_or_go_but_no_degree_or_licence_may():
    licence = section("Certificates", "certificates", "Food handler licence")
    course = section("Certificates", "certificates", "First aid course")
    reworded = section("Certificates", "certificates", "Food handler licence", "First aid trainer")

    assert lines_from_source([licence, DEGREES], RESUME) == []
    assert len(lines_from_source([course, DEGREES], RESUME)) == 1
    assert len(lines_from_source([reworded, DEGREES], RESUME)) == 1
    assert len(lines_from_source([licence], RESUME)) == 2


def test_a_bare_grade_takes_the_trade_of_a_licence():
    jobs = (position(1, "Wired panels", title="Journeyman"),)
    cards = section("Cards", "other", "General Electrician certification")
    licensed = Resume(positions=jobs, sections=(cards,))
    assert not headline_held("Journeyman Electrician", licensed, TODAY)
    assert headline_held("Master Electrician", licensed, TODAY)
    assert headline_held("Journeyman Electrician", Resume(positions=jobs), TODAY)


def test_a_speciality_may_be_in_the_words_of_a_delivered_bullet():
    headline = "Data Analyst: Merchandising"
    assert headline_held(headline, RESUME, TODAY)
    assert not headline_held(headline, RESUME, TODAY, None, ["Built merchandising dashboards"])


def test_a_licence_in_hand_may_stand_before_the_trade():
    driver = position(1, "Hauled frozen food", title="OTR Driver")

    def faults(licence):
        papers = section("Licences", "certificates", licence)
        resume = Resume(positions=(driver,), sections=(papers,))
        return headline_held("Class A CDL Driver", resume, TODAY)

    assert not faults("CDL Class A")
    assert faults("CDL Class A (expired)")


@pytest.mark.parametrize(
    ("line", "name", "passes"),
    [
        ("Certified Floodplain Manager (2020)", "Certified Floodplain Manager", True),
        ("Certified Floodplain Manager (2020)", "Floodplain Manager", False),
        ("Certified Floodplain Manager (2020)", "Senior Certified Floodplain Manager", False),
        ("Certified Floodplain Manager (2020)", "Certified Floodplain Manager and Director", False),
        ("Certified Floodplain Manager (expired 2020)", "Certified Floodplain Manager", False),
        ("Certified Floodplain Manager, exam in May", "Certified Floodplain Manager", False),
        ("Worked beside a Certified Floodplain Manager", "Certified Floodplain Manager", False),
        ("Product Manager, DataCamp, 2021", "Product Manager", False),
        ("Certificate in Coaching\nDiploma in Mediation", "Qualified Coach and Mediator", True),
        ("Certificate in Coaching", "Qualified Coach and Mediator", False),
        ("Certificate in Coaching (in progress)", "Qualified Coach", False),
        ("Certificate in Accounting", "Qualified Accountant", False),
    ],
)
@pytest.mark.parametrize("form", ["{}", "Data Analyst | {} | SQL", "{} | Docker"])
def test_a_credential_in_hand_may_name_the_person(line, name, passes, form):
    held = section("Registrations", "other", *line.splitlines())

    found = headline_held(form.format(name), RESUME.replace(sections=(SKILLS, held)), TODAY)

    assert (found == []) == passes, found


def tradesperson(headline, summary, fact, ticket="Manual handling"):
    jobs = (position(1, fact, title="Warehouse Operative"),)
    tickets = (section("Tickets", "certificates", ticket),)
    return Resume(headline=headline, summary=summary, positions=jobs, sections=tickets)


@pytest.mark.parametrize(
    ("headline", "own", "summary", "passes"),
    [
        ("Health Journalist", "Journalist", "Reporter covering health.", True),
        ("Health Journalist", "Journalist", "Reporter looking to cover health.", False),
        ("Sports Journalist", "Journalist", "Reporter covering health. I like sports.", False),
        ("Journeyman Service Plumber", "Plumber", "Texas journeyman license since 2021.", True),
        ("Journeyman Service Plumber", "Plumber", "Journeyman license expired in 2021.", False),
        ("Journeyman Service Plumber", "Plumber", "Working toward a journeyman license.", False),
        ("Journeyman Marine Plumber", "Plumber", "Texas journeyman license since 2021.", False),
        ("Master Plumber", "Plumber", "Texas journeyman license since 2021.", False),
    ],
)
def test_the_users_summary_may_fill_out_their_headline(headline, own, summary, passes):
    resume = tradesperson(own, summary, "Ran 5 service calls a day")
    posting = Posting(title="Journeyman Service Plumber")

    assert (headline_held(headline, resume, TODAY, posting) == []) == passes


@pytest.mark.parametrize(
    ("headline", "ticket", "passes"),
    [
        ("Warehouse Operative / FLT Driver", "Counterbalance forklift", True),
        ("Warehouse Operative / FLT Driver", "Counterbalance forklift (expired)", False),
        ("Warehouse Operative / FLT Driver", "Manual handling", False),
        ("Warehouse Manager / FLT Driver", "Counterbalance forklift", False),
        ("Truck Driver", "Counterbalance forklift", False),
        ("Crane Operator", "Crane", False),
    ],
)
def test_a_driver_has_the_ticket_and_has_used_the_machine(headline, ticket, passes):
    resume = tradesperson("", "", "Unloaded trucks with a counterbalance forklift", ticket)

    assert (headline_held(headline, resume, TODAY) == []) == passes
