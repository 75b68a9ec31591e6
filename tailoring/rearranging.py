"""Changing which lines a finished resume has, and their order. No wording is written here."""

from domain.errors import InputError
from domain.result import Headline, Summary
from domain.revision import HEADLINE, SUMMARY, Place
from language.counting import counted
from tailoring.drafts import measured
from tailoring.edits import own_bullets_at
from tailoring.revision import Version


def dropped(version: Version, place: Place) -> Version:
    """A bullet's facts go back among those that are left out."""
    if place == HEADLINE:
        return version.with_headline(Headline(text="", origin="user"))
    if place == SUMMARY:
        return version.with_summary(Summary(text="", origin="user"))
    return version.with_bullets(place.position, place.bullets_beside(version.result))


def moved(version: Version, place: Place, to: int) -> Version:
    """`to` is the bullet's new number within its position."""
    if not place.position:
        raise InputError(f"The {place} has a fixed place.", "Only a bullet can be moved.")
    bullets = list(place.bullets_beside(version.result))
    if not 1 <= to <= len(bullets) + 1:
        count = len(bullets) + 1
        cause = f"{place.position} has {counted(count, 'bullet')}, so there is no place {to}."
        raise InputError(cause, f"Give a number from 1 to {count}.")
    # It joins the group of the bullet whose place it takes.
    bullet, under = place.bullet_in(version.result), place.bullets_in(version.result)[to - 1].under
    bullets.insert(to - 1, bullet.replace(under=under, is_scope=bullet.is_scope and to == 1))
    return version.with_bullets(place.position, bullets)


def restored(version: Version, place: Place, number: int) -> Version:
    """With the left-out fact of that number as the bullet at `place`, in the user's own words."""
    position = next(each for each in version.result.positions if each.id == place.position)
    if not 1 <= number <= len(position.left_out):
        listing = "".join(f"\n  {n}. {fact}" for n, fact in enumerate(position.left_out, 1))
        remedy = f"Give one of these numbers:{listing}" if listing else "All its facts are in use."
        raise InputError(f"{position.id} has no left-out fact {number}.", remedy)
    source = version.position_at(place)
    fact = next(each for each in source.facts if each.text == position.left_out[number - 1])
    tidied = (each for each in own_bullets_at(version, place) if each.evidence == (fact.text,))
    bullet = next(tidied, None) or measured(fact.text, [fact], source, version.brief, "original")
    return version.with_bullets(position.id, (*position.bullets, bullet))
