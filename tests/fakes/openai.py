"""A scripted OpenAI-compatible server on loopback, for the real SDK to talk to."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.fakes.gemini import Call, Raw, faithful

MODEL = "tiny-local"


@dataclass
class ChatCall(Call):
    headers: dict = field(default_factory=dict)

    @property
    def messages(self):
        return self.body["messages"]

    @property
    def system(self):
        return self.messages[0]["content"]

    @property
    def prompt(self):
        """The request, which follows the worked example where there is one."""
        has_example = self.stage not in ("reading", "markup") and self.messages[3:]
        return self.messages[3 if has_example else 1]["content"]


@dataclass
class Headed(Raw):
    headers: dict = field(default_factory=dict)


def completion(content=None, finish="stop", **message):
    message = {"role": "assistant", "content": content, **message}
    usage = {"prompt_tokens": 100, "completion_tokens": 40}
    return Raw(200, {"choices": [{"message": message, "finish_reason": finish}], "usage": usage})


def tool_calls(*arguments, name="check_draft"):
    calls = [
        {"id": f"id{n}", "type": "function", "function": {"name": name, "arguments": json.dumps(a)}}
        for n, a in enumerate(arguments)
    ]
    return completion(finish="tool_calls", tool_calls=calls)


def refusal(status, message, **headers):
    return Headed(status, {"error": {"message": message}}, headers=headers)


class FakeOpenAI(ThreadingHTTPServer):
    """`script(call)` gives a Raw, a text, a JSON value, or None for the faithful answer."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}/v1"

    @property
    def env(self):
        return {"BULLETPROOF_BASE_URL": self.url, "BULLETPROOF_MODEL": MODEL}

    def reset(self):
        self.calls, self.script = [], faithful

    def close(self):
        self.shutdown()
        self.server_close()

    def answer(self, call):
        self.calls.append(call)
        reply = self.script(call)
        reply = faithful(call) if reply is None else reply
        if isinstance(reply, Raw):
            return reply
        return completion(reply if isinstance(reply, str) else json.dumps(reply))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        sent = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.answer(ChatCall(self.path, body, headers=sent))
        data = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        headers = {"Content-Type": reply.content_type, "Content-Length": str(len(data))}
        with suppress(OSError):  # the caller may have timed out
            self.send_response(reply.status)
            for name, value in (headers | getattr(reply, "headers", {})).items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass
