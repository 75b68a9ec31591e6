from typing import get_args

import pytest

from domain.messages.step import Attempts
from domain.messages.tasks import AcceptedSummary, SummaryTask, Task
from domain.writers import PROFILES, Provider
from tasks.prompts import TEMPLATES
from tasks.registry import KINDS
from tests.samples import example


def test_every_task_message_has_a_registered_kind():
    messages = get_args(get_args(Task)[0])

    assert {message.model_fields["kind"].default for message in messages} == set(KINDS)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_a_request_and_rules(kind):
    assert (TEMPLATES / f"{kind}.j2").is_file()
    assert (TEMPLATES / "rules" / f"{kind}.md").is_file()


def test_every_writer_has_a_profile():
    assert set(get_args(Provider)) == set(PROFILES)


def test_a_stored_result_with_the_fields_of_other_tasks_is_read_as_its_own_type():
    stored = '{"drafts": 2, "accepted": {"plan": null, "pool": [], "text": "A nurse."}}'

    attempts = Attempts.model_validate_json(stored).for_task(SummaryTask(brief=example()))

    assert (attempts.drafts, attempts.accepted) == (2, AcceptedSummary(text="A nurse."))
