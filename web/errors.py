"""The one place where an error becomes a page, or a message beside the form that caused it."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from app.session import UnconfirmedAddress
from domain.errors import InputError
from web.rendering import html, is_from_script
from web.wording import said_plainly

STATUSES = {"not_in_library": 404, "no_such_run": 404, "changed_elsewhere": 409}


def problem(
    request: Request, status: int, cause: str, remedy: str = "", hosts: tuple[str, ...] = ()
) -> Response:
    """`hosts` are addresses that the user can allow."""
    if is_from_script(request):
        return JSONResponse({"error": cause, "remedy": remedy}, status)
    return html("problem", status, cause=cause, remedy=remedy, hosts=hosts, locked=status == 403)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(InputError)
    def mendable(request: Request, error: InputError) -> Response:
        hosts = tuple(error.hosts) if isinstance(error, UnconfirmedAddress) else ()
        return problem(request, STATUSES.get(error.code, 400), *said_plainly(error), hosts)

    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> Response:
        if error.status_code in (404, 405):
            return problem(request, error.status_code, "There is no such page.")
        remedy = "Check that it is the right text or file, or shorten it."
        return problem(request, error.status_code, "That is too large, or cannot be read.", remedy)

    @app.exception_handler(RequestValidationError)
    def incomplete(request: Request, _: RequestValidationError) -> Response:
        cause = "Something on the form is missing or cannot be understood."
        return problem(request, 400, cause, "Check it, and try again.")

    @app.exception_handler(Exception)
    def unexpected(request: Request, _: Exception) -> Response:
        remedy = "Your saved work is safe. Try again in a moment."
        return problem(request, 500, "Something went wrong on our side.", remedy)
