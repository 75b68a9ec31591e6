"""The name is found, and so masked, however the page opens."""

import pytest

from documents.resumes.privacy import masks_for
from documents.resumes.resume_file import resume_from

JOBS = "\n\nEXPERIENCE\n\nSite Engineer, Elm Ltd, 2020 - present\n- Set out 40 plots\n"


def opening_with(lines, mailbox="post77"):
    text = f"{lines}\nLeeds | 07700 900795 | {mailbox}@example.com{JOBS}"
    return resume_from(text.encode(), "resume.txt")


@pytest.mark.parametrize("below", ["\nCivil Engineer", ""])
@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Euan Rahman-Laidlaw", " MEng CEng MICE"),
        ("Euan Rahman-Laidlaw", ", MEng, CEng, MICE"),
        ("Euan Rahman-Laidlaw", " M.Eng. C.Eng. M.I.C.E."),
        ("EUAN RAHMAN-LAIDLAW", " MENG CENG MICE"),
        ("EUAN RAHMAN-LAIDLAW", " MEng (Hons) CEng"),
        ("Abimbola Fairhurst", " RM, BSc (Hons)"),
        ("Priya Nair", " B.Tech M.Tech"),
        ("Priya Nair", ", B.Com, ACA"),
        ("Dana Whitlock", " OTR/L"),
        ("Dana Whitlock", " MSN RN CCRN-K NE-BC"),
        ("Dana Whitlock", ", MA"),
        ("Dana Whitlock", ", MS"),
        ("Dana Whitlock", " Ph.D."),
        ("Siobhán O'Rourke", " BA (Hons) PGCE QTS NPQH"),
        ("Siobhán O'Rourke", " MA (Oxon) Dip Arch RIBA"),
        ("Tom McAllister", " Cert Ed DipHE FInstLM MCMI"),
        ("Tom McAllister", " BSc(Hons) MRICS & FCIArb"),
        ("Tom McAllister", " (BEng, CEng)"),
        ("Maria del Carmen Ortega de la Vega", " LLB LLM"),
        ("Ludwig van der Meer", " MSc PhD FRSC CChem"),
        ("Wei Zhang", " CFA FRM CAIA CPA"),
        ("Ann Baker", " FCCA MAAT ATT CTA"),
        ("Ngozi Okafor", " MB ChB MRCP(UK) DTM&H"),
    ],
)
def test_letters_never_stop_a_line_being_the_name(name, letters, below):
    resume = opening_with(name + letters + below)
    assert (resume.contact.name, resume.headline) == (name + letters, below.strip())
    assert not resume.contact.links
    hidden = masks_for(resume).hide(f"Ask for {name}.")
    assert not [
        word for word in name.replace("-", " ").split() if word in hidden and word != word.lower()
    ]


@pytest.mark.parametrize("name", ["Euan Laidlaw MEng CEng MICE", "Ann Baker, RN", "Ann Lee, RN"])
@pytest.mark.parametrize("gap", [" ", ", "])
def test_a_trade_after_the_letters_is_the_headline(name, gap):
    resume = opening_with(f"{name}{gap}Chartered Civil Engineer")
    assert (resume.contact.name, resume.headline) == (name, "Chartered Civil Engineer")


def test_letters_are_left_for_the_model_to_read():
    masks = masks_for(opening_with("Euan Laidlaw B.Sc. (Hons) M.Eng. MICE"))
    assert masks.hide("B.Sc. (Hons), M.Eng. and MICE") == "B.Sc. (Hons), M.Eng. and MICE"


@pytest.mark.parametrize(
    "lines", ["Civil Engineer\nEuan Laidlaw", "Euan Laidlaw\n# Civil Engineer"]
)
def test_a_job_title_is_not_the_name_beside_a_line_that_could_be(lines):
    resume = resume_from(f"{lines}\n07700 900795{JOBS}".encode(), "resume.md")
    assert resume.contact.name == "Euan Laidlaw"


@pytest.mark.parametrize(
    ("lines", "mailbox", "name"),
    [
        ("Strictly Confidential\nEuan Laidlaw", "e.laidlaw", "Euan Laidlaw"),
        ("Head Baker\nAnn Cook", "anncook", "Ann Cook"),
        ("Ann Lee\nCivil Engineer", "civilengineer", "Ann Lee"),
        ("Ann Lee\nBright Sparks", "brightsparks", "Ann Lee"),
        ("Ann Kettlewell\nKettlewell Homes", "kettlewellhomes", "Ann Kettlewell"),
    ],
)
def test_the_email_address_tells_which_line_is_the_name(lines, mailbox, name):
    assert opening_with(lines, mailbox).contact.name == name


def test_a_line_that_the_email_address_overrules_is_no_headline():
    assert "Ann Lee" not in opening_with("Ann Lee\nBright Sparks", "bright.sparks").headline
