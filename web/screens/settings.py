"""Who writes, and by which rules."""

import asyncio
import re
from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.session import confirm, save_rules
from app.writer_choice import WriterChoice, own_key, save_choice, saved_choice
from domain.limits import RuleSet
from domain.writers import Provider
from web.visit import Visit

router = APIRouter(prefix="/settings")
Text = Annotated[str, Form()]


@router.get("")
def show(visit: Visit, back: str = "") -> Response:
    settings, saved = visit.settings, saved_choice(visit.settings)
    return visit.page(
        "settings",
        writer=settings.writer or next(iter(settings.providers), "paste"),
        # Most resumes are too short for the strict rules, so a newcomer is offered the others.
        rules=settings.limits.rules if settings.writer or settings.rules else "natural",
        key="saved" if saved.gemini_key else "own" if own_key() else None,
        base_url=saved.base_url or settings.base_url or "",
        model=saved.model or (settings.base_url and settings.model) or "",
        back=_own_page(back),
    )


@router.post("")
async def save(
    visit: Visit,
    writer: Annotated[Provider, Form()],
    rules: Annotated[RuleSet, Form()],
    key: Text = "",
    remove_key: Annotated[bool, Form()] = False,
    base_url: Text = "",
    model: Text = "",
    back: Text = "",
) -> Response:
    before = saved_choice(visit.settings)
    choice = WriterChoice(
        writer=writer,
        gemini_key=key.strip() or ("" if remove_key else before.gemini_key),
        base_url=base_url.strip(),
        model=model.strip(),
    )
    await asyncio.to_thread(save_choice, visit.settings, choice)
    await asyncio.to_thread(save_rules, visit.settings, rules)
    if choice.connection != before.connection:
        visit.service.reconnect()
    return visit.go(_own_page(back) or "/settings", "Your choices are saved.")


@router.post("/allow")
def allow(visit: Visit, host: Annotated[list[str], Form()]) -> Response:
    confirm(host)
    return visit.go("/", "That address is allowed.")


def _own_page(path: str) -> str:
    return path if re.fullmatch(r"(/[\w-]+)+", path, re.ASCII) else ""
