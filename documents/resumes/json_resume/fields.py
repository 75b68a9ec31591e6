"""JSON Resume's `basics` and `work`, to the model and back."""

import re
from urllib.parse import quote

from documents.resumes.json_resume.loose_json import (
    Record,
    filled,
    first,
    items,
    joined,
    marked_lines,
    record,
    text,
    texts,
)
from documents.resumes.json_resume.sections import read_dates, read_link, write_dates
from documents.resumes.layout.contact_details import EMAIL
from documents.resumes.layout.facts import prose_facts
from domain.resume import Contact, Fact, Position

CONTACT_KEYS = ("name", "email", "phone", "location", "url", "profiles")
WORK_KEYS = ("name", "position", "location", "startDate", "endDate", "summary", "highlights")


def read_contact(basics: Record) -> Contact:
    place = record(basics.get("location"))
    town = joined(first(place, "city"), first(place, "region") or first(place, "countryCode"))
    profiles = (
        first(profile, "url")
        or joined(first(profile, "network"), first(profile, "username"), by=": ")
        for profile in map(record, items(basics.get("profiles")))
    )
    return Contact(
        name=first(basics, "name"),
        email=first(basics, "email"),
        phone=first(basics, "phone"),
        location=(town or first(place, "address")) if place else first(basics, "location"),
        links=tuple(dict.fromkeys(filter(None, (first(basics, "url", "website"), *profiles)))),
    )


def write_contact(contact: Contact) -> Record:
    city, _, region = contact.location.rpartition(", ")
    place = {"city": city, "region": region} if city else {"city": region}
    is_valid_email = EMAIL.fullmatch(contact.email) and contact.email.isascii()
    return filled(
        name=contact.name,
        email=contact.email if is_valid_email else "",
        phone=contact.phone,
        location=filled(address=contact.location) if "," in city else filled(**place),
        profiles=[_profile(link) for link in contact.links],
    )


def read_work(item: Record) -> Position:
    facts: list[Fact] = []
    for bullet, line in marked_lines(item.get("summary")):
        facts += [Fact(text=line)] if bullet else prose_facts(line)
    facts += [Fact(text=line) for line in texts(item.get("highlights"))]
    company = first(item, "name", "company", "organization")
    return Position(
        title=first(item, "position", "title"),
        company=company,
        location=text(item.get("location")),
        period=read_dates(item),
        facts=tuple(facts),
        context=texts(item.get("description")),
        links=read_link(item, company),
    )


def write_work(position: Position) -> Record:
    return filled(
        name=position.company,
        position=position.title,
        location=position.location,
        **write_dates(position.period),
        summary=" ".join(fact.text for fact in position.facts if fact.kind == "prose"),
        highlights=[fact.text for fact in position.facts if fact.kind != "prose"],
    )


def _profile(link: str) -> Record:
    address = re.fullmatch(r"(https?://)?(?:www\.)?([a-z0-9.-]+\.[a-z]+)(/\S*)?", link, re.I)
    if not address:
        return {"username": link}
    url = quote(link if address[1] else f"https://{link}", safe=":/?#@!$&'()*+,;=%~")
    return {"network": address[2], "url": url}
