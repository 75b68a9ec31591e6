"""Stage 2 in one call, under the same rules and the same cap as one call for each position."""

import json

from tests.fakes.gemini import SUMMARY, candidate, faithful, first
from tests.samples import TOGETHER, example


def lying_in(position, index):
    def reply(call):
        draft = faithful(call)
        [own] = (each for each in draft["positions"] if each["id"] == position)
        own["bullets"][index]["text"] += ", saving $777K"
        return draft

    return reply


async def test_a_clean_run_makes_two_calls(temporal, gemini):
    headline = "Distribution Operations Manager: Inventory Accuracy"
    gemini.script = first("draft", lambda call: faithful(call) | {"headline": headline})
    result = await temporal.tailor(writing=TOGETHER)

    assert [call.stage for call in gemini.calls] == ["plan", "draft"]
    assert (result.status, result.usage.model_calls, result.notes) == ("compliant", 2, ())
    assert {b.origin for p in result.positions for b in p.bullets} == {"model"}
    assert (result.headline.text, result.summary.text) == (headline, SUMMARY)
    sent = " ".join(str(call.body) for call in gemini.calls)
    assert not any(private in sent for private in ("Maya", "Okafor", "example.com", "010-0142"))


async def test_a_correction_asks_for_the_one_line_which_goes_back_to_its_place(temporal, gemini):
    gemini.script = first("draft", lying_in("P3", 0))
    result = await temporal.tailor(writing=TOGETHER)

    _, correction = gemini.calls_of("draft")
    assert [(asked.id, asked.count) for asked in correction.positions] == [("P3", 1)]
    assert "Summary" not in correction.system
    assert [position.drafts for position in result.positions] == [1, 1, 2, 1]
    third, facts = result.positions[2], example().resume.position("P3").facts
    planned = [facts[number - 1].text for (number,) in result.plan.rows[2].facts]
    assert [bullet.evidence[0] for bullet in third.bullets] == planned
    assert ["$777K" in each.text for each in third.rejected] == [True]


async def test_after_four_drafts_only_the_failing_line_is_the_users_own(temporal, gemini):
    gemini.script = first("draft", *[lying_in("P3", 0)] * 9)
    result = await temporal.tailor(writing=TOGETHER)

    origins = [b.origin for p in result.positions for b in p.bullets]
    assert (len(gemini.calls_of("draft")), origins.count("original")) == (4, 1)
    assert result.positions[2].bullets[0].origin == "original"
    assert "The draft failed after 3 retries" in result.notes[0]


async def test_a_reply_that_is_cut_off_keeps_its_finished_bullets(temporal, gemini):
    def cut_off(call):
        text = json.dumps(faithful(call))
        return candidate({"text": text[: text.index('"P3"') + 60]}, finish="MAX_TOKENS")

    gemini.script = first("draft", cut_off)
    result = await temporal.tailor(writing=TOGETHER)

    assert [asked.id for asked in gemini.calls_of("draft")[1].positions] == ["P3", "P4"]
    assert (result.status, result.summary.origin) == ("compliant", "model")


async def test_a_model_that_never_sends_json_leaves_the_users_own_resume(temporal, gemini):
    gemini.script = lambda call: "All checks passed."
    result = await temporal.tailor(writing=TOGETHER)

    assert result.usage.model_calls == 2 * 4
    assert {b.origin for p in result.positions for b in p.bullets} == {"original"}
    assert result.summary.text == example().resume.summary


async def test_the_agentic_pattern_drafts_together_too(temporal, gemini):
    gemini.script = first("draft", lying_in("P3", 0))
    result = await temporal.tailor(writing=TOGETHER.replace(pattern="agent"))

    assert (result.status, result.usage.model_calls) == ("compliant", 3)
    assert "$777K" not in " ".join(b.text for b in result.positions[2].bullets)
