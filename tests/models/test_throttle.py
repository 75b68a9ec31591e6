"""How many requests a hosted service is sent, on a clock that the tests move."""

import pytest

from domain.messages.step import Step, Turn, WriterPolicy
from runtime.settings import Settings
from tailoring.planning.feasibility import feasible_plan
from tailoring.selection import tasks_of
from tasks.prompts import prompt_for
from tests.fakes.gemini import quota
from tests.samples import example
from writers.gemini.faults import fault_of
from writers.hosting import is_hosted
from writers.throttle import Throttle
from writers.writer import ModelSettings, ServiceFault

OUTAGE = ServiceFault("transient", "Unavailable.")


def requests_sent(steps, answer, seconds):
    """When each request went, with the default waits. Each is answered a second later."""
    now, sent, flying = 0, [], []
    throttle = Throttle(ModelSettings().outage_waits, clock=lambda: now)
    while now < seconds and not throttle.failures_past_waits:
        while len(flying) < steps and not throttle.hold() and not throttle.crowded():
            flying.append(throttle.send())
        sent += flying
        now += 1
        while flying:
            throttle.ended(request := flying.pop())
            if fault := answer(sent):
                throttle.failed(request, fault)
            else:
                throttle.answered(request)
        now += 0.01
    return sent


@pytest.mark.parametrize("steps", [1, 2, 4, 40])
def test_an_outage_gets_three_requests_in_its_first_minute_and_one_after(steps):
    sent = requests_sent(steps, lambda _: OUTAGE, seconds=3600)
    assert (sum(at <= 60 for at in sent), len(sent)) == (3, 4)


def send_all_that_may_go(throttle):
    sent = []
    while not throttle.hold() and not throttle.crowded():
        sent.append(throttle.send())
    return sent


def answer_all(throttle, requests):
    for request in requests:
        throttle.ended(request)
        throttle.answered(request)


def test_a_service_that_answers_is_sent_more_at_once_until_it_fails():
    now, bursts = 0, []
    throttle = Throttle((2, 20), clock=lambda: now)
    for _ in range(3):
        bursts.append(len(sent := send_all_that_may_go(throttle)))
        now += 3
        answer_all(throttle, sent)
    refused, *earlier = [throttle.send() for _ in range(3)]
    throttle.ended(refused)
    throttle.failed(refused, OUTAGE)
    answer_all(throttle, earlier)
    for _ in range(2):
        now += 2
        bursts.append(len(sent := send_all_that_may_go(throttle)))
        answer_all(throttle, sent)

    assert bursts == [3, 12, 48, 1, 6]


@pytest.mark.parametrize(("idle", "wasted"), [(1, 6 + 1), (10, 3 + 1)])
def test_only_a_fresh_answer_adds_to_what_an_outage_costs(idle, wasted):
    now, failed = 0, 0
    throttle = Throttle(ModelSettings().outage_waits, clock=lambda: now)
    answer_all(throttle, [throttle.send()])
    now += idle
    while not throttle.failures_past_waits:
        for request in send_all_that_may_go(throttle):
            throttle.ended(request)
            throttle.failed(request, OUTAGE)
            failed += 1
        now += 1

    assert failed == wasted


def test_an_answer_to_an_earlier_request_does_not_end_an_outage():
    now = 0
    throttle = Throttle((2, 20), clock=lambda: now)
    slow, refused = throttle.send(), throttle.send()
    now = 1
    throttle.failed(refused, OUTAGE)
    throttle.answered(slow)
    now = 4
    retry = throttle.send()

    assert throttle.crowded()
    assert throttle.failed(retry, OUTAGE) == 20


def test_the_limit_is_learnt_from_the_first_429_and_kept_to():
    refusals = []

    def five_a_minute(sent):
        if sum(at > sent[-1] - 60 for at in sent) <= 5:
            return None
        refusals.append(sent[-1])
        return ServiceFault("transient", "Too many.", wait_seconds=10, per_minute=5)

    sent = requests_sent(1, five_a_minute, seconds=600)
    assert len(refusals) == 1
    assert len(sent) >= 48


@pytest.mark.parametrize(
    ("quota_id", "violation", "message", "limit"),
    [
        ("RequestsPerMinute", {"quotaDimensions": {"model": "m"}, "quotaValue": "5"}, "", 5),
        ("", {}, "Quota exceeded for metric: generate_content_free_tier_requests, limit: 15", 15),
        ("InputTokensPerMinute", {"quotaValue": "250000"}, "token_count, limit: 250000", None),
    ],
)
def test_gemini_names_its_limit_on_requests(quota_id, violation, message, limit):
    body = quota(quota_id, message=message).body
    body["error"]["details"][0]["violations"][0] |= violation
    assert fault_of(429, body, "m").per_minute == limit


@pytest.mark.parametrize(
    "host",
    ["localhost", "127.0.0.1", "[::1]", "host.docker.internal", "ollama", "10.0.0.7", "den.local"],
)
def test_a_server_on_this_machine_or_its_network_is_local(host):
    assert not is_hosted("openai", f"http://{host}:11434/v1")


def test_a_hosted_model_is_taken_for_neither_small_nor_slow():
    url = "https://models.example.com/v1"
    writing = Settings(base_url=url).writing("openai")
    brief = example(rewording=True)
    task = tasks_of(brief, feasible_plan(brief))[0]
    turn = Turn(step=Step(name="P1", writing=writing, task=task))

    assert writing.timeout_seconds == WriterPolicy().timeout_seconds
    assert prompt_for(turn).example
    assert not prompt_for(turn, is_hosted("openai", url)).example
