"""Stage 3 catches what no single position can see."""

from tests.fakes.gemini import faithful
from tests.samples import example


async def test_positions_that_each_pass_but_overrun_the_budget_together_are_repaired(
    temporal, gemini
):
    """Each position is a word over its plan, and each alone would fit the two words to spare."""
    brief = example(rewording=True)
    planned = (await temporal.tailor(brief)).plan
    tight = brief.replace(
        limits=brief.limits.replace(min_words=planned.words - 1, max_words=planned.words + 2)
    )
    gemini.reset()

    def a_word_over(call):
        reply = faithful(call)
        if call.stage == "bullets" and call.number == 1:
            count = next(row.bullets for row in planned.rows if row.id == call.step)
            reply["bullets"] = reply["bullets"][:count]
            reply["bullets"][-1]["text"] += " too"
        return reply

    gemini.script = a_word_over
    result = await temporal.tailor(tight)

    assert result.status == "compliant"
    assert sum(position.words for position in result.positions) <= planned.words + 2
    assert "Stage 3 had" in result.notes[0]
    assert "word-budget" in result.notes[0]
    assert any("word-budget" in call.prompt for call in gemini.calls if call.number == 2)


def echoing(spare):
    """P1, P2 and P3 each use one phrase once."""

    def script(call):
        reply = faithful(call)
        if call.step in ("P1", "P2", "P3") and call.number == 1:
            plain = reply["bullets"][0]
            reply["bullets"][0] = plain | {"text": f"{plain['text']} while in the job"}
            count = int(call.prompt.split("Write ")[-1].split()[0])
            reply["bullets"] = reply["bullets"][:count] + [plain] * spare
        return reply

    return script


async def test_a_phrase_repeated_across_positions_takes_a_spare_first(temporal, gemini):
    gemini.script = echoing(spare=True)
    result = await temporal.tailor()

    assert (result.status, result.usage.model_calls) == ("compliant", 6)
    assert "P3 took a spare bullet to mend phrase-repeat" in result.notes[0]


async def test_with_no_spare_only_the_later_position_is_redrafted(temporal, gemini):
    gemini.script = echoing(spare=False)
    result = await temporal.tailor()

    assert result.status == "compliant"
    assert [position.drafts for position in result.positions] == [1, 1, 2, 1]
    redraft = gemini.calls_of("P3")[1].prompt
    assert "while in the" in redraft.split("<phrases_to_avoid>")[1]
    assert "Verb counts elsewhere" in redraft


async def test_a_repair_draws_on_the_positions_same_three_retries(temporal, gemini):
    def script(call):
        if call.step == "P3":
            call.number, number = 1, call.number
            reply = echoing(spare=False)(call)
            call.number = number
            return reply if number == 3 else "not JSON"
        return echoing(spare=False)(call)

    gemini.script = script
    result = await temporal.tailor()

    third = result.positions[2]
    assert (len(gemini.calls_of("P3")), third.drafts) == (4, 4)
    assert sorted(b.origin for b in third.bullets) == ["model"] * 3 + ["original"]
    assert result.status == "compliant"
