"""Commands that have no offline writer to fall back on."""

from cli.starting import ready_writer
from cli.terminal import Terminal
from domain.errors import InputError
from domain.messages.step import Provider
from runtime.session import Session


async def ready_model(session: Session, terminal: Terminal, command: str) -> Provider:
    if await session.provider() != "offline":
        return await ready_writer(session, terminal)
    if session.settings.writer == "offline":
        cause = f"`{command}` needs a model, and the offline writer is not one."
        raise InputError(cause, "Give --writer gemini or --writer openai.")
    raise InputError(
        f"`{command}` needs a model, and none is set up.",
        "Set GEMINI_API_KEY, or BULLETPROOF_BASE_URL and BULLETPROOF_MODEL for a local server.",
    )
