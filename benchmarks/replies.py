"""What becomes of recorded Gemini reply bodies: `python -m benchmarks.replies FILE.json...`."""

import argparse
import asyncio
import json
import os
from contextlib import closing
from pathlib import Path

from tests.fakes.gemini import FakeGemini, Raw
from writers.gemini.writer import GeminiWriter
from writers.writer import ModelSettings, Prompt, ServiceFault


async def outcome(writer: GeminiWriter) -> str:
    try:
        reply = await writer.write(Prompt(system="", user="Hello.", schema={}))
    except ServiceFault as fault:
        return f"{'retried' if fault.kind == 'transient' else 'paused'}: {fault}"
    if reply.blocked or reply.cut_off:
        return f"{reply.blocked or 'cut off'}: no draft, and the text is {reply.text!r}"
    return f"validated: {[call.name for call in reply.calls] or reply.text[:60]!r}"


async def show(files: list[Path]) -> None:
    with closing(FakeGemini()) as gemini:
        os.environ.update(gemini.env)
        writer = GeminiWriter(ModelSettings())
        for file in files:
            body = json.loads(file.read_bytes())
            raw = Raw(body.get("error", {}).get("code", 200), body)
            gemini.script = lambda _, raw=raw: raw
            print(f"{file.name}\n    {await outcome(writer)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    asyncio.run(show(parser.parse_args().files))
