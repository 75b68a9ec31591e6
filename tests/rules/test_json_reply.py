import pytest

from domain.frozen import Frozen
from validators.replies.json_reply import Unreadable, parsed


class Reply(Frozen):
    text: str


@pytest.mark.parametrize("written", ["Cafe\u0301", r"Cafe\u0301"])
def test_accents_are_composed_as_a_reply_is_read(written):
    assert parsed(f'{{"text": "{written}"}}', Reply).text == "Café"


def test_half_a_surrogate_pair_is_refused():
    with pytest.raises(Unreadable):
        parsed(r'{"text": "Cook \ud83d"}', Reply)
