"""A scripted stand-in for the Gemini API on loopback, for the real SDK to talk to."""

import json
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from language.safe_edits import in_past_tense, joined

KEY = "test-key-7f3a9c"
STAGES = {
    "You plan": "plan",
    "You rewrite": "bullets",
    "You tailor a resume": "draft",
    "Tailor my resume": "page",
    "You tailored my resume": "page",
    "You write the summary": "summary",
    "You read a job": "reading",
    "You mark out": "markup",
}
# Both are true of examples/resume.md.
SUMMARY = (
    "Distribution Operations Manager with a background in inventory control, logistics analysis "
    "and warehouse operations. Reduced picking errors by 38% and raised on-time delivery to 97% "
    "at Tern Freight. Raised inventory accuracy to 99.2% at Halden Home Goods. Experience covers "
    "SQL, Power BI and cycle counting."
)
MASTER_SUMMARY = (
    f"{SUMMARY.rsplit(' Experience', 1)[0]} Analyzed freight invoices and lane data in Excel and "
    "SQL to find $420K in annual savings at Brightwater Foods, created a weekly demand forecasting "
    "model for 300 products, and trained 14 dispatchers and planners on the new transportation "
    "management system through classroom sessions and written guides."
)


@dataclass
class Call:
    path: str
    body: dict
    started: float = field(default_factory=time.monotonic)
    ended: float | None = None
    number: int = 0
    """How many calls this step has made, this one included."""

    @property
    def system(self):
        parts = self.body.get("systemInstruction", {}).get("parts", [])
        return "".join(part["text"] for part in parts)

    @property
    def prompt(self):
        return self.body["contents"][0]["parts"][0]["text"]

    @property
    def stage(self):
        return next(
            (s for opening, s in STAGES.items() if self.system.startswith(opening)), "other"
        )

    @property
    def step(self):
        """`plan`, `draft`, `P1`, `summary` ..."""
        return self.positions[0].id if self.stage == "bullets" else self.stage

    @property
    def positions(self):
        return [Asked(text) for text in self.prompt.split('<facts position="')[1:]]

    @property
    def facts(self):
        return self.positions[0].facts


@dataclass
class Asked:
    """What a prompt says of one position."""

    text: str

    @property
    def id(self):
        return self.text.partition(":")[0]

    @property
    def facts(self):
        block = self.text.split("</facts>")[0]
        return {int(n): text for n, text in re.findall(r"^(\d+)\. (.*)$", block, re.MULTILINE)}

    @property
    def count(self):
        return int(re.search(r"^Write (\d+) ", self.text, re.MULTILINE)[1])

    @property
    def bullets(self):
        """The planned ones, and then one for each other fact."""
        best = re.search(r"^\w+ facts: (.*)\.$", self.text, re.MULTILINE)
        groups = [[int(n) for n in g.split("+")] for g in best[1].split(", ")] if best else []
        groups += [[n] for n in self.facts if not any(n in group for group in groups)]
        return [bullet(self, *group) for group in groups]


@dataclass
class Raw:
    """A reply exactly as it goes on the wire."""

    status: int
    body: object
    content_type: str = "application/json"


def candidate(*parts, finish="STOP"):
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 40, "thoughtsTokenCount": 10}
    content = {"role": "model", "parts": list(parts)}
    return Raw(
        200, {"candidates": [{"content": content, "finishReason": finish}], "usageMetadata": usage}
    )


def error(code, status, message="", details=()):
    return Raw(
        code, {"error": {"code": code, "status": status, "message": message, "details": details}}
    )


def quota(quota_id, delay="0.05s", message="Quota exceeded"):
    rpc = "type.googleapis.com/google.rpc"
    details = [
        {"@type": f"{rpc}.QuotaFailure", "violations": [{"quotaId": quota_id}]},
        {"@type": f"{rpc}.RetryInfo", "retryDelay": delay},
    ]
    return error(429, "RESOURCE_EXHAUSTED", message, details)


PER_MINUTE = quota("GenerateRequestsPerMinutePerProjectPerModel-FreeTier")
PER_DAY = quota("GenerateRequestsPerDayPerProjectPerModel-FreeTier")
UNAVAILABLE = error(503, "UNAVAILABLE", "The model is overloaded.")
BAD_KEY = error(
    400, "INVALID_ARGUMENT", "API key not valid.", [{"detail": f"Invalid API key: {KEY}"}]
)
UNKNOWN_MODEL = error(404, "NOT_FOUND", "No such model.")
BLOCKED = Raw(200, {"promptFeedback": {"blockReason": "SAFETY"}})
PROXY_PAGE = Raw(200, "<html>Please sign in to the hotel network</html>", "text/html")


def faithful(call):
    """What a model that follows its prompt would answer. It only puts facts in the past tense."""
    if call.stage == "plan":
        rows = re.findall(
            r"^(P\d+): [\d-]+ bullets(?:; code's choice is (.*?) \()?", call.prompt, re.M
        )
        return {
            "positions": [
                {"id": id_, "relevance": 80, "bullets": ids.split(", ") if ids else []}
                for id_, ids in rows
            ]
        }
    if call.stage == "bullets":
        return {"bullets": call.positions[0].bullets}
    if call.stage == "draft":
        positions = [{"id": p.id, "bullets": p.bullets[: p.count]} for p in call.positions]
        return {"positions": positions, "headline": "", "summary": SUMMARY}
    if call.stage == "page":
        own = call.prompt.partition("<resume>")[2].partition("</resume>")[0]
        page = re.sub(r"## Summary\n\n.*\n", "", own).replace(
            "\n## ", f"\n## Summary\n{SUMMARY}\n## ", 1
        )
        return {"text": page}
    if call.stage == "summary":
        return {"summary": SUMMARY if "characters" in call.system else MASTER_SUMMARY}
    return {}


def bullet(call, *numbers):
    texts = [in_past_tense(call.facts[number]) for number in numbers]
    return {"facts": list(numbers), "text": joined(*texts) if texts[1:] else texts[0]}


class FakeGemini:
    """`script(call)` gives a Raw, a text, a JSON value, or None for the faithful answer."""

    def __init__(self):
        self.calls = []
        self.script = faithful
        self._lock = threading.Lock()
        fake = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                sent = self.rfile.read(length := int(self.headers["Content-Length"]))
                if len(sent) < length:  # the caller was killed
                    return
                reply = fake._answer(Call(self.path, json.loads(sent)))
                data = (
                    reply.body if isinstance(reply.body, str) else json.dumps(reply.body)
                ).encode()
                with suppress(OSError):  # the caller may have been killed or have timed out
                    self.send_response(reply.status)
                    self.send_header("Content-Type", reply.content_type)
                    self.send_header("Content-Length", str(len(data)))
                    self.end_headers()
                    self.wfile.write(data)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 256

        self._server = Server(("127.0.0.1", 0), Handler)
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def env(self):
        url = f"http://127.0.0.1:{self._server.server_port}"
        quick = {"BULLETPROOF_OUTAGE_WAITS": "[0.2, 0.2, 0.2]"}
        return {"GEMINI_API_KEY": KEY, "GOOGLE_GEMINI_BASE_URL": url, **quick}

    def calls_of(self, step):
        return [call for call in self.calls if call.step == step]

    def reset(self):
        self.calls, self.script = [], faithful

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, call):
        with self._lock:
            self.calls.append(call)
            call.number = len(self.calls_of(call.step))
        reply = self.script(call)
        reply = faithful(call) if reply is None else reply
        call.ended = time.monotonic()
        if isinstance(reply, Raw):
            return reply
        return candidate({"text": reply if isinstance(reply, str) else json.dumps(reply)})


def first(step, *replies):
    """A script: these replies to one step's first calls, and faithful answers to all else."""

    def script(call):
        if call.step != step or call.number > len(replies):
            return None
        reply = replies[call.number - 1]
        return reply(call) if callable(reply) else reply

    return script
