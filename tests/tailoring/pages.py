"""A resume, a model's page for it, and the way from that page to the printed text."""

from activities import tailoring
from activities.validate import validate
from documents.exports.layout import lay_out
from documents.exports.losses import resume_to_send
from documents.exports.text_files import to_text
from documents.resumes.careers import as_lived
from documents.resumes.resume_file import resume_from
from domain.fit import Preferences
from domain.limits import Limits
from domain.messages.activity_io import WrittenPage
from domain.messages.paste import answer_in
from domain.messages.step import Attempts, Step, Submission, Turn, WriterPolicy
from domain.messages.tasks import AcceptedPlan, PageTask, RunContext
from domain.posting import Posting
from domain.result import TailorResult
from matching.postings import understand
from tasks.prompts import text_to_paste
from tests.samples import TODAY

OWN = """# Ada Nwosu
ada@example.com

## Summary
Bookkeeper who likes tidy ledgers.

## Experience
### Career break
2023 – Present
- Cared for my father

### Bookkeeper, Tern Freight
2018 – 2023
- Organized the office holiday party
- Reconciled 40 bank accounts each month in QuickBooks and filed the sales tax returns
- Trained 3 clerks in payroll
- Kept the books of a haulier with 60 trucks

### Cashier, Halden Foods
2015 – 2018
- Counted the tills at closing

## Skills
JavaScript, Excel, GAAP, Python (basic)

## Education
- Bachelor of Arts in History, Elm College, 2015
- Diploma in Bookkeeping, Oak Institute, 2017

## Certifications
- Notary license (expired 2021)

## Other
- Nationality: Ruritanian
- Keeps bees
"""
PAGE = """Here is your tailored resume:

```markdown
BP-0A1B2C
# Name
**Bookkeeper**

## Profile
Bookkeeper who reconciled 40 bank accounts each month. Trained 3 clerks in payroll at Tern Freight.

## Core Skills
- **Accounting:** GAAP, QuickBooks, Payroll
- **Software:** Excel; Python (basic)

## Accounting Experience
### Bookkeeper, Tern Freight
2018 – 2023

Kept the books of a haulier with 60 trucks.

**Reporting**
- Reconciled 40 bank accounts each month in QuickBooks
- Filed the sales tax returns

**Coaching**
- Trained 3 clerks in payroll

## Earlier Experience
### Cashier, Halden Foods | 2015 – 2018
- Counted the tills at closing

## Education and Licenses
- Diploma in Bookkeeping, Oak Institute, 2017
- Bachelor of Arts in History, Elm College, 2015
- Notary license (expired 2021)
```

Let me know if you would like the bees back.
"""
JOB = "Bookkeeper\n\nRequirements\n- Experience with QuickBooks\n- Knowledge of Xero\n"


def brief_of(own=OWN, **limits):
    return RunContext(
        resume=as_lived(resume_from(own.encode(), "resume.md"), TODAY),
        posting=understand(Posting(text=JOB)),
        limits=Limits(rules="natural", **limits),
        today=TODAY,
        rewording=True,
    )


BRIEF = brief_of()


def trail_of(*replies, brief=BRIEF):
    task, attempts = PageTask(brief=brief), Attempts()
    for text in (answer_in(reply, "BP-0A1B2C") for reply in replies):
        submission = Submission(task=task, text=text, accepted=attempts.accepted)
        attempts = attempts.judged(validate(submission))
    return attempts.for_task(task)


def tailored(*replies, brief=BRIEF):
    written = WrittenPage(
        brief=brief,
        plan=tailoring.check_feasibility(brief).plan,
        page=trail_of(*replies, brief=brief),
        planning=Attempts[AcceptedPlan](),
        preferences=Preferences(),
        result=TailorResult(run_id="test", status="running", writer="paste", limits=brief.limits),
    )
    return tailoring.assemble_page(written)


def printed(result, brief=BRIEF):
    return to_text(lay_out(resume_to_send(brief.resume, result)))


def prompt_after(*replies, brief=BRIEF):
    writing, trail = WriterPolicy(provider="paste"), trail_of(*replies, brief=brief)
    step = Step(name="draft", writing=writing, task=PageTask(brief=brief), trail=trail)
    return text_to_paste(Turn(step=step), "BP-0A1B2C")
