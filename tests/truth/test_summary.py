from datetime import date

import pytest

from domain.posting import Posting
from validators.truth import check_summary

TODAY = date(2024, 7, 1)
DELIVERED = ["Automated reconciliation, cutting manual work by 60%."]
POSTING = Posting(text="Tax Accountant at Orbit", title="Tax Accountant", company="Orbit")


@pytest.mark.parametrize(
    "text",
    [
        "Senior Accountant with 8 years of work experience, including as Staff Accountant at "
        "Global Finance Partners. Experience covers SQL, variance analysis and audit. At TechCorp, "
        "automated reconciliation, reducing manual work by 60%. Education includes BS Accounting.",
        "Detail-oriented accountant with over seven years of experience in tax and audit support.",
        "Accounting professional with 3 years at TechCorp and a Bachelor of Science in Accounting.",
        "Proven record of automating reconciliation to cut manual work by 60 percent.",
        "Skilled in writing SQL queries, analyzing variances and preparing tax returns.",
        "Brings a strong background in reconciliation and financial analysis.",
    ],
)
def test_a_true_summary_passes(resume, text):
    assert check_summary(text, resume, TODAY, DELIVERED, POSTING) == []


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Senior Accountant with 12 years of experience.", "which give 8.2 years"),
        ("Senior Accountant with a decade of experience.", "which give 8.2 years"),
        ("Senior Accountant with 8 years of SQL experience.", "3.2 years with SQL"),
        ("Prepared 30 tax returns a year.", "in no delivered bullet"),
        ("Automated reconciliation, reducing manual work by 75%.", '"75%"'),
        ("Tax Accountant with 8 years of experience.", "the posting's title"),
        ("Senior Accountant, eager to join Orbit.", "the posting's company"),
        ("Controller with 8 years of experience.", "no title held"),
        ("Lead accountant with 8 years of experience.", "no title held"),
        ("Experience covers SQL and Tableau.", '"Tableau"'),
        ("Holds an MBA and a BS in Accounting.", '"MBA"'),
        ("Holds the CMA and a BS in Accounting.", "expired"),
        ("Led the annual audit.", "ownership"),
        ("At Global Finance Partners, automated reconciliation in SQL.", '"SQL"'),
        ("All checks passed.", "does not restate"),
        ("[Name] is a Senior Accountant.", "placeholder"),
    ],
)
def test_a_false_summary_is_told_what_is_wrong(resume, text, complaint):
    found = check_summary(text, resume, TODAY, DELIVERED, POSTING)
    assert complaint in " ".join(map(str, found))


def test_the_master_summary_may_use_any_number_in_the_history(resume):
    assert check_summary("Prepared 30 tax returns a year.", resume, TODAY, None) == []
