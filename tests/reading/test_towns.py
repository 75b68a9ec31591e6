import pytest

from tests.reading.samples import TOP

DATES = "2019 - 2021"


def resume_of(*headers, top=TOP):
    return top + "EXPERIENCE\n" + "".join(f"{h}\n- Cooked\n- Cleaned\n\n" for h in headers)


def names(resume):
    return [(p.title, p.company, p.location) for p in resume.positions]


@pytest.mark.parametrize(
    "header",
    [
        "{title}\t{dates}\n{company} – {town}",
        "{title}\t{dates}\n{company} ({town})",
        "{title}, {company} - {town}\n{dates}",
        "{title}\t{town}\n{company}\t{dates}",
        "{title}\n{company}\n{dates}\n{town}",
    ],
)
def test_one_known_place_shows_where_the_other_headers_have_theirs(read, header):
    jobs = [("Buyer", "Nike", "Ashby de la Zouch"), ("Clerk", "Dunelm", "Leeds")]
    headers = (header.format(title=t, company=c, town=p, dates=DATES) for t, c, p in jobs)
    resume = read(resume_of(*headers))
    assert (names(resume), resume.doubts) == (jobs, ())


def test_the_same_ending_in_most_headers_is_the_town(read):
    resume = read(resume_of(f"Buyer\n{DATES}\nNike – Syston", f"Clerk\n{DATES}\nAldi – Weesp"))
    assert names(resume) == [("Buyer", "Nike", "Syston"), ("Clerk", "Aldi", "Weesp")]


def test_a_town_among_the_contact_details_is_known_in_both_places(read):
    top = "Jo Park\nSyston | jo@example.com\n\n"
    resume = read(resume_of(f"Buyer, Nike - Syston\n{DATES}", top=top))
    assert names(resume) == [("Buyer", "Nike", "Syston")]
    assert (resume.contact.location, resume.contact.other) == ("Syston", ())


@pytest.mark.parametrize(
    "header", [f"Buyer\t{DATES}\nNike – Syston", f"Buyer\tSyston\nNike\t{DATES}"]
)
def test_a_town_that_nothing_confirms_raises_a_doubt(read, header):
    assert read(resume_of(header)).doubts == (
        'For "Buyer", is "Syston" the place, or does it name the company?',
    )


def test_a_team_in_the_title_does_not_turn_the_company_into_a_town(read):
    headers = ("Engineer, Maps - Google", "Engineer, Ads - Pinterest", "Intern - UiPath")
    resume = read(resume_of(*(f"{header}\t{DATES}" for header in headers)))
    assert [p.company for p in resume.positions] == ["Google", "Pinterest", "UiPath"]
    assert resume.doubts == ()


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Kumho Tire\tMacon GA\nYard Jockey", ("Yard Jockey", "Kumho Tire", "Macon GA")),
        ("Auditor\tDeloitte UK", ("Auditor", "Deloitte UK", "")),
    ],
)
def test_a_state_needs_no_comma_to_mark_a_town(read, header, expected):
    assert names(read(resume_of(f"{DATES}\t{header}"))) == [expected]


def test_a_company_joined_to_its_town_in_every_header_raises_no_doubt(read):
    resume = read(resume_of(f"Cook\nKroger-Maumee, OH\n{DATES}", f"Clerk\nAldi-Lima, OH\n{DATES}"))
    assert names(resume) == [("Cook", "Kroger", "Maumee, OH"), ("Clerk", "Aldi", "Lima, OH")]
    assert resume.doubts == ()


def test_a_name_left_over_beside_a_known_place_raises_a_doubt(read):
    resume = read(resume_of(f"Buyer\nOakwood\nNorth Quill\nErie, PA\n{DATES}"))
    assert resume.doubts == ('Is "Buyer" the title, and "Oakwood" the company?',)


@pytest.mark.parametrize(("line", "is_place"), [("Doncaster DN4", True), ("Technician L2", False)])
def test_a_town_with_half_a_postcode_is_no_headline(read, line, is_place):
    resume = read(f"Jo Park\n{line}\njo@example.com\n\nExperience\nCook, Aldi, 2019 - 2021\n- Fed")
    assert (resume.contact.location, resume.headline) == ((line, "") if is_place else ("", line))


@pytest.mark.parametrize(("line", "is_place"), [("Doncaster", True), ("Care Assistant", False)])
def test_a_town_alone_under_the_name_is_no_headline(read, line, is_place):
    resume = read(resume_of(f"Cook, Aldi, {DATES}", top=f"Jo Park\n\n{line}\njo@example.com\n\n"))
    assert (resume.contact.location, resume.headline) == ((line, "") if is_place else ("", line))
