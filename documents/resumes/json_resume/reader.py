"""Reading JSON Resume.

The exact copies that the writer leaves under `x-bulletproof` are used only while they agree with
the standard fields, so whatever the user corrects in those fields wins.
"""

import json

from pydantic import ValidationError

from documents.formats.limits import too_deep
from documents.resumes.json_resume.fields import read_contact, read_work, write_contact, write_work
from documents.resumes.json_resume.loose_json import Record, check_size, first, items, record, texts
from documents.resumes.json_resume.reactive import from_reactive, is_reactive
from documents.resumes.json_resume.rendercv import from_rendercv
from documents.resumes.json_resume.sections import FIELDS, read_list, write_dates, write_list
from documents.resumes.json_resume.tree_text import TreeText
from domain.errors import InputError
from domain.resume import Contact, Entry, Line, Link, Position, Resume, Section

EXTENSION = "x-bulletproof"
VERSION = 1
_STANDARD = {"$schema", "basics", "work", "meta", *FIELDS}


def from_json(source: str, name: str) -> Resume:
    try:
        tree = json.loads(source, strict=False, parse_constant=str)
    except RecursionError:
        raise too_deep(name) from None
    except ValueError as error:
        raise InputError(f"{name} is not valid JSON: {error}.", "Mend it there.") from None
    check_size(tree, name)
    return from_tree(record(tree), name)


def from_tree(document: Record, name: str) -> Resume:
    """From parsed JSON or YAML."""
    if is_reactive(document):
        return from_reactive(document)
    if _extension(document):  # It was written here, so its text is already as it should be printed.
        return _from_json_resume(document, name)
    text = TreeText()
    if "cv" in document:
        cv = text.plain(record(document["cv"]))
        return text.accounted_for(from_rendercv(cv), cv)
    document = text.plain(document)
    resume = _from_json_resume(document, name)
    # A job's `description` is meant for the page, unlike context that was stored here.
    is_described = any(first(record(item), "description") for item in items(document.get("work")))
    return text.accounted_for(resume.replace(prints_context=is_described), document)


def _from_json_resume(document: Record, name: str) -> Resume:
    if not document.keys() & (_STANDARD - {"$schema", "meta"}):
        raise InputError(
            f'{name} is not a JSON Resume or a RenderCV file: it has no "basics", "work" or "cv".',
            "Check that the resume comes first and the posting second.",
        )
    extension, basics = _extension(document), record(document.get("basics"))
    if extension.get("version", VERSION) != VERSION:
        raise InputError(f"{name} was written by a newer Bulletproof.", "Upgrade, and try again.")
    work = items(document.get("work"))
    if not all(isinstance(item, dict) for item in work):
        raise InputError(
            f'{name} has an item under "work" that is not an object.',
            'Write each as {"name": ..., "position": ..., "highlights": [...]}.',
        )
    try:
        return Resume(
            contact=_contact(basics, extension),
            headline=first(basics, "label"),
            summary=first(basics, "summary"),
            positions=tuple(_position(item) for item in work if item),
            sections=read_sections(document),
            limitations=texts(extension.get("limitations")),
            links=tuple(map(Link.model_validate, items(extension.get("links")))),
            order=texts(extension.get("order")),
            prints_context=extension.get("prints_context") is True,
            source_json=json.dumps(document),
        )
    except ValidationError as error:
        problem = error.errors()[0]
        raise InputError(
            f'{name} has a bad value under "{EXTENSION}", at '
            f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}.",
            "Correct or delete it.",
        ) from None


def read_sections(document: Record) -> tuple[Section, ...]:
    stored = [Section.model_validate(s) for s in items(_extension(document).get("sections"))]
    edited = [kind for kind in FIELDS if write_list(kind, stored) != items(document.get(kind))]
    sections = [section for section in stored if section.kind not in edited]
    sections += [section for kind in edited for section in read_list(kind, document.get(kind))]
    titles = {section.title for section in sections}
    return (*sections, *(s for s in _custom_sections(document) if s.title not in titles))


def _custom_sections(document: Record) -> list[Section]:
    """Lists that the standard does not name, such as `memberships`."""
    return [
        Section(title=name.replace("_", " ").title(), entries=(Entry(lines=lines),))
        for name, value in document.items()
        if name not in _STANDARD
        and isinstance(value, list)
        and name[:1].isalpha()
        and not name.startswith("x-")
        if (lines := tuple(Line(text=line, bullet=True) for line in texts(value)))
    ]


def _extension(document: Record) -> Record:
    return record(record(document.get("meta")).get(EXTENSION))


def _contact(basics: Record, extension: Record) -> Contact:
    contact = read_contact(basics)
    stored = Contact.model_validate(extension.get("contact", {}))
    unedited = read_contact(write_contact(stored))
    kept = [
        name for name in Contact.model_fields if getattr(contact, name) == getattr(unedited, name)
    ]
    return contact.replace(**{name: getattr(stored, name) for name in kept})


def _position(item: Record) -> Position:
    position = read_work(item)
    stored = Position.model_validate({**record(item.get(EXTENSION)), "title": ""})
    facts = stored.facts
    if read_work(write_work(stored)).facts != position.facts:
        same = {fact.text: fact for fact in stored.facts}
        facts = tuple(same.get(fact.text, fact).replace(kind=fact.kind) for fact in position.facts)
    same_dates = write_dates(stored.period) == write_dates(position.period) and bool(
        stored.period.label
    )
    return position.replace(
        heading=stored.heading,
        period=stored.period if same_dates else position.period,
        facts=facts,
        context=(*stored.notes, *dict.fromkeys(f.under for f in facts if f.under))
        or position.context,
        links=stored.links or position.links,
        limitations=stored.limitations,
    )
