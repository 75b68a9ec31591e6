"""An invented resume, and a run over it."""

from domain.dates import PartialDate, Period
from domain.fit import Fit, Match
from domain.limits import Limits
from domain.plan import Alternative, Deadlock, Plan, PlanRow
from domain.posting import Posting
from domain.result import Audit, Bullet, Summary, TailoredPosition, TailorResult, Usage
from domain.resume import Contact, Entry, Fact, Line, Position, Resume, Section
from domain.violations import AuditRow, Rejection, Violation

HOSTILE = "<1% C# $2M A* a_b@x.io [red] #1"
POSTING = Posting(
    text="Ward Manager\nNeeds Epic and ACLS.", title="Ward Manager", company="Elm Clinic"
)


def period(start, end=None):
    until = PartialDate(year=end, month=8) if end else None
    return Period(start=PartialDate(year=start, month=3), end=until, current=end is None)


def resume_with(*facts, name="Mara Quill"):
    facts = facts or (
        "Led a ward of 12 nurses through the Epic workflow certification.",
        "Cut medication errors by 30% with a two-person check at handover.",
    )
    return Resume(
        contact=Contact(
            name=name,
            email="mara@example.org",
            phone="(555) 010-0199",
            location="Dayton, OH",
            links=("https://example.org/mara",),
        ),
        summary="Nurse who likes busy wards.",
        positions=(
            Position(
                title="Charge Nurse",
                company="Birch Hospital",
                location="Dayton, OH",
                period=period(2020),
                heading="Clinical Experience",
                facts=tuple(Fact(text=fact) for fact in facts),
                limitations=("Never held a budget",),
            ),
            Position(
                title="Ward Aide",
                company="Oak House",
                period=period(2014, 2016),
                heading="Clinical Experience",
            ),
            Position(
                title="First Aider",
                company="River Rescue",
                period=period(2017, 2019),
                heading="Teaching Experience",
                facts=(Fact(text="Taught first aid to 40 rowers."),),
            ),
        ),
        sections=(
            Section(
                title="Education",
                kind="education",
                entries=(
                    Entry(
                        title="BSN Nursing", subtitle="Lakeview College", period=period(2010, 2014)
                    ),
                ),
            ),
            Section(
                title="Skills",
                kind="skills",
                entries=(Entry(lines=(Line(text="Epic, triage, wound care"),)),),
            ),
        ),
    )


def run_over(resume, **changes):
    """A compliant offline run that keeps every fact as it is."""
    gate = AuditRow(
        rule="bullet-length",
        label="G24",
        requirement="20-210",
        actual="64 characters",
        status="PASS",
    )
    positions = tuple(
        TailoredPosition(
            id=p.id,
            title=p.title,
            company=p.company,
            dates=p.period.label,
            bullets=tuple(
                Bullet(text=f.text, evidence=(f.text,), origin="original", gates=(gate,))
                for f in p.facts
            ),
        )
        for p in resume.history
    )
    rows = tuple(
        PlanRow(
            id=p.id,
            title=p.title,
            company=p.company,
            recency="High",
            relevance=50,
            bullets=len(p.bullets),
            words=10 * len(p.bullets),
            keywords=("Epic",) * (p.id == "P1"),
        )
        for p in positions
    )
    result = TailorResult(
        run_id="tailor-1",
        status="compliant",
        writer="offline",
        limits=Limits(),
        plan=Plan(rows=rows, keywords=("Epic",)),
        positions=positions,
        summary=Summary(
            text="Charge Nurse who works in Epic.", origin="original", previous=resume.summary
        ),
        audit=Audit(
            gates=(gate,),
            verb_counts={"Led": 2, "Improved": 1, "Built": 0},
            keywords_used=("Epic",),
            keywords_missing=("ACLS",),
        ),
    )
    return result.replace(**changes)


def eventful_run():
    """A model's run with a deadlock, a rejected draft, a miss and a fit."""
    resume = resume_with(HOSTILE, "Cut errors by 30% at handover.", "Ordered linen.")
    result = run_over(resume)
    promoted = Violation(rule="ownership", family="truth", label="G17", message='"Led" promotes.')
    short = Violation(rule="bullet-length", family="form", label="G24", message="33 characters.")
    first, *rest = result.positions
    reworded = first.bullets[1].replace(
        text="Reduced errors by 30% at handover.", origin="model", violations=(short,)
    )
    first = first.replace(
        bullets=(first.bullets[0], reworded),
        rejected=(Rejection(text="Led <script>alert(1)</script> | all", violations=(promoted,)),),
        left_out=("Ordered linen.",),
    )
    options = tuple(
        Alternative(
            number=n,
            description=f"Floor of {n}0 words",
            recommended=n == 1,
            limits=result.limits,
            plan=result.plan,
        )
        for n in (1, 2, 3)
    )
    epic = Match(
        text="Epic | Cerner", priority="required", status="MATCHED", evidence=("Used Epic",)
    )
    return resume, result.replace(
        writer="gemini",
        model="test-model",
        status="needs_review",
        positions=(first, *rest),
        deadlock=Deadlock(
            kind="too little",
            reason="too few facts",
            arithmetic=("4 facts hold 24 words.",),
            options=options,
            chosen=2,
        ),
        fit=Fit(
            job="job.txt",
            posting=POSTING,
            score=72,
            verdict="a stretch",
            hard_stops=("Needs a licence",),
            requirements=(epic,),
        ),
        usage=Usage(model_calls=5, input_tokens=12000, output_tokens=900, failed_requests=2),
        notes=("P1 was redrafted.",),
    )
