"""Putting a waiting run's questions to the user.

What needs Temporal is imported late, so that the embedded server is already starting by then.
"""

from app.session import Session
from app.state import RunState
from cli.terminal import Terminal
from cli.views.plan import show_question
from cli.views.progress import ProgressView


async def with_answers(
    session: Session, terminal: Terminal, view: ProgressView, state: RunState, decide: bool = False
) -> RunState:
    """Follows a run on for as long as the user answers it. `decide` also asks for decisions."""
    from app.runs import follow

    view.clear()
    while await _answered(session, terminal, state, decide):
        state = await follow(session, state.record, view)
        view.clear()
    return state


async def _answered(session: Session, terminal: Terminal, state: RunState, decide: bool) -> bool:
    run_id = state.record.run_id
    if state.decision_kept or state.error:
        return False
    if state.status == "awaiting_decision":
        from cli.deciding import ask_for_decision

        show_question(terminal, state.progress)
        return decide and await ask_for_decision(session, terminal, run_id, state.progress)
    if state.status == "awaiting_reply" and terminal.interactive:
        from cli.pasting import ask_for_reply

        return await ask_for_reply(session, terminal, state)
    return False
