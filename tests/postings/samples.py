"""Invented postings, each in another trade and layout."""

from documents.postings import posting_from_text
from matching.postings import understand

NURSE = """\
Registered Nurse - ICU
Harbor Point Medical Center
Tacoma, WA 98402
$48.50 - $72.10 an hour - Full-time

What You'll Do
Titrate vasoactive drips and manage ventilators
Document care in Epic

What You'll Need
Current Washington RN license
BLS and ACLS required; CCRN preferred
Minimum 2 years of critical care experience
Ability to lift 50 lbs and stand for long periods

Benefits
401(k) matching
Dental insurance
Tuition Reimbursement
Work Location: In person
"""

ANALYST = """\
About the job
Lumen Grid builds software for utilities. We're hiring a Senior Data Analyst to join
our revenue team. This is a hybrid role based in Austin, TX, with three days a week in
the office.

In this role, you will:
•  Build and maintain dashboards in Tableau or Looker that track churn, retention and
   sales pipeline

You might be a good fit if you have:
•  4+ years of experience in analytics, with advanced SQL and Python (pandas,
   scikit-learn)
•  A Bachelor's degree in Statistics or Economics
•  Solid grasp of regression and hypothesis testing

Nice to have:
•  Experience with R, Go or C++

Compensation: $120,000 - $150,000 plus equity. We are unable to sponsor visas.
Lumen Grid is an equal opportunity employer.
"""

COOK = (
    "Hi all! The Copper Kettle is looking for a line cook to start in March. You'll work the grill "
    "and keep up with food safety logs. Must have at least 1 year of kitchen experience. ServSafe "
    "certification is a plus. Nights and weekends required. $19-22/hr plus tips. Email us today!"
)

PLUMBER = """\
PLUMBER
Class Code: 3443

DUTIES

A Plumber installs water heaters and gas piping; repairs backflow devices; clears sewer lines; \
and does related work.

REQUIREMENTS

1. Completion of a plumbing apprenticeship; or
2. Six years of full-time paid experience in pipefitting.

SELECTION PROCESS

After meeting minimum qualifications, candidates will be scheduled for the following:

The written test will cover knowledge of: plumbing codes; soldering; and other necessary skills.
A final average score of 70% is required to be placed on the eligible list.

The City of Marlow does not discriminate on the basis of race or religion.
"""


def understood(text):
    return understand(posting_from_text(text, "job.txt"))


def asking(*requirements, title="Clerk"):
    return understood(f"{title}\n\nRequirements:\n" + "".join(f"- {r}\n" for r in requirements))
