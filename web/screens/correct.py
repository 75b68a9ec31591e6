"""Correct how a resume was read, and mark lines as private."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from pydantic import BaseModel, Field

from app.correcting import correct, is_corrected, read_afresh, rows_in_groups, stamp_of
from app.previews import preview_of
from app.read import Row
from web.visit import ResumeInPath, Visit

router = APIRouter(prefix="/resumes/{resume_id}/correct")
LISTED = ("-", "--", "text")


class Correction(BaseModel):
    stamp: str
    job: str = Field("", pattern=r"^\w*$")
    """The one whose match the user came from, and goes back to."""
    row: list[str]
    """`KEY NAME` for each line, from the top of the page down."""
    value: list[str]
    private: list[str] = Field(default_factory=list)
    """The keys of the private ones."""

    def rows(self) -> list[Row]:
        """Several lines that were pasted into one bullet become a bullet each."""
        found = []
        for number, (row, value) in enumerate(zip(self.row, self.value, strict=False), 1):
            key, _, name = row.partition(" ")
            lines = value.splitlines() if name in LISTED else [value]
            found += [Row(number, name, line, key in self.private) for line in lines]
        return found


@router.get("")
def show(visit: Visit, kept: ResumeInPath, job: str = "") -> Response:
    return visit.page(
        "correct",
        kept=kept,
        job=job,
        groups=rows_in_groups(kept),
        stamp=stamp_of(kept),
        corrected=is_corrected(kept),
        preview=preview_of(kept.path),
    )


@router.post("")
def save(visit: Visit, kept: ResumeInPath, form: Annotated[Correction, Form()]) -> Response:
    correct(kept, form.rows(), form.stamp)
    back = f"/jobs/{form.job}" if form.job else ""
    return visit.go(f"/resumes/{kept.id}{back}", "Saved. Every job uses this from now on.")


@router.post("/discard")
def discard(visit: Visit, kept: ResumeInPath) -> Response:
    read_afresh(kept)
    return visit.go(
        f"/resumes/{kept.id}", "Your corrections are gone, and the file is read afresh."
    )
