"""Read a tailored resume through, and change it a line at a time."""

from typing import Annotated, Literal

from fastapi import APIRouter, BackgroundTasks, Depends, Form, Response

from app.previews import preview_of
from app.review import tailored
from app.revise import Change, judge_wording
from domain.revision import Place, place_named
from web.rendering import html
from web.visit import RunInPath, Visit, run_url
from web.wording import plain

router = APIRouter(prefix="/runs/{run_id}")
Text = Annotated[str, Form()]
Ticked = Annotated[bool, Form()]


def _place(run: RunInPath, place: str) -> Place:
    return place_named(place, run.result)


PlaceInPath = Annotated[Place, Depends(_place)]


@router.get("/review")
def show(visit: Visit, run: RunInPath, afterwards: BackgroundTasks) -> Response:
    afterwards.add_task(run.warm_up)
    return visit.page("review", run=run, preview=preview_of(run.pdf))


@router.post("/lines/{place}/verdict")
def verdict(visit: Visit, run: RunInPath, place: PlaceInPath, text: Text = "") -> Response:
    judged = judge_wording(visit.settings, run.record.run_id, place, text)
    return html("parts/verdict", verdict=judged, place=place, jobs=run.result.positions)


@router.post("/lines/{place}/edit")
def edit(
    visit: Visit,
    run: RunInPath,
    place: PlaceInPath,
    stamp: Text,
    text: Text = "",
    vouch: Ticked = False,
    keep: Ticked = False,
) -> Response:
    with run.revising(stamp) as open_run:
        change = open_run.reword(place, " ".join(text.split()), attest=vouch)
    (now := tailored(visit.settings, run.record.run_id)).accept(place)
    if keep:
        now.save_as_fact(place)
    return after_change(visit, change, "Saved.")


@router.post("/lines/{place}")
def act(
    visit: Visit,
    run: RunInPath,
    place: PlaceInPath,
    stamp: Text,
    action: Annotated[Literal["accept", "reopen", "revert", "up", "down", "drop"], Form()],
) -> Response:
    with run.revising(stamp) as open_run:
        if action in ("accept", "reopen"):
            run.accept(place, accepted=action == "accept")
            return visit.go(f"{run_url(run.record.run_id, 'review')}#{place}-accept")
        if action == "revert":
            return after_change(visit, open_run.revert(place), "Your own words are back.")
        if action == "drop":
            return after_change(visit, open_run.drop(place), "Removed. Undo brings it back.")
        to = place.number + (1 if action == "down" else -1)
        return after_change(visit, open_run.move(place, to), "Moved.")


@router.post("/accept")
def accept_all(visit: Visit, run: RunInPath, stamp: Text) -> Response:
    with run.revising(stamp):
        run.accept(*run.lines)
    return visit.go(run_url(run.record.run_id, "review"), "Every line is accepted.")


@router.post("/restore")
def restore(
    visit: Visit, run: RunInPath, stamp: Text, position: Text, number: Annotated[int, Form()]
) -> Response:
    with run.revising(stamp) as open_run:
        return after_change(visit, open_run.restore(position, number), "Added back.")


@router.post("/sections")
def revert_sections(visit: Visit, run: RunInPath, stamp: Text) -> Response:
    with run.revising(stamp) as open_run:
        open_run.revert_sections()
    return visit.go(run_url(run.record.run_id, "review"), "They are as you had them.")


@router.post("/undo")
def undo(visit: Visit, run: RunInPath, stamp: Text) -> Response:
    with run.revising(stamp) as open_run:
        open_run.undo()
    return visit.go(run_url(run.record.run_id, "review"), "Your last change is undone.")


def after_change(visit: Visit, change: Change, note: str, *warnings: str) -> Response:
    result = change.after.result
    remarks = (plain(remark, result.positions) for remark in change.after.remarks)
    location = f"{run_url(result.run_id, 'review')}#{change.place}"
    return visit.go(location, note if change.files else "It read so already.", *remarks, *warnings)
