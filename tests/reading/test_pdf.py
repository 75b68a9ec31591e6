import json

import pytest

from tests.reading.samples import SYMBOLS, facts, jobs, pdf

LONG = "Priced and measured work on a hospital extension, agreeing the final account with the "
LONG += "Northern Health Board within 2% of the estimate after eleven months of negotiation"
NAME = "#text(22pt)[Morgan Okafor]\n\n"
JOBS = [
    ("Surveyor", "Turner Group", "Mar 2021 – Present"),
    ("Clerk", "Aldi", "Sep 2018 – Feb 2021"),
]
EXPECTED = [(*job, 2) for job in JOBS]
BULLETS = f"- {LONG}\n- Kept the books\n"
MAIN = "= Experience\n" + "".join(f"*{t}* #h(1fr) {d} \\\n{c}\n{BULLETS}\n" for t, c, d in JOBS)
SIDE = "= Contact\nm\\@example.com\n= Skills\n" + "- Estimating\n" * 9 + "= Education\nOak College"


@pytest.mark.parametrize(
    "page",
    [
        f"#grid(columns: (1fr, 3fr), gutter: 20pt, [{SIDE}], [{NAME}{MAIN}])",
        f"{NAME}#grid(columns: (3fr, 1fr), gutter: 20pt, [{MAIN}], [{SIDE}])",
        f"#grid(columns: (1fr, 2fr), gutter: 20pt, [{NAME}{SIDE}], [{MAIN}])",
    ],
    ids=["sidebar before the name", "sidebar on the right", "name in the sidebar"],
)
def test_columns_are_read_one_after_the_other(read, page):
    resume = read(pdf(page))
    assert (resume.contact.name, resume.contact.email) == ("Morgan Okafor", "m@example.com")
    assert jobs(resume) == EXPECTED
    assert facts(resume) == [LONG, "Kept the books"] * 2
    assert resume.texts_of("skills") == ("Estimating",) * 9


def test_dates_that_wrap_in_a_left_rail_belong_to_the_job_beside_them(read):
    cells = "".join(f"[{d}], [*{t}* \\ {c}\n{BULLETS}]," for t, c, d in JOBS)
    page = f"{NAME}= Experience\n#grid(columns: (62pt, 1fr), gutter: 16pt, {cells})"
    assert jobs(read(pdf(page))) == EXPECTED


@pytest.mark.parametrize("marker", ["box(circle(radius: 1.5pt), baseline: -2pt)", "[]", "[–]"])
def test_bullets_need_no_glyph(read, marker):
    resume = read(pdf(f"#set list(marker: {marker})\n{NAME}{MAIN}"))
    assert [(f.kind, f.text) for f in resume.positions[0].facts] == [
        ("bullet", LONG),
        ("bullet", "Kept the books"),
    ]


def test_a_footer_inside_a_section_is_dropped(read):
    footer = "#set page(footer: context [Confidential #h(1fr) #counter(page).display()])\n"
    page = footer + NAME + MAIN.replace("- Kept", "#pagebreak()\n- Kept", 1)
    assert facts(read(pdf(page))) == [LONG, "Kept the books"] * 2


def test_letter_spacing_is_closed_up(read):
    resume = read(
        pdf(f"#show heading: set text(tracking: 4pt)\n#text(22pt, tracking: 5pt)[JO PARK]\n{MAIN}")
    )
    assert (resume.contact.name, resume.positions[0].heading) == ("JO PARK", "Experience")


@pytest.mark.parametrize("text", ["workflow certification", SYMBOLS, "Łukasz Nguyễn"])
def test_text_comes_back_letter_for_letter(read, text):
    literal = json.dumps(text, ensure_ascii=False)
    assert facts(read(pdf(f"{NAME}{MAIN}- #{literal}")))[-1] == text


def test_a_header_may_wrap_inside_the_cells_of_a_table(read):
    row = "[Restaurant Manager], [Contoso Bar and Grill], [May 2019 – June 2021]"
    page = f"{NAME}= Experience\n#grid(columns: (70pt,) * 3, gutter: 14pt, {row})\n{BULLETS}"
    assert jobs(read(pdf(page))) == [
        ("Restaurant Manager", "Contoso Bar and Grill", "May 2019 – Jun 2021", 2)
    ]


def test_the_end_of_the_bold_parts_the_company_from_its_town(read):
    page = f"{NAME}= Experience\n*Kiewit* Erie, PA #h(1fr) 2019 – 2021 \\ Welder\n{BULLETS}"
    position = read(pdf(page)).positions[0]
    assert (position.name, position.location) == ("Welder, Kiewit", "Erie, PA")


def test_dates_pushed_onto_a_second_line_stay_out_of_the_title(read):
    header = "*Senior Manager, Planning and Analysis #h(1fr) May 2019 –* \\ *June 2021* \\ Nike"
    page = f"#set page(width: 12cm, margin: 1cm)\n{NAME}= Experience\n{header}\n{BULLETS}"
    assert jobs(read(pdf(page))) == [
        ("Senior Manager, Planning and Analysis", "Nike", "May 2019 – Jun 2021", 2)
    ]


def test_a_header_may_stand_in_a_rail_beside_its_description(read):
    cells = "".join(f"[*{c}* \\ {t} \\ {d}], [{LONG}.]," for t, c, d in JOBS)
    page = f"{NAME}m\\@example.com\n= Experience\n#grid(columns: (1fr, 2fr), gutter: 20pt, {cells})"
    assert jobs(read(pdf(f"{page}\n= Education\nOak College"))) == [(*job, 1) for job in JOBS]


def test_jobs_side_by_side_stay_in_their_section(read):
    cells = "".join(f"[*{t}* \\ {c} \\ {d}\n{BULLETS}]," for t, c, d in JOBS)
    page = f"{NAME}= Experience\n#grid(columns: (1fr, 1fr), gutter: 30pt, {cells})\n= Skills\nMaths"
    assert jobs(read(pdf(page))) == EXPECTED


@pytest.mark.parametrize("width", [32, 50, 62, 80])
def test_dates_that_wrap_in_a_right_rail_stay_whole(read, width):
    cells = "".join(f"[*{t}* \\ {c}\n{BULLETS}], [{d}]," for t, c, d in JOBS)
    page = f"{NAME}= Experience\n#grid(columns: (1fr, {width}pt), gutter: 16pt, {cells})"
    resume = read(pdf(page))
    assert jobs(resume) == EXPECTED
    assert facts(resume) == [LONG, "Kept the books"] * 2


def test_a_place_that_wraps_under_wrapped_dates_stays_out_of_the_bullets(read):
    cells = f"[*Clerk*, Aldi\n{BULLETS}], [September 2018 – May 2021 \\ Estcourt, South Africa]"
    resume = read(pdf(f"{NAME}= Experience\n#grid(columns: (1fr, 80pt), gutter: 16pt, {cells})"))
    assert resume.positions[0].location == "Estcourt, South Africa"
    assert facts(resume) == [LONG, "Kept the books"]


def test_a_company_that_wraps_in_a_rail_is_one_name(read):
    entry = f"[*Kettering City Schools* \\ May 2019 – June 2021], [*Teacher*\n{BULLETS}],"
    page = f"{NAME}= Experience\n#grid(columns: (105pt, 1fr), gutter: 20pt, {entry * 2})"
    assert [p.name for p in read(pdf(page)).positions] == ["Teacher, Kettering City Schools"] * 2


def test_a_header_of_mixed_type_may_wrap_before_its_dates(read):
    header = "*Director of Residence Life*, Marshall College, Lancaster, PA #h(1fr) 2019 – 2021"
    page = f"#set page(width: 11.6cm, margin: 1cm)\n{NAME}= Experience\n{header}\n{BULLETS}"
    position = read(pdf(page)).positions[0]
    assert (position.company, position.location) == ("Marshall College", "Lancaster, PA")


def test_a_short_bullet_beside_its_label_is_still_a_bullet(read):
    cells = "[*Employer*], [Aldi], [*Position*], [Clerk], [*Duration*], [May 2019 to June 2021],"
    cells += "[*Duties*], [- Cut waste\n- Kept the books]"
    page = f"{NAME}= Experience\n#grid(columns: (70pt, 1fr), gutter: 8pt, {cells})"
    assert facts(read(pdf(page))) == ["Cut waste", "Kept the books"]


def test_an_email_address_broken_by_a_narrow_column_is_whole(read):
    side = SIDE.replace("m\\@example.com", "morgan.okafor\\@exam \\ ple.com")
    page = f"#grid(columns: (1fr, 3fr), gutter: 20pt, [{side}], [{NAME}{MAIN}])"
    assert read(pdf(page)).contact.email == "morgan.okafor@example.com"


def test_roles_set_alike_share_the_employer_above_them(read):
    roles = ("Store Director", "Team Leader, Fulfillment", "Cashier")
    entries = "".join(f"_{role}_ #h(1fr) 2019 – 2021\n{BULLETS}\n" for role in roles)
    resume = read(pdf(f"{NAME}= Experience\n*Target* #h(1fr) Edina, MN\n\n{entries}"))
    assert [(p.title, p.company) for p in resume.positions] == [(r, "Target") for r in roles]


def test_duties_in_the_last_column_of_a_table_stay_with_their_row(read):
    cells = "[*Period*], [*Employer*], [*Position*], [*Duties*],"
    cells += "".join(f"[{d}], [{c}], [{t}], [{BULLETS}]," for t, c, d in JOBS)
    table = f"#table(columns: (80pt, 70pt, 80pt, 1fr), inset: 8pt, {cells})"
    resume = read(pdf(f"{NAME}= Experience\n{table}\n= Education\nOak College"))
    assert (jobs(resume), resume.doubts) == (EXPECTED, ())
    assert facts(resume) == [LONG, "Kept the books"] * 2


def test_a_number_that_wraps_to_a_line_of_its_own_is_no_list_marker(read):
    resume = read(pdf(f"{NAME}{MAIN}- {LONG} and cut the team to \\ 6\\."))
    assert facts(resume)[-1] == f"{LONG} and cut the team to 6."


def test_jobs_side_by_side_stay_apart_under_a_top_that_is_split_too(read):
    cells = f"[{NAME}], [m\\@example.com], [= Experience], [],"
    cells += "".join(f"[{d} \\ *{t}* \\ {c}\n{BULLETS}]," for t, c, d in JOBS)
    resume = read(pdf(f"#grid(columns: (1fr, 1fr), gutter: 30pt, {cells})\n= Skills\nMaths"))
    assert (jobs(resume), resume.contact.email) == (EXPECTED, "m@example.com")


def test_a_dash_before_presented_is_a_bullet_and_no_end_of_a_range(read):
    resume = read(pdf(f"#set list(marker: [–])\n{NAME}{MAIN}- Presented the accounts"))
    assert (jobs(resume)[-1][-1], facts(resume)[-1]) == (3, "Presented the accounts")


def test_a_company_may_wrap_beside_its_place(read):
    company = "International Committee of the Red Cross, Somalia Delegation"
    cells = f"[*Engineer*], [2019 – 2021], [_{company}_], [Nairobi, Kenya]"
    page = f"{NAME}= Experience\n#grid(columns: (210pt, 1fr), gutter: 8pt, {cells})\n{BULLETS}"
    assert jobs(read(pdf(page))) == [("Engineer", company, "2019 – 2021", 2)]


def test_a_lone_header_on_the_last_page_is_no_rail(read):
    last = f"*AECOM* #h(1fr) New York, NY \\ *Engineer* #h(1fr) May 2012 – June 2015\n{BULLETS}"
    resume = read(pdf(f"{NAME}{MAIN}#pagebreak()\n{last}"))
    assert jobs(resume) == [*EXPECTED, ("Engineer", "AECOM", "May 2012 – Jun 2015", 2)]


def test_a_sentence_under_a_crowded_header_stays_out_of_it(read):
    header = "*Engineer*, Northern Health Board #h(1fr) March 2019 – November 2021"
    told = "Responsible for a busy department that serves four thousand customers."
    page = f"#set page(width: 13cm, margin: 1cm)\n{NAME}= Experience\n{header} \\ {told}\n{BULLETS}"
    resume = read(pdf(page))
    assert (resume.positions[0].company, facts(resume)[0]) == ("Northern Health Board", told)


def test_a_phone_number_in_a_running_footer_is_kept(read):
    footer = "#set page(footer: context [555-201-3344 #h(1fr) Page #counter(page).display()])\n"
    assert read(pdf(footer + NAME + MAIN)).contact.phone == "555-201-3344"


def test_a_header_that_wraps_is_whole_where_the_others_take_one_line(read):
    title = "Founding Member and Site Reliability Engineer and Infrastructure Team Lead"
    cells = "".join(
        f"[{dates}], [#text(13pt)[{name}, Aldi]\n{BULLETS}], [Leeds],"
        for name, dates in ((title, "2019 – 2021"), ("Clerk", "2016 – 2018"))
    )
    page = f"{NAME}= Experience\n#grid(columns: (70pt, 1fr, 60pt), gutter: 16pt, {cells})"
    assert [job[:2] for job in jobs(read(pdf(page)))] == [(title, "Aldi"), ("Clerk", "Aldi")]


def test_two_short_lists_at_the_foot_of_a_page_are_no_sidebar(read):
    older = "*Cook*, Lidl \\ 2012 – 2014\n- Fed staff\n- Swept up\n\n" * 3
    lists = "#grid(columns: (2fr, 1fr), [- Rotas\n- Stock\n- Tills], [- Ice\n- Tea\n- Jam])"
    resume = read(pdf(f"{NAME}{MAIN}{older}= Skills\n{lists}"))
    assert (len(resume.positions), len(resume.texts_of("skills")), resume.doubts) == (5, 6, ())


def test_a_section_whose_entries_are_unclear_is_kept_as_its_lines(read):
    lines = ("2022", "2019", "Gold Prize", "Silver Prize")
    resume = read(pdf(f"{NAME}{MAIN}= Awards\n" + "\n\n".join(lines)))
    assert [(entry.title, entry.texts) for entry in resume.entries] == [("", lines)]
