"""Writing JSON Resume. What the standard has no field for goes under `x-bulletproof`."""

import json

from documents.resumes.json_resume.fields import (
    CONTACT_KEYS,
    WORK_KEYS,
    read_contact,
    read_work,
    write_contact,
    write_work,
)
from documents.resumes.json_resume.loose_json import Record, filled, items, record
from documents.resumes.json_resume.reader import EXTENSION, VERSION, read_sections
from documents.resumes.json_resume.sections import FIELDS, write_list
from domain.frozen import Frozen
from domain.resume import Position, Resume

_SCHEMA = "https://raw.githubusercontent.com/jsonresume/resume-schema/v1.2.1/schema.json"


def to_json_resume(resume: Resume) -> Record:
    source: Record = json.loads(resume.source_json or "{}", object_hook=_without_blanks)
    document = {
        **source,
        "$schema": _SCHEMA,
        "basics": _basics(resume, record(source.get("basics"))),
    }
    originals: dict[object, list[Record]] = {}
    for item in map(record, items(source.get("work"))):
        originals.setdefault(_identity(read_work(item)), []).append(item)
    document["work"] = [
        _work(position, same.pop(0) if (same := originals.get(_identity(position))) else {})
        for position in resume.timeline
    ]
    as_read = read_sections(source)
    for kind in FIELDS:
        if [s for s in as_read if s.kind == kind] != [s for s in resume.sections if s.kind == kind]:
            document[kind] = write_list(kind, resume.sections)
    meta = {k: v for k, v in record(source.get("meta")).items() if k != EXTENSION}
    document["meta"] = meta
    other_sections = read_sections(document) != resume.sections
    extension = filled(
        contact=read_contact(document["basics"]) != resume.contact and _dump(resume.contact),
        sections=other_sections and list(map(_dump, resume.sections)),
        order=list(resume.order),
        prints_context=resume.prints_context,
        limitations=list(resume.limitations),
        links=list(map(_dump, resume.links)),
        doubts=list(resume.doubts),
    )
    meta[EXTENSION] = {"version": VERSION, **extension}
    return {name: value for name, value in document.items() if value or name == "work"}


def _without_blanks(item: Record) -> Record:
    """Templates leave `"url": ""` and `"endDate": null`, which the schema forbids."""
    return {name: value for name, value in item.items() if value not in ("", None)}


def _basics(resume: Resume, source: Record) -> Record:
    basics = dict(source)
    if read_contact(source) != resume.contact:
        basics = {k: v for k, v in source.items() if k not in CONTACT_KEYS}
        basics |= write_contact(resume.contact)
    return filled(**basics | {"label": resume.headline, "summary": resume.summary})


def _identity(position: Position) -> object:
    return position.title, position.company, position.period.start


def _work(position: Position, source: Record) -> Record:
    item = write_work(position)
    item |= {k: v for k, v in source.items() if v and k not in (*WORK_KEYS, EXTENSION)}
    read_back, exact = read_work(item), _dump(position)
    unsaid = {
        name: exact[name]
        for name in ("heading", "period", "facts", "context", "limitations", "links")
        if name in exact and getattr(read_back, name) != getattr(position, name)
    }
    return item | filled(**{EXTENSION: unsaid})


def _dump(model: Frozen) -> Record:
    return model.model_dump(mode="json", exclude_defaults=True)
