"""Changing a finished resume. Nothing here attests: only the user can vouch for a claim."""

import asyncio
from typing import Literal

from app.review import Tailored, tailored
from app.revise import Revisable, revisable
from app.session import settings_with
from assistant import views
from assistant.desk import Desk
from assistant.outcome import Call, Outcome
from assistant.runs import named_run
from domain.errors import InputError
from domain.revision import place_named

Action = Literal["reword", "revert", "drop", "move", "add", "undo"]
NEEDS: dict[Action, tuple[str, ...]] = {
    "reword": ("line", "text"),
    "revert": ("line",),
    "drop": ("line",),
    "move": ("line", "number"),
    "add": ("line", "number"),
    "undo": (),
}


async def revise(
    call: Call, desk: Desk, run_id: str, action: Action, line: str, text: str, number: int
) -> Outcome:
    given = tuple(
        name for name, value in {"line": line, "text": text, "number": number}.items() if value
    )
    if given != NEEDS[action]:
        needs = " and ".join(f"`{name}`" for name in NEEDS[action]) or "nothing"
        raise InputError(f'Beside the run_id, "{action}" takes {needs}.')

    def change(run: Revisable) -> Outcome:
        if action == "undo":
            run.undo()
            return views.finished(Tailored(run.settings, run.record))
        if action == "add":
            place = run.restore(line, number).place
        else:
            place = place_named(line, run.version.result)
            match action:
                case "reword":
                    run.reword(place, call.masking.restore(text))
                case "revert":
                    run.revert(place)
                case "drop":
                    run.drop(place)
                case "move":
                    run.move(place, number)
        return views.revised(Tailored(run.settings, run.record), place.position)

    def revised() -> Outcome:
        settings = settings_with()
        finished = tailored(settings, named_run(call, run_id).run_id)
        with revisable(settings, finished.record.run_id, call.tell) as run:
            outcome = change(run)
            call.warnings += run.record.warnings
            return outcome

    async with desk.changing:
        return await asyncio.to_thread(revised)
