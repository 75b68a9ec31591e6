"""What the reader cannot be sure of is printed whole, and where it stood."""

import pytest

from documents.exports.layout import lay_out
from documents.exports.text_files import to_text
from documents.resumes.resume_file import resume_from

TOP = "Ada Lane\nada@example.com\n\n"
ABOUT = "I have cooked for ten years and I like a busy kitchen with a small team.\n\n"
COOK = "Cook, Elm Cafe Ltd, 2019 - 2022\n- Made 80 lunches a day\n\n"
PORTER = "Porter, Ash Hotel, 2015 - 2019\n- Carried bags\n\n"
SCHOOL = "EDUCATION\nGED 2014\n"


def read(text):
    return resume_from(text.encode(), "resume.md" if "**" in text or "# " in text else "resume.txt")


def printed(text):
    return [line for line in to_text(lay_out(read(text))).splitlines() if line]


def jobs(text):
    return [(p.title, p.company, p.period.label) for p in read(text).positions]


def work(text):
    return f"{TOP}EXPERIENCE\n\n{text}\n\n{SCHOOL}"


@pytest.mark.parametrize(
    "detail", ["cell 555 201 3344 (after six)", "Home phone, days: 555 201 3344", "work at ada.art"]
)
def test_a_contact_detail_keeps_the_words_beside_it(detail):
    assert detail in printed(f"Ada Lane\n{detail}\n\nEXPERIENCE\n{COOK}")[1].split(" | ")


def test_a_remark_under_the_name_is_no_town():
    top = "Ada Lane\nada@example.com\nOwn car, can start soon\n\n"
    assert not read(f"{top}EXPERIENCE\n{COOK}").contact.location


@pytest.mark.parametrize(("typed", "shown"), [("pot washer", "Pot washer"), ("iOS tester",) * 2])
def test_a_title_that_opens_a_line_has_a_capital(typed, shown):
    assert shown in printed(work(f"Elm Cafe Ltd, {typed}, 2019 - 2022\n- Worked hard"))


def test_a_shift_is_printed_below_the_header_and_is_no_place():
    lines = printed(work("Cook, nights | Elm Cafe Ltd | 2019 - 2022\n- Made soup"))
    assert lines[3:7] == ["Cook", "Elm Cafe Ltd | 2019 – 2022", "nights", "- Made soup"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Carer, Elm Help at Home, 2019 - 2022\n- Cooked", ("Carer", "Elm Help at Home")),
        (
            "ELM FORGE   2019 - 2022\nSecond class welder. Made gates.",
            ("Second class welder", "ELM FORGE"),
        ),
        (
            "Self-employed, hiring a bench at Elm Works (2019 - 2022)\n- Made stools",
            ("Self-employed, hiring a bench at Elm Works", ""),
        ),
        ("Van driver // various agencies // 2019 - 2022", ("Van driver", "various agencies")),
        ("2019 - 22 ... Elm Ltd ... packer", ("packer", "Elm Ltd")),
        (
            "**2019 - 2022: Clerk, Elm Ltd.** Sole charge of the post room. Paid bills.",
            ("Clerk", "Elm Ltd."),
        ),
    ],
)
def test_a_header_is_not_cut_in_the_wrong_place(text, expected):
    assert jobs(work(text)) == [(*expected, "2019 – 2022")]


def test_a_line_that_ends_on_its_dates_is_no_bullet_of_the_job_above():
    text = work(f"{COOK}Looking after a neighbour who was very ill (unpaid), 2016 - 2018")
    assert [len(position.facts) for position in read(text).positions] == [1, 0]


@pytest.mark.parametrize(
    "text",
    [
        "**Elm Trust** — Tulsa, OK\n*A 90-bed care home*\n\n**Nurse** | 2019 - 2022\n"
        "- Gave care\n\n**Aide** | 2015 - 2019\n- Made beds",
        "### Elm Trust, 2015 - 2022\n*Nine care homes*\n\n**Nurse** (from 2019)\n- Gave care\n\n"
        "**Aide** (to 2019)\n- Made beds",
        "CAREER WITH Elm Trust (2015 - 2022)\n\nNurse, 2019 - 2022, 30 hours\n- Gave care\n\n"
        "Aide, 2015 - 2019\n- Made beds",
    ],
)
def test_an_employer_stays_with_its_roles(text):
    assert jobs(f"{TOP}## Experience\n\n{text}") == [
        ("Nurse", "Elm Trust", "2019 – 2022"),
        ("Aide", "Elm Trust", "2015 – 2019"),
    ]


@pytest.mark.parametrize(
    "numbers", [("I.", "II.", "III."), ("1.", "2.", "3."), ("## 1.", "## 2.", "## 3.")]
)
def test_numbered_headings_need_no_known_words(numbers):
    one, two, three = numbers
    text = f"{TOP}{one} EXPERIENCE\n{COOK}{two} RIDES\n- Tulsa to Dallas\n\n{three} {SCHOOL}"
    assert read(text).headings == ("EXPERIENCE", "RIDES", "EDUCATION")


def test_roles_need_no_known_titles_to_share_their_employer():
    roles = "Splicer, North Yard (2019 - 2022)\n- Joined\n\nWinder (2015 - 2019)\n- Wound"
    assert {company for _, company, _ in jobs(work(f"Elm Ltd, 2015 - 2022\n\n{roles}"))} == {
        "Elm Ltd"
    }


def test_dates_are_not_cut_out_of_a_remark():
    header = "Elm Council, Family Team (90 days; began May 2021, 20 days done)"
    assert jobs(work(f"**{header}**\n- Visited families"))[0][0] == header


def test_licences_under_an_unknown_heading_are_no_jobs():
    licences = "Registered Nurse, State of Ohio, expires 2028\nFirst aid, 2024\nOwn car"
    resume = read(f"{TOP}EXPERIENCE\n{COOK}MY BITS OF CARD\n{licences}\n\n{SCHOOL}")
    assert (len(resume.positions), resume.texts_of("other")) == (1, tuple(licences.splitlines()))


def test_a_plain_heading_is_known_by_the_lines_around_it():
    text = (
        f"{TOP}Profile\n\n{ABOUT}On land\n\n{COOK}At sea\n\n{PORTER}Education\n\nGED 2014\n\n"
        "Odds and ends\n\nI keep bees and sell the honey."
    )
    resume = read(text)
    assert resume.summary == ABOUT.strip()
    assert resume.headings == ("On land", "At sea", "Education", "Odds and ends")


def test_a_summary_does_not_swallow_a_job():
    resume = read(f"{TOP}SUMMARY\n{ABOUT}{COOK}EARLIER EXPERIENCE\n{PORTER}")
    assert (resume.summary, len(resume.positions)) == (ABOUT.strip(), 2)


def test_languages_among_the_contact_details_do_not_swallow_a_job():
    text = f"Ada Lane\nLanguages: Welsh\n\n{COOK}Education: GED"
    assert (read(text).texts_of("languages"), len(jobs(text))) == (("Welsh",), 1)


def test_dated_work_counts_although_no_heading_or_title_is_known():
    text = f"{TOP}{ABOUT}YARDS (all agency)\n\nElm Ltd, 2019 - 2022\n- Tied rebar\n\n{SCHOOL}"
    assert jobs(text) == [("Elm Ltd", "", "2019 – 2022")]


@pytest.mark.parametrize("heading", ["", "BIG WINS\n"])
def test_a_list_above_the_jobs_stays_above_them(heading):
    lines = printed(
        f"{TOP}{ABOUT}{heading}- 80 lunches a day\n- No complaints\n\nEXPERIENCE\n{COOK}"
    )
    assert lines.index("- No complaints") < lines.index("EXPERIENCE")


def test_a_line_above_the_first_job_does_not_go_to_the_foot_of_the_page():
    lines = printed(work(f"All of this was through an agency.\n\n{COOK}"))
    assert lines.index("All of this was through an agency.") < lines.index("EDUCATION")


@pytest.mark.parametrize(
    "ending",
    [
        ("Trained: food hygiene", "Languages: Welsh"),
        ("I have a van and my own knives.", "I left school with five passes."),
    ],
)
def test_the_last_lines_of_the_page_are_not_duties_of_the_last_job(ending):
    resume = read(f"{TOP}EXPERIENCE\n{COOK}" + "\n\n".join(ending))
    assert resume.texts_of("other") == ending


def test_a_lead_in_heads_the_lines_indented_below_it():
    items = ["A wedding. It had 200 guests", "A wake. It had 40", "A fair"]
    text = work(f"{COOK}Days I am proud of:\n" + "\n".join(f"   {item}" for item in items))
    assert [f.text for f in read(text).positions[0].facts if f.under] == items


@pytest.mark.parametrize(
    "lines",
    [
        ("Knife skills, 2021", "Allergen awareness", "Fire safety, 2023"),
        ("Elm College, catering course, 2022", "Currently taking pastry classes"),
        ("- Registered Food Technician, 2024", "- Fire warden"),
    ],
)
@pytest.mark.parametrize("heading", ["CERTIFICATES", "OTHER"])
def test_a_list_of_qualifications_is_printed_as_it_was_typed(heading, lines):
    text = f"{TOP}EXPERIENCE\n{COOK}{heading}\n" + "\n".join(lines)
    assert tuple(printed(text)[-len(lines) :]) == lines


def test_a_table_of_skills_is_read_down_its_columns():
    table = (
        "| Hot | Cold | Office |\n|---|---|---|\n| Grill | Salad | Rotas |\n| Wok | Ices | Stock |"
    )
    resume = read(f"{TOP}## Experience\n{COOK}## Skills\n{table}")
    assert resume.texts_of("skills") == (
        "Hot: Grill, Wok",
        "Cold: Salad, Ices",
        "Office: Rotas, Stock",
    )
