"""Templates. Every value is escaped, so a resume's or a posting's text stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse

from app.wording import counted, listed
from domain.writers import PROFILES, uses_model
from web import wording

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals.update(words=wording, counted=counted, listed=listed)
TEMPLATES.globals.update(profiles=PROFILES, uses_model=uses_model)
TEMPLATES.filters.update(day=wording.day, plain=wording.plain)


def html(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    text = TEMPLATES.get_template(f"{template}.html").render(values)
    return HTMLResponse(text.encode(errors="replace"), status)


def is_from_script(request: Request) -> bool:
    """Our script sends each form itself, so that an error leaves what was typed where it is."""
    return request.headers.get("accept") == "application/json"
