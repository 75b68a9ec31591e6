"""Telling where a job was from what it was."""

import re
from collections.abc import Iterable

from documents.resumes.layout.vocabulary import key, known, words

_POSTCODE = re.compile(r" (?:\d{4,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d]\d?)$", re.I)
_ASIDE = re.compile(r" ?\([^()]*\)$")
_LONGEST_TOWN = 4
_CITY_STATES = ("washington", "new york")


def is_place(text: str) -> bool:
    return bool(text) and not split_place(text)[0]


def split_place(text: str) -> tuple[str, str]:
    """`Acme, Austin, TX` gives `Acme` and `Austin, TX`."""
    aside = _ASIDE.search(text)
    if aside and aside.start() and _place_start(inner := aside[0].strip(" ()")) == 0:
        rest, place = split_place(text[: aside.start()])
        return (rest, f"{place} ({inner})") if place else (rest, inner)
    start = _place_start(text[: aside.start()] if aside else text)
    return (text, "") if start is None else (text[:start].rstrip(", "), text[start:].strip())


def is_unknown_place(text: str, longest: int = 2) -> bool:
    """A short name with no word of a job or an employer in it. Only its position can tell."""
    parts = [part.split() for part in text.split(",")]
    others = (known(name) for name in ("titles", "employers", "legal-forms", "departments"))
    is_other = any(not listed.isdisjoint(words(text)) for listed in others)
    return (
        all(0 < len(part) <= longest for part in parts)
        and not is_other
        and not re.search(r"[&\d(]", text)
    )


def with_places_whole(cells: Iterable[str]) -> list[str]:
    """A narrow rail may break `Durban, South Africa` after any word."""
    whole: list[str] = []
    for cell in cells:
        halves = key(whole[-1].rpartition(",")[2]) if whole else "", key(cell.partition(",")[0])
        if all(halves) and (_is_region(name := " ".join(halves), alone=False) or _is_city(name)):
            whole[-1] += f" {cell}"
        else:
            whole.append(cell)
    return whole


def split_town(company: str) -> tuple[str, str]:
    """`Tesco, Shipley` ends in a town. `University of California, Davis` does not."""
    if all(found := split_place(company)):
        return found
    name, _, town = company.partition(", ")
    bare, _, code = town.rpartition(" ")
    is_town = is_unknown_place(bare if code.isupper() and _is_region(code, False) else town)
    is_initials = town.isupper() and len(town) <= 4 and not is_place(town)
    return (name, town) if is_town and not (is_initials or _has_campuses(name)) else (company, "")


def with_town_moved(company: str, place: str) -> tuple[str, str]:
    """The company and the place. `Tesco, Shipley (UK)` has its town on the wrong side."""
    if not place:
        return split_town(company)
    name, _, town = company.rpartition(", ")
    lacks_town = _is_region(place, alone=False) and not _is_city(place)
    is_town = name and lacks_town and _could_be_town(town) and not _has_campuses(name)
    return (name, f"{town}, {place}") if is_town else (company, place)


def _has_campuses(name: str) -> bool:
    return "university of" in name.lower()


def split_employer(place: str) -> tuple[str, str]:
    """With no other employer in sight, `Infosys, India` is more likely one than a town."""
    name, _, region = place.partition(", ")
    if run_together := _town_at_end(name):
        return name.removesuffix(run_together).rstrip(" -"), place[len(name) - len(run_together) :]
    is_employer = len(region) > 3 and is_place(region) and not is_place(name) and "," not in region
    return (name, region) if is_employer and not re.search(r"\d", place) else ("", place)


def _town_at_end(text: str) -> str:
    """The town in `Kroger-Maumee` or `Kroger Dallas`, but not in `North Dallas`."""
    if is_place(text):
        return ""
    if "-" in text:
        return text.rpartition("-")[2]
    ends = (text[gap.end() :] for gap in re.finditer(" ", text))
    is_district = key(text).partition(" ")[0] in known("town-prefixes")
    return "" if is_district else next(filter(_is_city, ends), "")


def _place_start(text: str) -> int | None:
    parts = text.split(",")
    first = len(parts)
    while first and _is_region(parts[first - 1], alone=len(parts) == 1):
        first -= 1
    regions = len(parts) - first
    if not regions and first > 1 and _is_city(parts[-2]) and is_unknown_place(parts[-1]):
        return _offset(parts, first - 2)
    if regions > 1 and key(parts[first]) in _CITY_STATES and len(key(parts[first + 1])) == 2:
        return _offset(parts, first)
    if first and (_is_city(parts[first - 1]) or (regions and _could_be_town(parts[first - 1]))):
        first -= 1
    elif first and regions:
        town = _trailing_town(parts[first - 1])
        return _offset(parts, first) - (len(town) + 1 if town else 0)
    return _offset(parts, first) if first < len(parts) else None


def _offset(parts: list[str], index: int) -> int:
    return sum(len(part) + 1 for part in parts[:index])


def _is_region(part: str, alone: bool) -> bool:
    name = _POSTCODE.sub("", part.strip())
    if name in ("Co", "Co.", "co.", "P.A.") or (alone and len(name) < 3 and name != "UK"):
        return False
    names = re.split(r" \d{4,6} ", name.lower().replace(".", ""))
    return all(name in known("regions") or name in known("countries") for name in names)


def _is_city(part: str) -> bool:
    name = _POSTCODE.sub("", part.strip()).lower()
    bare = re.sub(r"^(?:greater|fully) | (?:bay |metro(?:politan)? )?area$", "", name)
    is_metro = name.endswith((" metropolitan area", " metro area", " bay area"))
    return is_metro or bare in known("cities") or _ends_in_a_state(_POSTCODE.sub("", part.strip()))


def _ends_in_a_state(text: str) -> bool:
    """`Macon GA` is a town. `Deloitte UK` and `ACME CO` are not."""
    town, _, code = text.rpartition(" ")
    is_code = len(code) <= 3 and code.isupper() and code.lower() in known("regions")
    return is_code and not town.isupper() and is_unknown_place(town)


def _could_be_town(part: str) -> bool:
    found = words(part)
    if not 0 < len(found) <= _LONGEST_TOWN or "&" in part or _trailing_town(part):
        return False
    if found[-1] in ("city", "county"):
        return True
    named = any(found[-1] in known(name) for name in ("titles", "employers", "legal-forms"))
    return not named and not ("of" in found and found[0] in known("employers"))


def _trailing_town(part: str) -> str:
    """The town in `Mercy Hospital Dayton`, where no mark parts it from the employer."""
    tokens = part.split()
    for index in range(len(tokens) - 1, max(0, len(tokens) - 4), -1):
        town, before = " ".join(tokens[index:]), key(tokens[index - 1])
        ends_employer = before in known("legal-forms") or (
            index > 1 and before in known("employers")
        )
        if ends_employer and (known("employers") | known("legal-forms") | {"of"}).isdisjoint(
            words(town)
        ):
            return town
    return ""
