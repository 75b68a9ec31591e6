"""What a route is given: the visit, and whatever the ids in its path name."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, UploadFile
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from app.library import KeptResume, kept_resume
from app.postings import Upload
from app.review import Tailored, tailored
from app.service import Service
from app.session import Settings
from app.writer_choice import chosen_settings
from web.rendering import html, is_from_script


@dataclass(frozen=True)
class _Visit:
    request: Request
    settings: Settings

    @property
    def service(self) -> Service:
        service: Service = self.request.app.state.service
        return service

    def page(self, template: str, **values: object) -> Response:
        path = quote(self.request.scope["path"])
        notes = self.request.app.state.notes.pop(path, ())
        return html(template, path=path, notes=notes, settings=self.settings, **values)

    def go(self, location: str, *notes: str) -> Response:
        """`notes` are shown once, on the page that the user comes to."""
        if notes:
            self.request.app.state.notes[location.partition("#")[0]] = notes
        if is_from_script(self.request):
            return JSONResponse({"location": location})
        return RedirectResponse(location, 303)


def _visit(request: Request) -> _Visit:
    return _Visit(request, chosen_settings())


Visit = Annotated[_Visit, Depends(_visit)]


def _resume(visit: Visit, resume_id: str) -> KeptResume:
    return kept_resume(visit.settings, resume_id)


def _run(visit: Visit, run_id: str) -> Tailored:
    return tailored(visit.settings, run_id)


ResumeInPath = Annotated[KeptResume, Depends(_resume)]
RunInPath = Annotated[Tailored, Depends(_run)]


def run_url(run_id: str, screen: str = "") -> str:
    return f"/runs/{quote(run_id, safe='')}/{screen}".rstrip("/")


def as_upload(file: UploadFile) -> Upload:
    name = (file.filename or "").replace("\\", "/").rpartition("/")[2][-200:] or "The file"
    return Upload(file.file, name, name)
