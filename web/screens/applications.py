"""Every application, and the same list for a spreadsheet."""

from fastapi import APIRouter, Response

from app.applications import applications, as_csv
from web.visit import Visit

router = APIRouter()


@router.get("/applications")
def show(visit: Visit, person: str = "") -> Response:
    everyones = applications(visit.settings, unfinished=True)
    owners = sorted({each.owner for each in everyones} - {""}, key=str.casefold)
    rows = [each for each in everyones if person in ("", each.owner)]
    return visit.page("applications", rows=rows, owners=owners, person=person)


@router.get("/applications.csv")
def spreadsheet(visit: Visit, person: str = "") -> Response:
    rows = [each for each in applications(visit.settings) if person in ("", each.owner)]
    headers = {"Content-Disposition": 'attachment; filename="Applications.csv"'}
    return Response(as_csv(rows), media_type="text/csv", headers=headers)
