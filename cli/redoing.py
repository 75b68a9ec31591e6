"""Having one line written again. It is the only change that needs Temporal."""

import secrets
from dataclasses import replace

from cli.ending import EXIT_CODES, CommandResult, in_session
from cli.starting import ready_writer
from cli.terminal import Terminal
from domain.messages.step import QUEUE, Attempts
from domain.result import Status
from domain.revision import Place, RedoRequest
from runtime.session import Session
from runtime.settings import Settings
from tailoring.edits import redo_task, redone, redone_offline
from tailoring.revision import Version


def redo(
    terminal: Terminal, settings: Settings, version: Version, place: Place, hint: str
) -> Version | CommandResult:
    """The new version, or the ending that says why there is none."""
    if settings.writer in (None, "offline"):
        remedy = "To have it reworded, add --writer gemini."
        terminal.say(f"The offline writer cannot reword, and takes no hint. {remedy}", "cyan")
        cause = "No other wording can be made from your own unused facts."
        return redone_offline(version, place) or _unchanged(terminal, version, "failed", cause)

    task, kept = redo_task(version, place, hint)
    writing = settings.writing(settings.writer)
    request = RedoRequest(name=str(place), writing=writing, task=task, trail=kept)
    ending = in_session(terminal, settings, lambda s: _written(s, terminal, version, request))
    if not isinstance(trail := ending.value, Attempts):
        return ending
    result = version.result.replace(
        writer=writing.provider,
        model=trail.model or version.result.model,
        usage=version.result.usage + trail.usage,
    )
    if found := redone(replace(version, result=result), place, trail.accepted):
        return found
    why = "came back in the same words." if trail.done else trail.why_failed(writing.for_task(task))
    return _unchanged(terminal, version, "failed", f"{place} {why}")


async def _written(
    session: Session, terminal: Terminal, version: Version, request: RedoRequest
) -> CommandResult:
    """A redo is never left waiting: by the time it went on, the line might have changed."""
    from temporalio.client import WorkflowFailureError

    from cli.following import Watcher, why_it_ended
    from runtime.runs import terminate
    from runtime.stuck_runs import Stuck

    await ready_writer(session, terminal)
    # Under the run's own id, where `forget` finds it.
    redo_id = f"{version.result.run_id}/redo-{secrets.token_hex(3)}"
    await session.follow(redo_id)
    await session.client.start_workflow("RedoText", request, id=redo_id, task_queue=QUEUE)
    try:
        with Watcher(session, terminal, redo_id, request.writing.provider) as watcher:
            if (waiting := await watcher.until_it_stops()) and waiting.pause:
                return _unchanged(terminal, version, "paused", waiting.pause.reason)
            return CommandResult(0, Attempts.model_validate(await watcher.result))
    except WorkflowFailureError as error:
        return _unchanged(terminal, version, *why_it_ended(error))
    except Stuck as error:
        return _unchanged(terminal, version, "failed", str(error))
    finally:
        await terminate(session, redo_id)


def _unchanged(terminal: Terminal, version: Version, status: Status, cause: str) -> CommandResult:
    again = " Then give the command again." * (status == "paused")
    terminal.say(f"Nothing was changed. {cause}{again}", "yellow")
    value = {"run_id": version.result.run_id, "status": status, "error": cause}
    return CommandResult(EXIT_CODES[status], value)
