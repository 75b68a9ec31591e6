"""What both sides tailor: the example history, with a fifth position."""

from domain.dates import PartialDate, Period
from domain.messages.tasks import RunContext
from domain.resume import Fact, Position
from tests.samples import example

FIRST_JOB = Position(
    title="Receiving Clerk",
    company="Marlow Hardware",
    period=Period(start=PartialDate(year=2012, month=6), end=PartialDate(year=2014, month=6)),
    facts=tuple(
        Fact(text=text)
        for text in (
            "Inspected about 40 inbound deliveries a day against purchase orders and logged "
            "every shortage or damaged carton for the buyers",
            "Reduced unloading time per trailer by 15 minutes by staging empty pallets beside "
            "each door before the carriers arrived",
            "Wrote a one-page receiving guide with photographs, which weekend staff followed "
            "when no regular clerk was on duty",
            "Assisted the store accountant with the year-end stock count by recounting any "
            "shelf whose totals differed from the books",
        )
    ),
)


def brief_for(run: int) -> RunContext:
    """The run's number stands in the job title, so the simulated model can seed itself by it."""
    brief = example(rewording=True)
    title = f"{brief.posting.title} (req {run})"
    return brief.replace(
        resume=brief.resume.replace(positions=(*brief.resume.positions, FIRST_JOB)),
        posting=brief.posting.replace(title=title, text=f"{title}\n{brief.posting.text}"),
    )
