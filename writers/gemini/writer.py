"""Gemini, through Google's SDK. Vertex and other endpoints come from the SDK's own variables."""

import json
import os
from collections.abc import Iterator

import httpx2
from google import genai
from google.auth.exceptions import GoogleAuthError
from google.genai import errors, types

from domain.messages.step import Reply, ToolCall
from domain.result import Usage
from writers.gemini.faults import fault_of
from writers.writer import (
    TOOL,
    TOOL_DESCRIPTION,
    AnsweredReply,
    ModelSettings,
    Prompt,
    ServiceFault,
    uses_vertex,
)

DEFAULT_MODEL = "gemini-4-hydrogen"
# Thinking counts against the cap.
DEFAULT_MAX_TOKENS = 16_384

_UNFINISHED = ("MAX_TOKENS", "MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL")


class GeminiWriter:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._model = settings.model or DEFAULT_MODEL
        try:
            self._client = _client()
        except (ValueError, GoogleAuthError):
            remedy = "Set GEMINI_API_KEY, or the SDK's Vertex variables and credentials."
            raise ServiceFault("setup", f"Gemini is not set up. {remedy}") from None

    async def write(self, prompt: Prompt) -> Reply:
        contents = [_said(prompt.user), *(c for e in prompt.exchanges for c in _contents(e))]
        # `from None` throughout: the SDK's errors can echo the key, and history would keep it.
        try:
            response = await self._client.aio.models.generate_content(
                model=self._model, contents=contents, config=self._config(prompt)
            )
        except errors.APIError as error:
            raise fault_of(error.code, error.details, self._model, self._client.vertexai) from None
        except GoogleAuthError:
            remedy = "Run `gcloud auth application-default login`."
            raise ServiceFault("setup", f"Vertex refused the credentials. {remedy}") from None
        except (httpx2.TimeoutException, TimeoutError):
            cause = f"Gemini did not answer within {prompt.timeout_seconds:g} s."
            raise ServiceFault(
                "transient", f"{cause} Raise timeout_seconds if this goes on."
            ) from None
        except (httpx2.HTTPError, OSError):
            remedy = "Check the network and GOOGLE_GEMINI_BASE_URL."
            raise ServiceFault("transient", f"Gemini cannot be reached. {remedy}") from None
        except (ValueError, TypeError, AttributeError):
            raise _junk() from None
        return self._reply(response)

    def _config(self, prompt: Prompt) -> types.GenerateContentConfig:
        settings = self._settings
        config = types.GenerateContentConfig(
            system_instruction=prompt.instructions,
            temperature=settings.temperature,
            top_p=settings.top_p,
            max_output_tokens=settings.max_tokens or DEFAULT_MAX_TOKENS,
            automatic_continuation=False,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
            http_options=types.HttpOptions(timeout=int(prompt.timeout_seconds * 1000)),
        )
        if settings.thinking_level != "default":
            level = types.ThinkingLevel(settings.thinking_level.upper())
            config.thinking_config = types.ThinkingConfig(thinking_level=level)
        if prompt.may_call:
            tool = types.FunctionDeclaration(
                name=TOOL, description=TOOL_DESCRIPTION, parameters_json_schema=prompt.tool_schema
            )
            config.tools = [types.Tool(function_declarations=[tool])]
        else:
            config.response_mime_type = "application/json"
            config.response_json_schema = prompt.schema or None
        return config

    def _reply(self, response: types.GenerateContentResponse) -> Reply:
        counts = response.usage_metadata or types.GenerateContentResponseUsageMetadata()
        usage = Usage(
            model_calls=1,
            input_tokens=counts.prompt_token_count or 0,
            output_tokens=(counts.candidates_token_count or 0) + (counts.thoughts_token_count or 0),
        )
        reply = Reply(model=self._model, usage=usage)
        if not response.candidates:
            if (feedback := response.prompt_feedback) is None:
                raise _junk()
            return reply.replace(
                blocked=feedback.block_reason.name if feedback.block_reason else "BLOCKED"
            )
        candidate = response.candidates[0]
        finish = candidate.finish_reason.name if candidate.finish_reason else "MAX_TOKENS"
        if finish == "MALFORMED_RESPONSE":
            raise ServiceFault("transient", "Gemini garbled its reply. Try again later.")
        if finish != "STOP" and finish not in _UNFINISHED:
            return reply.replace(blocked=finish)
        content = candidate.content or types.Content()
        parts = [part for part in content.parts or () if not part.thought]
        text = "".join(part.text or "" for part in parts)
        if finish != "STOP":
            return reply.replace(cut_off=True, text=text)
        calls = tuple(
            ToolCall(id=call.id, name=call.name or "", arguments=json.dumps(call.args or {}))
            for call in (part.function_call for part in parts)
            if call
        )
        raw = content.model_dump_json(exclude_none=True) if calls else ""
        return reply.replace(text=text, calls=calls, raw=raw)


def _client() -> genai.Client:
    # Left to itself the SDK switches to aiohttp, with other errors, wherever that is found.
    transport = types.HttpOptions(httpx_async_client=httpx2.AsyncClient())
    if not uses_vertex():
        # With both keys set, the SDK would take GOOGLE_API_KEY, which may be another program's.
        key = os.environ.get("GEMINI_API_KEY", "").strip() or None
        return genai.Client(api_key=key, http_options=transport)
    # The SDK reads these too, but only when given them does it pair them with a Vertex base URL.
    return genai.Client(
        vertexai=True,
        project=os.environ.get("GOOGLE_CLOUD_PROJECT"),
        location=os.environ.get("GOOGLE_CLOUD_LOCATION"),
        http_options=transport,
    )


def _junk() -> ServiceFault:
    cause = "The reply did not come from Gemini; a proxy may be answering."
    return ServiceFault("transient", f"{cause} Check the network and GOOGLE_GEMINI_BASE_URL.")


def _said(text: str) -> types.Content:
    return types.Content(role="user", parts=[types.Part(text=text)])


def _contents(exchange: AnsweredReply) -> Iterator[types.Content]:
    reply = exchange.reply
    if not reply.calls:
        yield types.Content(role="model", parts=[types.Part(text=reply.text or "(nothing)")])
        yield _said(exchange.results[0])
        return
    # Whole, since the thought signature and the call's id must come back as they were sent.
    yield types.Content.model_validate_json(reply.raw)
    answers = (
        types.FunctionResponse(id=call.id, name=call.name, response={"result": result})
        for call, result in zip(reply.calls, exchange.results, strict=True)
    )
    yield types.Content(role="user", parts=[types.Part(function_response=a) for a in answers])
