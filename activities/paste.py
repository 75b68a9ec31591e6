"""Make a step's prompt into one text, for the user to paste into a chat."""

from temporalio import activity

from domain.messages.paste import PromptRequest
from tasks.prompts import text_to_paste


@activity.defn
def render_prompt(request: PromptRequest) -> str:
    return text_to_paste(request.turn, request.id)
