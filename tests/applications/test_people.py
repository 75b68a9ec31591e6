"""Which stored resumes are one person's, and so are forgotten together."""

import io

import pytest

from app.library import add_resume
from app.people import people, person_named, person_with_id
from app.postings import Upload
from app.session import settings_with
from domain.errors import InputError

WORK = "## Experience\n\n### Cook | Alder Grocers\n2021 - Present\n\n- Cooked {} meals a day\n"
ANA, OTHER, PHONE = "ana@example.com", "ruiz@example.org", "(555) 010-0177"


@pytest.fixture
def settings(tmp_path):
    return settings_with(home=tmp_path)


def add(settings, *contacts, first=0):
    for number, contact in enumerate(contacts, first):
        text = f"# Ana Ruiz\n\n{contact}\n\n{WORK.format(number + 20)}"
        add_resume(settings, Upload(io.BytesIO(text.encode()), "upload", f"{number}.md"))


def numbers(person):
    return "".join(sorted(each.entry.name[0] for each in person.resumes))


@pytest.mark.parametrize(
    ("contacts", "groups"),
    [
        ((ANA, OTHER), {"0", "1"}),
        ((ANA, ANA.upper()), {"01"}),
        ((f"{ANA} | {PHONE}", f"{OTHER} | +1 555 010 0177"), {"01"}),
        ((f"{ANA} | {PHONE}", ANA, PHONE), {"012"}),
        ((ANA, ""), {"01"}),
        ((ANA, OTHER, "", ""), {"0", "1", "23"}),
    ],
)
def test_a_name_alone_does_not_make_two_people_one(settings, contacts, groups):
    add(settings, *contacts)
    assert set(map(numbers, people(settings))) == groups


def test_a_shared_name_is_refused_and_an_address_settles_it(settings):
    add(settings, ANA, OTHER)
    with pytest.raises(InputError) as refused:
        person_named(settings, "Ana Ruiz")
    assert [each in refused.value.cause for each in (ANA, OTHER)] == [True, True]
    assert numbers(person_named(settings, OTHER)) == "1"


def test_an_old_page_cannot_forget_a_resume_that_it_did_not_list(settings):
    add(settings, ANA)
    [listed] = people(settings)
    add(settings, ANA, first=1)
    with pytest.raises(InputError):
        person_with_id(settings, listed.id)
