"""Any server that speaks OpenAI's chat API: Ollama, llama.cpp, vLLM, LM Studio."""

import asyncio
import json
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai
from openai.types.chat import ChatCompletion

from domain.messages.step import Reply, ToolCall
from domain.result import Usage
from writers.hosting import is_hosted
from writers.openai.dialect import Dialect
from writers.openai.faults import check_prompt_was_read, fault_of, junk, timed_out, unreachable
from writers.writer import ModelSettings, Prompt, ServiceFault

# Without a cap, a small model that repeats itself runs until the time-out.
DEFAULT_MAX_TOKENS = 8192
CONNECT_SECONDS = 10
NO_KEY = "none"
THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "host.docker.internal")


class OpenAIWriter:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._client = _client_for(settings)
        if not settings.model:
            remedy = "Set BULLETPROOF_MODEL to a model that the server has."
            raise ServiceFault("setup", f"No model is named. {remedy}")
        self._model = settings.model
        self._hosted = is_hosted("openai", settings.base_url)
        # Only a small model needs to be told its temperature.
        self._first_dialect = Dialect(temperature=not self._hosted)
        # By schema, since a server that refuses one schema may well take the others.
        self._dialects: dict[str, Dialect] = {}

    async def write(self, prompt: Prompt) -> Reply:
        """A request that is refused for its form is sent again in a plainer one."""
        schema = json.dumps(prompt.schema)
        dialect, refused = self._dialects.get(schema, self._first_dialect), 0
        while True:
            try:
                reply = await self._ask(prompt, dialect)
            except ServiceFault as fault:
                fault.requests += refused
                raise
            if isinstance(reply, Reply):
                if refused:
                    self._dialects[schema] = dialect
                return reply.replace(usage=reply.usage + Usage(failed_requests=refused))
            dialect, refused = reply, refused + 1

    async def _ask(self, prompt: Prompt, dialect: Dialect) -> Reply | Dialect:
        """The reply, or the plainer dialect to try next."""
        settings = self._settings
        asked = replace(prompt, may_call=prompt.may_call and dialect.tools)
        sampling = settings.model_dump(include={"temperature", "top_p"}, exclude_none=True)
        request = dialect.request(asked, settings.max_tokens or DEFAULT_MAX_TOKENS) | sampling
        try:
            # The client's own time-out starts again with each byte that a server trickles out.
            async with asyncio.timeout(prompt.timeout_seconds):
                completion = await self._client.chat.completions.create(
                    model=self._model, **request
                )
            reply = self._reply(completion)
        except openai.APIStatusError as error:
            if plainer := dialect.after(error.status_code, error.response.text, prompt):
                return plainer
            # `from None` throughout: a server's words can echo the key or the resume.
            raise fault_of(error.response, self._model) from None
        except TimeoutError:
            raise timed_out(prompt.timeout_seconds) from None
        except openai.APIConnectionError:
            raise unreachable() from None
        except (ValueError, TypeError, AttributeError, LookupError):
            raise junk() from None
        if not self._hosted:
            check_prompt_was_read(request["messages"], reply.usage.input_tokens)
        return reply

    def _reply(self, completion: ChatCompletion) -> Reply:
        choice, counts = completion.choices[0], completion.usage
        usage = Usage(
            model_calls=1,
            input_tokens=(counts and counts.prompt_tokens) or 0,
            output_tokens=(counts and counts.completion_tokens) or 0,
        )
        reply, message = Reply(model=self._model, usage=usage), choice.message
        if choice.finish_reason == "content_filter" or message.refusal:
            return reply.replace(blocked="REFUSAL" if message.refusal else "CONTENT_FILTER")
        if choice.finish_reason == "length":
            return reply.replace(cut_off=True, text=_text(message.content))
        calls = tuple(_call(call, n) for n, call in enumerate(message.tool_calls or (), 1))
        return reply.replace(text=_text(message.content), calls=calls)


def _client_for(settings: ModelSettings) -> openai.AsyncOpenAI:
    """Address and key are always given, or the SDK would take OpenAI's own from the environment."""
    url = (settings.base_url or "").strip()
    key = settings.api_key.get_secret_value().strip() if settings.api_key else ""
    if not (key.isascii() and key.isprintable()):
        cause = "The API key holds characters that no key has."
        raise ServiceFault("setup", f"{cause} Copy it into BULLETPROOF_API_KEY again.")
    headers: dict[str, Any] = {
        "Authorization": f"Bearer {key or NO_KEY}",
        "OpenAI-Organization": openai.omit,
        "OpenAI-Project": openai.omit,
    }
    return openai.AsyncOpenAI(
        base_url=url,
        api_key=key or NO_KEY,
        default_headers=headers,
        max_retries=0,
        timeout=httpx2.Timeout(None, connect=CONNECT_SECONDS),
        # Neither a proxy nor a redirect may take a resume off the machine that it was meant for.
        http_client=httpx2.AsyncClient(
            trust_env=_host_of(url) not in THIS_MACHINE, follow_redirects=False
        ),
    )


def _host_of(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.hostname
    except ValueError:
        pass
    remedy = "Set it to the server's address, such as http://localhost:11434/v1."
    raise ServiceFault("setup", f"BULLETPROOF_BASE_URL is not a web address. {remedy}")


def _text(content: str | list[dict[str, str]] | None) -> str:
    """Some servers send a list of parts, with the thinking among them."""
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content or () if part.get("type") == "text")


def _call(call: Any, number: int) -> ToolCall:
    """Some servers give no id, and some give the arguments as an object."""
    arguments = call.function.arguments
    return ToolCall(
        id=call.id or f"call{number:05d}",
        name=call.function.name or "",
        arguments=arguments if isinstance(arguments, str) else json.dumps(arguments),
    )
