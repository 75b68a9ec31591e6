"""A stand-in for the chat model behind the paste writer."""

from tests.fakes.gemini import Call, faithful


def faithful_answer(prompt):
    text = prompt.partition("\n\n")[2]
    body = {"systemInstruction": {"parts": [{"text": text}]}}
    return faithful(
        Call("", body | {"contents": [{"parts": [{"text": text[text.find("\n<") :]}]}]})
    )
