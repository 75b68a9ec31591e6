"""The headline, and which lines a finished resume has in what order."""

from dataclasses import replace

import pytest

from domain.errors import InputError
from domain.messages.tasks import AcceptedSummary
from domain.revision import HEADLINE, SUMMARY, Place
from tailoring.edits import Unsupported, redo_task, redone, reverted, reworded
from tailoring.rearranging import dropped, moved, restored
from tests.applications.test_revising import ERRORS, INFLATED, place_of

HELD, PROMOTED = "Distribution Operations Manager", "Vice President of Logistics"


def delivered(version):
    return version.result.applied_to(version.given.resume)


def test_a_headline_is_taken_if_it_was_held_and_can_be_put_back(version):
    after = reworded(version, HEADLINE, HELD)

    own = version.given.resume.headline
    assert (delivered(after).headline, after.result.headline.previous) == (HELD, own)
    assert delivered(reverted(after, HEADLINE)).headline == own


def test_a_title_never_held_needs_an_attestation_which_backs_only_the_headline(version):
    with pytest.raises(Unsupported, match="headline-held"):
        reworded(version, HEADLINE, PROMOTED)

    attested = reworded(version, HEADLINE, PROMOTED, attest=True)
    later = moved(attested, Place(position="P1", number=1), 2)
    assert (delivered(later).headline, later.untruths()) == (PROMOTED, [])
    with pytest.raises(Unsupported):
        reworded(later, SUMMARY, f"{PROMOTED} at Tern Freight.")
    assert reverted(later, HEADLINE).attested == ()


def test_a_redo_of_the_headline_asks_for_nothing_else(version):
    task, _ = redo_task(version, HEADLINE, "shorter")
    after = redone(version, HEADLINE, AcceptedSummary(headline=HELD))

    assert (task.asks, task.hint.endswith("shorter")) == (("headline",), True)
    assert (delivered(after).headline, after.result.summary) == (HELD, version.result.summary)
    assert redone(after, HEADLINE, AcceptedSummary(headline=HELD)) is None


@pytest.mark.parametrize("place", [HEADLINE, SUMMARY])
def test_the_headline_and_the_summary_can_be_dropped_and_the_users_own_put_back(version, place):
    without = dropped(version, place)

    assert (getattr(delivered(without), str(place)), without.result.status) == ("", "compliant")
    assert place.text_in(reverted(without, place).result) == getattr(
        version.given.resume, str(place)
    )


def test_dropping_a_bullet_is_no_miss_of_the_plan_but_the_limits_still_hold(version):
    first = Place(position="P3", number=1)
    fewer = dropped(version, first)
    assert "bullet-count" not in [v.rule for _, v in fewer.misses()]
    assert first.bullet_in(version.result).evidence[0] in fewer.result.positions[2].left_out

    while fewer.result.positions[2].bullets:
        fewer = dropped(fewer, first)
    assert "bullets-per-position" in [v.rule for _, v in fewer.misses()]
    assert len(restored(fewer, first, 1).result.positions[2].bullets) == 1


def test_a_summary_that_rested_on_a_dropped_bullet_goes_with_it(version):
    boasting = reworded(version, SUMMARY, "Reduced picking errors by 38%.")
    after = dropped(boasting, place_of(version, ERRORS))

    assert ("38%" in after.result.summary.text, after.untruths()) == (False, [])


def test_an_attestation_follows_its_bullet_and_ends_with_it(version):
    place = place_of(version, ERRORS)
    to = 1 if place.number > 1 else 2
    after = moved(reworded(version, place, INFLATED, attest=True), place, to)

    assert [each.place for each in after.attested] == [place.replace(number=to)]
    gone = dropped(after, place.replace(number=to))
    assert gone.attested == ()
    assert INFLATED not in gone.result.positions[0].left_out


def test_every_left_out_fact_can_be_restored(version):
    position = version.result.positions[0]
    place = Place(position="P1", number=len(position.bullets) + 1)
    assert position.left_out
    for number, fact in enumerate(position.left_out, 1):
        after = restored(version, place, number)
        assert (place.bullet_in(after.result).evidence, after.untruths()) == ((fact,), [])
        assert fact not in after.result.positions[0].left_out


def test_the_users_own_sections_can_be_put_back(version):
    cut = replace(version, result=version.result.replace(sections=(), left_out=("SQL",)))
    after = cut.with_own_sections()

    assert (delivered(after).sections, after.result.left_out) == (version.given.resume.sections, ())


@pytest.mark.parametrize(
    ("change", "place", "number", "words"),
    [
        (moved, Place(position="P1", number=1), 0, "from 1 to"),
        (moved, Place(position="P1", number=1), 9, "no place 9"),
        (moved, SUMMARY, 1, "Only a bullet"),
        (restored, Place(position="P1", number=6), 0, r"numbers:\n  1\. "),
        (restored, Place(position="P1", number=6), 99, "no left-out fact 99"),
    ],
)
def test_a_number_out_of_range_is_refused(version, change, place, number, words):
    with pytest.raises(InputError, match=words):
        change(version, place, number)
