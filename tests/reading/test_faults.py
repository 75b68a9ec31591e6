"""Small files that each stand for a kind of misreading, with what a person reads in them."""

from pathlib import Path

import pytest

from documents.resumes import read_resume
from tests.reading.samples import facts

FAULTS = Path(__file__).with_name("faults")


def names(resume):
    return [position.name for position in resume.positions]


def last_fact(resume):
    return facts(resume)[-1]


def entries(resume):
    return [entry.texts[0] for entry in resume.entries]


def contact(resume):
    return " | ".join(
        filter(None, (resume.contact.email, resume.contact.phone, *resume.contact.links))
    )


def links(resume):
    return [link.text for link in resume.all_links]


def name(resume):
    return resume.contact.name


TESSEL = [f"{role}, Tessel Freight" for role in ("Depot Director", "Depot Manager", "Dispatcher")]
CASES = [
    ("contact-line-lost.pdf", contact, "ilse.varnum@example.org | 555-010-3321 | www.example.org"),
    ("date-between-name-issuer.txt", entries, [
        "Forklift Operator Certificate, Plains Safety Council, Mar 2020",
        "Dangerous Goods Handler, Midland Freight Institute, Jun 2022",
    ]),
    ("day-first-dates.md", lambda r: r.positions[0].period.label, "Apr 2017 – Oct 2021"),
    ("europass.pdf", name, "Ilse Varnum"),
    ("europass.pdf", lambda r: [p.company for p in r.positions], [
        "Delta Water Board", "River Commission, Grants Unit", "Tern Institute",
    ]),
    ("header-left-bullets-right.pdf", lambda r: [(p.company, len(p.facts)) for p in r.positions], [
        ("Tessel Freight Lines", 4), ("Halloway Foods", 3),
    ]),
    ("json-resume-links.json", links, ["BLS", "FallWatch", "On falls"]),
    ("link-target-lost.pdf", links, ["Source code"]),
    ("link-target-lost.pdf",
     lambda r: (r.contact.email, len(r.contact.links)), ("ravi.o@example.org", 2)),
    ("linkedin-grouped-roles.pdf", names, [*TESSEL, "Stock Clerk, Halloway Foods"]),
    ("markdown-in-json.json",
     lambda r: (facts(r)[0][:17], links(r)), ("Built SQL reports", ["Ledgerly"])),
    ("name-between-contacts.pdf", name, "Ravi Ostrander"),
    ("place-in-title.txt",
     names, ["Dispatch Manager, Tessel Freight Inc.", "Stock Clerk, Halloway Foods"]),
    ("reactive-json.json",
     lambda r: (names(r), facts(r)), (["Clerk, Tessel Ltd"], ["Trained 3 new clerks"])),
    ("rendercv-markup.yaml", facts, ["Cut falls by 30% with p < 0.05", "Led the falls project"]),
    ("rendercv-markup.yaml", links, ["FallWatch"]),
    ("rendercv-star.yaml", facts, ["Trained 4 new nurses"]),
    ("sidebar-into-contact.pdf",
     lambda r: [s.title for s in r.sections[1:]], ["Skills", "Hobbies", "Languages"]),
    ("soft-hyphen.pdf", last_fact, "Cut rework by 12% on 3-5 bridges a year"),
    ("struck.md", lambda r: len(facts(r)), 3),
    ("suffix-as-place.pdf", lambda r: names(r)[1], "Audit Intern, Nilgiri Consulting Ltd."),
    ("tags-as-employer.pdf", lambda r: names(r)[1], "Dispatcher, Halloway Company"),
    ("two-degrees-one-school.md", lambda r: [e.title[:6] for e in r.entries], ["Harlow"] * 2),
    ("uk-address.txt", lambda r: (r.headline, r.contact.location[:8]), ("", "14 Alder")),
    ("white-text-word.docx", lambda r: last_fact(r)[-16:], "timesheet errors"),
    ("white-text.pdf",
     lambda r: "SQL" in r.replace(doubts=(), left_out=()).model_dump_json(), False),
    ("word-deleted-paragraph-mark.docx", last_fact, "Cut falls on the unit by 30% in one year"),
    ("word-footer-phone.docx",
     contact, "ana@example.com | 512-555-0142 | linkedin.com/in/ana-ruiz"),
    ("word-footnote.docx", last_fact, "Cut falls by 30% (Pilot of two weeks only)"),
    ("word-nested-field.docx", last_fact, "Trained 14 new nurses"),
    ("word-omml.docx", last_fact, "Cut waiting time by 1/3 in one year"),
    ("word-placeholder.docx", last_fact, "Cared for 6 patients a shift in a 30-bed unit"),
    ("word-strike.docx", last_fact, "Trained 4 new nurses"),
    ("word-superscript.docx", last_fact, "Screened 10⁶ samples a year"),
    ("word-sym.docx", last_fact, "Held dosing error to ±2% on 50 µg doses"),
    ("word-unshown-header.docx", contact, "512-555-0142"),
    ("wrapped-email.pdf", contact, "ravi.ostrander@mail.example.org"),
    ("year-rail.pdf", lambda r: [e.period.label for e in r.entries[1:]], [
        "2022", "2019", "2017", "2023", "2021", "2018",
    ]),
]  # fmt: skip


@pytest.mark.parametrize(("file", "part", "right"), CASES, ids=[case[0] for case in CASES])
def test_the_file_is_read_as_a_person_reads_it(file, part, right):
    resume = read_resume(FAULTS / file)
    assert part(resume) == right
    assert "unread" not in {each.reason for each in resume.left_out}
